"""A formula's text as words, numbers and signs, however a spreadsheet or a phone spelled them."""

import re
from typing import NamedTuple

from rollsheet.wording.phrases import character_name

_TOKEN = re.compile(r"\d+\.\d*|\.\d+|\w+|[<>=!]=|<>|=[<>]|\S")
_SIGNS = ("(", ")", ",", ":", "+", "-", "*", "/", "=", "<>", "<", "<=", ">", ">=")
_SPELLINGS = {
    ";": ",",
    **dict.fromkeys("×·⋅∗✕", "*"),
    **dict.fromkeys("÷∕", "/"),
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys(["!=", "≠"], "<>"),
    **dict.fromkeys(["≤", "=<"], "<="),
    **dict.fromkeys(["≥", "=>"], ">="),
    "==": "=",
}
_ADVICE = {
    **dict.fromkeys("[]{}", "Use round brackets."),
    **dict.fromkeys("\"'“”‘’", "A formula has only numbers, and rows by their ids."),
    "^": "For a square, write a * a.",
    "%": "For 10% of a row, write row * 10 / 100.",
    "&": "Write and(a, b).",
    "|": "Write or(a, b).",
    ".": "For the rows from a to b, write a:b.",
}


class Token(NamedTuple):
    text: str  # in lower case and its plainest spelling; empty at the end of the formula
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return self.text.isdecimal()

    @property
    def is_word(self) -> bool:
        return bool(self.text) and not self.is_number and self.text not in _SIGNS


class FormulaError(ValueError):
    def __init__(self, message: str, first: Token, last: Token | None = None) -> None:
        super().__init__(message)
        self.span = first.start, (last or first).end


def narrowed(text: str) -> str:
    """With ASCII for the full-width characters of East Asian keyboards, one for one."""
    return re.sub("[\uff01-\uff5e]", lambda found: chr(ord(found[0]) - 0xFEE0), text)


def tokens_of(formula: str) -> list[Token]:
    """Without any = in front."""
    tokens = [
        Token(_SPELLINGS.get(found[0], found[0].lower()), *found.span())
        for found in _TOKEN.finditer(narrowed(formula))
    ]
    for token in tokens:
        if "." in token.text and token.text != ".":
            raise FormulaError(
                "a formula has only whole numbers. For half of a row, write row / 2.", token
            )
        if token.is_word and not re.fullmatch(r"\w+", token.text):
            advice = _ADVICE.get(token.text, "Remove it.")
            name = character_name(token.text[0])
            raise FormulaError(f"a formula can't have {name}. {advice}", token)
    end = len(formula.rstrip())
    return [*tokens[bool(tokens) and tokens[0].text == "=" :], Token("", end, end)]
