"""Checking a pad's layout: what it holds, when it ends, and who wins."""

import re
from dataclasses import dataclass

from rollsheet.games.interface import Analysis, Watch
from rollsheet.games.scorepad.layout import ScorePadLayout, has_teams, pad_of
from rollsheet.games.scorepad.slips import no_total, slips
from rollsheet.pads.words import quoted
from rollsheet.wording.phrases import counted, shown


@dataclass(frozen=True)
class CheckDetails:
    """A pad has no figures of its own."""


def check(
    layout: ScorePadLayout, games: int | None, seed: int, watch: Watch
) -> Analysis[CheckDetails]:
    pad = pad_of(layout)
    to_fill_in = sum(any(cell.is_box for cell in line.cells) for line in pad.lines)
    formulas = len({cell.key for cell in pad.cells if not cell.is_box})
    columns = counted(layout.players, "team" if has_teams(layout) else "player")
    summary = [
        f"{counted(to_fill_in, 'row')} to fill in and {counted(formulas, 'formula')}, "
        f"for {columns}."
    ]
    if layout.ends:
        summary.append(
            f"The game ends with the round in which {shown(layout.ends, 100)} holds, "
            "or else when the pad is full."
        )
    if pad.total:
        summary.append(f"The {layout.winner} {quoted(pad, pad.total)} wins.")
    if pad.total and layout.tiebreak:
        summary.append(f"A tie goes to {', and then to '.join(map(_better, layout.tiebreak))}.")
    notes = slips(layout)
    if not any(not cell.is_box and not cell.is_shared for cell in pad.cells):
        notes.append(no_total(pad))
    return Analysis(CheckDetails(), summary, notes)


def _better(tiebreak: str) -> str:
    if negated := re.fullmatch(r"- *(\w+|\w*\([^()]*\))", tiebreak.strip()):
        return f"the lower {shown(negated[1])}"
    return f"the higher {shown(tiebreak)}"
