"""A maze: its dominoes and marks, and what touches what."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from rollsheet.playing.grid import Cell


@dataclass(frozen=True, order=True)
class Domino:
    halves: tuple[Cell, Cell]  # the top or left half first
    double: bool = False

    @property
    def place(self) -> str:
        return self.halves[0].place


@dataclass(frozen=True)
class Maze:
    """Dominoes are referred to by their index, which follows reading order."""

    columns: int
    rows: int
    dominoes: tuple[Domino, ...]
    starts: tuple[Cell, ...]
    finishes: tuple[Cell, ...]

    @cached_property
    def domino_at(self) -> dict[Cell, int]:
        return {half: index for index, domino in enumerate(self.dominoes) for half in domino.halves}

    @cached_property
    def touching(self) -> dict[Cell, list[Cell]]:
        """For each half, the halves of other dominoes that share an edge with it."""
        at = self.domino_at
        return {
            half: [other for other in half.around() if at.get(other, index) != index]
            for half, index in at.items()
        }

    @cached_property
    def neighbors(self) -> list[list[int]]:
        return [
            sorted(
                {self.domino_at[other] for half in domino.halves for other in self.touching[half]}
            )
            for domino in self.dominoes
        ]

    @cached_property
    def at_start(self) -> list[int]:
        return self.beside(self.starts)

    @cached_property
    def at_finish(self) -> list[int]:
        return self.beside(self.finishes)

    def beside(self, marks: Iterable[Cell]) -> list[int]:
        at = self.domino_at
        return sorted({at[cell] for mark in marks for cell in mark.around() if cell in at})

    def marks_touching(self, index: int) -> list[Cell]:
        around = [cell for half in self.dominoes[index].halves for cell in half.around()]
        return [cell for cell in around if cell in self.starts or cell in self.finishes]

    def is_junction(self, index: int) -> bool:
        return len(self.neighbors[index]) + len(self.marks_touching(index)) >= 3

    def moved(self, shift: int, columns: int, rows: int) -> "Maze":
        """On another grid, so many spaces to the right and down."""

        def move(cell: Cell) -> Cell:
            return cell.step(shift, shift)

        dominoes = (Domino((move(d.halves[0]), move(d.halves[1])), d.double) for d in self.dominoes)
        marks = (tuple(map(move, each)) for each in (self.starts, self.finishes))
        return Maze(columns, rows, tuple(dominoes), *marks)

    def cheapest_route(self, cost: Callable[[int], float | None]) -> list[int] | None:
        """Dominoes from START to a FINISH at the least total cost. A cost of None bars the way."""
        came_from: dict[int, int] = {}
        goals = set(self.at_finish)
        queue = [
            (price, index, -1) for index in self.at_start if (price := cost(index)) is not None
        ]
        heapq.heapify(queue)
        while queue:
            spent, index, previous = heapq.heappop(queue)
            if index in came_from:
                continue
            came_from[index] = previous
            if index in goals:
                route = [index]
                while came_from[route[-1]] >= 0:
                    route.append(came_from[route[-1]])
                return route[::-1]
            for other in self.neighbors[index]:
                if other not in came_from and (price := cost(other)) is not None:
                    heapq.heappush(queue, (spent + price, other, index))
        return None

    def spaces_along(self, route: list[int]) -> list[Cell]:
        """Both halves of each domino of a route, the one that is reached first in front."""
        spaces: list[Cell] = []
        for index in route:
            behind = spaces[-2:] or self.starts
            halves = self.dominoes[index].halves
            reached = any(cell in behind for cell in halves[0].around())
            spaces += halves if reached else halves[::-1]
        return spaces
