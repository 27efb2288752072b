"""A score pad: the banner with the date, the tables, and any room for notes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Text, tagged
from rollsheet.drawing.sheet import Script, Sheet
from rollsheet.games.interface import Board, Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.formula.tree import for_the_script
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad
from rollsheet.games.scorepad.plan import plan
from rollsheet.games.scorepad.rules import TOO_LARGE
from rollsheet.games.scorepad.table import TablePainter, line_under
from rollsheet.locale.language import Language
from rollsheet.runtime.controls import controls

_BETWEEN_NOTES = 8.5
_LONGEST_LABEL = 24  # in the status line


def draw(layout: ScorePadLayout, context: Context) -> Board:
    planned = plan(layout, context)
    frame, pad = planned.frame, planned.pad
    sheet = frame.new_sheet(layout.accent, dice=[])
    _add_date(sheet, frame.banner.beside, layout.labels.date)
    frame.add_reminder(sheet)
    painter = TablePainter(sheet, planned, context.players, layout.labels.name)
    if planned.names:
        painter.add_names_panel(planned.names)
    for table in planned.tables:
        painter.add(table)
    if planned.notes:
        sheet.draw(*_notes(planned.notes, context.language.say("Your notes")))
    frame.add_credit(sheet)
    goal = words.WINNER[layout.winner] if pad.total else words.GOAL
    on_screen = controls(frame, layout.labels, goal)
    return Board(sheet, frame.reminder, on_screen, _script(layout, pad, context.language))


def _script(layout: ScorePadLayout, pad: Pad, language: Language) -> Script:
    """Gather what play.js needs to know about the pad."""
    data = {
        "lines": [_line_for_the_script(line, language) for line in pad.lines],
        "total": pad.total.place if pad.total else None,
        "lowestWins": layout.winner == "lowest",
        "tooLarge": TOO_LARGE,
    }
    folder = Path(__file__).parent
    files = folder / "formula" / "evaluate.js", folder / "play.js"
    return Script(layout.game, files, words.STATUS, data)


def _line_for_the_script(line: Line, language: Language) -> dict[str, Any]:
    names = {"id": line.id, "row": words.name_of(line, language, _LONGEST_LABEL)}
    if line.formula is not None:
        return {**names, "formula": for_the_script(line.formula)}
    allowed = {"values": line.values} if line.values else {"least": line.least, "most": line.most}
    return {**names, **allowed, "rule": words.rule_of(line, language, is_short=True)}


def _add_date(sheet: Sheet, beside: Box, label: str) -> None:
    plate = beside.cut_left(2)[1]
    if not sheet.large:
        plate = plate.inset(0, 0.6)
    caption, blank = plate.inset(1.6, 0.1).cut_top(LINE if sheet.large else 4.4)
    sheet.draw(Rect(plate, 2, Paint.PAPER, Paint.ACCENT_AREA))
    with sheet.tagging("P"):
        sheet.draw(Text(caption, label, 7, Paint.MUTED, "bold"))
        tooltip, box = sheet.language.say("The date"), blank.inset(0, 0.5)
        sheet.add_field(Field("date", box, tooltip, 10, align="left", shrinks=not sheet.large))


def _notes(box: Box, heading: str) -> Iterator[Shape]:
    top, rest = box.inset(3.6, 2).cut_top(7)
    yield Rect(box, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE)
    yield tagged("H2", Text(top, heading, 10.5, Paint.ACCENT, "title"))
    for row in rest.rows(max(round(rest.height / _BETWEEN_NOTES), 1)):
        yield line_under(row.moved(0, -1.5))
