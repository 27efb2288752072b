"""The DiColumns board: columns on the left, Re-Rolls and the scoring table on the right."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Paint, Rect, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.game import Board, Context
from rollsheet.games.dicolumns import art, words
from rollsheet.games.dicolumns.layout import DiColumnsLayout, reroll_names, scoring_table
from rollsheet.games.dicolumns.script import script
from rollsheet.grid import Cell
from rollsheet.layout.model import fill_in
from rollsheet.phrases import article
from rollsheet.runtime.controls import button, controls

_SIDE_WIDTH = 42.0
_PADDING = 2.5
_LARGEST_SPACE = 32.0
_MOST_STRETCH = 1.35  # how much taller than wide a space may be, or wider than tall
_HEADING = 6.0
_TOTAL = 13.0
_SMALLEST_TABLE_ROW = 5.5
_TWO_LINE_ROW = 13.0
_SHORT_WORD = 7  # letters that fit beside the total's box


@dataclass(frozen=True)
class Plan:
    frame: parts.Frame
    panel: Box
    columns: Box
    rerolls: Box | None
    tables: list[Box]  # a long scoring table is printed in several columns
    space: float


def plan(layout: DiColumnsLayout, room: Size) -> Plan:
    frame, board = parts.frame(room, dice=1), layout.board
    reroll_height = _HEADING + 4.5 + _reroll_rows(layout) * _reroll_side(layout) + 2 * _PADDING
    reroll_height = reroll_height if board.rerolls else 0
    spare = frame.body.height - reroll_height - parts.GAP - _HEADING - _TOTAL - 3 * _PADDING
    side_columns = math.ceil(len(layout.scoring) / max(spare // _SMALLEST_TABLE_ROW, 1))
    side, panel = frame.body.cut_right(_SIDE_WIDTH * side_columns, parts.GAP)
    rerolls, table = side.cut_top(reroll_height, parts.GAP) if board.rerolls else (None, side)
    inner = panel.inset(_PADDING)
    width = min(inner.width / board.columns, _LARGEST_SPACE)
    height = min((inner.height - art.START_HEIGHT) / board.rows, _LARGEST_SPACE)
    width, height = min(width, height * _MOST_STRETCH), min(height, width * _MOST_STRETCH)
    columns = inner.centered(width * board.columns, height * board.rows + art.START_HEIGHT)
    return Plan(frame, panel, columns, rerolls, table.columns(side_columns), min(width, height))


def space_mm(layout: DiColumnsLayout, context: Context) -> float:
    planned = plan(layout, context.room)
    # Spaces larger than this are no reason to turn the paper.
    return min(planned.frame.printed_mm(planned.space), 12)


def draw(layout: DiColumnsLayout, context: Context) -> Board:
    planned = plan(layout, context.room)
    frame, labels, board = planned.frame, layout.labels, layout.board
    sheet = Sheet(frame.size, frame.scale, layout.accent)
    columns, spaces = art.columns(planned.columns, board.columns, board.rows, labels.start)
    reminder = labels.reminder.replace(" a {die}-sided", f" {article(board.die)} {{die}}-sided")
    sheet.draw(
        *parts.banner(frame.banner, frame.heading, layout.title, layout.subtitle),
        *parts.tumbling_dice(frame.dice, [5 if board.die == 6 else board.die]),
        parts.reminder(frame.reminder, fill_in(reminder, die=board.die)),
        parts.panel(planned.panel),
        *columns,
        *parts.credit(frame.credit, words.CREDIT, layout.author),
    )
    parts.add_name_and_date(sheet, frame.names, labels.name, labels.date)
    for cell, box in spaces.items():
        _add_space(sheet, layout, box, cell.name, cell.place.capitalize())
    if planned.rerolls:
        _add_rerolls(sheet, layout, planned.rerolls)
    _add_scoring(sheet, layout, planned.tables)
    on_screen = [*controls(frame, labels, words.STATUS["goal"]), *_start_buttons(layout, planned)]
    return Board(sheet, frame.reminder, on_screen, script(layout))


def _start_buttons(layout: DiColumnsLayout, planned: Plan) -> Iterator[Field]:
    caption = layout.labels.start
    for column, box in enumerate(art.start_tabs(planned.columns, layout.board.columns)):
        look = art.start_tab(Box(0, 0, box.width, box.height), caption)
        tooltip = f"Drop the roll into column {column + 1}"
        tab = button(f"start{column + 1}", box, caption, tooltip, Paint.TINT, look)
        yield replace(tab, stands_for=Cell(layout.board.rows - 1, column).name)


def _reroll_rows(layout: DiColumnsLayout) -> int:
    return 1 if layout.board.rerolls <= 4 else 2


def _rerolls_across(layout: DiColumnsLayout) -> int:
    return max(math.ceil(layout.board.rerolls / _reroll_rows(layout)), 1)


def _reroll_side(layout: DiColumnsLayout) -> float:
    return (_SIDE_WIDTH - 2 * _PADDING + 1) / max(_rerolls_across(layout), 3)


def _add_space(sheet: Sheet, layout: DiColumnsLayout, box: Box, name: str, tooltip: str) -> None:
    digits = len(str(layout.board.die))
    size = parts.digit_size(box.centered(*[min(box.width, box.height)] * 2), digits)
    area = box.inset(box.width / 25, parts.SEAM / 2)
    sheet.fields.append(Field(name, area, tooltip, size, Role.SPACE, max_length=digits))


def _add_heading(sheet: Sheet, box: Box, heading: str) -> Box:
    """Draw a panel with a heading, and return the room under the heading."""
    top, rest = box.inset(_PADDING).cut_top(_HEADING)
    sheet.draw(
        parts.panel(box), Text(top._replace(y=top.y - 0.6), heading, 12, Paint.ACCENT, "title")
    )
    return rest


def _add_rerolls(sheet: Sheet, layout: DiColumnsLayout, box: Box) -> None:
    tip, rest = _add_heading(sheet, box, layout.labels.rerolls).cut_top(3.6, gap=1.4)
    sheet.draw(Text(tip, layout.labels.reroll_tip, 6.8, Paint.MUTED))
    side, across = _reroll_side(layout), _rerolls_across(layout)
    for index, name in enumerate(reroll_names(layout)):
        row, column = divmod(index, across)
        square = Box(rest.x + column * side, rest.y + row * side, side - 1, side - 1)
        sheet.draw(Rect(square, side / 6, Paint.PAPER, Paint.INK))
        _add_space(sheet, layout, square, name, f"Re-Roll {index + 1}")


def _add_scoring(sheet: Sheet, layout: DiColumnsLayout, tables: list[Box]) -> None:
    inner = _add_heading(sheet, tables[0].joined(tables[-1]), layout.labels.scoring)
    total, body = inner.cut_bottom(_TOTAL, gap=_PADDING)
    table = scoring_table(layout)
    down = math.ceil(len(table) / len(tables))
    body = body._replace(height=min(body.height, down * 25))
    slots = [row for column in body.columns(len(tables), 2 * _PADDING) for row in column.rows(down)]
    for (length, points), slot in zip(table.items(), slots, strict=False):
        _add_table_row(sheet, layout, slot, length, points)
    box, caption = total.cut_right(23, gap=1.5)
    if len(layout.labels.total) > _SHORT_WORD:
        caption, box = total.cut_top(4.4, gap=0.2)
    sheet.draw(Text(caption, layout.labels.total, 12, Paint.ACCENT, "title", "right"))
    parts.add_box(
        sheet, box, "total", "Total score", Role.RESULT, _digits(layout) + 1, stands_out=True
    )


def _digits(layout: DiColumnsLayout) -> int:
    return len(str(max(layout.scoring.values()))) + 1


def _add_table_row(
    sheet: Sheet, layout: DiColumnsLayout, box: Box, length: int, points: int
) -> None:
    if box.height >= _TWO_LINE_ROW:
        caption, row = box.centered(box.width, min(box.height - 1, 17)).cut_top(4.6, gap=0.6)
        beads, caption = caption.cut_right(14.5, gap=1)
        sheet.draw(*art.beads(beads, length))
        widths = (10.5, 14.5)
    else:
        caption, row = box.inset(0, 0.4).cut_left(10, gap=0.6)
        widths = (6.5, 10.0)
    count, row = row.cut_left(widths[0], gap=0.4)
    product, factor = row.cut_right(widths[1], gap=0.4)
    sheet.draw(
        Text(caption, fill_in(layout.labels.line, length=length), 8.5, face="bold"),
        # No-break spaces keep the sum on one line.
        Text(factor, f"×\xa0{points}\xa0=", 8, Paint.INK, align="center"),
    )
    parts.add_box(sheet, count, f"count{length}", f"How many lines of {length}", Role.RESULT, 2)
    parts.add_box(
        sheet,
        product,
        f"points{length}",
        f"Points for lines of {length}",
        Role.RESULT,
        _digits(layout),
    )
