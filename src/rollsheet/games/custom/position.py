"""What stands in a sheet's spaces, and what formulas see of it. position.js agrees."""

from collections.abc import Iterator, Sequence
from itertools import groupby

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

    def at(self, indexes: Indexes) -> list[int | None]:
        return [self.entries[index] for index in indexes]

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
        seen = set()
        for first in area.indexes:
            if first in seen or not self.has(first):
                continue
            group, sign = [first], self._sign(area, first)
            seen.add(first)
            for index in group:  # the list grows as it is walked
                for other in self.design.spaces[index].neighbors:
                    if other not in seen and self._sign(area, other) == sign:
                        seen.add(other)
                        group.append(other)
            yield tuple(sorted(group))

    def runs(self, area: Area) -> Iterator[Indexes]:
        for line in area.lines:
            for sign, spaces in groupby(line, key=lambda index: self._sign(area, index)):
                run = tuple(spaces)
                if sign is not None and len(run) > 1:
                    yield run

    def _sign(self, area: Area, index: int) -> int | None:
        """All ticks are equal, whatever they are worth."""
        return 1 if area.entry == "tick" and self.has(index) else self.entries[index]

    def tally(self, typed: Values = _NOTHING_TYPED) -> Tally:
        """Work out the rows, for player 1. `typed` has what stands in their boxes."""
        return Tally(self.design.pad, [[NAME_FIELD]], typed, supply=self.supply)
