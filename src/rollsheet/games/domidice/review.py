"""Checking a maze: its figures from simulated play, and advice."""

from collections.abc import Iterator

from rollsheet.games.domidice.advice import advise
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.levels import LEVELS
from rollsheet.games.domidice.notation import maze_of
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.games.domidice.simulation import Record, simulate
from rollsheet.games.game import Review
from rollsheet.layout.faults import Fault
from rollsheet.layout.picture import cells_inside
from rollsheet.phrases import counted

KEYS = ("map", "dominoes", "doubles", "route_length", "win_rate", "mean", "p10", "par", "p90")

_FAIR_WIN_RATE = 0.9
_PAR_TOLERANCE = 0.2


def review(layout: DomiDiceLayout, games: int, seed: int) -> Review:
    maze = maze_of(layout.map)
    record = simulate(maze, games, seed)
    doubles = sum(domino.double for domino in maze.dominoes)
    route = len(shortest_route(maze) or [])
    low, par, high = (record.percentile(percent) for percent in (10, 50, 90))
    rows = layout.map.split("\n")
    figures = (
        rows,
        len(maze.dominoes),
        doubles,
        route,
        record.win_rate,
        record.mean,
        low,
        par,
        high,
    )
    summary = [
        *rows,
        "",
        f"{counted(len(maze.dominoes), 'domino', 'dominoes')}, {counted(doubles, 'double')}; "
        f"the shortest route takes {route}",
        f"A good player wins {_percent(record.win_rate)} of {counted(games, 'game')}",
    ]
    if par:
        summary.append(
            f"Par {par}: 8 wins in 10 take {low} to {high} turns; the mean is {record.mean}"
        )
    shape = cells_inside(layout.shape) if layout.shape else None
    notes = [*_from_play(layout, record), *advise(maze, shape)]
    return Review(dict(zip(KEYS, figures, strict=True)), summary, notes, record.histogram())


def _percent(share: float) -> str:
    return f"{int(share * 100 + 1e-9)}%"  # rounded down, so that 100% means every game


def _from_play(layout: DomiDiceLayout, record: Record) -> Iterator[Fault]:
    if record.win_rate < _FAIR_WIN_RATE:
        yield Fault(
            f"only {_percent(record.win_rate)} of games can be won. Add spare dominoes, "
            "or take a double off the route.",
            ("map",),
        )
    if not (par := record.percentile(50)):
        return
    if layout.par and abs(layout.par - par) > par * _PAR_TOLERANCE:
        yield Fault(
            f"par is given as {layout.par}, but it plays as {par}. Set par = {par}.", ("par",)
        )
    nearest = min(LEVELS.values(), key=lambda level: min(abs(par - turns) for turns in level.par))
    if layout.level and layout.level != nearest.name:
        message = f'with par {par} it plays as {nearest.name}. Set level = "{nearest.name}".'
        yield Fault(message, ("level",))
