"""Which way a sentence runs. Unless it starts with a mark, its first letter decides."""

import re

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_LETTER = re.compile(r"[^\W\d_]")
_MARKS = {False: "\u200e", True: "\u200f"}


def has_right_to_left_letters(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def running(text: str, is_right_to_left: bool) -> str:
    """With a mark, if a name or label at its start would turn it round."""
    first = _LETTER.search(text) if has_right_to_left_letters(text) else None
    is_turned = first and has_right_to_left_letters(first[0]) != is_right_to_left
    return _MARKS[is_right_to_left] + text if is_turned else text
