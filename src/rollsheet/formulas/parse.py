"""From a formula's text to its tree, or to its first fault and the way to mend it."""

from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import partial

from rollsheet.errors import did_you_mean
from rollsheet.formulas.arguments import advice_on, it_of, takes_a_list, wrong_argument, wrong_count
from rollsheet.formulas.scope import Scope
from rollsheet.formulas.token_reader import ENDS_AN_ARGUMENT, TokenReader
from rollsheet.formulas.tokens import FormulaError, Token
from rollsheet.formulas.tree import (
    ACROSS_ROUNDS,
    COMPARISONS,
    FUNCTIONS,
    IT,
    OF_AREAS,
    ROUNDED_DOWN,
    ROUNDINGS,
    Call,
    Cells,
    Chain,
    Span,
    Supplied,
    Tree,
)
from rollsheet.wording.phrases import shown

_ELSEWHERE = {
    "roundup": "ceil",
    "ceiling": "ceil",
    "rounddown": "floor",
    "int": "floor",
    "trunc": "floor",
    "vlookup": "lookup",
    "hlookup": "lookup",
    "prev": "previous",
    "all": "everyone",
    "counta": "count",
}
_LIKELY_IDS = ("round", "rank", "last", "size", "full", "straight", *OF_AREAS)


def parse(formula: str, scope: Scope, is_exact: bool = False) -> Tree:
    """Parse a formula, or raise `FormulaError`. Unless it is exact, / rounds down."""
    return _Parser(formula, scope, is_exact).whole(may_be_a_list=False)


def parse_list(formula: str, scope: Scope) -> Tree:
    """Parse a formula that gives a number or a list of them, or raise `FormulaError`."""
    return _Parser(formula, scope, is_exact=False).whole(may_be_a_list=True)


class _Parser(TokenReader):
    def __init__(self, formula: str, scope: Scope, is_exact: bool) -> None:
        super().__init__(formula)
        self._scope, self._is_exact = scope, is_exact
        self._it: Supplied | None = None  # inside `each`

    def whole(self, may_be_a_list: bool) -> Tree:
        if not self._next.text:
            raise FormulaError("the formula is empty. Write one, such as sum(a:b).", self._next)
        tree = self._number_or_list() if may_be_a_list else self._comparison()
        if self._next.text:
            raise self._out_of_place()
        return tree

    def _take_operator(self) -> str:
        sign = self._take().text
        return sign if self._is_exact else ROUNDED_DOWN.get(sign, sign)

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
        return self._chain(("*", "/"), self._power)

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Tree]) -> Tree:
        operators, placed = [], [self._with_span(operand)]
        while self._next.text in signs:
            operators.append(self._take_operator())
            placed.append(self._with_span(operand))
        operands, spans = zip(*placed, strict=True)
        return Chain(tuple(operators), operands, spans) if operators else operands[0]

    def _power(self) -> Tree:
        """Spreadsheets and schoolbooks disagree on -a^2 and on a^b^c, so both are refused."""
        first = self._next
        base, base_span = self._with_span(self._signed)
        if self._next.text != "^":
            return base
        operator = self._take_operator()
        exponent, exponent_span = self._with_span(self._signed)
        if self._next.text == "^":
            self._take()
            end = self._with_span(self._signed)[1].end
            left, right = Span(first.start, exponent_span.end), Span(exponent_span.start, end)
            raise self._two_groupings(first, left, right)
        if first.text == "-":
            raise self._two_groupings(first, Span(first.end, exponent_span.end), base_span)
        return Chain((operator,), (base, exponent), (base_span, exponent_span))

    def _signed(self) -> Tree:
        is_negative = False
        while self._next.text in ("+", "-"):
            if self._take().text == "-":
                is_negative = not is_negative
        value = self._value()
        if not is_negative:
            return value
        return -value if isinstance(value, Fraction) else Chain(("-",), (Fraction(0), value))

    def _value(self) -> Tree:
        token = self._next
        if token.is_number:
            return self._number()
        if token.is_quoted:
            return Fraction(self._scope.names.symbol(self._take()))
        if token.text == "(":
            self._open()
            tree = self._comparison()
            self._close(token)
            return tree
        if self._is_at_list():
            self._list()
            raise self._list_out_of_place(token)
        if not token.is_word:
            raise self._missing_value()
        if self._ahead(1).text == "(":
            return self._call()
        return self._name(is_list=False)

    def _name(self, is_list: bool) -> Tree:
        first = last = self._take()
        if self._next.text == ":":
            colon, last = self._take(), self._take()
            if not last.is_word:
                raise FormulaError("a row's id must follow the colon, as in a:b.", colon)
        elif (named := self._other_than_a_row(first, is_list)) is not None:
            return named
        elif self._scope.has(first.text):  # a row may be called n or players
            pass
        elif first.text == "players":
            return Call("players")
        elif first.text == "n":
            return Call("n", (Fraction(self._round(first)),))
        elif first.text in FUNCTIONS and first.text not in _LIKELY_IDS:
            name = first.text
            raise FormulaError(f"{name} needs its arguments in brackets. {advice_on(name)}", first)
        return self._scope.cells(first, last, is_list)

    def _other_than_a_row(self, word: Token, is_list: bool) -> Tree | None:
        """Read the name of something that the game supplies, or of a symbol."""
        name, names = word.text, self._scope.names
        supplied = self._it if name == IT and self._it else names.supplied.get(name)
        if name in names.symbols:
            if supplied or self._scope.has(name):
                problem = f"{name} is both an id and a symbol. For the symbol, write '{name}'"
                raise FormulaError(f"{problem}. For the other, give that another id.", word)
            return Fraction(names.symbols[name])
        if name in names.refused and not self._scope.has(name):
            raise FormulaError(names.refused[name], word)
        if supplied and supplied.kind == "list" and not is_list:
            raise FormulaError(
                f"{name} is a list, but one number goes here. Put it in a function, as in "
                f"sum({name}), max({name}) or count({name}).",
                word,
            )
        return supplied

    def _round(self, word: Token) -> int:
        if self._scope.round is None:
            raise FormulaError(
                f"{word.text} works only in a row with repeat, which has rounds. Elsewhere, "
                "name a round by its number, as in points3.",
                word,
            )
        return self._scope.round

    def _call(self) -> Tree:
        name = self._take()
        if name.text not in FUNCTIONS:
            advice = did_you_mean(_ELSEWHERE.get(name.text, name.text), FUNCTIONS)
            if self._scope.has(name.text):
                advice = "To multiply this row, put * before the bracket."
            elif name.text in ("average", "avg", "mean"):
                advice = "For an average, write sum(a) / count(a), and give the row decimals."
            raise FormulaError(f'there is no function "{shown(name.text)}". {advice}', name)
        if name.text in ACROSS_ROUNDS:
            return self._in_another_round(name)
        if name.text in OF_AREAS:
            lists = self._lists_of_an_area(name).name
            raise FormulaError(
                f"this gives several lists, which only each can take. Write a formula for one "
                f"list, as in sum(each({lists}, full(it))). To count the lists, write "
                f"sum(each({lists}, 1)).",
                name,
                self._ahead(-1),
            )
        if name.text == "each":
            return self._each(name)
        was_exact = self._is_exact
        self._is_exact = was_exact or name.text in ROUNDINGS
        operands, spans = self._bracketed(partial(self._argument, name.text))
        self._is_exact = was_exact
        if problem := wrong_count(name.text, len(operands)):
            raise FormulaError(problem, name, self._ahead(-1))
        if wrong := wrong_argument(name.text, operands):
            index, problem = wrong
            raise FormulaError(problem, Token("", *spans[index]))
        return Call(name.text, operands, spans)

    def _lists_of_an_area(self, function: Token) -> Supplied:
        """Read the bracket after rows, groups or the like."""
        opening, area, names = self._open(), self._take(), self._scope.names
        name = f"{function.text}({area.text})"
        if name not in names.supplied or self._next.text == ",":
            problem = f"{function.text} takes the id of one area of a custom game."
            raise FormulaError(names.refused.get(name, problem), function, area)
        self._close(opening)
        return names.supplied[name]

    def _each(self, name: Token) -> Tree:
        """The first argument decides what `it` is in the second."""
        outer = self._it

        def argument(index: int) -> Tree:
            if index > 0:
                return self._comparison()
            first = self._next
            is_of_an_area = first.text in OF_AREAS and self._ahead(1).text == "("
            source = (
                self._lists_of_an_area(self._take()) if is_of_an_area else self._number_or_list()
            )
            self._it = it_of(source)
            if self._it is None:
                problem = "this must be lists, an area, dice, or whole numbers in braces."
                raise FormulaError(f"{problem} {advice_on('each')}", first, self._ahead(-1))
            return source

        operands, spans = self._bracketed(argument)
        if problem := wrong_count("each", len(operands)):
            raise FormulaError(problem, name, self._ahead(-1))
        is_of_lists = self._it is not None and self._it.kind == "list"
        self._it = outer
        return Call("each" if is_of_lists else "each_one", operands, spans)

    def _argument(self, function: str, index: int) -> Tree:
        first = self._next
        if function == "lookup" and index in (1, 2):
            if first.text != "{":
                raise FormulaError(f"a list in braces goes here. {advice_on(function)}", first)
            return self._braces(self._comparison)
        return self._number_or_list() if takes_a_list(function, index) else self._comparison()

    def _number_or_list(self) -> Tree:
        first = self._next
        after_name = self._ahead(3 if self._ahead(1).text == ":" else 1)
        if first.is_word and after_name.text in ENDS_AN_ARGUMENT:
            return self._name(is_list=True)
        if not self._is_at_list():
            return self._comparison()
        items = self._list()
        if self._next.text not in ENDS_AN_ARGUMENT:
            raise self._list_out_of_place(first)
        return items

    def _is_at_list(self) -> bool:
        is_a_call = self._next.text in ("everyone", "each") and self._ahead(1).text == "("
        return is_a_call or self._next.text == "{"

    def _list(self) -> Tree:
        return self._braces(self._number_or_list) if self._next.text == "{" else self._call()

    def _braces(self, item: Callable[[], Tree]) -> Tree:
        opening = self._next
        items, spans = self._bracketed(lambda _: item())
        if not items:
            raise FormulaError("this list is empty. Write one such as {1, 2, 3}.", opening)
        return Call("list", items, spans)

    def _in_another_round(self, name: Token) -> Tree:
        """The distance comes last, so the first argument is read again once that is known."""
        self._round(name)
        opening, here = self._position, self._scope
        operands, spans = self._bracketed(lambda index: self._skip() if index == 0 else self._sum())
        if problem := wrong_count(name.text, len(operands)):
            raise FormulaError(problem, name, self._ahead(-1))
        distance = operands[1] if len(operands) > 1 else Fraction(1)
        if not isinstance(distance, Fraction) or distance < 1 or distance.denominator != 1:
            problem = f"a whole number from 1 up goes here. {advice_on(name.text)}"
            raise FormulaError(problem, Token("", *spans[1]))
        there = here.later(int(distance) if name.text == "next" else -int(distance))

        tree = self._first_argument(opening, there or here)  # a missing round must hide no fault
        if name.text == "next" and not (isinstance(tree, Cells) and here.is_box(tree.places[0])):
            raise FormulaError(
                "next takes only the id of a box, as a later round's results may need this one. "
                "Name the boxes one by one, as in next(a) + next(b).",
                Token("", *spans[0]),
            )
        return tree if there else Call("nothing")

    def _first_argument(self, opening: int, scope: Scope) -> Tree:
        """Read what follows the bracket at this position, with a parser for another scope."""
        reader = copy(self)
        reader._position, reader._scope = opening, scope
        reader._open()
        tree = reader._comparison()
        if reader._next.text not in ENDS_AN_ARGUMENT:
            raise reader._out_of_place()
        return tree
