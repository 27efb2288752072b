"""Checking a pad's layout: what it holds, and rows that change nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from rollsheet.game import Analysis, Watch
from rollsheet.games.scorepad.formula.tree import rows_in
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad, pad_of
from rollsheet.games.scorepad.words import name_of
from rollsheet.layout.messages import LayoutMessage
from rollsheet.locale.language import ENGLISH
from rollsheet.phrases import counted

_NO_TOTAL = (
    "no row has a formula, so nothing is added up and no winner is named. "
    "End the pad with one, such as sum({first}:{last})."
)


@dataclass(frozen=True)
class CheckDetails:
    """A pad has no figures of its own."""


def check(layout: ScorePadLayout, games: int, seed: int, watch: Watch) -> Analysis[CheckDetails]:
    pad = pad_of(layout.rows)
    computed = sum(line.formula is not None for line in pad.lines)
    summary = [
        f"{counted(len(pad.lines) - computed, 'row')} to fill in and "
        f"{counted(computed, 'formula')}, for {counted(layout.players, 'player')}."
    ]
    if pad.total:
        summary.append(f'The {layout.winner} "{name_of(pad.total, ENGLISH)}" wins.')
        notes = [*_not_counted(pad, pad.total)]
    else:
        advice = _NO_TOTAL.format(first=pad.lines[0].id, last=pad.lines[-1].id)
        notes = [LayoutMessage(advice, ("rows",))]
    return Analysis(CheckDetails(), summary, notes)


def _not_counted(pad: Pad, total: Line) -> Iterator[LayoutMessage]:
    """Most likely, the row was added and the formula forgotten."""
    needed = {total.number - 1}
    for place, line in reversed([*enumerate(pad.lines)]):
        if place in needed and line.formula is not None:
            needed.update(rows_in(line.formula))
    left_out = [line for place, line in enumerate(pad.lines) if place not in needed]
    first_of_each = {line.source: line for line in reversed(left_out) if line.formula is None}
    for source, line in reversed(first_of_each.items()):
        remedy = f"name {line.id} in a formula"
        if line.number > total.number:
            remedy = f"move it up, and {remedy}"
        yield LayoutMessage(
            f'"{name_of(line, ENGLISH)}" does not count towards "{name_of(total, ENGLISH)}". '
            f"If it should, {remedy}.",
            ("rows", source, "label"),
        )
