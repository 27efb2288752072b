"""One try at adding to a drawn maze: more ways through it, and more spares. Nothing drawn changes.

Additions leave only from marks, doubles and the tips of dead ends. A branch from anywhere else
would need one more double on a route, which mostly makes a maze worse.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from rollsheet.games.domidice.generate.ground import Ground
from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.games.domidice.maze.figures import covered
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import route_cost
from rollsheet.playing.grid import Cell
from rollsheet.playing.seeded_random import SeededRandom

_FAR_FROM_START = 3  # spaces, for a new FINISH
_SOURCES_TRIED = 3


class Addition(NamedTuple):
    kind: Literal["way", "finish", "spares"]
    source: Cell  # what it leaves from
    target: Cell | None  # what it leads to
    spaces: list[int]


class _End(NamedTuple):
    """A space that an addition may leave from, and the least cost between it and the marks."""

    from_start: float
    to_finish: float


class Additions:
    def __init__(self, drawn: Maze, area: Collection[Cell], random: SeededRandom) -> None:
        self.maze, self._random = drawn, random
        self.made: list[Addition] = []
        self._ground = Ground(drawn.columns, area)
        self._ground.taken = bit_set(map(self._ground.space, covered(drawn)))

    def add_way(self, cost: float) -> None:
        """A corridor that makes a new route of about this cost."""
        ground, random, ends = self._ground, self._random, self._ends()
        exits = ground.exits(bit_set(ends))
        options = []
        nearest_start = sorted(exits, key=lambda e: ends[e.space].from_start * random.fraction())
        for way_out in nearest_start[:_SOURCES_TRIED]:
            rings = ground.rings_from(way_out)
            for way_in, length in ground.lengths_to(rings, exits):
                here, there = ends[way_out.space], ends[way_in.space]
                if here.from_start < there.from_start or there.to_finish < here.to_finish:
                    missing = cost - here.from_start - length / 2 - there.to_finish
                    price = -missing if missing < 0 else missing / 4  # bends can make up for it
                    options.append((price + 3 * random.fraction(), missing, way_out, way_in, rings))
        if options:
            _, missing, way_out, way_in, rings = min(options)
            spaces = self._bent(ground.corridor_to(rings, way_in, random), round(missing))
            self._add("way", way_out.space, way_in.space, spaces)

    def add_finish(self, cost: float) -> None:
        """A corridor to a FINISH of its own, for when none that is drawn can be reached."""
        ground, random, ends = self._ground, self._random, self._ends()
        starts = bit_set(map(ground.space, self.maze.starts))
        allowed = ground.area & ~ground.around(starts, _FAR_FROM_START)
        exits = ground.exits(bit_set(ends))
        for way_out in sorted(exits, key=lambda e: ends[e.space].from_start * random.fraction()):
            wanted = 2 * (cost - ends[way_out.space].from_start)
            rings = ground.rings_from(way_out)[: max(int(wanted), 0)]
            if far := next(filter(None, (ring & allowed for ring in rings[2::2][::-1])), 0):
                *spaces, end = ground.walk_to(rings, random.pick(list(members(far))), random)
                ground.taken |= 1 << end
                spaces = self._bent(spaces, int(wanted - len(spaces)) // 2)
                finishes = tuple(sorted([*self.maze.finishes, ground.cell(end)]))
                self.maze = replace(self.maze, finishes=finishes)
                return self._add("finish", way_out.space, end, spaces)
        return None

    def add_spares(self) -> None:
        """Dead ends, as long as there is room for any."""
        ground = self._ground
        while found := ground.longest_dead_end(bit_set(self._ends()), 2, self._random):
            source, spaces = found
            self._add("spares", source, None, self._bent(spaces, ground.area.bit_count()))

    def _bent(self, spaces: list[int], bends: int) -> list[int]:
        ground = self._ground
        ground.taken |= bit_set(spaces)
        while bends > 0 and ground.bend(spaces, ground.room_to_bend(), self._random):
            bends -= 1
        return spaces

    def _add(
        self,
        kind: Literal["way", "finish", "spares"],
        source: int,
        target: int | None,
        spaces: list[int],
    ) -> None:
        cell = self._ground.cell
        self.made.append(
            Addition(kind, cell(source), None if target is None else cell(target), spaces)
        )
        dominoes = [*self.maze.dominoes, *self._ground.dominoes(spaces)]
        self.maze = replace(self.maze, dominoes=tuple(sorted(dominoes)))

    def _ends(self) -> dict[int, _End]:
        maze, space = self.maze, self._ground.space
        from_start, to_finish = (
            _costs_from(maze, each) for each in (maze.at_start, maze.at_finish)
        )
        whole = min(from_start.get(index, 9999) for index in maze.at_finish)
        ends = dict.fromkeys(map(space, maze.starts), _End(0, whole))
        ends |= dict.fromkeys(map(space, maze.finishes), _End(9999, 0))
        for index in from_start.keys() & to_finish.keys():
            domino = maze.dominoes[index]
            is_tip = len(maze.neighbors[index]) + len(maze.marks_touching(index)) == 1
            for half in domino.halves:
                touched = maze.touching[half] or set(half.around()) & {*maze.starts, *maze.finishes}
                if domino.double or (is_tip and not touched):
                    ends[space(half)] = _End(from_start[index], to_finish[index])
        return ends


def _costs_from(maze: Maze, first: list[int]) -> dict[int, float]:
    """The least cost of a chain from one of the first dominoes to each other, with both ends."""
    costs = {index: route_cost(maze, [index]) for index in first}
    changed = list(first)
    for index in changed:
        for other in maze.neighbors[index]:
            cost = costs[index] + route_cost(maze, [other])
            if cost < costs.get(other, cost + 1):
                costs[other] = cost
                changed.append(other)
    return costs
