"""What stands in a sheet's spaces, and what formulas see of it. position.js agrees."""

from collections.abc import Iterator, Sequence

from rollsheet.dice.cup import TURNS
from rollsheet.formulas.evaluate import Entries
from rollsheet.games.custom.areas import Area, Indexes, Space
from rollsheet.games.custom.design import NAME_FIELD, Design
from rollsheet.pads.tally import Tally
from rollsheet.playing.values import Values

_NOTHING_TYPED = Values({})


class Position:
    """`entries` has a number for each space, or None. A symbol or a tick is known by its number."""

    def __init__(self, design: Design, entries: Entries | None = None, turns: int = 0) -> None:
        """Without entries, it has those that are given."""
        self.design, self.turns = design, turns
        self.entries = [space.given for space in design.spaces] if entries is None else [*entries]

    def copy(self) -> "Position":
        return Position(self.design, self.entries, self.turns)

    def has(self, index: int) -> bool:
        return self.entries[index] is not None

    def at(self, indexes: Indexes) -> tuple[int | None, ...]:
        entries = self.entries
        return tuple([entries[index] for index in indexes])

    def written(self) -> list[Space]:
        """List the spaces that a player has written in."""
        return [space for space in self.design.open_spaces if self.has(space.index)]

    def supply(self, name: str) -> Sequence[Entries]:
        if name == TURNS:
            return [[self.turns]]
        source = self.design.sources[name]
        lists = source.lists
        if source.kind == "groups":
            lists = list(self.groups(self.design.areas[source.area]))
        elif source.kind == "runs":
            lists = list(self.runs(self.design.areas[source.area]))
        return [self.at(indexes) for indexes in lists]

    def groups(self, area: Area) -> Iterator[Indexes]:
        seen: set[int] = set()
        for first in area.indexes:
            if first not in seen and self.has(first):
                group = self.group_at(area, first)
                seen.update(group)
                yield group

    def group_at(self, area: Area, first: int) -> Indexes:
        """Give the equal entries that edges join to this one. All ticks count as equal."""
        entries, spaces, is_tick = self.entries, self.design.spaces, area.entry == "tick"
        group, waiting, own = {first}, [first], entries[first]
        while waiting:
            for other in spaces[waiting.pop()].neighbors:
                entry = entries[other]
                if (entry == own or (is_tick and entry is not None)) and other not in group:
                    group.add(other)
                    waiting.append(other)
        return tuple(sorted(group))

    def runs(self, area: Area) -> Iterator[Indexes]:
        for line in area.lines:
            yield from (line[run] for run in runs_among(self.at(line), area))

    def tally(self, typed: Values = _NOTHING_TYPED) -> Tally:
        """Work out the rows, for player 1. `typed` has what stands in their boxes."""
        return Tally(self.design.pad, [[NAME_FIELD]], typed, supply=self.supply)


def runs_among(entries: Entries, area: Area) -> Iterator[slice]:
    """Find the runs in one of the area's lines. All ticks count as equal."""
    if area.entry == "tick":
        entries = [None if entry is None else 1 for entry in entries]
    start = 0
    for end in range(1, len(entries) + 1):
        if end == len(entries) or entries[end] != entries[start]:
            if end - start > 1 and entries[start] is not None:
                yield slice(start, end)
            start = end
