"""Small helpers for putting numbers and strangers' text into sentences."""

import unicodedata
from collections.abc import Sequence

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def counted(number: int, one: str, many: str = "") -> str:
    plural = many or f"{one}s"
    return f"{number:,} {one if number == 1 else plural}"


def article(number: int) -> str:
    """Choose "a" or "an" for a number under 800, as in "an 8-sided die"."""
    return "an" if number in (8, 11, 18) or 80 <= number <= 89 else "a"


def percent(share: float) -> str:
    return f"{int(share * 100 + 1e-9)}%"  # rounded down, so that 100% means all


def listed(words: Sequence[str], last: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def in_one_line(*phrases: str) -> str:
    return " · ".join(phrase for phrase in phrases if phrase)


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
    """Put the text on one line, without anything that a terminal would act on."""
    if text.isprintable():
        return text
    for control in {character for character in text if is_control(character)}:
        text = text.replace(control, " " if control.isspace() else "?")
    return text


def shown(value: object, length: int = 40) -> str:
    """Make a user's text or value short and safe enough for a message or a report."""
    return without_controls(shortened(str(value), length))


def at_most(notes: Sequence[str], most: int = 40) -> list[str]:
    """Cut a long list of notes short, so that it doesn't push all else off the screen."""
    if len(notes) <= most:
        return list(notes)
    return [*notes[:most], f"And {len(notes) - most:,} more such notes."]
