"""How small and how large a formula's result can get, so that its box can show it whole."""

from collections.abc import Sequence
from itertools import product

from rollsheet.games.scorepad.formula.tree import (
    COMPARISONS,
    MOST_RESULT,
    Call,
    Chain,
    Rows,
    Tree,
    rows_in,
)

Bounds = tuple[int, int]  # no result lies outside these, but not all within need be reached


def bounds_of(tree: Tree, above: Sequence[Bounds]) -> Bounds:
    least, most = _bounds(tree, above)
    return max(least, -MOST_RESULT), min(most, MOST_RESULT)


def _bounds(tree: Tree, above: Sequence[Bounds]) -> Bounds:
    match tree:
        case int():
            return tree, tree
        case Rows():
            return above[tree.start]
        case Call("and" | "or"):
            return 0, 1
        case Call("count"):
            return 0, len([*rows_in(tree)])
        case Call(name, operands):
            each = [
                bounds
                for one in operands[name == "if" :]
                for bounds in (
                    above[one.start : one.end] if isinstance(one, Rows) else [_bounds(one, above)]
                )
            ]
            lows, highs = zip(*each, strict=True)
            return (sum(lows), sum(highs)) if name == "sum" else (min(lows), max(highs))
        case Chain(signs, operands):
            result = _bounds(operands[0], above)
            for sign, operand in zip(signs, operands[1:], strict=True):
                result = _step(sign, result, _bounds(operand, above))
            return result


def _step(sign: str, a: Bounds, b: Bounds) -> Bounds:
    if sign in COMPARISONS:
        return 0, 1
    if sign == "/":
        divisors = [each for each in (*b, -1, 1) if each and b[0] <= each <= b[1]]
        results = [0, *(x // y for x, y in product(a, divisors))]
    else:
        results = [{"+": x + y, "-": x - y, "*": x * y}[sign] for x, y in product(a, b)]
    return min(results), max(results)
