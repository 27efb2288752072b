"""A parsed formula."""

from collections.abc import Iterator
from dataclasses import dataclass, field

MOST_RESULT = 999_999_999
MOST_ON_THE_WAY = 10**15  # JavaScript still counts exactly a step beyond this

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
ROUNDINGS = ("floor", "ceil", "round")  # inside these, a quotient is exact
FUNCTIONS = ("sum", "min", "max", "count", "if", "and", "or", *ROUNDINGS)

Span = tuple[int, int]  # where a part stands in the formula's text


@dataclass(frozen=True)
class Rows:
    """Some of a column's values, as a slice. Several stand only among a function's arguments."""

    start: int
    end: int


@dataclass(frozen=True)
class Call:
    name: str
    operands: tuple["Tree", ...]
    spans: tuple[Span, ...] = field(default=(), compare=False)  # of the operands


@dataclass(frozen=True)
class Chain:
    """Worked out from the left, with an operator between each two operands.

    It is flat so that a long sum is no deep tree, which old script engines could not descend.
    """

    operators: tuple[str, ...]
    operands: tuple["Tree", ...]
    spans: tuple[Span, ...] = field(default=(), compare=False)  # of a sum's or a product's operands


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


def amounts_of(tree: Tree) -> tuple[Tree, ...]:
    """The operands whose values can go into the result, unlike those that are only tested."""
    match tree:
        case Call("if", (_, if_so, if_not)):
            return if_so, if_not
        case Call(name, operands) if name not in ("and", "or", "count"):
            return operands
        case Chain(signs, operands) if signs[0] not in COMPARISONS:
            return operands
    return ()


def for_the_script(tree: Tree) -> object:
    """The tree as evaluate.js takes it, in JSON."""
    match tree:
        case int():
            return tree
        case Rows(start, end):
            return {"start": start, "end": end}
        case Call(name, operands):
            return {"name": name, "operands": [for_the_script(each) for each in operands]}
        case Chain(signs, operands):
            return {"operators": signs, "operands": [for_the_script(each) for each in operands]}
