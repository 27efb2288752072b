"""A table in which to record each board's result."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rollsheet.document.book.entries import Entry
from rollsheet.document.book.parts import Imprint, Part, link_to
from rollsheet.document.model import Page
from rollsheet.drawing.fields import Field
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Align, Paint, Rect, Text, linked, tagged
from rollsheet.drawing.sheet import Sheet, Style
from rollsheet.games.registry import GAMES
from rollsheet.wording.phrases import in_one_line, shortened

_HEAD = 8.0
_LEAST_ROW, _LEAST_LARGE_ROW, _MOST_ROW = 6.4, 10.0, 12.0
_LEAST_FOR_NAME_AND_DATE, _LEAST_FOR_LARGE_NAME_AND_DATE = 42, 57
_HIGHEST_FIELD = 7.0  # a reader sizes the type by it
_LONGEST_SHORT_NAME = 16
_BLANKS = ("result", "name", "date")


class _Column(NamedTuple):
    key: str
    heading: str
    width: float


def results_pages(
    imprint: Imprint, room: Size, entries: Sequence[Entry], has_fields: bool
) -> list[Page]:
    style, say = imprint.style, imprint.style.language.say
    part = Part(imprint, room, say("Results"), say("Write down how each game went."))
    most = (part.body.height - _HEAD) / (_LEAST_LARGE_ROW if style.large else _LEAST_ROW)
    columns = _columns(entries, style, part.body.width)
    pages = part.pages(entries, most, partial(_draw, columns, has_fields))
    return [page._replace(name=f"results{number}") for number, page in enumerate(pages, 1)]


def _columns(entries: Sequence[Entry], style: Style, width: float) -> list[_Column]:
    say, large, labels = style.language.say, style.large, entries[0].labels
    answers = [entry.answer for entry in entries if entry.answer]
    # Translators: over a narrow column of a table.
    page, result = say("Page"), say("Result")
    headings = {"page": page, "result": result}
    if answers:
        target, puzzles_result = answers[0].headings
        if puzzles_result and len(answers) == len(entries):
            result = puzzles_result
        headings = {"page": page, "target": target, "result": result}
    columns = []
    for key, heading in headings.items():
        least = 20 if key == "result" else 13
        needed = large.width(shortened(heading, 14), "bold") + 3 if large else 0
        columns.append(_Column(key, shortened(heading, 14), max(least, needed)))
    left = width - math.fsum(column.width for column in columns)
    has_long_names = any(entry.own_name for entry in entries)
    first = max(left * (0.45 if has_long_names else 0.33), 44 if large else 0)
    if left - first < (_LEAST_FOR_LARGE_NAME_AND_DATE if large else _LEAST_FOR_NAME_AND_DATE):
        first = left
    else:
        columns.append(_Column("name", shortened(labels.name, 14), (left - first) * 0.6))
        columns.append(_Column("date", shortened(labels.date, 9), (left - first) * 0.4))
    # Translators: over a column of boards' names, such as "Maze 3".
    return [_Column("board", say("Board"), first), *columns]


def _cells(row: Box, columns: Sequence[_Column]) -> list[tuple[_Column, Box]]:
    cells = []
    for column in columns:
        cell, row = row.cut_left(column.width)
        cells.append((column, cell.inset(1, 0.5)))
    return cells


def _draw(
    columns: Sequence[_Column], has_fields: bool, sheet: Sheet, body: Box, entries: Sequence[Entry]
) -> None:
    head, rest = body.cut_top(_HEAD)
    height = min(rest.height, _MOST_ROW * len(entries))
    rows = rest.cut_top(height)[0].rows(len(entries))
    sheet.draw(Rect(head.joined(rows[-1]).inset(0, -0.5), 3, Paint.TINT, Paint.TINT, HAIRLINE))
    with sheet.tagging("Table"):
        with sheet.tagging("THead"), sheet.tagging("TR"):
            for (key, heading, _), cell in _cells(head, columns):
                align: Align = "left" if key == "board" else "center"
                box = cell.inset(1.5, 0) if key == "board" else cell
                sheet.draw(tagged("TH", Text(box, heading, 9, Paint.ACCENT, "bold", align)))
        with sheet.tagging("TBody"):
            for number, (entry, row) in enumerate(zip(entries, rows, strict=True), 1):
                with sheet.tagging("TR"):
                    for column, cell in _cells(row, columns):
                        _add_cell(sheet, column, cell, entry, number if has_fields else None)


def _add_cell(sheet: Sheet, column: _Column, cell: Box, entry: Entry, row: int | None) -> None:
    """Draw one cell. A blank to write in gets a field if `row` is given."""
    link = link_to(sheet, cell, entry.name, entry.page_number)
    if column.key == "board":
        game = GAMES[entry.edition.layout.game]
        shorter = entry.name if entry.maze else game.title
        if game.is_ones_own:
            shorter = shortened(entry.name, _LONGEST_SHORT_NAME)
        if_small = Text(cell.inset(1.5, 0), shorter, 9.5, face="bold")
        whole_name = shortened(in_one_line(entry.name, entry.own_name))
        text = if_small._replace(text=whole_name, if_small=if_small)
        sheet.draw(tagged("TH", linked(link, text)))
    elif column.key in _BLANKS:
        with sheet.tagging("TD"):
            sheet.draw(Rect(cell, 1.4, Paint.PAPER, Paint.FAINT, HAIRLINE))
            if row:
                tooltip = f"{column.heading}: {link.description}"
                align: Align = "center" if column.key == "result" else "left"
                box = cell.centered(cell.width - 1.2, min(cell.height - 0.6, _HIGHEST_FIELD))
                name, shrinks = f"{column.key}{row}", not sheet.large
                sheet.add_field(Field(name, box, tooltip, align=align, shrinks=shrinks))
    else:
        target = entry.answer.target if entry.answer else None
        value = entry.page_number if column.key == "page" else target
        sheet.draw(tagged("TD", Text(cell, str(value or ""), 9.5, align="center")))
