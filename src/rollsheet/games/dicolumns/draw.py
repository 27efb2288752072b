"""The DiColumns board: columns on the left, Re-Rolls and the scoring table on the right."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field
from rollsheet.drawing.frame import Frame, FrameWords, plan_frame
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import FieldSpot, Paint, Text, figure
from rollsheet.games.dicolumns import art, words
from rollsheet.games.dicolumns.layout import DiColumnsLayout
from rollsheet.games.dicolumns.script import script
from rollsheet.games.dicolumns.side_panels import (
    PADDING,
    SidePanels,
    add_side_panels,
    plan_side_panels,
    space_field,
)
from rollsheet.games.interface import Board, Context
from rollsheet.layout.model import fill_in
from rollsheet.locale.language import Language, Plural
from rollsheet.playing.grid import Cell
from rollsheet.runtime.controls import button, controls
from rollsheet.wording.phrases import article

_LARGEST_SPACE = 32.0
_MOST_STRETCH = 1.35  # how much taller than wide a space may be, or wider than tall
_LARGE_START_HEIGHT = 11.0


class Plan(NamedTuple):
    frame: Frame
    side: SidePanels
    columns: Box
    start_height: float
    start_word: Box | None  # under all the tabs, where large print doesn't fit on them
    space: float


def plan(layout: DiColumnsLayout, context: Context) -> Plan:
    board, large = layout.board, context.large
    frame = plan_frame(context.room, _frame_words(layout, context), context.style, dice=1)
    side = plan_side_panels(layout, frame.body, large)
    inner = side.left_over.inset(PADDING)
    start_height, start_word = _LARGE_START_HEIGHT if large else art.START_HEIGHT, None

    def space() -> tuple[float, float]:
        width = min(inner.width / board.columns, _LARGEST_SPACE)
        height = min((inner.height - start_height) / board.rows, _LARGEST_SPACE)
        return min(width, height * _MOST_STRETCH), min(height, width * _MOST_STRETCH)

    if large and large.width(layout.labels.start, "bold") > space()[0] - 2.8:
        (start_word, inner), start_height = inner.cut_bottom(large.line(layout.labels.start)), 6
    width, height = space()
    columns = inner.centered(width * board.columns, height * board.rows + start_height)
    start_word = start_word and start_word._replace(y=columns.bottom)
    return Plan(frame, side, columns, start_height, start_word, min(width, height))


def space_mm(layout: DiColumnsLayout, context: Context) -> float:
    planned = plan(layout, context)
    # Spaces larger than this are no reason to turn the paper.
    return min(planned.frame.printed_mm(planned.space), 12)


def draw(layout: DiColumnsLayout, context: Context) -> Board:
    planned = plan(layout, context)
    frame, labels, board, language = planned.frame, layout.labels, layout.board, context.language
    sheet = frame.new_sheet(layout.accent, [5 if board.die == 6 else board.die])
    parts.add_name_and_date(sheet, frame.names, labels.name, labels.date)
    frame.add_reminder(sheet)
    on_tabs = "" if planned.start_word else labels.start
    columns, spaces = art.columns(
        planned.columns, board.columns, board.rows, on_tabs, planned.start_height
    )
    if planned.start_word:
        columns.append(Text(planned.start_word, labels.start, 9.5, Paint.ACCENT, "bold", "center"))
    sheet.draw(
        parts.panel(planned.side.left_over), figure(art.described(board, language), *columns)
    )
    for cell, box in spaces.items():
        tooltip = _tooltip(cell, board.rows, language)
        sheet.fields.append(space_field(layout, box, cell.name, tooltip))
    # The board fills from the bottom up.
    sheet.draw(*(FieldSpot(cell.name) for cell in sorted(spaces, key=lambda cell: -cell.row)))
    add_side_panels(sheet, layout, planned.side)
    frame.add_credit(sheet)
    buttons = _start_buttons(layout, planned, on_tabs)
    on_screen = [*controls(frame, labels, words.GOAL), *buttons]
    return Board(sheet, frame.reminder, on_screen, script(layout))


def _frame_words(layout: DiColumnsLayout, context: Context) -> FrameWords:
    die, labels, series = layout.board.die, layout.labels, context.series_name
    reminder = labels.reminder.replace(" a {die}-sided", f" {article(die)} {{die}}-sided")
    reminder, credit = fill_in(reminder, die=die), context.language.say(words.CREDIT)
    return FrameWords(
        layout.title, layout.subtitle, reminder, credit, layout.author, labels.roll, series
    )


def _tooltip(cell: Cell, rows: int, language: Language) -> str:
    if not (under := rows - 1 - cell.row):
        return language.say("Row {row}, column {column}, right above {START}", **cell.from_one)
    tooltip = Plural(
        "Row {row}, column {column}, with {count} space under it",
        "Row {row}, column {column}, with {count} spaces under it",
    )
    return language.say(tooltip, count=under, **cell.from_one)


def _start_buttons(layout: DiColumnsLayout, planned: Plan, caption: str) -> Iterator[Field]:
    tabs = art.start_tabs(planned.columns, layout.board.columns, planned.start_height)
    language = planned.frame.style.language
    for column, box in enumerate(tabs):
        look = art.start_tab(Box(0, 0, box.width, box.height), caption)
        tooltip = language.say("Drop the roll into column {column}", column=column + 1)
        tab = button(f"start{column + 1}", box, caption, tooltip, Paint.TINT, look)
        yield tab._replace(stands_for=Cell(layout.board.rows - 1, column).name)
