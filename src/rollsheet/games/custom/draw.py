"""A custom game's sheet: the banner with the dice, the areas, and the scoring rows."""

from rollsheet.dice.tray import frame_with_tray
from rollsheet.drawing import parts
from rollsheet.drawing.frame import Frame, FrameWords
from rollsheet.drawing.geometry import Size
from rollsheet.games.custom import words
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.paper.area_panel import AMPLE_SPACE_MM
from rollsheet.games.custom.paper.plan import Plan, plan_of
from rollsheet.games.custom.paper.ruler import ruler_for
from rollsheet.games.custom.script import script_of
from rollsheet.games.interface import Board, Context
from rollsheet.runtime.controls import controls

_SHRINKING = 1.25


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
    return frame_with_tray(design_of(layout).cup, context.room, frame_words, context.style)


def _plan(layout: CustomLayout, frame: Frame) -> Plan | None:
    return plan_of(design_of(layout), layout.labels.turns, ruler_for(frame), frame.body)


def space_mm(layout: CustomLayout, context: Context) -> float:
    frame = _frame(layout, context)
    plan = _plan(layout, frame) if frame.printed_mm(1) else None
    return min(frame.printed_mm(plan.smallest), AMPLE_SPACE_MM) if plan else 0


def draw(layout: CustomLayout, context: Context) -> Board:
    design, frame = design_of(layout), _frame(layout, context)
    plan = _plan(layout, frame)
    if plan is None:
        return _shrunk(layout, context)
    sheet = frame.new_sheet(layout.accent)
    parts.add_name_and_date(sheet, frame.names, layout.labels.name, layout.labels.date)
    frame.add_reminder(sheet)
    for panel, box in zip(plan.panels, plan.boxes, strict=True):
        panel.add_to(sheet, box, plan.side)
    frame.add_credit(sheet)
    own = {"end_turn": (layout.labels.end_turn, words.END_TURN)} if design.has_pass_button else {}
    on_screen = controls(frame, layout.labels, words.GOAL, own)
    return Board(sheet, frame.reminder, on_screen, script_of(layout, context.language))


def _shrunk(layout: CustomLayout, context: Context) -> Board:
    """A build refuses so small a room, but a report must show any board that was played."""
    larger = Size(*(length * _SHRINKING for length in context.room))
    board = draw(layout, context._replace(room=larger))
    board.sheet.scale /= _SHRINKING
    return board
