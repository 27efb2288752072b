"""What Unicode says about characters: which show, which belong together, and which way they run."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

_JOINER, _NON_JOINER = "\u200d", "\u200c"
_THAI_AND_LAO_AM = "\u0e33\u0eb3"  # vowels that Unicode counts as letters, but that act as marks
_VIRAMA = 9  # the combining class of the mark that ties Indic consonants together
_RIGHT_TO_LEFT = ("R", "AL", "AN")
# Marks and letters that have no look of their own, such as the one that asks for a colored heart.
_UNSEEN = [(0x34F, 0x34F), (0x180B, 0x180F), (0xFE00, 0xFE0F), (0xE0100, 0xE01EF)]
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_LONGEST_LINE = 500  # fpdf2 overflows the stack on about 1,000 punctuation marks in a row


@lru_cache(maxsize=4096)
def is_invisible(character: str) -> bool:
    """Tell whether the character needs no glyph in a font."""
    category = unicodedata.category(character)
    if category == "Cf":  # of these formatting characters, only the Arabic number signs show
        return unicodedata.bidirectional(character) != "AN"
    return category == "Zs" or any(first <= ord(character) <= last for first, last in _UNSEEN)


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in text)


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


def levels_of(line: str, is_right_to_left: bool) -> list[int]:
    """Give each character its level in Unicode's bidirectional algorithm. Odd ones run leftward."""
    if not is_right_to_left and not has_right_to_left(line):
        return [0] * len(line)
    if len(line) > _LONGEST_LINE:
        start, rest = line[:_LONGEST_LINE], line[_LONGEST_LINE:]
        return levels_of(start, is_right_to_left) + levels_of(rest, is_right_to_left)
    # fpdf2 is slow to load. We use it for this algorithm alone.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    direction = TextDirection.RTL if is_right_to_left else TextDirection.LTR
    characters = BidiParagraph(line, direction).get_characters()
    level_at = {each.character_index: each.embedding_level for each in characters}
    levels = []
    level = 1 if is_right_to_left else 0
    for index in range(len(line)):
        # The algorithm skips joiners and the like. They go with the character before them.
        level = level_at.get(index, level)
        levels.append(level)
    return levels


def from_the_left(levels: Sequence[int]) -> list[int]:
    """Given the level of each run in a line, list the runs' indexes from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        new_order: list[int] = []
        for is_reversed, group in groupby(order, key=lambda run: levels[run] >= level):
            runs = list(group)
            new_order += reversed(runs) if is_reversed else runs
        order = new_order
    return order
