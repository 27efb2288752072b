"""Areas and their spaces, as they are played."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rollsheet.dice.takes import Takes
from rollsheet.formulas.tree import Tree
from rollsheet.games.custom.keys import AreaKeys, Legend, RuleName
from rollsheet.playing.grid import Cell

Indexes = tuple[int, ...]  # of spaces, in reading order
EntryKind = Literal["number", "tick", "symbol"]

# Steps down and across, along each straight line. The first of each go through edges.
_SQUARE_STEPS = ((0, 1), (1, 0))
_CORNER_STEPS = ((1, 1), (1, -1))
_HEX_STEPS = ((0, 1), (1, 0), (1, -1))  # in `slanted` columns


@dataclass(frozen=True, eq=False)
class Space:
    index: int  # among all the sheet's spaces
    area: int  # the index of its area
    cell: Cell
    field: str  # a space with a given entry has this name, but no field
    letter: str  # empty for a plain space
    region: str  # a letter, or empty
    legend: Legend | None
    printed: int | str | None  # its number or its symbol
    wanted: int | None  # what a roll must offer for a tick here
    given: int | None
    neighbors: Indexes
    below: int | None

    @property
    def number(self) -> int | None:
        return self.printed if isinstance(self.printed, int) else None

    @property
    def worth(self) -> int:
        """Give the entry that a tick here is."""
        return 1 if self.number is None else self.number


@dataclass(frozen=True, eq=False)
class Outline:
    """An area's spaces and their lines. Formulas are read once these are known."""

    keys: AreaKeys
    spaces: tuple[Space, ...]
    width: int
    height: int
    symbols: Mapping[str, int]  # those that go in it, as the layout spells them

    @property
    def id(self) -> str:
        return self.keys.id

    @property
    def label(self) -> str:
        """An area goes by its id, unless it has a label."""
        return self.keys.label or self.id.replace("_", " ").strip().capitalize() or self.id

    @property
    def entry(self) -> EntryKind:
        return entry_kind(self.keys)

    @property
    def is_hex(self) -> bool:
        return self.keys.cells == "hex"

    @property
    def is_free(self) -> bool:
        return bool(self.keys.free)

    @cached_property
    def rules(self) -> tuple[RuleName, ...]:
        return tuple(dict.fromkeys(self.keys.rules or ()))

    @cached_property
    def indexes(self) -> Indexes:
        return tuple(space.index for space in self.spaces)

    @cached_property
    def open_spaces(self) -> tuple[Space, ...]:
        """List the spaces that players write in."""
        return tuple(space for space in self.spaces if space.given is None)

    @cached_property
    def wanted(self) -> set[int | None]:
        """Collect what its open spaces ask for. None stands for a plain one."""
        return {space.wanted for space in self.open_spaces}

    @cached_property
    def rows(self) -> dict[Hashable, Indexes]:
        return self._grouped(lambda space: space.cell.row)

    @cached_property
    def columns(self) -> dict[Hashable, Indexes]:
        by_column = self._grouped(lambda space: space.cell.column)
        return {column: by_column[column] for column in range(self.width) if column in by_column}

    @cached_property
    def regions(self) -> dict[Hashable, Indexes]:
        return self._grouped(lambda space: space.region or None)

    @cached_property
    def letters(self) -> dict[Hashable, Indexes]:
        """A letter stands for its own spaces, and for those that belong to its region."""
        own = self._grouped(lambda space: space.letter or None)
        return {
            letter: tuple(sorted({*own.get(letter, ()), *self.regions.get(letter, ())}))
            for letter in own | self.regions
        }

    @cached_property
    def diagonals(self) -> list[Indexes]:
        falling = self._grouped(lambda space: space.cell.row - space.cell.column).get(0)
        rising = self._grouped(lambda space: sum(space.cell)).get(self.width - 1)
        return [diagonal for diagonal in (falling, rising) if diagonal]

    @cached_property
    def lines(self) -> list[Indexes]:
        """List the longest straight lines of two or more spaces. A hole ends a line."""
        at = {slanted(space.cell, self.is_hex): space.index for space in self.spaces}
        steps = _HEX_STEPS if self.is_hex else (*_SQUARE_STEPS, *_CORNER_STEPS)
        return [line for step in steps for line in _lines_along(step, at) if len(line) > 1]

    def _grouped(self, key: Callable[[Space], Hashable]) -> dict[Hashable, Indexes]:
        groups: dict[Hashable, list[int]] = {}
        for space in self.spaces:
            groups.setdefault(key(space), []).append(space.index)
        return {name: tuple(group) for name, group in groups.items() if name is not None}


@dataclass(frozen=True, eq=False)
class Area(Outline):
    values: tuple[int, ...]  # all that some roll lets one write in it; none for ticks
    offered: frozenset[int] | None  # all that its `takes` gives; where that is unclear, more
    takes: Takes | None
    allow: Tree | None

    def takes_one_of(self, numbers: Set[int]) -> bool:
        """Say whether a roll that gives these numbers suits some space, whatever the rules say."""
        if self.entry != "tick":
            return not numbers.isdisjoint(self.values)
        return not numbers.isdisjoint(self.wanted) or (None in self.wanted and any(numbers))

    @cached_property
    def held(self) -> list[int]:
        """List all that its spaces may hold."""
        if self.entry == "tick":
            return [space.worth for space in self.spaces]
        return [*self.values, *(space.given for space in self.spaces if space.given is not None)]


def entry_kind(keys: AreaKeys) -> EntryKind:
    if isinstance(keys.entry, list):
        return "symbol"
    return "tick" if keys.entry == "tick" else "number"


def slanted(cell: Cell, is_hex: bool) -> Cell:
    """Count a hex's column along a slanting line, so that each direction is always one step."""
    return Cell(cell.row, cell.column - cell.row // 2) if is_hex else cell


def neighbors_of(cells: Sequence[Cell], is_hex: bool) -> list[list[int]]:
    """List the places in `cells` of those that share an edge with each of them."""
    at = {slanted(cell, is_hex): place for place, cell in enumerate(cells)}
    ahead = _HEX_STEPS if is_hex else _SQUARE_STEPS
    steps = [*ahead, *((-down, -across) for down, across in ahead)]
    return [sorted(at[cell.step(*step)] for step in steps if cell.step(*step) in at) for cell in at]


def _lines_along(step: tuple[int, int], at: Mapping[Cell, int]) -> Iterator[Indexes]:
    down, across = step
    for cell in at:
        if cell.step(-down, -across) not in at:
            line = [cell]
            while line[-1].step(down, across) in at:
                line.append(line[-1].step(down, across))
            yield tuple(at[each] for each in line)
