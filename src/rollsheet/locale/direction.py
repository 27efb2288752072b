"""Which way a sentence runs. Unless it starts with a mark, its first letter decides."""

import re

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def has_right_to_left_letters(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def running(text: str, is_right_to_left: bool) -> str:
    """Make a sentence run this way. Its first letter decides, unless a mark comes before that."""
    if not has_right_to_left_letters(text):
        return text
    first_letter = next((character for character in text if character.isalpha()), "")
    if not first_letter or has_right_to_left_letters(first_letter) == is_right_to_left:
        return text
    mark = "\N{RIGHT-TO-LEFT MARK}" if is_right_to_left else "\N{LEFT-TO-RIGHT MARK}"
    return mark + text
