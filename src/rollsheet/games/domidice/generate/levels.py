"""What easy, medium and hard mean."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    name: str
    accent: str
    size: tuple[int, int]  # columns, rows
    route: int  # dominoes on the shortest route
    doubles: int  # on that route
    loops: int
    win_rate: float  # a good player's, at least
    par: range
    p90: int  # turns, at most


LEVELS = {
    level.name: level
    for level in (
        Level("easy", "#2d7a46", (11, 11), 6, 1, 0, 0.95, range(15, 25), 45),
        Level("medium", "#2b55a2", (12, 14), 13, 2, 1, 0.94, range(30, 44), 80),
        Level("hard", "#9c2f4f", (12, 17), 26, 3, 1, 0.92, range(47, 67), 110),
    )
}

LEAST_COVER = 0.48  # of the grid or shape, or the maze looks empty


def dominoes_needed(doubles_on_route: int) -> int:
    """Every roll that fits must be written, so a maze needs spares for the useless ones."""
    return 20 + 10 * doubles_on_route
