"""The grid on which corridors are laid, and the rule that keeps them apart.

A new corridor touches nothing but its ends, not even at a corner. So no plain half touches two
dominoes, none lie side by side, and no corner passes for a join.

Spaces are numbered row by row, and sets of them are bit sets: shifting one by a step moves all its
spaces at once. Two spare columns keep the end of a row from meeting the start of the next.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.games.domidice.maze.model import Domino
from rollsheet.playing.grid import Cell
from rollsheet.playing.seeded_random import SeededRandom

_STRAIGHT_ON = 0.7  # walks that mostly go straight read as corridors
_WHOLE_RUN = 0.7  # the share of bends that move all of a straight run
_EXITS_TRIED = 10

Room = list[tuple[int, int]]


class Exit(NamedTuple):
    """A way to leave a taken space."""

    space: int
    step: int


class Ground:
    def __init__(self, columns: int, area: Iterable[Cell], crossings: Iterable[Cell] = ()) -> None:
        """Corridors may pass over `crossings`, but neither bend nor end there."""
        self._stride = stride = columns + 2
        self._steps = (-stride, -1, 1, stride)
        self.area = bit_set(map(self.space, area))
        self._passable = self.area | bit_set(map(self.space, crossings))
        self.taken = 0
        # Marks go where corridors can leave in three directions, unless the area is too narrow.
        up, left, right, down = (
            _back(self.area, step) & _back(self.area, 2 * step) for step in self._steps
        )
        three_ways = up & down & (left | right) | left & right & (up | down)
        self.for_marks = self.area & three_ways or self.area

    def space(self, cell: Cell) -> int:
        return (cell.row + 2) * self._stride + cell.column

    def cell(self, space: int) -> Cell:
        return Cell(space // self._stride - 2, space % self._stride)

    def dominoes(self, spaces: list[int], double: bool = False) -> list[Domino]:
        """One for each two spaces of a corridor."""
        pairs = (sorted(spaces[at : at + 2]) for at in range(0, len(spaces), 2))
        return [Domino((self.cell(first), self.cell(second)), double) for first, second in pairs]

    def around(self, spaces: int, reach: int = 1) -> int:
        """The spaces and those that touch them, at an edge or a corner."""
        for _ in range(reach):
            spaces |= spaces << 1 | spaces >> 1
            spaces |= spaces << self._stride | spaces >> self._stride
        return spaces

    def exits(self, spaces: int) -> list[Exit]:
        found = []
        for step, crowded in self._crowded():
            first = self._passable & ~(crowded | _back(crowded, step))
            first &= _back(self._passable, step)  # a corridor leaves straight, for two spaces
            found += [Exit(space, step) for space in members(spaces & _back(first, step))]
        return found

    def rings_from(self, way_out: Exit) -> list[int]:
        """The spaces that a corridor from here can reach, by the length that it takes."""
        first = way_out.space + way_out.step
        return [1 << first, *self.rings_around(first + way_out.step)]

    def rings_around(self, space: int) -> list[int]:
        """The spaces that touch nothing taken, by their distance from this one."""
        clear, stride = self._passable & ~self.around(self.taken), self._stride
        rings, ring = [], 1 << space & clear
        while ring:
            rings.append(ring)
            clear ^= ring
            ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & clear
        return rings

    def lengths_to(self, rings: list[int], ways_in: list[Exit]) -> Iterator[tuple[Exit, int]]:
        """The exits at which whole dominoes can end, each with its shortest corridor's length."""
        near, reached = self.around(rings[0]), sum(rings[2::2])
        for way_in in ways_in:
            last = 1 << way_in.space + way_in.step
            before = 1 << way_in.space + 2 * way_in.step
            if before == rings[0]:
                yield way_in, 2
            elif before & reached and not last & near:
                length = 2
                while not rings[length] & before:
                    length += 2
                yield way_in, length + 2

    def corridor_to(self, rings: list[int], way_in: Exit, random: SeededRandom) -> list[int]:
        last = way_in.space + way_in.step
        return [*self.walk_to(rings, last + way_in.step, random), last]

    def walk_to(self, rings: list[int], space: int, random: SeededRandom) -> list[int]:
        """A shortest corridor from the first ring to a space in one of them."""
        length = next(number for number, ring in enumerate(rings) if ring >> space & 1)
        walk, heading = [space], 0
        for ring in reversed(rings[:length]):
            if not (ring >> space + heading & 1 and random.fraction() < _STRAIGHT_ON):
                heading = random.pick([step for step in self._steps if ring >> space + step & 1])
            space += heading
            walk.append(space)
        return walk[::-1]

    def longest_dead_end(
        self, spaces: int, shortest: int, random: SeededRandom
    ) -> tuple[int, list[int]] | None:
        """Which of these spaces it would leave from, and its own, if it has at least so many."""
        options = []
        for way_out in random.shuffled(self.exits(spaces))[:_EXITS_TRIED]:
            rings = self.rings_from(way_out)
            # Every other ring: whole dominoes must fill the corridor.
            for length in range(len(rings) // 2 * 2, shortest - 1, -2):
                if tips := rings[length - 1] & self.area:
                    options.append((length, way_out.space, tips, rings))
                    break
        if not options:
            return None
        _, source, tips, rings = max(options, key=lambda option: option[0])
        return source, self.walk_to(rings, random.pick(list(members(tips))), random)

    def room_to_bend(self) -> Room:
        """For each step, the taken spaces that could move by it, with one on each side."""
        found = []
        for step, crowded in self._crowded():
            side = self._across(step)
            free = _back(self.area & ~(crowded | _back(crowded, step)), step) & self.taken
            if free := free & free << side & free >> side:
                found.append((step, free))
        return found

    def bend(self, corridor: list[int], room: Room, random: SeededRandom) -> bool:
        """Move a straight run aside by one space, which makes the corridor a domino longer."""
        inner = bit_set(corridor[1:-1])
        if not (options := [(step, free & inner) for step, free in room if free & inner]):
            return False
        step, free = random.pick(options)
        first = last = corridor.index(random.pick(list(members(free))))
        whole = random.fraction() < _WHOLE_RUN
        while free >> corridor[first - 1] & 1 and (whole or random.fraction() < 0.5):
            first -= 1
        while free >> corridor[last + 1] & 1 and (whole or random.fraction() < 0.5):
            last += 1
        moved = [space + step for space in corridor[first - 1 : last + 2]]
        self.taken ^= bit_set([*corridor[first : last + 1], *moved])
        corridor[first : last + 1] = moved
        return True

    def bare_spaces(self) -> int:
        """How many spaces of the area touch nothing, not even at a corner."""
        return (self.area & ~self.around(self.taken)).bit_count()

    def _across(self, step: int) -> int:
        return self._stride if abs(step) == 1 else 1

    def _crowded(self) -> list[tuple[int, int]]:
        """For each step, the spaces that are taken or have a taken one to their side."""
        taken, stride = self.taken, self._stride
        in_row, in_column = (
            taken | taken << 1 | taken >> 1,
            taken | taken << stride | taken >> stride,
        )
        return [(-stride, in_row), (-1, in_column), (1, in_column), (stride, in_row)]


def _back(spaces: int, step: int) -> int:
    """The spaces from which this step leads to one of these."""
    return spaces >> step if step > 0 else spaces << -step
