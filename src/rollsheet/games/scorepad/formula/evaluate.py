"""Working out a formula. evaluate.js does the same, and tests hold the two together.

A quotient is rounded down at once, except inside floor, ceil and round, where it stays exact.
"""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rollsheet.games.scorepad.formula.tree import (
    MOST_ON_THE_WAY,
    MOST_RESULT,
    Call,
    Chain,
    Rows,
    Tree,
    row_by_row,
    rows_in,
)


def _nearest(value: Fraction) -> int:
    """Halves go away from 0, as in a spreadsheet."""
    size = math.floor(abs(value) + Fraction(1, 2))
    return -size if value < 0 else size


_ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": _nearest,
}
_STEPS: dict[str, Callable[[Fraction, Fraction], Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else 0,
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
}


class Cell(NamedTuple):
    value: int | None  # None for a result that is too large
    is_used: bool = False  # it is a box, and not blank


class _TooLargeError(ArithmeticError):
    pass


def evaluate(tree: Tree, above: Sequence[Cell]) -> int | None:
    """Work out a formula. Give None if the result is too large, or needs one that is."""
    try:
        result = int(_value(tree, above, is_exact=False))
    except _TooLargeError:
        return None
    return result if abs(result) <= MOST_RESULT else None


def _value(tree: Tree, above: Sequence[Cell], is_exact: bool) -> Fraction:
    match tree:
        case int():
            return Fraction(tree)
        case Rows():
            number = above[tree.start].value
            if number is None:
                raise _TooLargeError
            return Fraction(number)
        case Call("if", (test, if_so, if_not)):
            return _value(if_so if _value(test, above, is_exact) else if_not, above, is_exact)
        case Call("count"):
            return Fraction(sum(above[place].is_used for place in rows_in(tree)))
        case Call(name, (inside,)) if name in _ROUNDINGS:
            return Fraction(_ROUNDINGS[name](_value(inside, above, is_exact=True)))
        case Call(name, operands):
            result, *rest = [_value(part, above, is_exact) for part in row_by_row(operands)]
            if name in ("and", "or"):
                result = Fraction(bool(result))
            steps = [("+" if name == "sum" else name, value) for value in rest]
        case Chain(signs, operands):
            result, *rest = [_value(part, above, is_exact) for part in operands]
            steps = list(zip(signs, rest, strict=True))
    for name, value in steps:
        result = _step(name, result, value)
        if not is_exact:
            result = Fraction(math.floor(result))
    return result


def _step(name: str, a: Fraction, b: Fraction) -> Fraction:
    """Take one step. It is too large wherever the script's floating point would not be exact."""
    left, right = a.numerator * b.denominator, b.numerator * a.denominator
    numerators = {"+": left + right, "-": left - right, "*": a.numerator * b.numerator}
    needed = (left, right, a.denominator * b.denominator, numerators.get(name, 0))
    if any(abs(number) > MOST_ON_THE_WAY for number in needed):
        raise _TooLargeError
    return Fraction(_STEPS[name](a, b))
