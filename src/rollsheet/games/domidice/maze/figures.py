"""What can be measured of a maze without playing it."""

from collections.abc import Collection

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.playing.grid import Cell

_THICK_SQUARES = 3  # one or two are a slip, such as two dominoes side by side


def thick_spot(solid: Collection[Cell]) -> Cell | None:
    """The first place where spaces lie two by two, if they do so all along a corridor."""
    squares = [
        cell
        for cell in solid
        if all(cell.step(*step) in solid for step in ((0, 1), (1, 0), (1, 1)))
    ]
    return min(squares) if len(squares) >= _THICK_SQUARES else None


def covered(maze: Maze) -> list[Cell]:
    return [*maze.domino_at, *maze.starts, *maze.finishes]


def room_of(maze: Maze, shape: Collection[Cell]) -> int:
    """The spaces of its shape, or else of its grid."""
    return len(shape) or maze.columns * maze.rows


def share_on_routes(maze: Maze, routes: list[Route]) -> float:
    return len({index for route in routes for index in route}) / len(maze.dominoes)
