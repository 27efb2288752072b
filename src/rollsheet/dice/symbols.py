"""Words that stand on dice or go in spaces. Formulas know each of them by a number."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rollsheet.layout.keys import checked_words
from rollsheet.layout.messages import BadValueError
from rollsheet.playing.typed_numbers import decimal_in, number_in, plain_sign
from rollsheet.wording.phrases import shown

LONGEST_SYMBOL = 12
FIRST_SYMBOL = 1001  # above any number on a face or in a space, so that none passes for a symbol
# Quotes would end it in a formula, and square brackets mark a die that is held.
_NOT_IN_A_SYMBOL = re.compile(r"""["'“”„‘’\[\]]""")


def checked_symbol(written: str) -> str:
    text = checked_words(written)
    if number_in(text) is not None or decimal_in(text) is not None:
        problem = f'"{shown(text)}" is a number, and no symbol.'
        raise BadValueError(
            f"{problem} Write a whole number without quotes, or use a word.",
            on_page=f"{problem} Use a word.",
        )
    if not 0 < len(text) <= LONGEST_SYMBOL or _NOT_IN_A_SYMBOL.search(text):
        raise BadValueError(
            f"a symbol has 1 to {LONGEST_SYMBOL} characters, and no quotes or square brackets. "
            'Use a short word, such as "tree".'
        )
    return text


def numbered(lists: Iterable[Sequence[int | str]]) -> dict[str, int]:
    """Number the symbols in these lists, by their plainest spelling."""
    items = [item for each in lists for item in each]
    names = dict.fromkeys(plain_sign(item) for item in items if isinstance(item, str))
    return {name: number for number, name in enumerate(names, FIRST_SYMBOL)}


def number_of(item: int | str, symbols: Mapping[str, int]) -> int:
    return item if isinstance(item, int) else symbols[plain_sign(item)]


def meant_by(typed: str, texts: Iterable[str]) -> str | None:
    """Find the text that was typed, or else the only one that starts so. symbols.js agrees."""
    plain, number = plain_sign(typed), number_in(typed)
    by_spelling = {plain_sign(text): text for text in texts}
    if number is not None:
        return by_spelling.get(str(number))
    begun = [text for spelling, text in by_spelling.items() if spelling.startswith(plain)]
    is_clear = bool(plain) and len(begun) == 1 and number_in(begun[0]) is None
    return by_spelling.get(plain, begun[0] if is_clear else None)
