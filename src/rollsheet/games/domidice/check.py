"""Checking a maze: its figures from simulated play, and advice."""

from collections.abc import Iterator
from dataclasses import dataclass

from rollsheet.games.domidice.advice.from_play import advise_from_play
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.maze.routes import MOST_ROUTES, find_routes
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.games.domidice.simulation.games import Outcome, dice_of_check, simulate
from rollsheet.games.interface import Analysis, Watch
from rollsheet.limits import USUAL_GAMES
from rollsheet.playing.grid import cell_names
from rollsheet.wording.phrases import counted, percent

_LONGEST_BAR = 40


@dataclass(frozen=True)
class CheckDetails:
    map: list[str]  # its rows, as tiled
    dominoes: int
    doubles: int
    route_length: int
    win_rate: float
    # The next four describe the turns of the games that were won. They are None if none was.
    mean: float | None
    p10: int | None
    par: int | None
    p90: int | None
    route: list[str]  # the spaces of a shortest one, in order
    routes: int  # counted up to MOST_ROUTES
    novice_win_rate: float


def check(
    layout: DomiDiceLayout, games: int | None, seed: int, watch: Watch
) -> Analysis[CheckDetails]:
    maze, games = maze_of(layout.map), games or USUAL_GAMES
    routes, shortest = find_routes(maze), shortest_route(maze) or []
    dice = dice_of_check(seed)
    # Each game is played twice, so each player's games count for half of the progress.
    played = simulate(maze, routes, games, dice, lambda over: watch(over // 2))
    by_novice = simulate(
        maze, routes, played.games, dice, lambda over: watch((games + over) // 2), novice=True
    )
    details = CheckDetails(
        map=layout.map.split("\n"),
        dominoes=len(maze.dominoes),
        doubles=sum(domino.double for domino in maze.dominoes),
        route_length=len(shortest),
        win_rate=played.win_rate,
        mean=played.mean,
        p10=played.percentile(10),
        par=played.percentile(50),
        p90=played.percentile(90),
        route=cell_names(maze.spaces_along(shortest)),
        routes=len(routes),
        novice_win_rate=by_novice.win_rate,
    )
    notes = advise_from_play(layout, played, watch)
    for_editor = {
        "games": played.games,
        "histogram": played.histogram(),
        "most_routes": MOST_ROUTES,
    }
    return Analysis(details, list(_summary(details, played)), notes, for_editor)


def _summary(details: CheckDetails, played: Outcome) -> Iterator[str]:
    yield from details.map
    yield ""
    routes = counted(details.routes, "route")
    if details.routes == MOST_ROUTES:
        routes += " or more"
    yield (
        f"{counted(details.dominoes, 'domino', 'dominoes')}, {counted(details.doubles, 'double')}, "
        f"{routes}; the shortest route takes {details.route_length}"
    )
    yield (
        f"A good player wins {percent(played.win_rate)} of {counted(played.games, 'game')}, "
        f"and a novice {percent(details.novice_win_rate)}"
    )
    if played.given_up:
        yield f"{counted(played.given_up, 'game')} went on too long to finish, and count as lost"
    if details.par and 1 < details.routes < MOST_ROUTES:
        yield f"The most used route takes {percent(played.top_share)} of the wins"
    if details.par:
        yield (
            f"Par {details.par}: 8 wins in 10 take {details.p10} to {details.p90} turns; "
            f"the mean is {details.mean}"
        )
        yield from _bar_chart(played.histogram())


def _bar_chart(histogram: list[tuple[str, int]]) -> Iterator[str]:
    yield ""
    yield f"{'Turns':>9}  Games won"
    most = max(games for _, games in histogram)
    for turns, games in histogram:
        yield f"{turns:>9}  {'#' * round(games * _LONGEST_BAR / most)} {games}"
