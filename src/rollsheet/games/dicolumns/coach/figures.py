"""What the coach scores: with one series of dice, and as a rule."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rollsheet import limits
from rollsheet.games.dicolumns.coach.player import Coach, coach_of
from rollsheet.games.dicolumns.layout import DiColumnsLayout
from rollsheet.games.dicolumns.series import rolls
from rollsheet.games.interface import Watch
from rollsheet.playing.dice_series import Roll, Rolls
from rollsheet.playing.percentiles import percentile

# Unless it is told how many, the coach plays the games in which it weighs about so many moves.
_MOVES_WEIGHED = 75_000
_FEWEST_GAMES, _USUAL_GAMES = 30, 500
_ROLLS_THAT_DIFFER = 4  # about so many are tried in looking ahead, whatever the die


class Figures(NamedTuple):
    games: int
    mean: float
    p10: int
    par: int
    p90: int


def moves(layout: DiColumnsLayout, rolled: Iterable[Roll]) -> list[str]:
    return coach_of(layout).play(rolled).fields


def par_with(layout: DiColumnsLayout, series: int) -> int:
    return _points(coach_of(layout), rolls(layout), series)


def figures(
    layout: DiColumnsLayout,
    games: int | None = None,
    seed: int = 0,
    watch: Watch = lambda games_over: None,
) -> Figures:
    """Play one series after another. With the seed 0, they are the series from 1 up."""
    coach, dice, scores = coach_of(layout), rolls(layout), list[int]()
    games = games or _quick_games(layout, coach)
    for game in range(1, games + 1):
        scores.append(_points(coach, dice, seed * limits.GAMES + game))
        watch(game)
    scores.sort()
    p10, par, p90 = (percentile(scores, percent) for percent in (10, 50, 90))
    return Figures(games, round(sum(scores) / games, 2), p10, par, p90)


# A class's sheets all have one series, and the editor checks the same board after each edit.
@lru_cache(maxsize=4 * _USUAL_GAMES)
def _points(coach: Coach, dice: Rolls, series: int) -> int:
    return coach.play(dice.endless(series)).points


def _quick_games(layout: DiColumnsLayout, coach: Coach) -> int:
    places = layout.board.columns + 1
    weighed = rolls(layout).turns * places
    if coach.method == "ahead":
        weighed *= _ROLLS_THAT_DIFFER * places
    return max(_FEWEST_GAMES, min(_MOVES_WEIGHED // weighed, _USUAL_GAMES))
