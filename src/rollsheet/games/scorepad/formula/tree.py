"""A parsed formula. evaluate.js gets it as JSON, with these names."""

from collections.abc import Iterator
from dataclasses import dataclass

MOST_RESULT = 999_999_999
MOST_ON_THE_WAY = 10**15  # JavaScript still counts exactly a step beyond this

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
FUNCTIONS = ("sum", "min", "max", "count", "if", "and", "or")


@dataclass(frozen=True)
class Rows:
    """Some of a column's values, as a slice. Several stand only among a function's arguments."""

    start: int
    end: int


@dataclass(frozen=True)
class Call:
    name: str
    operands: tuple["Tree", ...]


@dataclass(frozen=True)
class Chain:
    """Worked out from the left, with an operator between each two operands.

    It is flat so that a long sum is no deep tree, which old script engines could not descend.
    """

    operators: tuple[str, ...]
    operands: tuple["Tree", ...]


Tree = int | Rows | Call | Chain


def parts_of(tree: Tree) -> Iterator[Tree]:
    """The tree, and all that are within it."""
    yield tree
    if isinstance(tree, Call | Chain):
        for operand in tree.operands:
            yield from parts_of(operand)


def rows_in(tree: Tree) -> Iterator[int]:
    for part in parts_of(tree):
        if isinstance(part, Rows):
            yield from range(part.start, part.end)
