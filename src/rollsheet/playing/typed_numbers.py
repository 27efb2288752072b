"""Whole numbers as people type them in a box or a table. runtime/typed_numbers.js does the same."""

import re
import unicodedata

_PLAIN = re.compile(r"([0-9]{1,9})(?:[.,]0{0,2})?")  # 3, 3. and 3.00
# The first group never starts with 0, as 0.125 is a fraction.
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,. ])[0-9]{3}(?:\1[0-9]{3})?")
_LOOK_ALIKES = {
    **dict.fromkeys("−–—－", "-"),
    **dict.fromkeys("\xa0\u2009\u202f\u3000", " "),
    **dict.fromkeys("X×хХｘＸ", "x"),  # among them are Cyrillic and full-width letters
    "＋": "+",
    "．": ".",
    "，": ",",
}
_LONGEST = 40
_LAST_IN_THE_SCRIPT = "\uffff"  # old JavaScript sees a later character as two


def number_in(text: str) -> int | None:
    """Read -5, +5, 3.0 or 1,200, in any script's digits. Give None for anything else."""
    plain = _normalized(text)
    digits = plain[1:].lstrip(" ") if plain.startswith(("-", "+")) else plain
    if found := _PLAIN.fullmatch(digits):
        number = int(found[1])
    elif found := _GROUPED.fullmatch(digits):
        number = int(digits.replace(found[1], ""))
    else:
        return None
    return -number if plain.startswith("-") else number


def is_dash(text: str) -> bool:
    return _normalized(text) == "-"


def is_cross(text: str) -> bool:
    return _normalized(text) == "x"


def _normalized(text: str) -> str:
    return "".join(map(_plain_character, text.strip()[:_LONGEST]))


def _plain_character(character: str) -> str:
    if character.isdecimal() and character <= _LAST_IN_THE_SCRIPT:
        return str(unicodedata.decimal(character))
    return _LOOK_ALIKES.get(character, character)
