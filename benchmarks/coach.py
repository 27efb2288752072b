"""The DiColumns coach beside plainer players, and beside perfect play on small boards."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.measuring import Row
from rollsheet.wording.phrases import counted
from tests.support.dicolumns_players import Game, at_random, greedy, stacker
from tests.support.layouts import columns

_PLAYERS = {"at random": at_random, "greedy": greedy, "stacker": stacker}
_OTHER_BOARDS = [
    columns(columns=7, rows=3, rerolls=2),
    columns(columns=3, rows=8, rerolls=5, die=8),
    columns({2: 10, 3: 30, 4: 80, 5: 200}, columns=5, rows=5, rerolls=0),
    columns(columns=6, rows=7, die=12),
]
_SMALL_BOARDS = [
    columns(columns=3, rows=3, rerolls=1),
    columns(columns=3, rows=4, rerolls=2, die=3),
    columns(columns=4, rows=3, rerolls=2, die=2),
]


def rows() -> Iterator[Row]:
    own, others = _means(Game("dicolumns"), games=2000)
    yield Row("Mean score, standard board", _listed(others), f"{own:.0f}", "≥ 380", own >= 380)
    for game in map(Game, _OTHER_BOARDS):
        own, others = _means(game, games=200)
        work = f"Mean score, {_name(game)}"
        yield Row(work, _listed(others), f"{own:.0f}", "> greedy", own > others["greedy"])
    for game in map(Game, _SMALL_BOARDS):
        best = game.best_mean()
        share, against = game.coach_mean() / best, f"perfect play {best:.1f}"
        yield Row(f"Exact mean, {_name(game)}", against, f"{share:.1%}", "≥ 97%", share >= 0.97)


def _means(game: Game, games: int) -> tuple[float, dict[str, float]]:
    """All get the series from 1 up."""
    all_series, random = range(1, games + 1), Random(0)
    others = {
        name: mean(game.score(player, series, random) for series in all_series)
        for name, player in _PLAYERS.items()
    }
    return mean(map(game.coach_score, all_series)), others


def _listed(means: dict[str, float]) -> str:
    return ", ".join(f"{name} {points:.0f}" for name, points in means.items())


def _name(game: Game) -> str:
    board = game.board
    return f"{board.columns} × {board.rows}, {board.die} sides, {counted(board.rerolls, 'Re-Roll')}"
