"""Checking a maze: its figures from simulated play, and advice."""

from collections.abc import Iterable

from rollsheet.game import Review
from rollsheet.games.domidice.advice import advise, advise_from_play
from rollsheet.games.domidice.generate.simulation import simulate
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.masks import cells_inside
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.phrases import counted, percent

KEYS = ("map", "dominoes", "doubles", "route_length", "win_rate", "mean", "p10", "par", "p90")


def review(layout: DomiDiceLayout, games: Iterable[object], seed: int) -> Review:
    maze = maze_of(layout.map)
    record = simulate(maze, games, seed)
    doubles = sum(domino.double for domino in maze.dominoes)
    route = len(shortest_route(maze) or [])
    low, par, high = (record.percentile(share) for share in (10, 50, 90))
    rows = layout.map.split("\n")
    figures = {
        "map": rows,
        "dominoes": len(maze.dominoes),
        "doubles": doubles,
        "route_length": route,
        "win_rate": record.win_rate,
        "mean": record.mean,
        "p10": low,
        "par": par,
        "p90": high,
    }
    summary = [
        *rows,
        "",
        f"{counted(len(maze.dominoes), 'domino', 'dominoes')}, {counted(doubles, 'double')}; "
        f"the shortest route takes {route}",
        f"A good player wins {percent(record.win_rate)} of {counted(record.games, 'game')}",
    ]
    if par:
        summary.append(
            f"Par {par}: 8 wins in 10 take {low} to {high} turns; the mean is {record.mean}"
        )
    shape = cells_inside(layout.shape) if layout.shape else None
    notes = [*advise_from_play(layout, record), *advise(maze, shape)]
    return Review(figures, summary, notes, record.games, record.histogram())
