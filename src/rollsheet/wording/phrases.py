"""Small helpers for putting numbers and strangers' text into sentences."""

import unicodedata
from collections.abc import Sequence

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def article(number: int) -> str:
    """As in "an 8-sided die", for numbers under 800."""
    return "an" if number in (8, 11, 18) or 80 <= number <= 89 else "a"


def percent(share: float) -> str:
    return f"{int(share * 100 + 1e-9)}%"  # rounded down, so that 100% means all


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def in_one_line(*phrases: str) -> str:
    return " · ".join(filter(None, phrases))


def shortened(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def character_name(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f'"{character}" ({code})' if character.isprintable() else code


def is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNPRINTABLE
        or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES
    )


def without_controls(text: str) -> str:
    """The text on one line, without anything that a terminal would act on."""
    if text.isprintable():
        return text
    return "".join((" " if c.isspace() else "?") if is_control(c) else c for c in text)


def shown(value: object, length: int = 40) -> str:
    """Someone's text or value, fit to stand in a message or a report."""
    return without_controls(shortened(str(value), length))


def at_most(notes: Sequence[str], most: int = 40) -> list[str]:
    """So that a long list doesn't push all else off the screen."""
    more = [f"And {len(notes) - most:,} more such notes."] * (len(notes) > most)
    return [*notes[:most], *more]
