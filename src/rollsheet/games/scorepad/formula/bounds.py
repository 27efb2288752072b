"""How small and how large a formula's result can get, so that its box can show it whole."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rollsheet.games.scorepad.formula.tree import (
    COMPARISONS,
    MOST_ON_THE_WAY,
    MOST_RESULT,
    ROUNDINGS,
    Call,
    Chain,
    Rows,
    Tree,
    amounts_of,
    parts_of,
    row_by_row,
    rows_in,
)


class Bounds(NamedTuple):
    """No result lies outside these, though not every number between them need be reached."""

    least: int
    most: int


def bounds_of(tree: Tree, above: Sequence[Bounds]) -> Bounds:
    least, most = _bounds(tree, above, is_exact=False)
    return Bounds(max(least, -MOST_RESULT), min(most, MOST_RESULT))


def _bounds(tree: Tree, above: Sequence[Bounds], is_exact: bool) -> Bounds:
    match tree:
        case int():
            return Bounds(tree, tree)
        case Rows():
            return above[tree.start]
        case Call("and" | "or"):
            return Bounds(0, 1)
        case Call("count"):
            return Bounds(0, len(list(rows_in(tree))))
        case Call(name, (inside,)) if name in ROUNDINGS:
            return _bounds(inside, above, is_exact=True)
        case Call(name):
            amounts = [_bounds(part, above, is_exact) for part in row_by_row(amounts_of(tree))]
            lows, highs = zip(*amounts, strict=True)
            return Bounds(sum(lows), sum(highs)) if name == "sum" else Bounds(min(lows), max(highs))
        case Chain(signs, operands):
            result = _bounds(operands[0], above, is_exact)
            for sign, operand in zip(signs, operands[1:], strict=True):
                if is_exact and sign == "/" and _divides(operand):  # by what may be a tiny fraction
                    result = Bounds(-MOST_ON_THE_WAY, MOST_ON_THE_WAY)
                else:
                    result = _step(sign, result, _bounds(operand, above, is_exact), is_exact)
            return result


def _divides(tree: Tree) -> bool:
    return any(isinstance(part, Chain) and "/" in part.operators for part in parts_of(tree))


def _step(sign: str, a: Bounds, b: Bounds, is_exact: bool) -> Bounds:
    if sign in COMPARISONS:
        return Bounds(0, 1)
    if sign == "/":
        # A quotient is at its extremes where the divisor is, or where that is nearest to 0.
        divisors = [n for n in (b.least, b.most, -1, 1) if n != 0 and b.least <= n <= b.most]
        results = [0, *(x // y for x, y in product(a, divisors))]
        if is_exact:  # it may yet be rounded up
            results.append(max(results) + 1)
    else:
        results = [{"+": x + y, "-": x - y, "*": x * y}[sign] for x, y in product(a, b)]
    return Bounds(min(results), max(results))
