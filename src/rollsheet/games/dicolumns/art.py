"""The columns and circled lines, as drawn on boards, rules pages and reports."""

import math
from collections.abc import Iterable, Mapping

from rollsheet.drawing.geometry import Box, around
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    LEFT_OUT,
    Group,
    Line,
    Paint,
    Polygon,
    Rect,
    Shape,
    Text,
    disc,
)
from rollsheet.games.dicolumns.layout import Board
from rollsheet.games.dicolumns.rules import Run
from rollsheet.layout.model import fill_in
from rollsheet.locale.language import Language, Plural
from rollsheet.playing.grid import Cell


def columns(
    box: Box, across: int, down: int, start: str, start_height: float
) -> tuple[list[Shape], dict[Cell, Box]]:
    """Draw columns that fill the box, each over a Start tab. Also give each space's box."""
    shapes: list[Shape] = []
    spaces = {}
    for number, tab in enumerate(start_tabs(box, across, start_height)):
        column = Box(tab.x, box.y, tab.width, box.height - start_height)
        radius = _radius(column)
        shapes.append(Rect(column, radius, Paint.PAPER, Paint.INK))
        for row, space in enumerate(column.rows(down)):
            spaces[Cell(row, number)] = space
            if row > 0:
                ends = (space.x + radius * 0.7, space.y), (space.right - radius * 0.7, space.y)
                shapes.append(Line(ends))
        x, rise = tab.center[0], start_height * 0.18
        arrow = ((x - rise * 1.3, tab.y + 0.1), (x, tab.y - rise), (x + rise * 1.3, tab.y + 0.1))
        shapes += [Polygon((arrow,), 0, Paint.ACCENT, Paint.ACCENT, 0.1), *start_tab(tab, start)]
    return shapes, dict(sorted(spaces.items()))


def die_face(board: Board) -> int:
    """Choose the number on a pictured die. An unusual die shows how many sides it has."""
    return 5 if board.die == 6 else board.die


def describe_board(board: Board, language: Language) -> str:
    # Translators: read aloud by screen readers. {columns} and {rows} are the next two messages.
    return language.say(
        "A board of {columns} and {rows}. Row 1 is the top; {START} is under row {last}.",
        columns=language.say(Plural("{count} column", "{count} columns"), count=board.columns),
        rows=language.say(Plural("{count} row", "{count} rows"), count=board.rows),
        last=board.rows,
    )


def start_tabs(box: Box, across: int, start_height: float) -> list[Box]:
    gap = min(box.width / across / 14, 1.5)
    row = box.cut_bottom(start_height * 0.76)[0]
    return [slot.inset(gap / 2, 0) for slot in row.columns(across)]


def start_tab(box: Box, word: str) -> list[Shape]:
    return [
        Rect(box, min(_radius(box), box.height / 3), Paint.ACCENT_AREA, Paint.ACCENT),
        Text(box.inset(0.6, 0.2), word, 9.5, Paint.ON_ACCENT, "bold", "center", if_small=LEFT_OUT),
    ]


def _radius(column: Box) -> float:
    return min(column.width / 6, 2.6)


def beads(box: Box, count: int) -> list[Shape]:
    """Draw a row of dots that shows a line's length at a glance."""
    pitch = min(box.width / count, 2.4)
    centers = ((box.right - pitch * (n + 0.5), box.center[1]) for n in range(count))
    return [
        disc(around(center, pitch * 0.72, pitch * 0.72), Paint.SOFT_ACCENT) for center in centers
    ]


def describe_circled(scored: Iterable[Run], line_label: str, language: Language) -> str:
    lines = []
    for run in scored:
        first, last = Cell.named(run.cells[0]), Cell.named(run.cells[-1])
        # Translators: {line} is such as "4 in a row", and {value} the number that it is made of.
        line = language.say(
            "{line} of {value}s, from row {row}, column {column} "
            "to row {last_row}, column {last_column}",
            line=fill_in(line_label, length=run.length),
            value=run.value,
            **first.from_one,
            last_row=last.row + 1,
            last_column=last.column + 1,
        )
        lines.append(line)
    if not lines:
        return language.say("Nothing is circled.")
    return language.say("Circled: {lines}.", lines="; ".join(lines))


def circled(scored: Iterable[Run], boxes: Mapping[str, Box]) -> list[Shape]:
    shapes: list[Shape] = []
    for run in scored:
        first, last = boxes[run.cells[0]], boxes[run.cells[-1]]
        (x0, y0), (x1, y1) = first.center, last.center
        width = min(first.width, first.height) * 0.74
        loop = around((0, 0), math.dist((x0, y0), (x1, y1)) + width, width)
        ring = Rect(loop, width / 2, None, Paint.ACCENT, min(BOLD_LINE, width / 12))
        angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
        shapes.append(Group((ring,), ((x0 + x1) / 2, (y0 + y1) / 2), angle=angle))
    return shapes
