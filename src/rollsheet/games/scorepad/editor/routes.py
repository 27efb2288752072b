"""What the pad's controls in this folder ask of Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from rollsheet import limits
from rollsheet.games.interface import Context, EditorControls, EditorRoute
from rollsheet.games.scorepad.layout import ScorePadLayout, pad_of, tally_of
from rollsheet.games.scorepad.score import score
from rollsheet.games.scorepad.slips import slips
from rollsheet.layout.keys import Table
from rollsheet.layout.messages import Finding
from rollsheet.layout.validate import validate
from rollsheet.pads.entries import written
from rollsheet.pads.pad import Cell
from rollsheet.pads.rows import rounds_of
from rollsheet.playing.values import Values

_LONGEST_ENTRY = 20
_STANDINGS = {
    "empty": "Nothing is entered yet. Type into the boxes under a row.",
    "playing": "The game goes on.",
    "finished": "The game has ended.",
    "invalid": "Nobody leads until this is corrected.",
}


class _TryRequest(Table):
    data: dict[str, Any]
    players: int = Field(ge=1, le=limits.PLAYERS)
    entries: dict[str, Annotated[str, Field(max_length=_LONGEST_ENTRY)]]  # by spot


def _try(request: _TryRequest) -> dict[str, Any]:
    """Work out tried entries as `score` would. trying.js describes the answer."""
    layout = validate(request.data, ["scorepad"], lambda _: ScorePadLayout).layout
    if layout is None:
        standing = "The results follow once no fault is left."
        return {"results": {}, "closed": [], "leftOut": [], "problems": [], "standing": standing}

    players = range(1, request.players + 1)
    cells = {cell.field(player): cell for cell in pad_of(layout).cells for player in players}
    spots = {cell.field(n): _spot(layout, cell, n) for cell in cells.values() for n in players}
    boxes = [field for field, cell in cells.items() if cell.is_box]
    entries = {field: request.entries.get(spots[field], "") for field in boxes}
    # With a name, each takes part from the start, so a check across the players waits for them all.
    values = Values(entries | {f"player{player}": f"Player {player}" for player in players})
    tally = tally_of(layout, request.players, values)
    scored = score(layout, Context(players=request.players), values)

    results = {spots[field]: text for field, text in scored.totals.items()}
    for field, cell in cells.items():
        if cell.printed is not None:
            results[spots[field]] = written(cell.printed, cell.decimals)
    problems = [
        {
            "row": cells[problem.cells[0]].key[0],
            "spots": [spots[field] for field in problem.cells],
            "message": problem.message,
        }
        for problem in scored.problems
    ]
    detail = scored.problems[0].message if scored.problems else scored.result
    return {
        "results": results,
        "closed": sorted(spots[field] for field in tally.closed),
        "leftOut": [spots[field] for field, cell in cells.items() if cell.is_left_out],
        "problems": problems,
        "standing": f"{_STANDINGS[scored.state]} {detail}".strip(),
    }


def _spot(layout: ScorePadLayout, cell: Cell, player: int) -> str:
    """Name a field by its place, which the page knows even while an id is half typed."""
    row = int(cell.key[0])
    round = rounds_of(layout.rows[row]).index(cell.round)
    return f"{row}.{cell.part}.{round}.{0 if cell.is_shared else player}"


def _inspect(
    draft: Mapping[str, Any], layout: ScorePadLayout | None
) -> tuple[dict[str, Any], list[Finding]]:
    """Give the key of the total's formula, which some advice offers to change, and the advice."""
    if layout is None:
        return {"total": None}, []
    total = pad_of(layout).total
    return {"total": ("rows", *total.key, "formula") if total else None}, slips(layout)


CONTROLS = EditorControls(
    Path(__file__).parent, routes={"try": EditorRoute(_TryRequest, _try)}, inspect=_inspect
)
