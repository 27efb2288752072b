"""How small and how large a formula's result can get, so that its box can show it whole."""

from collections.abc import Sequence
from itertools import product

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
    rows_in,
)

Bounds = tuple[int, int]  # no result lies outside these, but not all within need be reached


def bounds_of(tree: Tree, above: Sequence[Bounds]) -> Bounds:
    least, most = _bounds(tree, above, is_exact=False)
    return max(least, -MOST_RESULT), min(most, MOST_RESULT)


def _bounds(tree: Tree, above: Sequence[Bounds], is_exact: bool) -> Bounds:
    match tree:
        case int():
            return tree, tree
        case Rows():
            return above[tree.start]
        case Call("and" | "or"):
            return 0, 1
        case Call("count"):
            return 0, len([*rows_in(tree)])
        case Call(name, (inside,)) if name in ROUNDINGS:
            return _bounds(inside, above, is_exact=True)
        case Call(name):
            each: list[Bounds] = []
            for operand in amounts_of(tree):
                if isinstance(operand, Rows):
                    each += above[operand.start : operand.end]
                else:
                    each.append(_bounds(operand, above, is_exact))
            lows, highs = zip(*each, strict=True)
            return (sum(lows), sum(highs)) if name == "sum" else (min(lows), max(highs))
        case Chain(signs, operands):
            result = _bounds(operands[0], above, is_exact)
            for sign, operand in zip(signs, operands[1:], strict=True):
                if is_exact and sign == "/" and _divides(operand):  # by what may be a tiny fraction
                    result = -MOST_ON_THE_WAY, MOST_ON_THE_WAY
                else:
                    result = _step(sign, result, _bounds(operand, above, is_exact), is_exact)
            return result


def _divides(tree: Tree) -> bool:
    return any(isinstance(part, Chain) and "/" in part.operators for part in parts_of(tree))


def _step(sign: str, a: Bounds, b: Bounds, is_exact: bool) -> Bounds:
    if sign in COMPARISONS:
        return 0, 1
    if sign == "/":
        divisors = [each for each in (*b, -1, 1) if each and b[0] <= each <= b[1]]
        results = [0, *(x // y for x, y in product(a, divisors))]
        if is_exact:
            results.append(max(results) + 1)
    else:
        results = [{"+": x + y, "-": x - y, "*": x * y}[sign] for x, y in product(a, b)]
    return min(results), max(results)
