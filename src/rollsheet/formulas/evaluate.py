"""Working out a formula. evaluate.js does the same, and tests hold the two together.

Every number is an exact fraction, so 0.1 + 0.2 is 0.3.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rollsheet.formulas.arithmetic import (
    Number,
    UnknownError,
    folded,
    plainest,
    remainder,
    rounded,
    size_of,
    step,
)
from rollsheet.formulas.memory import Memory
from rollsheet.formulas.tree import (
    IT,
    MOST_RESULT,
    OF_BLANKS,
    OF_ENTRIES,
    Call,
    Cells,
    Chain,
    Supplied,
    Tree,
    places_in,
    supplied_in,
    uses,
)

ZERO = Fraction(0)
_STEPS_FOR_A_FRACTION = 8  # It is so much slower than a whole number.
_GIVE_LISTS = ("each", "each_one", "everyone", "list")


class Value(NamedTuple):
    """What a box or a result holds."""

    number: Fraction | None = ZERO  # None if it is unknown, such as a result that is too large
    is_used: bool = False  # it is a box, and not blank
    waits: bool = False  # it is a blank box, or it needs one
    is_filled: bool = False  # it is a box that is used, or a result that is not blank


Column = Sequence[Value]  # one player's cells, by their places
Entry = Number | None  # None is an empty space
Entries = Sequence[int | None]
# Gives the lists that a `Supplied` names. A list comes as the only one, and a number in a list.
Supply = Callable[[str], Sequence[Entries]]


def no_supply(name: str) -> Sequence[Entries]:
    raise LookupError(f"Nothing supplies {name}.")


def evaluate(
    tree: Tree,
    own: Column,
    everyone: Sequence[Column],
    decimals: int | None = None,
    supply: Supply = no_supply,
    memory: Memory | None = None,
) -> Value:
    """Work out a formula for one player. `everyone` has the columns of all who take part.

    A result that is to be shown is rounded to its decimals, and has a lower limit on its size.
    """
    working = _Working(everyone, supply, memory)
    try:
        number = working.number(tree, own)
        if decimals is not None:
            number = rounded(number, decimals)
    except UnknownError:
        return Value(None, waits=working.waits)
    finally:
        if memory:
            memory.steps += working.steps
    is_too_large = decimals is not None and size_of(number) > MOST_RESULT
    return Value(None if is_too_large else Fraction(number), waits=working.waits)


def evaluate_list(tree: Tree, supply: Supply) -> list[Number]:
    """Work out a list that names no row. It is empty if a step is too large."""
    try:
        return _Working([], supply).numbers([tree], [])
    except UnknownError:
        return []


def constant_of(tree: Tree, decimals: int | None = None) -> Fraction | None:
    """Work out a formula that is the same in every game. Give None for any other."""
    if any(True for _ in places_in(tree)) or uses(tree, "players", "everyone", "rank", "ties"):
        return None
    if supplied_in(tree):
        return None
    return evaluate(tree, [], [], decimals).number


def can_hold(test: Tree) -> bool:
    """Say whether a test may be true in some game. `and(n = 10, a > 0)` can't be, in round 9."""
    match test:
        case Call("and", operands):
            return all(map(can_hold, operands))
        case Call("or", operands):
            return any(map(can_hold, operands))
        case Call("if", (choice, if_so, if_not)) if constant_of(choice) is not None:
            return can_hold(if_so if constant_of(choice) else if_not)
    return constant_of(test) != 0


class _Working:
    """Works out one formula, and notes whether it came upon a cell that waits."""

    def __init__(
        self, everyone: Sequence[Column], supply: Supply, memory: Memory | None = None
    ) -> None:
        self._everyone, self._supply, self._memory = everyone, supply, memory
        self._it: Entries = ()
        self.waits = False
        self.steps = 0

    def number(self, tree: Tree, own: Column) -> Number:
        # A playtest spends its time here and in _list, and `match` on classes is much slower.
        self.steps += 1
        if isinstance(tree, Call):
            return self._call(tree, own)
        if isinstance(tree, Chain):
            result, *rest = [self.number(operand, own) for operand in tree.operands]
            for place, sign in enumerate(tree.operators):
                result = step(sign, result, rest[place])
                if not isinstance(result, int):
                    self.steps += _STEPS_FOR_A_FRACTION
            return result
        if isinstance(tree, Supplied):
            return self._entries_of(tree)[0] or 0
        if isinstance(tree, Cells):
            return self._read(own[tree.places[0]])
        return plainest(tree)

    def _call(self, call: Call, own: Column) -> Number:
        operands = call.operands
        match call.name:
            case "sum":
                return folded("+", self.numbers(operands, own))
            case "players":
                return max(len(self._everyone), 1)  # or 60 / players closes a blank pad
            case "if":
                test, if_so, if_not = operands
                return self.number(if_so if self.number(test, own) else if_not, own)
            case name if name in OF_BLANKS:
                return _OF_BLANKS[name](self._used(operands, own))
            case name if name in OF_ENTRIES:
                return self._of_entries(call, own)
            case "last":
                return self._last(operands, own)
            case "lookup":
                return self._lookup(operands, own)
            case "rank" | "ties" as name:
                mine = self.number(operands[0], own)
                all_players = [self.number(operands[0], column) for column in self._everyone]
                if name == "ties":
                    return sum(step("=", each, mine) for each in all_players)
                return 1 + sum(step(">", each, mine) for each in all_players)
            case "min" | "max" as name:
                return folded(name, self.numbers(operands, own))
        return _FUNCTIONS[call.name]([number or 0 for number in self._list(operands, own)])

    def numbers(self, operands: Iterable[Tree], own: Column) -> list[Number]:
        """List the numbers in these. An empty space has none, but a blank box counts as 0."""
        return [number for number in self._list(operands, own) if number is not None]

    def _list(self, operands: Iterable[Tree], own: Column, blank: int | None = 0) -> list[Entry]:
        """List what these hold: None for an empty space, and `blank` for a blank cell."""
        found: list[Entry] = []
        for operand in operands:
            if isinstance(operand, Supplied):
                found += self._entries_of(operand)
            elif isinstance(operand, Cells):
                for place in operand.places:
                    number = self._read(own[place])
                    found.append(number if number or own[place].is_filled else blank)
            elif not isinstance(operand, Call) or operand.name not in _GIVE_LISTS:
                found.append(self.number(operand, own))
            elif operand.name == "list":
                found += self._list(operand.operands, own, blank)
            elif operand.name == "everyone":
                for column in self._everyone:
                    found += self._list(operand.operands, column, blank)
            else:
                found += self._each(operand, own)
        return found

    def _entries_of(self, supplied: Supplied) -> Entries:
        return self._it if supplied.name == IT else self._supply(supplied.name)[0]

    def _lists_for(self, each: Call, own: Column) -> Sequence[Entries]:
        source = each.operands[0]
        if isinstance(source, Supplied) and source.kind == "lists":
            return self._supply(source.name)
        return [(int(number),) for number in self.numbers([source], own)]

    def _each(self, each: Call, own: Column) -> list[Number]:
        outer, inside, results = self._it, each.operands[1], []
        known = self._memory.results_of(inside) if self._memory else None
        for entries in self._lists_for(each, own):
            result = None if known is None else known.get(tuple(entries))
            if result is None:
                self._it = entries
                result = self.number(inside, own)
                if known is not None:
                    known[tuple(entries)] = result
            results.append(result)
        self._it = outer
        return results

    def _used(self, operands: Iterable[Tree], own: Column) -> list[bool]:
        """Say of each box or space whether it is used. This waits for none of them."""
        used: list[bool] = []
        for operand in operands:
            match operand:
                case Supplied():
                    used += [entry is not None for entry in self._entries_of(operand)]
                case Cells(places):
                    used += [own[place].is_used for place in places]
                case Call("each" | "each_one"):
                    used += [True] * len(self._lists_for(operand, own))
                case Call("everyone", inside):
                    for column in self._everyone:
                        used += self._used(inside, column)
                case Call("list", items):
                    used += self._used(items, own)
                case _:
                    used.append(False)  # it is a box of a round that there isn't
        return used

    def _of_entries(self, call: Call, own: Column) -> Number:
        lists, asked = call.operands, None
        if call.name in ("countif", "alike"):
            lists, asked = call.operands[:1], call.operands[1:]
        entries = [each for each in self._list(lists, own, blank=None) if each is not None]
        return _OF_ENTRIES[call.name](entries, self.number(asked[0], own) if asked else 1)

    def _last(self, operands: Sequence[Tree], own: Column) -> Number:
        for operand in reversed(operands):
            if isinstance(operand, Supplied):
                if entries := self.numbers([operand], own):
                    return entries[-1]
            elif filled := [own[place] for place in places_in(operand) if own[place].is_filled]:
                return self._read(filled[-1])
        return 0

    def _lookup(self, operands: Sequence[Tree], own: Column) -> Number:
        looked_up, thresholds, values = operands
        assert isinstance(values, Call)
        number = self.number(looked_up, own)
        reached = sum(step(">=", number, each) for each in self.numbers([thresholds], own))
        return self.number(values.operands[int(reached) - 1], own) if reached else 0

    def _read(self, value: Value) -> Number:
        self.waits = self.waits or value.waits
        if value.number is None:
            raise UnknownError
        return plainest(value.number)


def _alike(entries: list[Number], place: Number) -> int:
    sizes = sorted(Counter(entries).values(), reverse=True)
    return sizes[int(place) - 1] if place in range(1, len(sizes) + 1) else 0


def _straight(entries: list[Number]) -> int:
    lengths: dict[Number, int] = {}  # of the straight that ends in each number
    for number in sorted(entries):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)


_FUNCTIONS: dict[str, Callable[[list[Number]], Number]] = {
    "and": lambda numbers: int(all(numbers)),
    "or": lambda numbers: int(any(numbers)),
    "not": lambda numbers: int(not numbers[0]),
    "abs": lambda numbers: size_of(numbers[0]),
    "mod": lambda numbers: remainder(*numbers),
    "floor": lambda numbers: math.floor(numbers[0]),
    "ceil": lambda numbers: math.ceil(numbers[0]),
    "round": lambda numbers: rounded(numbers[0], int(sum(numbers[1:]))),
    "n": lambda numbers: numbers[0],
    "nothing": lambda numbers: 0,
}
_OF_BLANKS: dict[str, Callable[[list[bool]], int]] = {
    "count": sum,
    "size": len,
    "full": lambda used: int(all(used)),
}
_OF_ENTRIES: dict[str, Callable[[list[Number], Number], int]] = {
    "distinct": lambda entries, _: len(set(entries)),
    "countif": list.count,
    "alike": _alike,
    "straight": lambda entries, _: _straight(entries),
}
