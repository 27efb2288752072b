"""What stays true through all simulated games of one design, and how much work they have taken."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from rollsheet.dice.cup import TURNS
from rollsheet.dice.takes import Offer, Spent, offers
from rollsheet.formulas.memory import Memory
from rollsheet.formulas.tree import Tree, steps_of, supplied_in
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.names import AROUND, NUMBER, VALUE
from rollsheet.games.custom.position import Position
from rollsheet.pads.pad import Cell
from rollsheet.playing.dice_series import Roll

ENTRIES_IN_A_STEP = 10  # Going through so many takes about as long as one step of a formula.

_MOST_KEPT = 50_000
_MOST_ENTRIES_IN_A_KEY = 60
_WORK_BETWEEN_REPORTS = 20_000


class Memo:
    """Work is counted in steps of formulas, and never by the clock, so that a seed repeats.

    `report` is called with the work so far, every few hundredths of a second. It may raise.
    """

    def __init__(self, design: Design, report: Callable[[int], None] = lambda work: None) -> None:
        self.design, self.memory = design, Memory()
        self._report, self._next_report = report, 0
        self._offers: dict[Hashable, list[Offer]] = {}
        self._allowed: dict[Hashable, bool] = {}
        self._seen_by_allow = {area: _few_names(area) for area in design.areas}
        self._steps_of_takes = {
            area: sum(steps_of(choice.tree) for choice in area.takes or ()) for area in design.areas
        }
        self._sees_only_dice = {
            area: _names_in([choice.tree for choice in area.takes or ()]) <= design.cup.names.keys()
            for area in design.areas
        }
        self._names = {cell: _names_in([cell.formula, cell.only_if]) for cell in design.pad.order}
        seen = _names_in([design.pad.ends]).union(*self._names.values())
        self.seen_by_rows = sorted(seen - {TURNS})
        self.rows_with_turns = self._rows_that_see({TURNS})
        self.rows_with = cache(self._rows_with)
        self.lists_with = cache(self._lists_with)
        self.lines_with = cache(self._lines_with)

    @property
    def work(self) -> int:
        return self.memory.steps

    def count(self, steps: int) -> None:
        self.memory.steps += steps
        if self.memory.steps >= self._next_report:
            self._next_report = self.work + _WORK_BETWEEN_REPORTS
            self._report(self.work)

    def offers(self, position: Position, area: Area, roll: Roll, spent: Spent) -> list[Offer]:
        assert area.takes is not None
        key = area, roll, spent
        if key in self._offers:
            return self._offers[key]
        self.count(self._steps_of_takes[area] + 5 * len(area.takes))
        found = offers(area.takes, self.design.cup.supply(roll, position.supply), spent)
        if self._sees_only_dice[area] and len(self._offers) < _MOST_KEPT:
            self._offers[key] = found
        return found

    def is_allowed(self, position: Position, area: Area, space: Space, value: int) -> bool:
        if area.allow is None:
            return True
        names, key = self._seen_by_allow[area], None
        if names is not None:
            supply = rules.supply_for_allow(position, space, value)
            key = area, *[tuple(supply(name)[0]) for name in names]
            if key in self._allowed:
                self.count(3)
                return self._allowed[key]
        self.count(10 if names else 10 + steps_of(area.allow) // 3)
        is_allowed = rules.is_allowed(position, space, value, self.memory)
        if key and len(self._allowed) < _MOST_KEPT:
            self._allowed[key] = is_allowed
        return is_allowed

    def _rows_with(self, space: Space) -> list[Cell]:
        """List the cells that an entry in this space may change, in the order to work them out."""
        sources = self.design.sources
        of_area = {name for name in self.seen_by_rows if sources[name].area == space.area}
        return self._rows_that_see(
            {name for name in of_area if not sources[name].lists or self.lists_with(name, space)}
        )

    def _rows_that_see(self, names: set[str]) -> list[Cell]:
        found: dict[int | None, Cell] = {}
        for cell, own in self._names.items():
            if own & names or found.keys() & {*cell.needs, cell.carries}:
                found[cell.place] = cell
        return list(found.values())

    def _lists_with(self, name: str, space: Space) -> list[int]:
        """Say which of this name's lists have the space."""
        return [n for n, each in enumerate(self.design.sources[name].lists) if space.index in each]

    def _lines_with(self, space: Space) -> list[int]:
        return [n for n, line in enumerate(self.design.area_of(space).lines) if space.index in line]


def _names_in(trees: Sequence[Tree | None]) -> set[str]:
    return {name for tree in trees if tree is not None for name in supplied_in(tree)}


def _few_names(area: Area) -> list[str] | None:
    """List what `allow` sees, if that is so little that it will often be seen again."""
    names = _names_in([area.allow])
    longest = max(map(len, [*area.rows.values(), *area.columns.values(), *area.regions.values()]))
    if names <= {VALUE, NUMBER, "neighbors"} or (
        names <= {VALUE, NUMBER, *AROUND} and longest <= _MOST_ENTRIES_IN_A_KEY
    ):
        return sorted(names)
    return None
