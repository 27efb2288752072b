"""A score pad: the banner with the date, the tables, and any room for notes."""

from collections.abc import Iterator

from rollsheet.dice.tray import with_dice_on_screen
from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Text, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.interface import Board, Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, rolls_in
from rollsheet.games.scorepad.paper import across_table, down_table
from rollsheet.games.scorepad.paper.across_plan import AcrossPlan
from rollsheet.games.scorepad.paper.boxes import line_under
from rollsheet.games.scorepad.paper.plan import plan
from rollsheet.games.scorepad.script import script_of
from rollsheet.runtime.controls import controls

_BETWEEN_NOTES = 8.5


def draw(layout: ScorePadLayout, context: Context) -> Board:
    planned = plan(layout, context)
    frame, pad = planned.setting.frame, planned.setting.pad
    sheet = frame.new_sheet(layout.accent, dice=[])
    _add_date(sheet, frame.banner.beside, layout.labels.date)
    frame.add_reminder(sheet)
    if isinstance(planned, AcrossPlan):
        across_table.add_tables(sheet, planned)
    else:
        down_table.add_tables(sheet, planned)
    if planned.notes:
        sheet.draw(*_notes(planned.notes, context.language.say("Your notes")))
    frame.add_credit(sheet)
    goal = words.WINNER[layout.winner] if pad.total else words.GOAL
    on_screen = controls(with_dice_on_screen(frame, rolls_in(layout).cup), layout.labels, goal)
    return Board(sheet, frame.reminder, on_screen, script_of(layout, context))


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
