"""What easy, medium and hard mean, and where a maze falls short of what was asked."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rollsheet.games.domidice.maze.model import Maze, covered
from rollsheet.games.domidice.maze.routes import DOUBLE_COST, Route
from rollsheet.games.domidice.simulation.games import Outcome
from rollsheet.playing.grid import Cell
from rollsheet.wording.phrases import counted, percent

LEAST_COVER = 0.48  # of the grid or shape, or the maze looks empty
_LEAST_ON_ROUTES = 0.55  # of the dominoes
# A par near its level is no reason to give the maze another. There is more leeway above, as a drawn
# maze with one route takes longer than a generated one of the same size.
_LEEWAY_BELOW, _LEEWAY_ABOVE = 1.15, 1.33


@dataclass(frozen=True)
class Level:
    name: str
    accent: str
    size: tuple[int, int]  # columns, rows
    routes: int  # at least
    top_share: float  # of a good player's wins that end on the most used route, at most
    win_rate: float  # a good player's, at least
    par: range
    p90: int  # the turns within which nine wins in ten must end
    # What the generator aims at:
    least_cost: float  # of the best routes
    most_cost: float
    doubles: int  # on each of the best routes, at most
    slowing: float  # how much longer a game may take for each further room of the usual size
    has_plain_route: bool = False  # with no double it can't be blocked, which saves the novice
    # The better this fits the level's games, the fewer mazes are played only to be thrown away.
    double_cost: float = DOUBLE_COST

    @property
    def spaces(self) -> int:
        return self.size[0] * self.size[1]

    def slowest(self, spaces: int) -> float:
        """Return how many times longer than usual a game may take in so many spaces."""
        return max(1 + self.slowing * (spaces / self.spaces - 1), 1)


_EASY = Level(
    "easy", "#2d7a46", size=(11, 11), routes=3, top_share=0.8, win_rate=0.99, par=range(14, 23),
    p90=32, least_cost=8.5, most_cost=11, doubles=1, slowing=1.1, has_plain_route=True,
)  # fmt: skip
_MEDIUM = Level(
    "medium", "#2b55a2", size=(12, 14), routes=4, top_share=0.75, win_rate=0.97, par=range(23, 34),
    p90=55, least_cost=14.5, most_cost=16.5, doubles=2, slowing=1.3,
)  # fmt: skip
_HARD = Level(
    "hard", "#9c2f4f", size=(12, 17), routes=6, top_share=0.75, win_rate=0.96, par=range(34, 49),
    p90=74, least_cost=23, most_cost=25.5, doubles=3, slowing=1.7, double_cost=3,
)  # fmt: skip
LEVELS = {level.name: level for level in (_EASY, _MEDIUM, _HARD)}


def level_of(par: int, spaces: int, given: Level) -> Level:
    """Find the level that a maze plays at. In extra room, the given level allows a higher par."""
    least, most = given.par[0], given.par[-1] * given.slowest(spaces)
    if least / _LEEWAY_BELOW <= par <= most * _LEEWAY_ABOVE:
        return given
    return min(LEVELS.values(), key=lambda level: min(abs(par - turns) for turns in level.par))


@dataclass(frozen=True)
class MazeSpec:
    """Says what is asked of a new maze: its level, and the room that it has to fill."""

    level: Level
    columns: int
    rows: int
    area: tuple[Cell, ...]
    finishes: int
    crossings: tuple[Cell, ...] = ()  # where corridors may pass from one letter to the next

    @property
    def scale(self) -> float:
        """Return how many times the level's usual room there is, but at least 1."""
        return max(len(self.area) / self.level.spaces, 1)

    @property
    def slowest(self) -> float:
        return self.level.slowest(len(self.area))

    @property
    def is_roomy(self) -> bool:
        """Say whether routes of the usual length would leave much of the room out."""
        return self.scale > 1.3

    @property
    def most_bare(self) -> float:
        """Return how many spaces may touch nothing. A shape gets more, for its narrow points."""
        return len(self.area) * (0.035 if self.is_roomy else 0.02)


class Shortfall(NamedTuple):
    weight: float  # how much it matters, for choosing among mazes that all fall short
    text: str


def shortfalls_in_structure(spec: MazeSpec, maze: Maze, routes: list[Route]) -> Iterator[Shortfall]:
    level = spec.level
    if len(routes) < level.routes:
        text = f"it has {counted(len(routes), 'route')}, not {level.routes} or more"
        yield Shortfall(1 - len(routes) / level.routes, text)
    doubles = {index for index, domino in enumerate(maze.dominoes) if domino.double}
    if not doubles:
        yield Shortfall(0.5, "it has no double")
    if level.has_plain_route and all(doubles.intersection(route) for route in routes):
        yield Shortfall(0.6, "every route has a double, so a beginner will often be blocked")
    share = len({index for route in routes for index in route}) / len(maze.dominoes)
    if share < _LEAST_ON_ROUTES:
        text = f"{percent(share)} of its dominoes are on a route, not {percent(_LEAST_ON_ROUTES)}"
        yield Shortfall(3 * (_LEAST_ON_ROUTES - share), text)
    cover = len(set(covered(maze)).difference(spec.crossings)) / len(spec.area)
    if cover < LEAST_COVER:
        text = f"it covers {percent(cover)} of its room, not {percent(LEAST_COVER)}"
        yield Shortfall(15 * (LEAST_COVER - cover), text)


def shortfalls_in_play(spec: MazeSpec, played: Outcome, strict: bool) -> Iterator[Shortfall]:
    """If `strict`, a maze must be so far inside its level that other dice would agree."""
    level = spec.level
    margin = 1 if strict else 0
    most_lost = (1 - level.win_rate) * (1 - 0.4 * margin)
    if 1 - played.win_rate > most_lost + 1e-9:  # allow for rounding
        text = f"a good player wins {percent(played.win_rate)}, not {percent(level.win_rate)}"
        yield Shortfall(0.01 + 15 * max(level.win_rate - played.win_rate, 0), text)
    if played.top_share > level.top_share - 0.05 * margin:
        text = f"{percent(played.top_share)} of wins take the same route"
        yield Shortfall(0.01 + 2 * max(played.top_share - level.top_share, 0), text)
    par = played.percentile(50) or 0
    least, most = level.par[0], int(level.par[-1] * spec.slowest)
    if not least * (1 + 0.04 * margin) <= par <= most * (1 - 0.04 * margin):
        text = f"its par is {par}, not {least} to {most}"
        yield Shortfall(0.01 + max(1 - par / least, par / most - 1, 0), text)
    p90, limit = played.percentile(90) or 0, level.p90 * spec.slowest
    if p90 > limit * (1 - 0.06 * margin):
        text = f"one win in ten takes over {p90} turns"
        yield Shortfall(0.01 + max(p90 / limit - 1, 0) / 2, text)
