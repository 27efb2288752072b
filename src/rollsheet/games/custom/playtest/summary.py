"""A playtest in words and tables, for the terminal."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.playtest.figures import (
    PlayerFigures,
    Spread,
    figures_of,
    results_of,
    unused_spaces,
)
from rollsheet.games.custom.playtest.games import USUAL_GAMES, Playtest
from rollsheet.pads.pad import Cell
from rollsheet.wording.phrases import counted, listed, percent, shown

_MOST_ROWS, _MOST_NAMED = 40, 8
_LONGEST_LABEL = 30
_NONE = "-"

Line = tuple[str, str, str]  # of the table: what it is, and that for each player


def summary(test: Playtest, is_usual: bool) -> Iterator[str]:
    """`is_usual` says that nobody asked for a number of games."""
    design = test.design
    yield f"A greedy and a random player each played {counted(test.games, 'game')}."
    if is_usual and test.games < USUAL_GAMES:
        yield f"That is fewer than {USUAL_GAMES:,}, to be quick. For surer figures, use --games."
    yield ""
    players = figures_of(test.greedy, design), figures_of(test.random, design)
    yield from _aligned(list(_table(design, *players)))
    yield ""
    yield from _never_used(test)
    yield from _assumptions(test)


def label_of(design: Design, cell: Cell) -> str:
    line = design.pad.lines[cell.line]
    return shown(" ".join(filter(None, (line.label, cell.label))) or cell.id, _LONGEST_LABEL)


def _table(design: Design, greedy: PlayerFigures, random: PlayerFigures) -> Iterator[Line]:
    def line(label: str, text_for: Callable[[PlayerFigures], str]) -> Line:
        return label, text_for(greedy), text_for(random)

    def points(cell: Cell) -> Line:
        return line(f"  {label_of(design, cell)}", lambda own: _number(own["rows"].get(cell.id)))

    def filled(area: Area) -> Line:
        spaces = area.open_spaces
        return line(
            f"  {shown(area.label, _LONGEST_LABEL)}, of {len(spaces)}",
            lambda own: _number(sum(own["use"][space.field] for space in spaces)),
        )

    yield "", "Greedy", "Random"
    if design.pad.total:
        yield line("Mean score", lambda own: _mean(own["score"]))
        yield line("  8 games in 10", lambda own: _usual(own["score"]))
        yield line("  Worst and best", lambda own: _extremes(own["score"]))
    yield line("Mean turns" if design.cup.dice else "Mean entries", lambda own: _mean(own["turns"]))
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
    elif areas := [a for a in design.areas if a.takes is None and not a.is_free]:
        yield f"Without takes, any roll let the players write what they liked in {labels(areas)}."
    if free := [area for area in design.areas if area.is_free]:
        yield f"The players wrote nothing in a free area: {labels(free)}."
    if any(cell.is_box and cell.has_field for cell in design.pad.cells):
        yield "The players left the boxes in the rows blank."
