"""The grid on which corridors are laid, and the rule that keeps them apart.

A new corridor touches nothing but its ends, not even at a corner. So no plain half touches two
dominoes, none lie side by side, and no corner passes for a join.

A space is a number, counted row by row. A step is what is added to that number: 1 to go right, or
the stride, which is the length of a row, to go down. A set of spaces is one integer, as
`maze/bit_sets.py` explains, so a shift moves all its spaces at once: `spaces << 1` moves them
right, and `spaces >> stride` up. Two spare columns keep the end of a row from meeting the start of
the next, and two spare rows at the top keep a step upward from going below 0.

Paths are found by flooding. "Rings" are a list of sets: the first holds the space where the flood
starts, and each next one the spaces that lie a step further. So a corridor that ends in `rings[n]`
has n + 1 spaces. Whole dominoes must fill it, which is why only every other ring will do.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.games.domidice.maze.model import Domino
from rollsheet.playing.grid import Cell
from rollsheet.playing.seeded_random import SeededRandom

_SPARE = 2  # columns at the right, and rows at the top
_STRAIGHT_ON = 0.7  # walks that mostly go straight read as corridors
_WHOLE_RUN = 0.7  # the share of bends that move all of a straight run
_EXITS_TRIED = 10

Spaces = int  # a bit set
Rings = list[Spaces]
RoomToBend = list[tuple[int, Spaces]]  # a step, and the taken spaces that could move by it


class Exit(NamedTuple):
    """An exit is a taken space, and a direction in which a new corridor could leave it."""

    space: int
    step: int


class Ground:
    def __init__(self, columns: int, area: Iterable[Cell], crossings: Iterable[Cell] = ()) -> None:
        """Corridors may pass over `crossings`, but neither bend nor end there."""
        self._stride = stride = columns + _SPARE
        self._steps = (-stride, -1, 1, stride)
        self.area = self.spaces(area)
        self._passable = self.area | self.spaces(crossings)
        self.taken = 0
        # Marks go where corridors can leave in three directions, unless the area is too narrow.
        up, left, right, down = (
            _step_back(self.area, step) & _step_back(self.area, 2 * step) for step in self._steps
        )
        three_ways = (up & down & (left | right)) | (left & right & (up | down))
        self.for_marks = (self.area & three_ways) or self.area

    def space(self, cell: Cell) -> int:
        return (cell.row + _SPARE) * self._stride + cell.column

    def spaces(self, cells: Iterable[Cell]) -> Spaces:
        return bit_set(self.space(cell) for cell in cells)

    def cell(self, space: int) -> Cell:
        return Cell(space // self._stride - _SPARE, space % self._stride)

    def dominoes(self, corridor: list[int], double: bool = False) -> list[Domino]:
        """Lay a domino on each two spaces of a corridor."""
        pairs = (sorted(corridor[at : at + 2]) for at in range(0, len(corridor), 2))
        return [Domino((self.cell(first), self.cell(second)), double) for first, second in pairs]

    def around(self, spaces: Spaces, reach: int = 1) -> Spaces:
        """Widen a set by `reach` spaces in every direction, corners included."""
        for _ in range(reach):
            spaces |= spaces << 1 | spaces >> 1
            spaces |= spaces << self._stride | spaces >> self._stride
        return spaces

    def exits(self, spaces: Spaces) -> list[Exit]:
        """List the ways to leave these spaces. A corridor leaves straight, for two spaces."""
        exits = []
        for step, crowded in self._crowded():
            first_spaces = self._passable & _step_back(self._passable, step) & ~crowded
            exits += [
                Exit(space, step) for space in members(spaces & _step_back(first_spaces, step))
            ]
        return exits

    def rings_from(self, way_out: Exit) -> Rings:
        """Flood from an exit. The first ring is the space just outside it."""
        first = way_out.space + way_out.step
        return [1 << first, *self.rings_around(first + way_out.step)]

    def rings_around(self, space: int) -> Rings:
        """Flood from a space, over all the spaces that touch nothing taken."""
        stride = self._stride
        unreached = self._passable & ~self.around(self.taken)
        rings, ring = [], (1 << space) & unreached
        while ring:
            rings.append(ring)
            unreached ^= ring
            ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & unreached
        return rings

    def lengths_to(self, rings: Rings, ways_in: list[Exit]) -> Iterator[tuple[Exit, int]]:
        """Yield each exit at which whole dominoes can end, with its shortest corridor's length."""
        near_first = self.around(rings[0])
        reached = sum(rings[2::2])  # rings don't overlap, so their sum is their union
        for way_in in ways_in:
            last = 1 << (way_in.space + way_in.step)
            last_but_one = 1 << (way_in.space + 2 * way_in.step)
            if last_but_one == rings[0]:
                yield way_in, 2
            elif last_but_one & reached and not last & near_first:
                distance = 2
                while not rings[distance] & last_but_one:
                    distance += 2
                yield way_in, distance + 2

    def corridor_to(self, rings: Rings, way_in: Exit, random: SeededRandom) -> list[int]:
        last = way_in.space + way_in.step
        return [*self._walk_to(rings, last + way_in.step, random), last]

    def walk_to_any(self, rings: Rings, ends: Spaces, random: SeededRandom) -> list[int]:
        return self._walk_to(rings, random.pick(members(ends)), random)

    def _walk_to(self, rings: Rings, space: int, random: SeededRandom) -> list[int]:
        """Find a shortest corridor from the first ring to a space, by walking back from there."""
        distance = next(number for number, ring in enumerate(rings) if ring >> space & 1)
        walk, heading = [space], 0
        for ring in reversed(rings[:distance]):
            can_go_straight = ring >> (space + heading) & 1
            if not (can_go_straight and random.fraction() < _STRAIGHT_ON):
                heading = random.pick([step for step in self._steps if ring >> (space + step) & 1])
            space += heading
            walk.append(space)
        return walk[::-1]

    def longest_dead_end(
        self, sources: Spaces, shortest: int, random: SeededRandom
    ) -> tuple[int, list[int]] | None:
        """Find a dead end of at least `shortest` spaces. Return its source and its corridor."""
        options = []
        for way_out in random.shuffled(self.exits(sources))[:_EXITS_TRIED]:
            rings = self.rings_from(way_out)
            longest_even = len(rings) - len(rings) % 2
            for length in range(longest_even, shortest - 1, -2):
                if tips := rings[length - 1] & self.area:
                    options.append((length, way_out.space, tips, rings))
                    break
        if not options:
            return None
        _, source, tips, rings = max(options, key=lambda option: option[0])
        return source, self.walk_to_any(rings, tips, random)

    def room_to_bend(self) -> RoomToBend:
        """Find the taken spaces that could move aside, together with the one on each side."""
        room = []
        for step, crowded in self._crowded():
            along = self._stride if abs(step) == 1 else 1
            movable = self.taken & _step_back(self.area & ~crowded, step)
            movable &= (movable << along) & (movable >> along)
            if movable:
                room.append((step, movable))
        return room

    def bend(self, corridor: list[int], room: RoomToBend, random: SeededRandom) -> bool:
        """Move a straight run aside by one space, which makes the corridor a domino longer."""
        inner = bit_set(corridor[1:-1])
        options = [(step, movable & inner) for step, movable in room if movable & inner]
        if not options:
            return False
        step, movable = random.pick(options)
        first = last = corridor.index(random.pick(members(movable)))
        whole_run = random.fraction() < _WHOLE_RUN
        while movable >> corridor[first - 1] & 1 and (whole_run or random.fraction() < 0.5):
            first -= 1
        while movable >> corridor[last + 1] & 1 and (whole_run or random.fraction() < 0.5):
            last += 1
        moved = [space + step for space in corridor[first - 1 : last + 2]]
        self.taken ^= bit_set(corridor[first : last + 1] + moved)  # frees the old, takes the new
        corridor[first : last + 1] = moved
        return True

    def bare_spaces(self) -> int:
        """Count the spaces of the area that touch nothing, not even at a corner."""
        return (self.area & ~self.around(self.taken)).bit_count()

    def _crowded(self) -> list[tuple[int, Spaces]]:
        """Pair each step with the spaces that a corridor going that way can't enter.

        Such a space, or the next one ahead, is taken or has a taken one at its side.
        """
        taken, stride = self.taken, self._stride
        wide = taken | taken << 1 | taken >> 1
        tall = taken | taken << stride | taken >> stride
        return [
            (-stride, wide | wide << stride),
            (-1, tall | tall << 1),
            (1, tall | tall >> 1),
            (stride, wide | wide >> stride),
        ]


def _step_back(spaces: Spaces, step: int) -> Spaces:
    """Return the spaces from which this step leads to one of these."""
    return spaces >> step if step > 0 else spaces << -step
