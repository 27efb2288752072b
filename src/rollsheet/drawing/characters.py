"""What Unicode says about characters: which show, which belong together, and which way they run."""

import re
import unicodedata
from functools import lru_cache

_JOINER, _NON_JOINER = "\u200d", "\u200c"
_THAI_AND_LAO_AM = "\u0e33\u0eb3"  # vowels that Unicode counts as letters, but that act as marks
_VIRAMA = 9  # the combining class of the mark that ties Indic consonants together
_RIGHT_TO_LEFT = ("R", "AL", "AN")
# These are the letters of such scripts, and the marks, spaces and signs that go along with them.
_WITH_RIGHT_TO_LEFT = ("R", "AL", "NSM", "BN", "WS", "ON", "CS", "ES", "ET")
# Marks and letters that have no look of their own, such as the one that asks for a colored heart.
_UNSEEN = [(0x34F, 0x34F), (0x180B, 0x180F), (0xFE00, 0xFE0F), (0xE0100, 0xE01EF)]
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_ZERO_WIDTH_SPACE = "\u200b"
# Unicode has an invisible "tag" twin of each ASCII character.
_TO_TAGS = {sign: chr(0xE0000 + ord(sign)) for sign in "<>0123456789"}
_FROM_TAGS = {tag: sign for sign, tag in _TO_TAGS.items()}


@lru_cache(maxsize=4096)
def is_invisible(character: str) -> bool:
    """Tell whether the character needs no glyph in a font."""
    category = unicodedata.category(character)
    if category == "Cf":  # of these formatting characters, only the Arabic number signs show
        return unicodedata.bidirectional(character) != "AN"
    return category == "Zs" or any(first <= ord(character) <= last for first, last in _UNSEEN)


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in text)


def _has_nothing_left_to_right(line: str) -> bool:
    return all(unicodedata.bidirectional(character) in _WITH_RIGHT_TO_LEFT for character in line)


def mixes_directions(text: str) -> bool:
    """Tell whether a line has right-to-left writing together with digits or other letters."""
    lines = text.splitlines()
    return any(has_right_to_left(line) and not _has_nothing_left_to_right(line) for line in lines)


def needs_shaping(text: str) -> bool:
    """Tell whether it takes more than to put each character's glyph right of the one before."""
    if text.isascii():
        return False
    has_marks = any(unicodedata.category(c) in ("Mn", "Mc", "Me", "Cf") for c in text)
    return has_marks or has_right_to_left(text)


def clusters(text: str) -> list[str]:
    """Split the text into what look like single characters: letters with their marks, and emoji."""
    found: list[str] = []
    for character in text:
        if found and _continues_cluster(found[-1][-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues_cluster(before: str, character: str) -> bool:
    category = unicodedata.category(character)
    if category.startswith("M") or character in _JOINER + _NON_JOINER + _THAI_AND_LAO_AM:
        return True
    is_tied = before == _JOINER or unicodedata.combining(before) == _VIRAMA
    return ord(character) in _SKIN_TONES or (is_tied and category.startswith(("L", "S")))


def starts_right_to_left(text: str) -> bool:
    """Tell whether the first letter is of a script that runs from right to left."""
    for kind in map(unicodedata.bidirectional, text):
        if kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def from_the_left(line: str, is_right_to_left: bool) -> list[tuple[int, bool]]:
    """List the line's characters as they stand on the page, by Unicode's bidirectional algorithm.

    Each comes as its index in the line, and whether it runs from right to left.
    """
    if not is_right_to_left and not has_right_to_left(line):
        return [(index, False) for index in range(len(line))]
    # The website has no python-bidi, and so can print a name in Arabic or Hebrew all the same.
    if is_right_to_left and _has_nothing_left_to_right(line):
        return [(index, True) for index in reversed(range(len(line)))]
    from bidi import get_display

    # `get_display` gives only the reordered text. So each character gets a label such as <12>,
    # spelled in tag characters, which the algorithm ignores and moves along with the character.
    # A label that comes back as >21< ran from right to left.
    labelled = ""
    for index, character in enumerate(line):
        labelled += _ZERO_WIDTH_SPACE if character in _FROM_TAGS else character
        labelled += "".join(_TO_TAGS[sign] for sign in f"<{index}>")
    # Without a mark at the end, the last label would count as trailing space.
    labelled += "\N{RIGHT-TO-LEFT MARK}" if is_right_to_left else "\N{LEFT-TO-RIGHT MARK}"
    shown = get_display(labelled, base_dir="R" if is_right_to_left else "L")
    labels = "".join(_FROM_TAGS.get(character, "") for character in shown)
    return [
        (int(forward), False) if forward else (int(backward[::-1]), True)
        for forward, backward in re.findall(r"<(\d+)>|>(\d+)<", labels)
    ]
