"""From a formula's text to its tree, or to its first fault and the way to mend it."""

from collections.abc import Callable, Mapping
from functools import partial

from rollsheet.errors import did_you_mean, nearest
from rollsheet.games.scorepad.formula.tokens import FormulaError, Token, tokens_of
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
from rollsheet.wording.phrases import counted, shown

DEEPEST = 20

_MOST_OFFERED = 12
_IN_A_SPREADSHEET = {"roundup": "ceil", "rounddown": "floor", "int": "floor", "trunc": "floor"}


def parse(formula: str, ids: Mapping[str, Rows], labels: Mapping[str, str], own: int) -> Tree:
    """`own` is the place of its row among the values that `ids` stand for. `labels` are by id."""
    return _Parser(tokens_of(formula), ids, labels, own).whole()


class _Parser:
    def __init__(
        self, tokens: list[Token], ids: Mapping[str, Rows], labels: Mapping[str, str], own: int
    ) -> None:
        self._tokens, self._ids, self._labels, self._own = tokens, ids, labels, own
        self._place = self._depth = 0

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
        return self._tokens[min(self._place + steps, len(self._tokens) - 1)]

    def _take(self) -> Token:
        self._place += 1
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
        return self._chain(("+", "-"), lambda: self._chain(("*", "/"), self._signed))

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Tree]) -> Tree:
        operators, placed = [], [self._with_span(operand)]
        while self._next.text in signs:
            operators.append(self._take().text)
            placed.append(self._with_span(operand))
        operands, spans = zip(*placed, strict=True)
        return Chain(tuple(operators), operands, spans) if operators else placed[0][0]

    def _with_span(self, read: Callable[[], Tree]) -> tuple[Tree, Span]:
        start = self._next.start
        return read(), (start, self._ahead(-1).end)

    def _signed(self) -> Tree:
        is_negative = False
        while self._next.text in ("+", "-"):
            is_negative ^= self._take().text == "-"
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
        if (count := rows.end - rows.start) > 1:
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
        if name.text in ROUNDINGS and len(operands) != 1:
            raise FormulaError(
                f"{name.text} takes 1 argument, but has {len(operands)}. "
                f"It gives a whole number, as in {name.text}(a / b).",
                name,
                closing,
            )
        if name.text == "if" and len(operands) != 3:
            raise FormulaError(
                f"if takes 3 arguments, but has {len(operands)}. "
                "Write if(test, value if so, value if not).",
                name,
                closing,
            )
        if not operands:
            raise FormulaError(
                f"{name.text} takes 1 argument or more, but has 0. Write {name.text}(a, b).",
                name,
                closing,
            )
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
        if (rows := self._ids.get(token.text)) is None:
            raise FormulaError(self._no_such_row(token.text), token)
        if rows.end > self._own:
            where = "is this row itself" if rows.start == self._own else "is a row below this one"
            remedy = "Name one of those" if rows.start == self._own else "Move this row under it"
            raise FormulaError(
                f"{token.text} {where}, and a formula sees only the rows above it. {remedy}.", token
            )
        return rows

    def _no_such_row(self, word: str) -> str:
        if word in FUNCTIONS and word not in ROUNDINGS:  # "round" is more likely a row's name
            return f"{word} needs its arguments in brackets, as in {word}(a, b)."
        ids = {name: rows for name, rows in self._ids.items() if name.isidentifier()}
        above = [name for name, rows in ids.items() if rows.end <= self._own]
        below = [name for name, rows in ids.items() if rows.start > self._own]
        labeled = (name for name in above if word in self._labels.get(name, "").lower().split())
        if name := next(labeled, None):
            advice = f'Did you mean {name}? That is the id of "{shown(self._labels[name])}".'
        elif close := nearest(word, above) or nearest(word, below):
            advice = f"Did you mean {close}?"
        elif above:
            offered = [*above[:_MOST_OFFERED], *["..."] * (len(above) > _MOST_OFFERED)]
            advice = f"Give a row that id, or choose from: {', '.join(offered)}"
            advice += "." * (not advice.endswith("."))
        else:
            advice = "Give a row above this one that id."
        return f'there is no row with the id "{shown(word)}". {advice}'

    def _open(self) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise FormulaError(
                f"this is over the limit of {counted(DEEPEST, 'bracket')} within each other. "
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
        """For what follows a whole value, and is no operator."""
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
