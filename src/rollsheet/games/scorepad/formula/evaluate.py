"""Working out a formula. evaluate.js does the same, and tests hold the two together."""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rollsheet.games.scorepad.formula.tree import (
    MOST_ON_THE_WAY,
    MOST_RESULT,
    Call,
    Chain,
    Rows,
    Tree,
)

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if b else 0,
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_FUNCTIONS: dict[str, Callable[[int, int], int]] = {
    "sum": operator.add,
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
    """None if the result is too large, or needs one that is."""
    try:
        return _within(MOST_RESULT, _value(tree, above))
    except _TooLargeError:
        return None


def _within(limit: int, value: int | None) -> int:
    if value is None or abs(value) > limit:
        raise _TooLargeError
    return int(value)


def _value(tree: Tree, above: Sequence[Cell]) -> int:
    match tree:
        case int():
            return tree
        case Rows():
            return _within(MOST_RESULT, above[tree.start].value)
        case Call("if", (test, if_so, if_not)):
            return _value(if_so if _value(test, above) else if_not, above)
        case Call("count", operands):
            ranges = (above[each.start : each.end] for each in operands if isinstance(each, Rows))
            return sum(cell.is_used for cells in ranges for cell in cells)
        case Call(name, operands):
            result, *rest = _spread(operands, above)
            result = int(bool(result)) if name in ("and", "or") else result
            steps = [(_FUNCTIONS[name], value) for value in rest]
        case Chain(signs, operands):
            result, *rest = (_value(each, above) for each in operands)
            steps = [(_OPERATORS[sign], value) for sign, value in zip(signs, rest, strict=True)]
    for step, value in steps:
        result = _within(MOST_ON_THE_WAY, step(result, value))
    return result


def _spread(operands: Sequence[Tree], above: Sequence[Cell]) -> Iterator[int]:
    for each in operands:
        if isinstance(each, Rows):
            yield from (_within(MOST_RESULT, cell.value) for cell in above[each.start : each.end])
        else:
            yield _value(each, above)
