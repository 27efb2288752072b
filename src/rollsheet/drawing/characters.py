"""What Unicode says about characters, as far as setting them needs it."""

import unicodedata
from functools import lru_cache

_JOINER = "\u200d"
_VIRAMA = 9  # the combining class of the mark that ties Indic consonants together
_RIGHT_TO_LEFT = ("R", "AL", "AN")
# Marks and letters that have no look of their own, such as the one that asks for a colored heart.
_UNSEEN = [(0x34F, 0x34F), (0x180B, 0x180F), (0xFE00, 0xFE0F), (0xE0100, 0xE01EF)]
_SKIN_TONES = range(0x1F3FB, 0x1F400)


@lru_cache(maxsize=4096)
def is_invisible(character: str) -> bool:
    """Whether it needs no glyph in a font. The Arabic number signs do, though they are formats."""
    kind, code = unicodedata.category(character), ord(character)
    is_format = kind == "Cf" and unicodedata.bidirectional(character) != "AN"
    return is_format or kind == "Zs" or any(first <= code <= last for first, last in _UNSEEN)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in text)


def needs_shaping(text: str) -> bool:
    """Otherwise each character has its own glyph, to the right of the one before."""
    return not text.isascii() and (
        has_right_to_left(text)
        or any(unicodedata.category(c) in ("Mn", "Mc", "Me", "Cf") for c in text)
    )


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: each letter with its marks, or a joined emoji."""
    found: list[str] = []
    for character in text:
        if found and _goes_on(found[-1][-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _goes_on(before: str, character: str) -> bool:
    kind = unicodedata.category(character)
    if kind[0] == "M" or character in ("\u200c", _JOINER, "\u0e33", "\u0eb3"):  # Thai and Lao "am"
        return True
    is_tied = before == _JOINER or unicodedata.combining(before) == _VIRAMA
    return ord(character) in _SKIN_TONES or (is_tied and kind[0] in "LS")
