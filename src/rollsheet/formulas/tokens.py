"""A formula's text as words, numbers and signs, however a spreadsheet or a phone spells them."""

import re
from typing import NamedTuple

from rollsheet.formulas.tree import COMPARISONS
from rollsheet.layout.messages import Finding, Key
from rollsheet.wording.phrases import character_name

_NUMBER = re.compile(r"\d+\.\d*|\.\d+|\d+")
_QUOTES = "\"'“”„‘’"
_QUOTED = f"[{_QUOTES}][^{_QUOTES}]+[{_QUOTES}]"
_TOKEN = re.compile(_QUOTED + r"|\d+\.\d*|\.\d+|\w+|[<>=!]=|<>|=[<>]|\*\*|\S")
_SIGNS = (*"(){},:+-*/^", *COMPARISONS)
_SPELLINGS = {
    ";": ",",
    **dict.fromkeys("×·⋅∗✕", "*"),
    **dict.fromkeys("÷∕", "/"),
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys(["!=", "≠"], "<>"),
    **dict.fromkeys(["≤", "=<"], "<="),
    **dict.fromkeys(["≥", "=>"], ">="),
    "==": "=",
    "**": "^",
}
_POWERS = {"²": 2, "³": 3}
_ADVICE = {
    **dict.fromkeys("[]", "Use round brackets, or braces for a list such as {1, 2, 3}."),
    **dict.fromkeys(_QUOTES, "A formula has only numbers, and rows by their ids."),
    "%": "For 10% of a row, write row * 10 / 100. For a remainder, write mod(a, b).",
    "&": "Write and(a, b).",
    "|": "Write or(a, b).",
    "!": "Write not(a).",
    ".": "For the rows from a to b, write a:b.",
}


class Token(NamedTuple):
    text: str  # in lower case and its plainest spelling; empty at the end of the formula
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return bool(_NUMBER.fullmatch(self.text))

    @property
    def is_quoted(self) -> bool:
        return bool(re.fullmatch(_QUOTED, self.text))

    @property
    def is_word(self) -> bool:
        return bool(self.text) and not (self.is_number or self.is_quoted or self.text in _SIGNS)


class FormulaError(ValueError):
    """A fault from the first token to the last. Each mend is a caption and a whole formula."""

    def __init__(
        self,
        message: str,
        first: Token,
        last: Token | None = None,
        mends: tuple[tuple[str, str], ...] = (),
    ) -> None:
        super().__init__(message)
        self.span = first.start, (last or first).end
        self.mends = mends

    def finding(self, key: Key) -> Finding:
        return Finding(str(self), key, span=self.span, mends=self.mends)


def narrowed(text: str) -> str:
    """Turn the full-width characters of East Asian keyboards into ASCII, one for one."""
    return re.sub("[\uff01-\uff5e]", lambda found: chr(ord(found[0]) - 0xFEE0), text)


def strange_character(token: Token) -> FormulaError:
    """Refuse the token for its first character."""
    character = token.text[0]
    advice = _ADVICE.get(character, "Remove it.")
    first = Token(character, token.start, token.start + 1)
    return FormulaError(f"a formula can't have {character_name(character)}. {advice}", first)


def tokens_of(formula: str) -> list[Token]:
    tokens = [
        Token(_SPELLINGS.get(found[0], found[0].lower()), found.start(), found.end())
        for found in _TOKEN.finditer(narrowed(formula))
    ]
    for token in tokens:
        if power := _POWERS.get(token.text[-1]):
            problem = f"a formula can't have {token.text[-1]}."
            raise FormulaError(f"{problem} For a power, write a ^ {power}.", token)
        if token.is_word and not re.fullmatch(r"\w+", token.text):
            raise strange_character(token)
    end = len(formula.rstrip())
    tokens.append(Token("", end, end))
    return tokens[1:] if tokens[0].text == "=" else tokens
