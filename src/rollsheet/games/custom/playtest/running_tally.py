"""The rows of a sheet in simulated play. Only what an entry changes is worked out again."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain

from rollsheet.formulas.evaluate import Entries, Value, evaluate
from rollsheet.formulas.tree import Tree
from rollsheet.games.custom.areas import Area, Indexes, Space
from rollsheet.games.custom.design import NAME_FIELD
from rollsheet.games.custom.playtest.memo import ENTRIES_IN_A_STEP, Memo
from rollsheet.games.custom.position import Position, runs_among
from rollsheet.pads.pad import Cell
from rollsheet.pads.tally import Tally
from rollsheet.playing.values import Values

_STEPS_FOR_A_CELL = 5  # besides those of its formula

# What one name supplies, in parts: the runs of each line, or else one list in each part.
Parts = dict[int, list[Entries]]


class RunningTally(Tally):
    """Its boxes stay blank, and its `troubles` are not kept up."""

    def __init__(self, position: Position, memo: Memo) -> None:
        self._position, self._memo, self._design = position, memo, position.design
        # These are as they were before the newest entry.
        self._parts = {name: self._all_parts(name) for name in memo.seen_by_rows}
        self._changed: dict[str, Parts] = {}  # with that entry
        self._newest: Space | None = None
        super().__init__(self._design.pad, [[NAME_FIELD]], Values({}), supply=self._lists)

    def worked_out(self, tree: Tree, player: int, decimals: int | None = None) -> Value:
        own = self.columns[player]
        return evaluate(tree, own, [own], decimals, self._lists, self._memo.memory)

    def total_with(self, space: Space, value: int) -> Fraction | None:
        """Try an entry, and take it back."""
        column, closed = self.columns[1].copy(), self.closed.copy()
        self._enter(space, value)
        total = self.total(1)
        self._position.entries[space.index] = self._newest = None
        self.columns[1], self.closed = column, closed
        return total

    def write(self, space: Space, value: int) -> None:
        self._enter(space, value)
        self._parts = {name: self._parts_now(name) for name in self._parts}
        self._newest = None

    def count_turn(self) -> None:
        self._position.turns += 1
        self._work_out(self._memo.rows_with_turns)

    def _enter(self, space: Space, value: int) -> None:
        self._position.entries[space.index] = value
        self._newest, self._changed = space, {}
        self._work_out(self._memo.rows_with(space))

    def _work_out(self, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if cell.only_if is not None:
                self.closed.discard(cell.field(1))
            self.columns[1][cell.place] = self._value(cell, 1)
        self._memo.memory.steps += _STEPS_FOR_A_CELL * len(cells)

    def _lists(self, name: str) -> Sequence[Entries]:
        if name not in self._parts:  # it is the turns, or only a row's check asks for it
            return self._position.supply(name)
        lists = list(chain.from_iterable(self._parts_now(name).values()))
        self._memo.memory.steps += 2 + (3 * len(lists) + sum(map(len, lists))) // ENTRIES_IN_A_STEP
        return lists

    def _parts_now(self, name: str) -> Parts:
        space, source = self._newest, self._design.sources[name]
        if space is None or space.area != source.area:
            return self._parts[name]
        if name not in self._changed:
            self._changed[name] = self._parts_with(name, space)
        return self._changed[name]

    def _all_parts(self, name: str) -> Parts:
        source, at = self._design.sources[name], self._position.at
        area = self._design.areas[source.area]
        if source.kind == "runs":
            return {n: self._runs(area, line) for n, line in enumerate(area.lines)}
        if source.kind == "groups":
            return {group[0]: [at(group)] for group in self._position.groups(area)}
        return {n: [at(indexes)] for n, indexes in enumerate(source.lists)}

    def _parts_with(self, name: str, space: Space) -> Parts:
        source, at, memo = self._design.sources[name], self._position.at, self._memo
        area, parts = self._design.areas[source.area], self._parts[name].copy()
        if source.kind == "runs":
            for n in memo.lines_with(space):
                parts[n] = self._runs(area, area.lines[n])
                memo.memory.steps += 1 + len(area.lines[n]) // 3
        elif source.kind == "groups":
            group = self._position.group_at(area, space.index)
            for index in group:  # it has swallowed the groups that began with these
                parts.pop(index, None)
            parts[group[0]] = [at(group)]
            parts = dict(sorted(parts.items()))
            memo.memory.steps += 2 + len(group) + len(parts) // 5
        else:
            for n in memo.lists_with(name, space):
                parts[n] = [at(source.lists[n])]
        return parts

    def _runs(self, area: Area, line: Indexes) -> list[Entries]:
        entries = self._position.at(line)
        return [entries[run] for run in runs_among(entries, area)]
