"""What Unicode says about characters, as far as setting them needs it."""

import unicodedata
from functools import lru_cache

_JOINER, _NON_JOINER = "\u200d", "\u200c"
_THAI_AND_LAO_AM = "\u0e33\u0eb3"  # vowels that Unicode counts as letters, but that act as marks
_VIRAMA = 9  # the combining class of the mark that ties Indic consonants together
_RIGHT_TO_LEFT = ("R", "AL", "AN")
# Marks and letters that have no look of their own, such as the one that asks for a colored heart.
_UNSEEN = [(0x34F, 0x34F), (0x180B, 0x180F), (0xFE00, 0xFE0F), (0xE0100, 0xE01EF)]
_SKIN_TONES = range(0x1F3FB, 0x1F400)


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
