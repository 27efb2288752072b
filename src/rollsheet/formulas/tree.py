"""A parsed formula."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from rollsheet import limits

MOST_RESULT = 999_999_999
MOST_ON_THE_WAY = 10**15  # JavaScript still counts exactly a step beyond this
MOST_DECIMALS = 2

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
# The parser writes / and ^ as these, wherever their result is rounded down at once.
ROUNDED_DOWN = {"/": "//", "^": "^^"}

ROUNDINGS = ("floor", "ceil", "round")  # inside these, a quotient is exact
OF_LISTS = ("sum", "min", "max", "count", "last", "and", "or")
OF_BLANKS = ("count", "size", "full")  # these ask only which boxes or spaces are used
OF_ENTRIES = ("distinct", "countif", "alike", "straight")  # these pass over what is blank
OF_AREAS = ("rows", "columns", "diagonals", "regions", "groups", "runs")  # each gives lists
ACROSS_PLAYERS = ("everyone", "rank", "ties")
ACROSS_ROUNDS = ("previous", "next")
FUNCTIONS = (
    *OF_LISTS,
    *("if", "not", "abs", "mod", "lookup"),
    *ROUNDINGS,
    *ACROSS_PLAYERS,
    *ACROSS_ROUNDS,
    *("size", "full", *OF_ENTRIES),
    *("each", *OF_AREAS),
)
# These give a count, a place, or 1 for true, whatever their arguments hold.
COUNTING = (*OF_BLANKS, *OF_ENTRIES, "and", "or", "not", "rank", "ties", "players")
IT = "it"  # what `each` calls the list or the number that it is at


class Span(NamedTuple):
    """Says where a part stands in the formula's text."""

    start: int
    end: int


@dataclass(frozen=True)
class Cells:
    """Names boxes or results by their places in a column. Only a list may have several."""

    places: tuple[int, ...]


@dataclass(frozen=True)
class Supplied:
    """Names whole numbers that the game supplies while it is played, such as an area or dice."""

    name: str  # such as "fields" or "groups(fields)"
    kind: Literal["number", "list", "lists"]
    least: int  # no entry lies outside these two
    most: int
    size: int = 1  # the most entries that it has in all
    longest: int = 1  # the most entries in one of its lists
    lists: int = 1  # the most lists that it has


@dataclass(frozen=True)
class Call:
    """A function and its arguments.

    Five names are the parser's own: "list" is a list in braces, "players" and "n" are those words,
    "nothing" is what `previous` and `next` find where there is no such round, and "each_one" is
    `each` where it goes through single numbers.
    """

    name: str
    operands: tuple["Tree", ...] = ()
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


Tree = Fraction | Cells | Supplied | Call | Chain


def is_call(tree: Tree, *names: str) -> bool:
    return isinstance(tree, Call) and tree.name in names


def parts_of(tree: Tree) -> Iterator[Tree]:
    """Yield the tree, and the trees within it."""
    yield tree
    if isinstance(tree, Call | Chain):
        for operand in tree.operands:
            yield from parts_of(operand)


def uses(tree: Tree, *names: str) -> bool:
    return any(is_call(part, *names) for part in parts_of(tree))


def places_in(tree: Tree) -> Iterator[int]:
    for part in parts_of(tree):
        if isinstance(part, Cells):
            yield from part.places


def supplied_in(tree: Tree) -> set[str]:
    """Give the names of all that the game must supply for this formula."""
    return {part.name for part in parts_of(tree) if isinstance(part, Supplied)} - {IT}


def length_of(tree: Tree) -> int:
    """Count the most numbers that this part can give to a function of lists."""
    match tree:
        case Cells(places):
            return len(places)
        case Supplied():
            return tree.longest
        case Call("each", (Supplied() as source, _)):
            return source.lists
        case Call("each_one", (source, _)):
            return length_of(source)
        case Call("list", items):
            return sum(map(length_of, items))
        case Call("everyone", (inside,)):
            return limits.PLAYERS * length_of(inside)
    return 1


def amounts_of(tree: Tree) -> tuple[Tree, ...]:
    """Give the operands whose values can go into the result, but none that is only tested."""
    match tree:
        case Call("if", (_, if_so, if_not)):
            return if_so, if_not
        case Call("lookup", (_, _, values)):
            return (values,)
        case Call("round", (inside, _)) | Call("each" | "each_one", (_, inside)):
            return (inside,)
        case Call(name, operands) if name not in COUNTING:
            return operands
        case Chain(signs, operands) if signs[0] not in COMPARISONS:
            return operands
    return ()


def steps_of(tree: Tree) -> int:
    """Count the steps that working out the formula takes at most, for one player."""
    match tree:
        case Cells(places):
            return len(places)
        case Supplied():
            return tree.size
        case Call("each" | "each_one", (source, inside)):
            return steps_of(source) + length_of(tree) * steps_of(inside)
        case Call(name, (inside,)) if name in ACROSS_PLAYERS:
            return limits.PLAYERS * steps_of(inside) + 1
        case Call(_, operands) | Chain(_, operands):
            return sum(map(steps_of, operands)) + 1
    return 1


def for_the_script(tree: Tree) -> object:
    """Turn the tree into the JSON that evaluate.js takes."""
    match tree:
        case Fraction(denominator=1):
            return int(tree)
        case Fraction():
            return {"operators": ["/"], "operands": [tree.numerator, tree.denominator]}
        case Cells(places):
            return list(places)
        case Supplied():
            return tree.name
        case Call("n", (number,)):
            return for_the_script(number)
        case Call(name, operands):
            return {"name": name, "operands": [for_the_script(part) for part in operands]}
        case Chain(signs, operands):
            return {"operators": signs, "operands": [for_the_script(part) for part in operands]}
