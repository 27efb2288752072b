"""Working out a formula. evaluate.js does the same, and tests hold the two together.

Every number is an exact fraction, so 0.1 + 0.2 is 0.3.
"""

import math
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple

from rollsheet.formulas.tree import (
    IT,
    MOST_ON_THE_WAY,
    MOST_RESULT,
    OF_BLANKS,
    OF_ENTRIES,
    Call,
    Cells,
    Chain,
    Supplied,
    Tree,
    places_in,
    supplied_in,
    uses,
)

ZERO = Fraction(0)
_HIGHEST_POWER = 64  # of any base but 0, 1 and -1, this is too large already


class Value(NamedTuple):
    """What a box or a result holds."""

    number: Fraction | None = ZERO  # None if it is unknown, such as a result that is too large
    is_used: bool = False  # it is a box, and not blank
    waits: bool = False  # it is a blank box, or it needs one
    is_filled: bool = False  # it is a box that is used, or a result that is not blank


Column = Sequence[Value]  # one player's cells, by their places
Number = Fraction | int  # Python works much faster with an int
Entry = Number | None  # None is an empty space
Entries = Sequence[int | None]
# Gives the lists that a `Supplied` names. A list comes as the only one, and a number in a list.
Supply = Callable[[str], Sequence[Entries]]


def no_supply(name: str) -> Sequence[Entries]:
    raise LookupError(f"Nothing supplies {name}.")


class _UnknownError(ArithmeticError):
    """A step is too large, or needs a cell that is unknown."""


def evaluate(
    tree: Tree,
    own: Column,
    everyone: Sequence[Column],
    decimals: int | None = None,
    supply: Supply = no_supply,
) -> Value:
    """Work out a formula for one player. `everyone` has the columns of all who take part.

    A result that is to be shown is rounded to its decimals, and has a lower limit on its size.
    """
    working = _Working(everyone, supply)
    try:
        number = working.number(tree, own)
        if decimals is not None:
            number = _rounded(number, decimals)
    except _UnknownError:
        return Value(None, waits=working.waits)
    is_too_large = decimals is not None and _size(number) > MOST_RESULT
    return Value(None if is_too_large else Fraction(number), waits=working.waits)


def evaluate_list(tree: Tree, supply: Supply) -> list[Number]:
    """Work out a list that names no row. It is empty if a step is too large."""
    try:
        return _Working([], supply).numbers([tree], [])
    except _UnknownError:
        return []


def constant_of(tree: Tree, decimals: int | None = None) -> Fraction | None:
    """Work out a formula that is the same in every game. Give None for any other."""
    if any(True for _ in places_in(tree)) or uses(tree, "players", "everyone", "rank", "ties"):
        return None
    if supplied_in(tree):
        return None
    return evaluate(tree, [], [], decimals).number


def can_hold(test: Tree) -> bool:
    """Say whether a test may be true in some game. `and(n = 10, a > 0)` can't be, in round 9."""
    match test:
        case Call("and", operands):
            return all(map(can_hold, operands))
        case Call("or", operands):
            return any(map(can_hold, operands))
        case Call("if", (choice, if_so, if_not)) if constant_of(choice) is not None:
            return can_hold(if_so if constant_of(choice) else if_not)
    return constant_of(test) != 0


class _Working:
    """Works out one formula, and notes whether it came upon a cell that waits."""

    def __init__(self, everyone: Sequence[Column], supply: Supply) -> None:
        self._everyone, self._supply = everyone, supply
        self._it: Entries = ()
        self.waits = False

    def number(self, tree: Tree, own: Column) -> Number:
        match tree:
            case Call():
                return self._call(tree, own)
            case Chain(signs, operands):
                result, *rest = [self.number(operand, own) for operand in operands]
                for sign, number in zip(signs, rest, strict=True):
                    result = _step(sign, result, number)
                return result
            case Cells(places):
                return self._read(own[places[0]])
            case Supplied():
                return self._entries_of(tree)[0] or 0
        return _plainest(tree)

    def _call(self, call: Call, own: Column) -> Number:
        operands = call.operands
        match call.name:
            case "players":
                return max(len(self._everyone), 1)  # or 60 / players closes a blank pad
            case "if":
                test, if_so, if_not = operands
                return self.number(if_so if self.number(test, own) else if_not, own)
            case name if name in OF_BLANKS:
                return _OF_BLANKS[name](self._used(operands, own))
            case name if name in OF_ENTRIES:
                return self._of_entries(call, own)
            case "last":
                return self._last(operands, own)
            case "lookup":
                return self._lookup(operands, own)
            case "rank" | "ties" as name:
                mine = self.number(operands[0], own)
                all_players = [self.number(operands[0], column) for column in self._everyone]
                if name == "ties":
                    return sum(_step("=", each, mine) for each in all_players)
                return 1 + sum(_step(">", each, mine) for each in all_players)
            case "min" | "max" as name:
                return _folded(name, self.numbers(operands, own))
        return _FUNCTIONS[call.name]([number or 0 for number in self._list(operands, own)])

    def numbers(self, operands: Iterable[Tree], own: Column) -> list[Number]:
        """List the numbers in these. An empty space has none, but a blank box counts as 0."""
        return [number for number in self._list(operands, own) if number is not None]

    def _list(self, operands: Iterable[Tree], own: Column, blank: int | None = 0) -> list[Entry]:
        """List what these hold: None for an empty space, and `blank` for a blank cell."""
        found: list[Entry] = []
        for operand in operands:
            match operand:
                case Supplied():
                    found += self._entries_of(operand)
                case Cells(places):
                    for value in (own[place] for place in places):
                        number = self._read(value)
                        found.append(number if value.is_filled or number else blank)
                case Call("each" | "each_one"):
                    found += self._each(operand, own)
                case Call("everyone", inside):
                    for column in self._everyone:
                        found += self._list(inside, column, blank)
                case Call("list", items):
                    found += self._list(items, own, blank)
                case _:
                    found.append(self.number(operand, own))
        return found

    def _entries_of(self, supplied: Supplied) -> Entries:
        return self._it if supplied.name == IT else self._supply(supplied.name)[0]

    def _lists_for(self, each: Call, own: Column) -> Sequence[Entries]:
        source = each.operands[0]
        if isinstance(source, Supplied) and source.kind == "lists":
            return self._supply(source.name)
        return [[int(number)] for number in self.numbers([source], own)]

    def _each(self, each: Call, own: Column) -> list[Number]:
        outer, results = self._it, []
        for entries in self._lists_for(each, own):
            self._it = entries
            results.append(self.number(each.operands[1], own))
        self._it = outer
        return results

    def _used(self, operands: Iterable[Tree], own: Column) -> list[bool]:
        """Say of each box or space whether it is used. This waits for none of them."""
        used: list[bool] = []
        for operand in operands:
            match operand:
                case Supplied():
                    used += [entry is not None for entry in self._entries_of(operand)]
                case Cells(places):
                    used += [own[place].is_used for place in places]
                case Call("each" | "each_one"):
                    used += [True] * len(self._lists_for(operand, own))
                case Call("everyone", inside):
                    for column in self._everyone:
                        used += self._used(inside, column)
                case Call("list", items):
                    used += self._used(items, own)
                case _:
                    used.append(False)  # it is a box of a round that there isn't
        return used

    def _of_entries(self, call: Call, own: Column) -> Number:
        lists, asked = call.operands, None
        if call.name in ("countif", "alike"):
            lists, asked = call.operands[:1], call.operands[1:]
        entries = [each for each in self._list(lists, own, blank=None) if each is not None]
        return _OF_ENTRIES[call.name](entries, self.number(asked[0], own) if asked else 1)

    def _last(self, operands: Sequence[Tree], own: Column) -> Number:
        for operand in reversed(operands):
            if isinstance(operand, Supplied):
                if entries := self.numbers([operand], own):
                    return entries[-1]
            elif filled := [own[place] for place in places_in(operand) if own[place].is_filled]:
                return self._read(filled[-1])
        return 0

    def _lookup(self, operands: Sequence[Tree], own: Column) -> Number:
        looked_up, thresholds, values = operands
        assert isinstance(values, Call)
        number = self.number(looked_up, own)
        reached = sum(_step(">=", number, each) for each in self.numbers([thresholds], own))
        return self.number(values.operands[int(reached) - 1], own) if reached else 0

    def _read(self, value: Value) -> Number:
        self.waits = self.waits or value.waits
        if value.number is None:
            raise _UnknownError
        return _plainest(value.number)


def _plainest(number: Fraction) -> Number:
    return number.numerator if number.denominator == 1 else number


def _size(number: Number) -> Number:
    return -number if number < 0 else number


def _alike(entries: list[Number], place: Number) -> int:
    sizes = sorted(Counter(entries).values(), reverse=True)
    return sizes[int(place) - 1] if place in range(1, len(sizes) + 1) else 0


def _straight(entries: list[Number]) -> int:
    lengths: dict[Number, int] = {}  # of the straight that ends in each number
    for number in sorted(entries):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)


def _rounded(number: Number, decimals: int) -> Number:
    """Halves go away from 0, as in a spreadsheet."""
    scale = Fraction(10) ** decimals
    scaled = _step("*", number, scale)
    size = math.floor(_size(scaled) + Fraction(1, 2))
    return _step("/", -size if scaled < 0 else size, scale)


def _remainder(a: Number, b: Number) -> Number:
    """It has the sign of b, as in a spreadsheet."""
    return _step("-", a, _step("*", b, _step("//", a, b))) if b else 0


def _power(base: Number, exponent: Number) -> Number:
    times = abs(int(exponent))
    if times > _HIGHEST_POWER:
        times = _HIGHEST_POWER + times % 2
    result: Number = 1
    for _ in range(times):
        result = _step("*", result, base)
    return _step("/", 1, result) if exponent < 0 else result


def _folded(name: str, numbers: list[Number]) -> Number:
    """An empty list gives 0."""
    return reduce(partial(_step, name), numbers) if numbers else 0


_FUNCTIONS: dict[str, Callable[[list[Number]], Number]] = {
    "sum": partial(_folded, "+"),
    "and": lambda numbers: int(all(numbers)),
    "or": lambda numbers: int(any(numbers)),
    "not": lambda numbers: int(not numbers[0]),
    "abs": lambda numbers: _size(numbers[0]),
    "mod": lambda numbers: _remainder(*numbers),
    "floor": lambda numbers: math.floor(numbers[0]),
    "ceil": lambda numbers: math.ceil(numbers[0]),
    "round": lambda numbers: _rounded(numbers[0], int(sum(numbers[1:]))),
    "n": lambda numbers: numbers[0],
    "nothing": lambda numbers: 0,
}
_OF_BLANKS: dict[str, Callable[[list[bool]], int]] = {
    "count": sum,
    "size": len,
    "full": lambda used: int(all(used)),
}
_OF_ENTRIES: dict[str, Callable[[list[Number], Number], int]] = {
    "distinct": lambda entries, _: len(set(entries)),
    "countif": list.count,
    "alike": _alike,
    "straight": lambda entries, _: _straight(entries),
}
_STEPS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: _plainest(Fraction(a, b)) if b else 0,
    "//": lambda a, b: a // b if b else 0,
    "^": _power,
    "^^": lambda a, b: math.floor(_power(a, b)),
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
}


def _step(name: str, a: Number, b: Number) -> Number:
    """Take one step. It is too large wherever the script's floating point would not be exact."""
    left, right = a.numerator * b.denominator, b.numerator * a.denominator
    numerators = {"+": left + right, "-": left - right, "*": a.numerator * b.numerator}
    needed = (left, right, a.denominator * b.denominator, numerators.get(name, 0))
    if max(map(abs, needed)) > MOST_ON_THE_WAY:
        raise _UnknownError
    return _STEPS[name](a, b)
