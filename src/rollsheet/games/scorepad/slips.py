"""What a valid pad most likely doesn't mean."""

from rollsheet.games.scorepad.layout import ScorePadLayout, pad_of
from rollsheet.layout.messages import Finding
from rollsheet.pads.pad import Pad
from rollsheet.pads.slips import bare_id, running_totals_of, slips_in_rows


def slips(layout: ScorePadLayout) -> list[Finding]:
    pad = pad_of(layout)
    has_results = any(not cell.is_box and not cell.is_shared for cell in pad.cells)
    notes = [no_total(pad)] if has_results and not pad.total else []
    return notes + slips_in_rows(pad, layout.rows)


def no_total(pad: Pad) -> Finding:
    own = [cell for cell in pad.cells if not cell.is_shared]
    results = [cell for cell in own if not cell.is_box]
    cause, example = "no row has a formula", f"sum({own[0].id}:{own[-1].id})"
    if results:
        function = "last" if results[0].key in running_totals_of(pad) else "sum"
        cause, example = "only repeated rows have formulas", f"{function}({bare_id(results[0])})"
    elif any(line.has_parts for line in pad.lines):
        example = f"sum({bare_id(own[-1])})"
    return Finding(
        f"{cause}, so nothing is added up and no winner is named. "
        f"End the pad with a total, such as {example}.",
        ("rows",),
    )
