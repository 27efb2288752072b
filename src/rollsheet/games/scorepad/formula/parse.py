"""From a formula's text to its tree, or to its first fault and the way to mend it."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from rollsheet.errors import did_you_mean, nearest
from rollsheet.games.scorepad.formula.tree import (
    COMPARISONS,
    FUNCTIONS,
    MOST_RESULT,
    ROUNDINGS,
    Call,
    Chain,
    Rows,
    Span,
    Tree,
)
from rollsheet.wording.phrases import character_name, shown

_DEEPEST = 20
_MOST_OFFERED = 12
_IN_A_SPREADSHEET = {"roundup": "ceil", "rounddown": "floor", "int": "floor", "trunc": "floor"}
_TOKEN = re.compile(r"\d+\.\d*|\.\d+|\w+|[<>=!]=|<>|=[<>]|\S")
_SIGNS = ("(", ")", ",", ":", "+", "-", "*", "/", *COMPARISONS)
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


def parse(formula: str, ids: Mapping[str, Rows], labels: Mapping[str, str], place: int) -> Tree:
    """Parse the formula of the line at this place, or raise `FormulaError`. `labels` are by id."""
    return _Parser(_tokens_of(formula), ids, labels, place).whole()


def narrowed(text: str) -> str:
    """Turn the full-width characters of East Asian keyboards into ASCII, one for one."""
    return re.sub("[\uff01-\uff5e]", lambda found: chr(ord(found[0]) - 0xFEE0), text)


def _tokens_of(formula: str) -> list[Token]:
    """Split a formula into words, numbers and signs, however a spreadsheet or phone spells them."""
    tokens = [
        Token(_SPELLINGS.get(found[0], found[0].lower()), found.start(), found.end())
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
    tokens.append(Token("", end, end))
    return tokens[1:] if tokens[0].text == "=" else tokens


class _Parser:
    def __init__(
        self, tokens: list[Token], ids: Mapping[str, Rows], labels: Mapping[str, str], place: int
    ) -> None:
        self._tokens, self._ids, self._labels, self._place = tokens, ids, labels, place
        self._position = 0  # of the next token
        self._depth = 0  # in brackets

    def whole(self) -> Tree:
        if not self._next.text:
            raise FormulaError("the formula is empty. Write one, such as sum(a:b).", self._next)
        tree = self._comparison()
        if self._next.text:
            raise self._out_of_place()
        return tree

    @property
    def _next(self) -> Token:
        return self._ahead(0)

    def _ahead(self, steps: int) -> Token:
        return self._tokens[min(self._position + steps, len(self._tokens) - 1)]

    def _take(self) -> Token:
        self._position += 1
        return self._ahead(-1)

    def _comparison(self) -> Tree:
        left = self._sum()
        if self._next.text not in COMPARISONS:
            return left
        chain = Chain((self._take().text,), (left, self._sum()))
        if self._next.text in COMPARISONS:  # a spreadsheet takes it, and gives nonsense
            raise FormulaError(
                "this is a second comparison in a row. For a < b < c, write and(a < b, b < c).",
                self._next,
            )
        return chain

    def _sum(self) -> Tree:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> Tree:
        return self._chain(("*", "/"), self._signed)

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Tree]) -> Tree:
        operators, placed = [], [self._with_span(operand)]
        while self._next.text in signs:
            operators.append(self._take().text)
            placed.append(self._with_span(operand))
        operands, spans = zip(*placed, strict=True)
        return Chain(tuple(operators), operands, spans) if operators else operands[0]

    def _with_span(self, read: Callable[[], Tree]) -> tuple[Tree, Span]:
        start = self._next.start
        tree = read()
        return tree, Span(start, self._ahead(-1).end)

    def _signed(self) -> Tree:
        is_negative = False
        while self._next.text in ("+", "-"):
            if self._take().text == "-":
                is_negative = not is_negative
        return Chain(("-",), (0, self._value())) if is_negative else self._value()

    def _value(self) -> Tree:
        token = self._next
        if token.is_number:
            if int(token.text) > MOST_RESULT:
                raise FormulaError(f"this number is over the limit of {MOST_RESULT:,}.", token)
            return int(self._take().text)
        if token.text == "(":
            self._open()
            tree = self._comparison()
            self._close(token)
            return tree
        if not token.is_word:
            raise self._missing_value()
        if self._ahead(1).text == "(":
            return self._call()
        rows = self._rows()
        count = rows.end - rows.start
        if count > 1:
            last = self._ahead(-1)
            written = token.text if last is token else f"{token.text}:{last.text}"
            raise FormulaError(
                f"{written} stands for {count} rows, but one number goes here. "
                f"To add them up, write sum({written}).",
                token,
                last,
            )
        return rows

    def _call(self) -> Call:
        name, opening = self._take(), self._next
        if name.text not in FUNCTIONS:
            advice = did_you_mean(_IN_A_SPREADSHEET.get(name.text, name.text), FUNCTIONS)
            if name.text in self._ids:
                advice = "To multiply this row, put * before the bracket."
            raise FormulaError(f'there is no function "{shown(name.text)}". {advice}', name)
        self._open()
        argument = partial(self._argument, name.text)
        operands = [] if self._next.text in (")", "") else [self._with_span(argument)]
        while self._next.text == ",":
            self._take()
            operands.append(self._with_span(argument))
        closing = self._close(opening)
        if problem := _wrong_argument_count(name.text, len(operands)):
            raise FormulaError(problem, name, closing)
        trees, spans = zip(*operands, strict=True)
        return Call(name.text, trees, spans)

    def _argument(self, function: str) -> Tree:
        first, after = self._next, self._ahead(3 if self._ahead(1).text == ":" else 1)
        takes_ranges = function not in ("if", *ROUNDINGS)
        if takes_ranges and first.is_word and after.text in (",", ")", ""):
            return self._rows()
        tree = self._comparison()
        if function == "count" and not isinstance(tree, Rows):
            raise FormulaError(
                "count takes only rows, and gives how many of their boxes are used. "
                "To count the tests that hold, write sum(a > 0, b > 0).",
                first,
                self._ahead(-1),
            )
        return tree

    def _rows(self) -> Rows:
        first = self._row()
        if self._next.text != ":":
            return first
        self._take()
        if not self._next.is_word:
            raise FormulaError("a row's id must follow the colon, as in a:b.", self._ahead(-1))
        last = self._row()
        return Rows(min(first.start, last.start), max(first.end, last.end))

    def _row(self) -> Rows:
        token = self._take()
        rows = self._ids.get(token.text)
        if rows is None:
            raise FormulaError(self._no_such_row(token.text), token)
        if rows.end > self._place:
            where = "is this row itself" if rows.start == self._place else "is a row below this one"
            remedy = "Name one of those" if rows.start == self._place else "Move this row under it"
            raise FormulaError(
                f"{token.text} {where}, and a formula sees only the rows above it. {remedy}.", token
            )
        return rows

    def _no_such_row(self, word: str) -> str:
        if word in FUNCTIONS and word not in ROUNDINGS:  # "round" is more likely a row's name
            return f"{word} needs its arguments in brackets, as in {word}(a, b)."
        ids = {name: rows for name, rows in self._ids.items() if name.isidentifier()}
        above = [name for name, rows in ids.items() if rows.end <= self._place]
        below = [name for name, rows in ids.items() if rows.start > self._place]
        labeled = (name for name in above if word in self._labels.get(name, "").lower().split())
        if name := next(labeled, None):
            advice = f'Did you mean {name}? That is the id of "{shown(self._labels[name])}".'
        elif close := nearest(word, above) or nearest(word, below):
            advice = f"Did you mean {close}?"
        elif above:
            ending = ", ..." if len(above) > _MOST_OFFERED else "."
            offered = ", ".join(above[:_MOST_OFFERED])
            advice = f"Give a row that id, or choose from: {offered}{ending}"
        else:
            advice = "Give a row above this one that id."
        return f'there is no row with the id "{shown(word)}". {advice}'

    def _open(self) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise FormulaError(
                f"this is over the limit of {_DEEPEST} brackets within each other. "
                "Work a part out in a row of its own.",
                self._next,
            )
        self._take()

    def _close(self, opening: Token) -> Token:
        if not self._next.text:
            raise FormulaError("this bracket is never closed. Add a ).", opening)
        if self._next.text != ")":
            raise self._out_of_place()
        self._depth -= 1
        return self._take()

    def _missing_value(self) -> FormulaError:
        if self._next.text:
            problem = f'a number or a row is missing before this "{self._next.text}".'
            return FormulaError(f"{problem} Add one, or remove the sign.", self._next)
        last = self._ahead(-1)
        if last.text == "(":
            return FormulaError("this bracket is never closed. Finish it, and add a ).", last)
        return FormulaError(
            f'the formula ends in "{last.text}". Add a number or a row, or remove it.', last
        )

    def _out_of_place(self) -> FormulaError:
        """Explain a token that follows a whole value, and is no operator."""
        word = shown(self._next.text)
        messages = {
            ")": "this bracket closes nothing. Remove it, or add a ( before it.",
            ",": "a comma only goes between a function's arguments, as in sum(a, b). "
            "Write a thousand as 1000, and one and a half times a row as row * 3 / 2.",
            ":": "a colon only goes between the ids of two rows, as in sum(a:b).",
            "x": 'a sign is missing before "x". To multiply, write *.',
            **dict.fromkeys(["and", "or"], f"{word} goes in front: write {word}(a, b)."),
        }
        usual = f'a sign is missing before "{word}". Add one, such as + or *, or a comma.'
        return FormulaError(messages.get(word, usual), self._next)


def _wrong_argument_count(name: str, count: int) -> str | None:
    if name in ROUNDINGS and count != 1:
        advice = f"It gives a whole number, as in {name}(a / b)."
        return f"{name} takes 1 argument, but has {count}. {advice}"
    if name == "if" and count != 3:
        return f"if takes 3 arguments, but has {count}. Write if(test, value if so, value if not)."
    if count == 0:
        return f"{name} takes 1 argument or more, but has 0. Write {name}(a, b)."
    return None
