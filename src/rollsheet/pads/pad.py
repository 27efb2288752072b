"""A pad as it is played: its lines from top to bottom, and the cells of each player's column."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from rollsheet.formulas.tree import Tree, places_in
from rollsheet.layout.messages import Key


@dataclass(frozen=True, eq=False)
class Cell:
    """A box or a result that each player has, or that they share."""

    id: str  # with the round's number, as in bid3
    place: int  # its index in `Pad.cells`, by which formulas name it
    line: int  # the index of its line in `Pad.lines`
    part: int  # its index among its row's parts
    key: Key  # of its row or part, starting at the row's index
    round: int | None
    label: str  # these three are a part's own, and are empty in a row without parts
    hint: str
    color: str
    formula: Tree | None
    only_if: Tree | None
    least: Fraction
    most: Fraction
    values: tuple[Fraction, ...]  # if only these are allowed
    symbols: dict[str, Tree]
    decimals: int
    is_tick: bool
    may_stay_blank: bool  # it is a tick, or optional
    is_shared: bool
    is_left_out: bool  # its only_if can never hold, so it has no field and counts 0
    carries: int | None  # a closed running total keeps the number that is at this place
    printed: Fraction | None  # a shared result that never changes is printed, and has no field

    @property
    def is_box(self) -> bool:
        return self.formula is None

    @property
    def has_field(self) -> bool:
        return not self.is_left_out and self.printed is None

    @property
    def needs(self) -> set[int]:
        """Give the places of the cells that this one is worked out from."""
        trees = [self.formula, self.only_if, *self.symbols.values()]
        return {place for tree in trees if tree is not None for place in places_in(tree)}

    def field(self, player: int) -> str:
        return self.id if self.is_shared else f"p{player}_{self.id}"


class Heading(NamedTuple):
    label: str
    hint: str
    color: str


@dataclass(frozen=True, eq=False)
class Line:
    """A row as it stands on the pad. A repeated row has a line for each round."""

    label: str
    hint: str
    color: str
    source: int  # the index of its row in the layout
    number: int  # among the pad's lines, from 1
    round: int | None
    has_parts: bool
    cells: tuple[Cell, ...]  # but none that is left out


class Check(NamedTuple):
    test: Tree
    key: Key  # of its row or part
    message: str  # empty if the layout has none
    line: int
    places: tuple[int, ...]  # of the cells that it is about, which all have fields
    is_for_all: bool  # it comes out the same for every player
    # A box that may stay blank may be final, and `count` asks about blanks. So neither shows
    # when to try the check.
    waits_for_its_line: bool

    @property
    def named(self) -> list[int]:
        """Give those of its places that its test names."""
        return [place for place in self.places if place in places_in(self.test)]


@dataclass(frozen=True, eq=False)
class Pad:
    printed: list[Heading | Line]
    lines: list[Line]
    cells: list[Cell]
    order: list[Cell]  # each comes after all that it needs
    checks: list[Check]
    total: Cell | None  # decides the game
    ends: Tree | None
    tiebreaks: list[Tree]
    stands_alone: bool  # or else it scores a game that is played beside it

    @cached_property
    def called_total(self) -> Cell | None:
        """Find a result that is called the total, though a later formula decides the game."""

        def names(cell: Cell) -> set[str]:
            return {cell.id, (cell.label or self.lines[cell.line].label).lower()}

        if self.total is None or "total" in names(self.total):
            return None
        results = [cell for cell in self.cells if not cell.is_box and not cell.is_shared]
        return next((c for c in results if c.round is None and "total" in names(c)), None)

    def needed_by(self, places: set[int]) -> set[int]:
        """Add the places of all the cells that these need, however indirectly."""
        needed = set(places)
        for cell in reversed(self.order):
            if cell.place in needed:
                needed |= cell.needs
        return needed

    @cached_property
    def deciding(self) -> set[int]:
        """Give the places of the cells on which the end and the winner depend."""
        tests = self.tiebreaks if self.ends is None else [self.ends, *self.tiebreaks]
        places = {place for test in tests for place in places_in(test)}
        if self.total:
            places.add(self.total.place)
        return self.needed_by(places)

    @cached_property
    def optional(self) -> set[int]:
        """Give the places of the boxes that a finished game can do without.

        A shared box that decides nothing, such as a par, is one of them.
        """
        marked = {cell.place for cell in self.cells if cell.may_stay_blank}
        if self.is_all_optional:  # or the first entry would finish the game
            marked = set()
        shared = {cell.place for cell in self.cells if cell.is_box and cell.is_shared}
        return marked | (shared - self.deciding)

    @cached_property
    def is_all_optional(self) -> bool:
        own = [cell for cell in self.cells if cell.is_box and not cell.is_shared]
        return self.stands_alone and all(cell.may_stay_blank for cell in own)

    def boxes(self, players: int) -> list[str]:
        """List the fields that players write in, in the order of play.

        In each line the shared ones come first, and then each player's follow each other. But a
        part that is checked across the players goes round the table by itself, as tricks do.
        """
        fields = []
        for index, line in enumerate(self.lines):
            boxes = [cell for cell in line.cells if cell.is_box]
            fields += [cell.id for cell in boxes if cell.is_shared]
            checks = [check for check in self.checks if check.line == index and check.is_for_all]
            checked = {place for check in checks for place in places_in(check.test)}
            for stage in _stages([cell for cell in boxes if not cell.is_shared], checked):
                fields += [cell.field(n) for n in range(1, players + 1) for cell in stage]
        return fields


def _stages(boxes: list[Cell], alone: set[int]) -> list[list[Cell]]:
    """Split the boxes before and after each one whose place is in `alone`."""
    runs = groupby(boxes, key=lambda cell: cell.place if cell.place in alone else None)
    return [list(run) for _, run in runs]


def name_fields(player: int, team_size: int | None) -> list[str]:
    """List the fields for the names over one column: player1, player1_2 and so on."""
    partners = [f"player{player}_{number}" for number in range(2, (team_size or 1) + 1)]
    return [f"player{player}", *partners]
