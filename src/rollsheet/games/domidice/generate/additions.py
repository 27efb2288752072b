"""One try at adding to a drawn maze: more ways through it, and more spares. Nothing drawn changes.

Additions leave only from marks, doubles and the tips of dead ends. A branch from anywhere else
would need one more double on a route, which mostly makes a maze worse.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from rollsheet.games.domidice.generate.ground import Exit, Ground
from rollsheet.games.domidice.maze.bit_sets import bit_set
from rollsheet.games.domidice.maze.model import Maze, covered
from rollsheet.games.domidice.maze.routes import route_cost
from rollsheet.playing.grid import Cell
from rollsheet.playing.seeded_random import SeededRandom

_FAR_FROM_START = 3  # spaces, for a new FINISH
_SOURCES_TRIED = 3
_OUT_OF_REACH = 9999  # a cost above that of any route

_Kind = Literal["way", "finish", "spares"]


class Addition(NamedTuple):
    kind: _Kind
    source: Cell  # what it leaves from
    target: Cell | None  # what it leads to
    dominoes: int


class _End(NamedTuple):
    """An end is a space that an addition may leave from. These are its costs to the marks."""

    from_start: float
    to_finish: float


class Additions:
    def __init__(self, drawn: Maze, area: Collection[Cell], random: SeededRandom) -> None:
        self.maze, self._random = drawn, random
        self.added: list[Addition] = []
        self._ground = Ground(drawn.columns, area)
        self._ground.taken = self._ground.spaces(covered(drawn))

    def add_way(self, cost: float) -> None:
        """Add a corridor that makes a new route of about this cost."""
        ground, random, ends = self._ground, self._random, self._ends()
        exits = ground.exits(bit_set(ends))
        options = []
        for way_out in self._near_start_first(exits, ends)[:_SOURCES_TRIED]:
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
        """Add a corridor to a new FINISH, for when none that is drawn can be reached."""
        ground, ends = self._ground, self._ends()
        allowed = ground.area & ~ground.around(ground.spaces(self.maze.starts), _FAR_FROM_START)
        for way_out in self._near_start_first(ground.exits(bit_set(ends)), ends):
            length = 2 * (cost - ends[way_out.space].from_start)
            rings = ground.rings_from(way_out)[: max(int(length), 0)]
            places = [ring & allowed for ring in rings[2::2] if ring & allowed]
            if places:
                *spaces, finish = ground.walk_to_any(rings, places[-1], self._random)
                ground.taken |= 1 << finish
                spaces = self._bent(spaces, int(length - len(spaces)) // 2)
                finishes = tuple(sorted([*self.maze.finishes, ground.cell(finish)]))
                self.maze = replace(self.maze, finishes=finishes)
                self._add("finish", way_out.space, finish, spaces)
                return

    def add_spares(self) -> None:
        """Add dead ends, each bent as often as it can be, until there is no room for more."""
        ground = self._ground
        while dead_end := ground.longest_dead_end(bit_set(self._ends()), 2, self._random):
            source, spaces = dead_end
            self._add("spares", source, None, self._bent(spaces, ground.area.bit_count()))

    def _near_start_first(self, exits: list[Exit], ends: dict[int, _End]) -> list[Exit]:
        """Sort exits by their cost from START, with chance mixed in so that tries differ."""
        return sorted(exits, key=lambda way: ends[way.space].from_start * self._random.fraction())

    def _bent(self, spaces: list[int], bends: int) -> list[int]:
        """Put a corridor on the ground, and bend it up to so many times."""
        ground = self._ground
        ground.taken |= bit_set(spaces)
        while bends > 0 and ground.bend(spaces, ground.room_to_bend(), self._random):
            bends -= 1
        return spaces

    def _add(self, kind: _Kind, source: int, target: int | None, spaces: list[int]) -> None:
        ground = self._ground
        target_cell = None if target is None else ground.cell(target)
        self.added.append(Addition(kind, ground.cell(source), target_cell, len(spaces) // 2))
        dominoes = [*self.maze.dominoes, *ground.dominoes(spaces)]
        self.maze = replace(self.maze, dominoes=tuple(sorted(dominoes)))

    def _ends(self) -> dict[int, _End]:
        maze, space = self.maze, self._ground.space
        from_start = _costs_from(maze, maze.at_start)
        to_finish = _costs_from(maze, maze.at_finish)
        whole = min(from_start.get(index, _OUT_OF_REACH) for index in maze.at_finish)
        ends = {space(start): _End(0, whole) for start in maze.starts}
        ends |= {space(finish): _End(_OUT_OF_REACH, 0) for finish in maze.finishes}
        marks = {*maze.starts, *maze.finishes}
        for index in from_start.keys() & to_finish.keys():
            domino = maze.dominoes[index]
            is_tip = maze.count_joins(index) == 1
            for half in domino.halves:
                touched = maze.touching[half] or marks.intersection(half.around())
                if domino.double or (is_tip and not touched):
                    ends[space(half)] = _End(from_start[index], to_finish[index])
        return ends


def _costs_from(maze: Maze, first: list[int]) -> dict[int, float]:
    """Find the least cost of a chain from any of `first` to each domino, both ends included."""
    costs = {index: route_cost(maze, [index]) for index in first}
    changed = list(first)
    for index in changed:
        for other in maze.neighbors[index]:
            cost = costs[index] + route_cost(maze, [other])
            if other not in costs or cost < costs[other]:
                costs[other] = cost
                changed.append(other)
    return costs
