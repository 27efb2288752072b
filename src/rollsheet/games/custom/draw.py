"""A custom game's sheet: the banner with the dice, the areas, and the scoring rows."""

from rollsheet.dice.cup import TURNS
from rollsheet.drawing import parts
from rollsheet.drawing.fields import Role
from rollsheet.drawing.frame import Frame, FrameWords, plan_frame
from rollsheet.drawing.shapes import Paint, Text
from rollsheet.games.custom import words
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.script import script_of
from rollsheet.games.interface import Board, Context
from rollsheet.pads.words import name_of
from rollsheet.runtime.controls import controls


def _frame(layout: CustomLayout, context: Context) -> Frame:
    labels, credit = layout.labels, context.language.say(words.CREDIT)
    frame_words = FrameWords(
        layout.title,
        layout.subtitle,
        labels.reminder,
        credit,
        layout.author,
        labels.roll,
        context.series_name,
    )
    return plan_frame(context.room, frame_words, context.style, len(design_of(layout).cup.dice))


def _side(layout: CustomLayout, frame: Frame) -> float:
    areas = design_of(layout).areas
    height = sum(area.height + 1 for area in areas)
    return min(frame.body.height / height, frame.body.width * 0.7 / max(a.width for a in areas))


def space_mm(layout: CustomLayout, context: Context) -> float:
    frame = _frame(layout, context)
    return frame.printed_mm(_side(layout, frame))


def draw(layout: CustomLayout, context: Context) -> Board:
    design, frame, language = design_of(layout), _frame(layout, context), context.language
    sheet, side = frame.new_sheet(layout.accent, [1] * len(frame.dice)), _side(layout, frame)
    parts.add_name_and_date(sheet, frame.names, layout.labels.name, layout.labels.date)
    frame.add_reminder(sheet)
    table, rest = frame.body.cut_right(frame.body.width * 0.28)
    for area in design.areas:
        label, rest = rest.cut_top(side)
        sheet.draw(Text(label, area.label, 9, Paint.ACCENT))
        for space in area.open_spaces:
            box = rest._replace(width=side, height=side)
            box = box.moved(space.cell.column * side, space.cell.row * side)
            tooltip = words.place_of(area, space, language)
            parts.add_box(sheet, box, space.field, tooltip, Role.SPACE, 2)
        rest = rest.cut_top(side * area.height)[1]
    boxes = [
        (
            cell.field(1),
            name_of(design.pad, cell, language),
            Role.SPACE if cell.is_box else Role.RESULT,
        )
        for cell in design.pad.cells
        if cell.has_field
    ]
    boxes += [(TURNS, layout.labels.turns, Role.MARK)] * design.counts_turns
    for (field, name, role), row in zip(boxes, table.rows(max(len(boxes), 12)), strict=False):
        caption, box = row.columns(2)
        sheet.draw(Text(caption, name, 8))
        parts.add_box(sheet, box, field, name, role, 3)
    frame.add_credit(sheet)
    own = {"end_turn": (layout.labels.end_turn, words.END_TURN)} if design.has_pass_button else {}
    on_screen = controls(frame, layout.labels, words.GOAL, own)
    return Board(sheet, frame.reminder, on_screen, script_of(layout, language))
