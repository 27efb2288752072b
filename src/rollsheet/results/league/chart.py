"""A chart of how each player's points grew from round to round. The leaders' lines have names."""

import math
from collections.abc import Iterator, Sequence

from rollsheet.drawing.geometry import Box, Point, around
from rollsheet.drawing.shapes import (
    HEAVY_LINE,
    OUTLINE,
    PLAYER_PAINTS,
    Line,
    Paint,
    Shape,
    Text,
    disc,
    figure,
)
from rollsheet.locale.language import Language
from rollsheet.results.league.standings import LeaguePlayer, best_rounds
from rollsheet.wording.phrases import shown

_NAMES_WIDTH = 44.0
_NAME_HEIGHT = 5.6
_LETTER_WIDTH = 1.7
_MOST_LINES = 60
_MOST_DOTS = 20
_MOST_STEPS = 5  # between the grid's lowest line and its highest
_ROUND_NUMBERS = [digit * 10**power for power in range(12) for digit in (1, 2, 5)]


def chart(
    box: Box,
    rounds: Sequence[str],
    players: Sequence[LeaguePlayer],
    best: int | None,
    language: Language,
) -> Shape:
    _, plot = box.cut_right(_NAMES_WIDTH)
    _, plot = plot.cut_left(9)  # for the points
    _, plot = plot.cut_bottom(7)  # for the rounds' names
    _, plot = plot.cut_top(3)
    step = next(each for each in _ROUND_NUMBERS if players[0].points <= _MOST_STEPS * each)
    top = max(math.ceil(players[0].points / step), 1) * step

    def at(number: int, points: int) -> Point:
        return plot.x + plot.width * number / len(rounds), plot.bottom - plot.height * points / top

    def path(player: LeaguePlayer) -> tuple[Point, ...]:
        totals = (sum(best_rounds(player.rounds[:n], best)) for n in range(len(rounds) + 1))
        return tuple(at(number, points) for number, points in enumerate(totals))

    shapes: list[Shape] = []
    for points in range(0, top + 1, step):
        left, right = at(0, points), at(len(rounds), points)
        label = Box(box.x, left[1] - 2, 7.5, 4)
        shapes.append(Line((left, right), Paint.SOFT_ACCENT, dashed=bool(points)))
        shapes.append(Text(label, str(points), 8, Paint.MUTED, align="right"))
    # Only so many rounds are named as have room, counting back from the last.
    widest = min(max(len(name) for name in rounds), 24) * _LETTER_WIDTH + 5
    apart = math.ceil(widest * len(rounds) / plot.width)
    for number in range(len(rounds), 0, -apart):
        x, y = at(number, 0)
        width = min(apart * plot.width / len(rounds), 2 * (x - box.x), 2 * _NAMES_WIDTH) - 1
        label = around((x, y + 4.2), width, 5.4)
        shapes.append(Line(((x, y), (x, y + 1.2)), Paint.MUTED))
        shapes.append(Text(label, shown(rounds[number - 1]), 8, Paint.MUTED, align="center"))
    leaders = players[: len(PLAYER_PAINTS)]
    shapes += [Line(path(each), weight=OUTLINE) for each in players[len(leaders) : _MOST_LINES]]
    shapes += _leaders(leaders, [path(leader) for leader in leaders], plot)
    # Translators: screen readers say this in place of a chart. {players} is such as "Ann 12, Bo 9".
    description = language.say(
        "A line for each player. The highest end at {players}.",
        players=", ".join(f"{shown(each.player)} {each.points}" for each in leaders),
    )
    return figure(description, *shapes)


def _leaders(
    players: Sequence[LeaguePlayer], paths: Sequence[tuple[Point, ...]], plot: Box
) -> Iterator[Shape]:
    """Each name stands by the end of its line, as near as the others let it."""
    heights: list[float] = []
    for place, path in enumerate(paths):
        lowest = plot.bottom - (len(paths) - place - 0.5) * _NAME_HEIGHT
        _, end = path[-1]
        y = min(end, lowest)
        if heights:
            y = max(y, heights[-1] + _NAME_HEIGHT)
        heights.append(y)
    rows = list(zip(players, paths, heights, PLAYER_PAINTS, strict=False))
    for player, path, y, paint in reversed(rows):  # so that the best is drawn on top
        yield Line(path, paint, HEAVY_LINE * 0.8)
        dots = path[1:] if len(path) <= _MOST_DOTS else path[-1:]
        yield from (disc(around(point, 2.2, 2.2), paint) for point in dots)
        yield Line((path[-1], (plot.right + 5, y)), paint, OUTLINE)
        room = Box(plot.right + 6, y - _NAME_HEIGHT / 2, _NAMES_WIDTH - 6, _NAME_HEIGHT)
        yield Text(room, shown(player.player), 11, paint, "bold")
