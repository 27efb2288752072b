"""A parsed formula."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

MOST_RESULT = 999_999_999
MOST_ON_THE_WAY = 10**15  # JavaScript still counts exactly a step beyond this

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
ROUNDINGS = ("floor", "ceil", "round")  # inside these, a quotient is exact
FUNCTIONS = ("sum", "min", "max", "count", "if", "and", "or", *ROUNDINGS)


class Span(NamedTuple):
    """Says where a part stands in the formula's text."""

    start: int
    end: int


@dataclass(frozen=True)
class Rows:
    """A slice of the column. Only a function's argument may be more than one row."""

    start: int
    end: int


@dataclass(frozen=True)
class Call:
    name: str
    operands: tuple["Tree", ...]
    spans: tuple[Span, ...] = field(default=(), compare=False)  # of the operands


@dataclass(frozen=True)
class Chain:
    """A chain has an operator between each two operands, and is worked out from the left.

    It is flat so that a long sum is no deep tree, which old script engines could not descend.
    """

    operators: tuple[str, ...]
    operands: tuple["Tree", ...]
    spans: tuple[Span, ...] = field(default=(), compare=False)  # of a sum's or a product's operands

    @property
    def span(self) -> Span:
        return Span(self.spans[0].start, self.spans[-1].end)


Tree = int | Rows | Call | Chain


def is_a_rounding(tree: Tree) -> bool:
    return isinstance(tree, Call) and tree.name in ROUNDINGS


def parts_of(tree: Tree, within_roundings: bool = True) -> Iterator[Tree]:
    """Yield the tree, and the trees within it."""
    yield tree
    if isinstance(tree, Call | Chain) and (within_roundings or not is_a_rounding(tree)):
        for operand in tree.operands:
            yield from parts_of(operand, within_roundings)


def row_by_row(operands: Iterable[Tree]) -> Iterator[Tree]:
    """Yield the operands, with each range taken apart into its single rows."""
    for operand in operands:
        if isinstance(operand, Rows):
            yield from (Rows(place, place + 1) for place in rows_in(operand))
        else:
            yield operand


def rows_in(tree: Tree) -> Iterator[int]:
    for part in parts_of(tree):
        if isinstance(part, Rows):
            yield from range(part.start, part.end)


def amounts_of(tree: Tree) -> tuple[Tree, ...]:
    """Give the operands whose values can go into the result, but none that is only tested."""
    match tree:
        case Call("if", (_, if_so, if_not)):
            return if_so, if_not
        case Call(name, operands) if name not in ("and", "or", "count"):
            return operands
        case Chain(signs, operands) if signs[0] not in COMPARISONS:
            return operands
    return ()


def for_the_script(tree: Tree) -> object:
    """Turn the tree into the JSON that evaluate.js takes."""
    match tree:
        case int():
            return tree
        case Rows(start, end):
            return {"start": start, "end": end}
        case Call(name, operands):
            return {"name": name, "operands": [for_the_script(part) for part in operands]}
        case Chain(signs, operands):
            return {"operators": signs, "operands": [for_the_script(part) for part in operands]}
