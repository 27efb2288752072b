"""A playtest in words and tables, for the terminal."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from statistics import stdev

from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.playtest.figures import (
    PlayerFigures,
    Spread,
    figures_of,
    label_of,
    needs_what_is_left_blank,
    results_of,
    unused_spaces,
)
from rollsheet.games.custom.playtest.games import Playtest
from rollsheet.limits import USUAL_GAMES
from rollsheet.pads.pad import Cell
from rollsheet.wording.phrases import counted, listed, percent, shown

_MOST_ROWS, _MOST_NAMED = 40, 8
_FEWEST_FOR_A_SPREAD = 5  # games
_NONE = "-"

Line = tuple[str, str, str]  # of the table: what it is, and that for each player


def summary(test: Playtest, is_usual: bool) -> Iterator[str]:
    """`is_usual` says that nobody asked for a number of games."""
    if not test.games:
        yield (
            "This game is too slow to play in a few seconds. "
            "To wait for it, use --games 1 with the command `rollsheet check`."
        )
        return
    yield f"A greedy and a random player each played {counted(test.games, 'game')}."
    if is_usual and test.games < USUAL_GAMES:
        yield (
            f"That is fewer than {USUAL_GAMES:,}, to be quick. "
            "For surer figures, use --games with the command `rollsheet check`."
        )
    yield ""
    yield from _aligned(list(_table(test)))
    yield ""
    yield from _never_used(test)
    yield from _assumptions(test)


def _table(test: Playtest) -> Iterator[Line]:
    design = test.design
    greedy, random = figures_of(test.greedy, design), figures_of(test.random, design)

    def line(label: str, text_for: Callable[[PlayerFigures], str]) -> Line:
        return label, text_for(greedy), text_for(random)

    def points(cell: Cell) -> Line:
        return line(f"  {label_of(design, cell)}", lambda own: _number(own["rows"].get(cell.id)))

    def filled(area: Area) -> Line:
        spaces = area.open_spaces
        return line(
            f"  {shown(area.label)}, of {len(spaces)}",
            lambda own: _number(math.fsum(own["use"][space.field] for space in spaces)),
        )

    has_spread = test.games >= _FEWEST_FOR_A_SPREAD
    yield "", "Greedy", "Random"
    if design.pad.total:
        yield line("Mean score", lambda own: _mean(own["score"]))
    if design.pad.total and has_spread:
        yield "  Give or take", _margin(test.greedy.scores), _margin(test.random.scores)
        yield line("  8 games in 10", lambda own: _usual(own["score"]))
        yield line("  Worst and best", lambda own: _extremes(own["score"]))
    yield line("Mean turns" if design.cup.dice else "Mean entries", lambda own: _mean(own["turns"]))
    if has_spread:
        yield line("  8 games in 10", lambda own: _usual(own["turns"]))
    if greedy["cut_off"] or random["cut_off"]:
        yield line("  Games that didn't end", lambda own: f"{own['cut_off']:,}")
    if not design.cup.is_loose:
        yield line("Rolls that fit nowhere", lambda own: _share(own["no_fit_rate"]))
    if rows := [cell for cell in results_of(design) if cell is not design.pad.total]:
        yield "Mean points", "", ""
        yield from map(points, rows[:_MOST_ROWS])
        if len(rows) > _MOST_ROWS:
            yield f"  And {len(rows) - _MOST_ROWS:,} more", "", ""
    yield "Mean spaces filled", "", ""
    yield from (filled(area) for area in design.areas if area.open_spaces and not area.is_free)


def _aligned(lines: Sequence[Line]) -> Iterator[str]:
    left, middle, right = (max(map(len, column)) for column in zip(*lines, strict=True))
    for label, greedy, random in lines:
        yield f"{label:<{left}}   {greedy:>{middle}}   {random:>{right}}".rstrip()


def _number(number: float | None) -> str:
    return _NONE if number is None else f"{number:,.1f}"


def _share(share: float) -> str:
    return "under 1%" if 0 < share < 0.01 else percent(share)


def _mean(spread: Spread | None) -> str:
    return _number(spread["mean"] if spread else None)


def _margin(scores: Sequence[Fraction]) -> str:
    """Say how far chance may have moved the mean: two standard errors."""
    if len(scores) < _FEWEST_FOR_A_SPREAD:
        return _NONE
    return _number(2 * stdev(map(float, scores)) / math.sqrt(len(scores)))


def _usual(spread: Spread | None) -> str:
    return _between(spread["p10"], spread["p90"]) if spread else _NONE


def _extremes(spread: Spread | None) -> str:
    return f"{spread['least']:,} and {spread['most']:,}" if spread else _NONE


def _between(low: float, high: float) -> str:
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def _never_used(test: Playtest) -> Iterator[str]:
    unused = unused_spaces(test)
    if not unused:
        yield "Every space was used in some game."
    for area, spaces in groupby(unused, test.design.area_of):
        yield f"Never used in {shown(area.label)}: {_named(area, list(spaces))}."


def _named(area: Area, spaces: Sequence[Space]) -> str:
    if len(spaces) == len(area.open_spaces):
        return "all its spaces"
    names = [space.field.removeprefix(f"{area.id}_") for space in spaces]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return listed(names)


def _assumptions(test: Playtest) -> Iterator[str]:
    """Say where the simulated players do less, or more, than people would."""
    design = test.design

    def labels(areas: Sequence[Area]) -> str:
        return listed([shown(area.label) for area in areas])

    if not design.cup.dice:
        yield "This game has no dice, so the players wrote whatever the rules allow."
    elif design.cup.is_loose:
        yield "No area has takes, so the players ignored the dice, and made one entry in a turn."
        yield "They wrote whatever the rules allow, so people's scores will differ."
    elif areas := [a for a in design.areas if a.takes is None and not a.is_free]:
        yield f"Without takes, any roll let the players write what they liked in {labels(areas)}."
    if free := [area for area in design.areas if area.is_free]:
        yield f"The players wrote nothing in a free area: {labels(free)}."
    if any(cell.is_box and cell.has_field for cell in design.pad.cells):
        yield "The players left the boxes in the rows blank."
    ends = design.pad.ends
    if ends is not None and needs_what_is_left_blank(design, ends):
        yield "The end depends on what they left blank, so people's games may be shorter."
    if test.has_overlooked:
        yield f"To be quick, the greedy player tried at most {test.most_tried} moves for an entry."
