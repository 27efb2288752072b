"""Going through a formula's tokens: brackets, numbers, and the faults of punctuation.

The grammar, and what words mean, are in parse.py.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from rollsheet.formulas.tokens import FormulaError, Token, tokens_of
from rollsheet.formulas.tree import MOST_RESULT, Call, Span, Tree
from rollsheet.wording.phrases import shown

ENDS_AN_ARGUMENT = (",", ")", "}", "")

_DEEPEST = 20
_MOST_DECIMALS_WRITTEN = 6
_CLOSING = {"(": ")", "{": "}"}


class TokenReader:
    def __init__(self, formula: str) -> None:
        self._formula, self._tokens = formula, tokens_of(formula)
        self._position = 0  # of the next token
        self._depth = 0  # in brackets

    @property
    def _next(self) -> Token:
        return self._ahead(0)

    def _ahead(self, steps: int) -> Token:
        return self._tokens[min(self._position + steps, len(self._tokens) - 1)]

    def _take(self) -> Token:
        self._position += 1
        return self._ahead(-1)

    def _with_span(self, read: Callable[[], Tree]) -> tuple[Tree, Span]:
        start = self._next.start
        tree = read()
        return tree, Span(start, self._ahead(-1).end)

    def _number(self) -> Fraction:
        token = self._take()
        if len(token.text.partition(".")[2]) > _MOST_DECIMALS_WRITTEN:
            raise FormulaError(f"a number can have up to {_MOST_DECIMALS_WRITTEN} decimals.", token)
        if Fraction(token.text) > MOST_RESULT:
            raise FormulaError(f"this number is over the limit of {MOST_RESULT:,}.", token)
        return Fraction(token.text)

    def _bracketed(self, read: Callable[[int], Tree]) -> tuple[tuple[Tree, ...], tuple[Span, ...]]:
        """Read what stands in the brackets that open here. `read` gets each argument's index."""
        opening = self._open()
        placed = []
        if self._next.text not in (")", "}", ""):
            placed.append(self._with_span(partial(read, 0)))
        while self._next.text == ",":
            self._take()
            placed.append(self._with_span(partial(read, len(placed))))
        self._close(opening)
        return tuple(tree for tree, _ in placed), tuple(span for _, span in placed)

    def _skip(self) -> Tree:
        """Pass over one argument without reading it."""
        depth = 0
        while self._next.text and (depth or self._next.text not in ENDS_AN_ARGUMENT):
            sign = self._take().text
            if sign in _CLOSING:
                depth += 1
            elif sign in _CLOSING.values():
                depth -= 1
        return Call("nothing")

    def _open(self) -> Token:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise FormulaError(
                f"this is over the limit of {_DEEPEST} brackets within each other. "
                "Work a part out in a row of its own.",
                self._next,
            )
        return self._take()

    def _close(self, opening: Token) -> None:
        closing = _CLOSING[opening.text]
        if self._next.text != closing and self._next.text in (")", "}", ""):
            raise FormulaError(f"this bracket is never closed. Add a {closing}.", opening)
        if self._next.text != closing:
            raise self._out_of_place()
        self._depth -= 1
        self._take()

    def _list_out_of_place(self, first: Token) -> FormulaError:
        advice = "Put it in sum, min or max, as in max(everyone(a))."
        if first.text == "each":
            advice = "Put it in sum, min or max, as in sum(each(...))."
        elif first.text == "{":
            advice = "For the round's number, write n. To group a sum, use round brackets."
        return FormulaError(
            f"this is a list, but one number goes here. {advice}", first, self._ahead(-1)
        )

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
            "}": "this bracket closes nothing. Remove it, or add a { before it.",
            "{": "a list in braces can't stand here. For a round's own box, leave out {n}.",
            ",": "a comma only goes between a function's arguments, as in sum(a, b). "
            "Write a thousand as 1000, and one and a half as 1.5.",
            ":": "a colon only goes between the ids of two rows, as in sum(a:b).",
            "x": 'a sign is missing before "x". To multiply, write *.',
            **dict.fromkeys(["and", "or"], f"{word} goes in front: write {word}(a, b)."),
        }
        usual = f'a sign is missing before "{word}". Add one, such as + or *, or a comma.'
        return FormulaError(messages.get(word, usual), self._next)

    def _two_groupings(self, first: Token, *groups: Span) -> FormulaError:
        text, last = self._formula, self._ahead(-1)
        mended = [f"{text[:start]}({text[start:end]}){text[end:]}" for start, end in groups]
        spelled = [shown(each[first.start : last.end + 2]) for each in mended]
        return FormulaError(
            f"this can mean two things. Write {spelled[0]} or {spelled[1]}.",
            first,
            last,
            mends=tuple(zip((f"Write {each}" for each in spelled), mended, strict=True)),
        )
