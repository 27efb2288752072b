"""Checking a maze: its figures from simulated play, and advice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rollsheet.game import Analysis
from rollsheet.games.domidice.advice import advise, advise_from_play
from rollsheet.games.domidice.generate.simulation import simulate
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.masks import cells_inside
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.phrases import counted, percent

_LONGEST_BAR = 40


@dataclass(frozen=True)
class CheckDetails:
    map: list[str]  # its rows, as tiled
    dominoes: int
    doubles: int
    route_length: int
    win_rate: float
    # Of the turns in won games; None if no game was won.
    mean: float | None
    p10: int | None
    par: int | None
    p90: int | None


def check(layout: DomiDiceLayout, games: Iterable[object], seed: int) -> Analysis[CheckDetails]:
    maze = maze_of(layout.map)
    played = simulate(maze, games, seed)
    doubles = sum(domino.double for domino in maze.dominoes)
    route = len(shortest_route(maze) or [])
    low, par, high = (played.percentile(share) for share in (10, 50, 90))
    rows = layout.map.split("\n")
    details = CheckDetails(
        rows, len(maze.dominoes), doubles, route, played.win_rate, played.mean, low, par, high
    )
    summary = [
        *rows,
        "",
        f"{counted(len(maze.dominoes), 'domino', 'dominoes')}, {counted(doubles, 'double')}; "
        f"the shortest route takes {route}",
        f"A good player wins {percent(played.win_rate)} of {counted(played.games, 'game')}",
    ]
    if par:
        summary.append(
            f"Par {par}: 8 wins in 10 take {low} to {high} turns; the mean is {played.mean}"
        )
    shape = cells_inside(layout.shape) if layout.shape else None
    notes = [*advise_from_play(layout, played), *advise(maze, shape)]
    histogram = played.histogram()
    for_editor = {"games": played.games, "histogram": histogram}
    return Analysis(details, [*summary, *_bar_chart(histogram)], notes, for_editor)


def _bar_chart(histogram: list[tuple[str, int]]) -> Iterator[str]:
    if histogram:
        yield from ("", f"{'Turns':>9}  Games won")
    most = max((games for _, games in histogram), default=0)
    for turns, games in histogram:
        yield f"{turns:>9}  {'#' * round(games * _LONGEST_BAR / most)} {games}"
