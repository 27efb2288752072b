"""Which way a formula's result can go while more and more spaces are filled in."""

from collections.abc import Collection, Iterable
from fractions import Fraction

from rollsheet.formulas.tree import OF_ENTRIES, Call, Chain, Supplied, Tree, is_call, supplied_in

# 1 if the result never falls, -1 if it never rises, 0 if it stays, and None if it may do either.
Trend = int | None

_OF_COMPARISONS = {">": 1, ">=": 1, "<": -1, "<=": -1}


def trend_of(tree: Tree, fixed: Collection[str]) -> Trend:
    """`fixed` has the supplied names that don't change. A test rises by coming true."""
    if supplied_in(tree) <= set(fixed):
        return 0

    def all_of(trees: Iterable[Tree]) -> Trend:
        return _together(trend_of(each, fixed) for each in trees)

    match tree:
        case Supplied():
            return 1 if tree.least >= 0 else None
        case Call(name, (Supplied(), *asked)) if name in ("count", "full", *OF_ENTRIES):
            return 1 if all_of(asked) == 0 else None
        case Call("size", (Supplied(),)):
            return 0
        case Call("each_one", (Supplied(), inside)) if supplied_in(inside) <= set(fixed):
            return 1 if _is_never_negative(inside) else None  # an entry adds a result
        case Call("sum" | "max" | "list", operands) if all(map(_is_never_negative, operands)):
            return all_of(operands)
        case Call("and" | "or", operands) if all(map(_is_one_test, operands)):
            return all_of(operands)
        case Call("not", (operand,)) if _is_never_negative(operand):
            return _times(-1, trend_of(operand, fixed))
        case Chain(("*",), (Fraction() as factor, other) | (other, Fraction() as factor)):
            return _times(-1 if factor < 0 else 1, trend_of(other, fixed))
        case Call("if", (test, *results)) if trend_of(test, fixed) == 0:
            return all_of(results)
        case Chain(("=" | "<>" as sign,), (left, Fraction(numerator=0))):
            trend = trend_of(left, fixed) if _is_never_negative(left) else None
            return _times(-1 if sign == "=" else 1, trend)
        case Chain((sign,), (left, right)) if sign in _OF_COMPARISONS:
            difference = _together([trend_of(left, fixed), _times(-1, trend_of(right, fixed))])
            return _times(_OF_COMPARISONS[sign], difference)
        case Chain(signs, operands) if set(signs) <= {"+", "-"}:
            trends = (trend_of(each, fixed) for each in operands)
            return _together(map(_times, (-1 if s == "-" else 1 for s in ("+", *signs)), trends))
    return None


def is_one_way(test: Tree, fixed: Collection[str]) -> bool:
    """Say whether more entries can only ever help this test, or else only harm it."""
    return _is_never_negative(test) and trend_of(test, fixed) is not None


def only_helps(test: Tree, fixed: Collection[str]) -> bool:
    """Say whether this test stays true while more entries come."""
    return _is_never_negative(test) and trend_of(test, fixed) in (0, 1)


def _is_one_test(tree: Tree) -> bool:
    """A list won't do, as `and` may come false when that grows."""
    is_list = isinstance(tree, Supplied) or is_call(tree, "list", "each", "each_one")
    return not is_list and _is_never_negative(tree)


def _is_never_negative(tree: Tree) -> bool:
    """A negative number counts as true, so only such a one rises by coming true."""
    match tree:
        case Fraction():
            return tree >= 0
        case Supplied():
            return tree.least >= 0
        case Call("sum" | "max" | "list", operands) | Call("if", (_, *operands)):
            return all(map(_is_never_negative, operands))
        case Call("each" | "each_one", (_, inside)):
            return _is_never_negative(inside)
        case Call(name):
            return name in ("count", "full", "size", "and", "or", "not", "abs", *OF_ENTRIES)
        case Chain(signs, operands) if set(signs) <= {"+", "*"}:
            return all(map(_is_never_negative, operands))
        case Chain((sign,), _):
            return sign in ("=", "<>", *_OF_COMPARISONS)
    return False


def _times(sign: int, trend: Trend) -> Trend:
    return None if trend is None else sign * trend


def _together(trends: Iterable[Trend]) -> Trend:
    moving = set(trends) - {0}
    return None if len(moving) > 1 else next(iter(moving), 0)
