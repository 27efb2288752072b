"""A maze: its dominoes and marks, and what touches what."""

import heapq
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from rollsheet.playing.grid import Cell

_THICK_SQUARES = 3  # one or two are a slip, such as two dominoes side by side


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
        """Map each half to the halves of other dominoes that share an edge with it."""
        at = self.domino_at
        return {
            half: [other for other in half.around() if at.get(other, index) != index]
            for half, index in at.items()
        }

    @cached_property
    def neighbors(self) -> list[list[int]]:
        """List, for each domino, the dominoes that share an edge with it."""
        neighbors = []
        for domino in self.dominoes:
            first, second = domino.halves
            touched = self.touching[first] + self.touching[second]
            neighbors.append(sorted({self.domino_at[cell] for cell in touched}))
        return neighbors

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

    def count_joins(self, index: int) -> int:
        """Count the dominoes and marks that this domino touches."""
        return len(self.neighbors[index]) + len(self.marks_touching(index))

    def is_junction(self, index: int) -> bool:
        return self.count_joins(index) >= 3

    def moved(self, shift: int, columns: int, rows: int) -> "Maze":
        """Put the maze on a grid of another size, `shift` spaces to the right and down."""
        dominoes = []
        for domino in self.dominoes:
            first, second = (half.step(shift, shift) for half in domino.halves)
            dominoes.append(Domino((first, second), domino.double))
        starts = tuple(cell.step(shift, shift) for cell in self.starts)
        finishes = tuple(cell.step(shift, shift) for cell in self.finishes)
        return Maze(columns, rows, tuple(dominoes), starts, finishes)

    def cheapest_route(self, cost: Callable[[int], float | None]) -> list[int] | None:
        """Find the cheapest chain from START to a FINISH. A cost of None bars a domino."""
        start = -1
        chain_to: dict[int, list[int]] = {start: []}
        queue: list[tuple[float, int, int]] = []  # total cost, domino, the domino before it

        def enqueue(indexes: list[int], spent: float, previous: int) -> None:
            for index in indexes:
                price = None if index in chain_to else cost(index)
                if price is not None:
                    heapq.heappush(queue, (spent + price, index, previous))

        enqueue(self.at_start, 0, start)
        while queue:
            spent, index, previous = heapq.heappop(queue)
            if index not in chain_to:
                chain_to[index] = [*chain_to[previous], index]
                if index in self.at_finish:
                    return chain_to[index]
                enqueue(self.neighbors[index], spent, index)
        return None

    def spaces_along(self, route: list[int]) -> list[Cell]:
        """List both halves of each domino of a route, in the order in which they are reached."""
        spaces: list[Cell] = []
        for index in route:
            behind = spaces[-2:] or self.starts
            first, second = self.dominoes[index].halves
            if any(cell in behind for cell in first.around()):
                spaces += [first, second]
            else:
                spaces += [second, first]
        return spaces


def covered(maze: Maze) -> list[Cell]:
    return [*maze.domino_at, *maze.starts, *maze.finishes]


def room_of(maze: Maze, shape: Collection[Cell]) -> int:
    """Count the spaces of a maze's shape, or of its grid if it has no shape."""
    return len(shape) or maze.columns * maze.rows


def thick_spot(solid: Collection[Cell]) -> Cell | None:
    """Find the first square of two by two spaces, if there are enough to make a corridor thick."""
    squares = [
        cell
        for cell in solid
        if cell.step(0, 1) in solid and cell.step(1, 0) in solid and cell.step(1, 1) in solid
    ]
    return min(squares) if len(squares) >= _THICK_SQUARES else None
