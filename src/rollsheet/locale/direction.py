"""Which way a sentence runs. Unless it starts with a mark, its first letter decides."""

import re

_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"  # compiled only if it is needed
_MARKS = {False: "\u200e", True: "\u200f"}


def has_right_to_left_letters(text: str) -> bool:
    return bool(re.search(_RIGHT_TO_LEFT, text))


def running(text: str, is_right_to_left: bool) -> str:
    """With a mark, if a name or label at its start would turn it round."""
    first = next(filter(str.isalpha, text), "") if has_right_to_left_letters(text) else ""
    is_turned = first and has_right_to_left_letters(first) != is_right_to_left
    return _MARKS[is_right_to_left] + text if is_turned else text
