"""What easy, medium and hard mean."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    name: str
    accent: str
    size: tuple[int, int]  # columns, rows
    routes: int  # at least
    top_share: float  # of a good player's wins that end on the most used route, at most
    win_rate: float  # a good player's, at least
    par: range
    p90: int  # turns, at most
    # What the generator aims at:
    cost: tuple[float, float]  # of the best routes, least and most
    doubles: int  # on each of them, at most
    slowing: float  # how much longer a game may take for each further room of the usual size
    has_plain_route: bool = False  # with no double it can't be blocked, which saves the novice

    @property
    def spaces(self) -> int:
        return self.size[0] * self.size[1]

    def slowest(self, spaces: int) -> float:
        """How many times longer than usual a game may take in this room."""
        return max(1 + self.slowing * (spaces / self.spaces - 1), 1)


LEVELS = {
    level.name: level
    for level in (
        Level(
            "easy", "#2d7a46", (11, 11), 3, 0.8, 0.99, range(15, 25), 32, (8.5, 11), 1, 1.1, True
        ),
        Level(
            "medium", "#2b55a2", (12, 14), 4, 0.75, 0.97, range(27, 39), 62, (14.5, 16.5), 2, 1.3
        ),
        Level("hard", "#9c2f4f", (12, 17), 6, 0.75, 0.96, range(39, 56), 82, (22, 24.5), 3, 1.7),
    )
}

# At every level:
LEAST_COVER = 0.48  # of the grid or shape, or the maze looks empty
LEAST_ON_ROUTES = 0.55  # of the dominoes

_LEEWAY = 1.15  # a par just over its level is no reason to call the maze harder


def level_of(par: int, spaces: int, given: Level) -> Level:
    """The level that a maze plays at. In more than its usual room, the given one's par may rise."""
    if given.par[0] <= par <= given.par[-1] * given.slowest(spaces) * _LEEWAY:
        return given
    return min(LEVELS.values(), key=lambda level: min(abs(par - turns) for turns in level.par))
