"""How small and how large a formula's result can get, so that its box can show it whole."""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from rollsheet import limits
from rollsheet.formulas.tree import (
    COMPARISONS,
    COUNTING,
    MOST_ON_THE_WAY,
    MOST_RESULT,
    OF_BLANKS,
    OF_ENTRIES,
    Call,
    Cells,
    Chain,
    Supplied,
    Tree,
    amounts_of,
    length_of,
)

_HIGHEST_POWER = 50


class Bounds(NamedTuple):
    """No result lies outside these, though not every number between them need be reached."""

    least: int
    most: int

    def joined(self, other: "Bounds") -> "Bounds":
        return Bounds(min(self.least, other.least), max(self.most, other.most))

    @property
    def size(self) -> int:
        return max(-self.least, self.most)


NOTHING = Bounds(0, 0)
_ANY = Bounds(-MOST_ON_THE_WAY, MOST_ON_THE_WAY)


def bounds_of(tree: Tree, of_cells: Mapping[int, Bounds]) -> Bounds:
    """Bound a result, given the bounds of the cells that it needs, by their places."""
    return _within(_bounds(tree, of_cells), MOST_RESULT)


def _within(bounds: Bounds, limit: int) -> Bounds:
    return Bounds(*(max(-limit, min(end, limit)) for end in bounds))


def _bounds(tree: Tree, of_cells: Mapping[int, Bounds]) -> Bounds:
    match tree:
        case Fraction():
            return Bounds(math.floor(tree), math.ceil(tree))
        case Cells(places):
            return of_cells[places[0]]
        case Supplied():
            return Bounds(tree.least, tree.most)
        case Chain(signs, operands):
            result = _bounds(operands[0], of_cells)
            for sign, operand in zip(signs, operands[1:], strict=True):
                if sign == "/" and isinstance(operand, Fraction) and abs(operand) >= 1:
                    sign = "//"
                result = _within(_step(sign, result, _bounds(operand, of_cells)), MOST_ON_THE_WAY)
            return result
        case Call("and" | "or" | "not" | "full"):
            return Bounds(0, 1)
        case Call(name, operands) if name in (*OF_BLANKS, *OF_ENTRIES):
            return Bounds(0, sum(map(length_of, operands)))
        case Call(name) if name in COUNTING:
            return Bounds(0, limits.PLAYERS + 1)
    return _of_call(tree, of_cells)


def _of_call(call: Call, of_cells: Mapping[int, Bounds]) -> Bounds:
    amounts = [each for operand in amounts_of(call) for each in _items(operand, of_cells)]
    lows, highs = zip(*amounts or [NOTHING], strict=True)
    either = Bounds(min(lows), max(highs))
    match call:
        case Call("sum"):
            return Bounds(sum(lows), sum(highs))
        case Call("abs"):
            return Bounds(0, either.size)
        case Call("mod"):
            return amounts[1].joined(NOTHING)
        case Call("lookup" | "last"):
            return either.joined(NOTHING)
        case Call("round", (_, Fraction() as decimals)) if decimals < 0:
            unit = 10 ** -int(decimals)
            return Bounds(either.least // unit * unit, -(-either.most // unit) * unit)
    return either


def _items(operand: Tree, of_cells: Mapping[int, Bounds]) -> list[Bounds]:
    match operand:
        case Call("everyone", (inside,)):
            # A player who takes no part adds nothing.
            return [each.joined(NOTHING) for each in _items(inside, of_cells)] * limits.PLAYERS
        case Supplied():
            return [_bounds(operand, of_cells)] * operand.longest
        case Call("each" | "each_one", (_, inside)):
            # There may be fewer lists, or none.
            return [_bounds(inside, of_cells).joined(NOTHING)] * length_of(operand)
        case Call("list", items):
            return [each for item in items for each in _items(item, of_cells)]
        case Cells(places):
            return [of_cells[place] for place in places]
    return [_bounds(operand, of_cells)]


def _step(sign: str, a: Bounds, b: Bounds) -> Bounds:
    if sign in COMPARISONS:
        return Bounds(0, 1)
    if sign == "/" or (sign == "^" and b.least < 0):  # it may divide by a tiny fraction
        return _ANY
    if sign in ("^", "^^"):
        size = max(a.size, 1) ** min(max(b.most, 0), _HIGHEST_POWER)
        return Bounds(-size if a.least < 0 else 0, size)
    if sign == "//":
        # A quotient is at its extremes where the divisor is, or where that is nearest to 0.
        divisors = [n for n in (b.least, b.most, -1, 1) if n != 0 and b.least <= n <= b.most]
        quotients = [Fraction(0), *(Fraction(x, y) for x, y in product(a, divisors))]
        return Bounds(math.floor(min(quotients)), math.ceil(max(quotients)))
    results = [{"+": x + y, "-": x - y, "*": x * y}[sign] for x, y in product(a, b)]
    return Bounds(min(results), max(results))
