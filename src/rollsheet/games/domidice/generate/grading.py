"""Where a maze falls short of its level."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.games.domidice.generate.levels import LEAST_COVER, LEAST_ON_ROUTES
from rollsheet.games.domidice.generate.spec import MazeSpec
from rollsheet.games.domidice.maze.figures import covered, share_on_routes
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.outcome import Outcome
from rollsheet.wording.phrases import counted, percent


class Shortfall(NamedTuple):
    weight: float  # how much it matters, for choosing among mazes that all fall short
    text: str


def in_structure(spec: MazeSpec, maze: Maze, routes: list[Route]) -> Iterator[Shortfall]:
    level = spec.level
    if len(routes) < level.routes:
        text = f"it has {counted(len(routes), 'route')}, not {level.routes} or more"
        yield Shortfall(1 - len(routes) / level.routes, text)
    doubles = {index for index, domino in enumerate(maze.dominoes) if domino.double}
    if not doubles:
        yield Shortfall(0.5, "it has no double")
    if level.has_plain_route and not any(map(doubles.isdisjoint, routes)):
        yield Shortfall(0.6, "every route has a double, so a beginner will often be blocked")
    if (share := share_on_routes(maze, routes)) < LEAST_ON_ROUTES:
        text = f"{percent(share)} of its dominoes are on a route, not {percent(LEAST_ON_ROUTES)}"
        yield Shortfall(3 * (LEAST_ON_ROUTES - share), text)
    if (cover := len(set(covered(maze)).difference(spec.crossings)) / len(spec.area)) < LEAST_COVER:
        text = f"it covers {percent(cover)} of its room, not {percent(LEAST_COVER)}"
        yield Shortfall(15 * (LEAST_COVER - cover), text)


def in_play(spec: MazeSpec, played: Outcome, margin: bool) -> Iterator[Shortfall]:
    """With a margin, a maze must be so far inside its level that other dice would agree."""
    level = spec.level
    if 1 - played.win_rate > (1 - level.win_rate) * (0.6 if margin else 1) + 1e-9:
        text = f"a good player wins {percent(played.win_rate)}, not {percent(level.win_rate)}"
        yield Shortfall(0.01 + 15 * max(level.win_rate - played.win_rate, 0), text)
    if played.top_share > level.top_share - 0.05 * margin:
        text = f"{percent(played.top_share)} of wins take the same route"
        yield Shortfall(0.01 + 2 * max(played.top_share - level.top_share, 0), text)
    par, slow = played.percentile(50) or 0, played.percentile(90) or 0
    least, most = level.par[0], int(level.par[-1] * spec.slowest)
    if not least * (1 + 0.04 * margin) <= par <= most * (1 - 0.04 * margin):
        text = f"its par is {par}, not {least} to {most}"
        yield Shortfall(0.01 + max(1 - par / least, par / most - 1, 0), text)
    if slow > (limit := level.p90 * spec.slowest) * (1 - 0.06 * margin):
        text = f"one win in ten takes over {slow} turns"
        yield Shortfall(0.01 + max(slow / limit - 1, 0) / 2, text)
