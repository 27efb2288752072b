"""Checking a pad's layout: what it holds, and who wins."""

from dataclasses import dataclass

from rollsheet.games.interface import Analysis, Watch
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import pad_of
from rollsheet.games.scorepad.slips import slips
from rollsheet.games.scorepad.words import quoted
from rollsheet.layout.messages import Finding
from rollsheet.wording.phrases import counted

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
    notes = slips(layout)
    if pad.total:
        summary.append(f"The {layout.winner} {quoted(pad.total)} wins.")
    else:
        advice = _NO_TOTAL.format(first=pad.lines[0].id, last=pad.lines[-1].id)
        notes.append(Finding(advice, ("rows",)))
    return Analysis(CheckDetails(), summary, notes)
