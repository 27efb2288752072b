"""A maze in words, for a player who can't see it."""

from collections.abc import Sequence

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.grid import Cell
from rollsheet.phrases import counted, listed

_MARKS_NAMED = 4


class Descriptions:
    """Dominoes are numbered in the order of play: a shortest route, then each branch to its end."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._route = maze.cheapest_route(lambda index: 1) or []
        self.numbers = {index: number for number, index in enumerate(self._route, 1)}
        branches = [other for index in self._route for other in maze.neighbors[index]]
        waiting = [*maze.at_start, *branches, *range(len(maze.dominoes))][::-1]
        while waiting:
            if (index := waiting.pop()) not in self.numbers:
                self.numbers[index] = len(self.numbers) + 1
                waiting += reversed(maze.neighbors[index])

    def of_maze(self) -> str:
        maze, route = self._maze, len(self._route)
        doubles = sum(domino.double for domino in maze.dominoes)
        dominoes = counted(len(maze.dominoes), "domino", "dominoes")
        return (
            f"A maze of {dominoes}, {doubles or 'none'} of them for doubles only, on a grid of "
            f"{counted(maze.rows, 'row')} and {counted(maze.columns, 'column')}. "
            f"START is {_places(maze.starts)}. FINISH is {_places(maze.finishes)}. "
            f"The shortest route takes {counted(route, 'domino', 'dominoes')}."
        )

    def of_half(self, half: Cell) -> str:
        maze = self._maze
        index = maze.domino_at[half]
        first, second = maze.dominoes[index].halves
        side = (("top", "bottom"), ("left", "right"))[first.row == second.row][half == second]
        takes = "doubles only" if maze.dominoes[index].double else "any roll"
        around = half.around()
        joins = [
            *["START"] * any(cell in maze.starts for cell in around),
            *(
                f"domino {self.numbers[maze.domino_at[other]]} ({other.place})"
                for other in maze.touching[half]
            ),
            *["FINISH"] * any(cell in maze.finishes for cell in around),
        ]
        return (
            f"{half.place.capitalize()}: domino {self.numbers[index]}, {side} half, {takes}. "
            f"Joins {listed(joins) or 'nothing'}"
        )

    def of_owner(self, index: int) -> str:
        place = self._maze.dominoes[index].place
        return f"Number of the player who wrote domino {self.numbers[index]} ({place})"


def _places(marks: Sequence[Cell]) -> str:
    if len(marks) > _MARKS_NAMED:
        return f"in {len(marks)} places"
    return listed([f"at {mark.place}" for mark in marks])
