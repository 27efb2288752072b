"""The DiColumns rules page, with the layout's own numbers and diagrams."""

import math
from collections.abc import Mapping
from functools import partial

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, Paint, Rect, Shape, Text, figure, tagged
from rollsheet.game import Card, Rules
from rollsheet.games.dicolumns import art
from rollsheet.games.dicolumns.layout import DiColumnsLayout, scoring_table, variant
from rollsheet.games.dicolumns.rules import counts, lines, open_spaces, runs
from rollsheet.games.dicolumns.words import RULES, RULES_SUBTITLE
from rollsheet.grid import Cell, all_cells
from rollsheet.layout.model import fill_in
from rollsheet.phrases import article, counted, listed
from rollsheet.seeded_random import SeededRandom

_START_WIDTH, _START_HEIGHT = 10, 5.5
_READABLE_SIDE = 7  # spaces


def rules(layout: DiColumnsLayout) -> Rules:
    board, table = layout.board, scoring_table(layout)
    numbers = {**dict(board), "shortest": min(table)}
    numbers |= {"a_board": article(board.columns), "a_die": article(board.die)}
    corner = _readable_part(layout)
    example = _example(corner)
    scored = runs(example, corner.board.columns, corner.board.rows, table)
    found = {length: count for length, count in counts(scored, table).items() if count}
    terms = " + ".join(f"{count} × {table[length]}" for length, count in found.items())
    numbers["lengths"] = listed([*dict.fromkeys(str(run.length) for run in scored)])
    numbers["sums"] = f"{terms} = {sum(run.points for run in scored)}"
    diagrams = {
        "goal": partial(_goal, layout),
        "turn": partial(_open_spaces, corner, example),
        "rerolls" if board.rerolls else "no_rerolls": partial(_rerolls, layout),
        "lines": partial(_directions, layout),
        "points": partial(_points, layout),
        "example" if scored else "no_example": partial(_scored, corner, example),
    }
    cards = [
        Card(RULES[key][0], RULES[key][1].format(**numbers), diagram, 2 if "example" in key else 4)
        for key, diagram in diagrams.items()
    ]
    return Rules(RULES_SUBTITLE.format(**numbers), cards, variant(layout), dice=(6, 4))


def _readable_part(layout: DiColumnsLayout) -> DiColumnsLayout:
    """As much of a large board as a card can show with its numbers, and with one scoring line."""
    most = max(_READABLE_SIDE, min(scoring_table(layout)))
    size = {"columns": min(layout.board.columns, most), "rows": min(layout.board.rows, most)}
    return layout.model_copy(update={"board": layout.board.model_copy(update=size)})


def _example(layout: DiColumnsLayout) -> dict[Cell, int]:
    """A full board with a line up, one across and one aslant, as far as they fit."""
    board, table = layout.board, scoring_table(layout)
    random, shortest = SeededRandom(1), min(table)
    written: dict[Cell, int] = {}
    every = lines(board.columns, board.rows)
    wishes = [
        ([line for line in every if line[0].column == line[1].column], shortest + 2, 3),
        ([line for line in every if line[0].row == line[1].row], shortest + 1, 6),
        ([line[::-1] for line in every if line[1] == line[0].step(1, -1)][::-1], shortest, 5),
    ]
    for candidates, wanted, number in wishes:
        for line in candidates:
            free = [cell for cell in line if cell not in written]
            free = free[-wanted:] if line[0].column == line[1].column else free[:wanted]
            if len(free) >= shortest and line.index(free[-1]) - line.index(free[0]) < len(free):
                written |= dict.fromkeys(free, (number - 1) % board.die + 1)
                break
    for cell in all_cells(board.columns, board.rows):
        if cell not in written:
            near = [written.get(cell.step(y, x)) for y in (-1, 0, 1) for x in (-1, 0, 1)]
            written[cell] = min(random.shuffled(range(1, board.die + 1)), key=near.count)
    return written


def _board(
    layout: DiColumnsLayout, box: Box, columns: int, rows: int, written: Mapping[Cell, int]
) -> tuple[list[Shape], dict[str, Box]]:
    height = min((box.height - _START_HEIGHT) / rows, box.width / columns, 12)
    width = min(max(height * 1.6, _START_WIDTH), box.width / columns)
    area = box.centered(width * columns, height * rows + _START_HEIGHT)
    shapes, spaces = art.columns(area, columns, rows, layout.labels.start, _START_HEIGHT)
    shapes += [parts.number(spaces[cell], str(value)) for cell, value in written.items()]
    return shapes, {cell.name: space for cell, space in spaces.items()}


def _goal(layout: DiColumnsLayout, box: Box) -> list[Shape]:
    board = layout.board
    left, right = box.cut_left(box.width * 0.3, gap=2)
    columns, _ = _board(layout, right, board.columns, board.rows, {})
    die = parts.die(left.centered(20, 20), 5 if board.die == 6 else board.die, -10)
    return [figure(f"A die and the empty board. {art.described(board)}", die, *columns)]


def _open_spaces(layout: DiColumnsLayout, example: Mapping[Cell, int], box: Box) -> list[Shape]:
    board = layout.board
    heights = [min(height, board.rows - 1) for height in (3, 1, 0, 2)]
    written = {
        cell: value
        for cell, value in example.items()
        if board.rows - cell.row <= heights[cell.column % len(heights)]
    }
    shapes, spaces = _board(layout, box, board.columns, board.rows, written)
    for cell in open_spaces(written, board.columns, board.rows):
        side = min(spaces[cell.name][2:]) * 0.66
        ring = spaces[cell.name].centered(side, side)
        shapes.append(Rect(ring, side / 2, Paint.HIGHLIGHT, Paint.ACCENT, min(BOLD_LINE, side / 8)))
    filled = listed([str(heights[column % len(heights)]) for column in range(board.columns)])
    description = (
        f"A game in progress. From the left, the columns hold {filled} numbers. In each column, "
        "the lowest empty space has a ring."
    )
    return [figure(description, *shapes)]


def _rerolls(layout: DiColumnsLayout, box: Box) -> list[Shape]:
    count = layout.board.rerolls
    if not count:
        return [figure("A die.", parts.die(box.centered(24, 24), 2, 9))]
    side = min(box.width / count - 1.5, 14)
    top, bottom = box.centered(box.width, side + 21).cut_top(18, gap=3)
    squares = bottom.centered((side + 1.5) * count - 1.5, side).columns(count, 1.5)
    shapes: list[Shape] = [
        parts.die(top.centered(18, 18), 2, 9),
        *(Rect(square, side / 6, Paint.PAPER, Paint.INK) for square in squares),
        parts.number(squares[0], "2"),
    ]
    boxes = counted(count, "Re-Roll box", "Re-Roll boxes")
    return [figure(f"A die shows 2, and the 2 is written in the first of {boxes}.", *shapes)]


def _directions(layout: DiColumnsLayout, box: Box) -> list[Shape]:
    side = min(table := scoring_table(layout))
    number = min(layout.board.die, 6)  # two digits would not fit inside the ring
    shapes: list[Shape] = []
    for slot, (down, across) in zip(box.columns(3, 3), ((0, 1), (1, 0), (1, 1)), strict=True):
        line = [
            Cell(side - 1 - n * down, n * across + side // 2 * (1 - across)) for n in range(side)
        ]
        written = dict.fromkeys(line, number)
        columns, spaces = _board(layout, slot, side, side, written)
        # Faint numbers hold the line up, as no number may float.
        columns += [
            parts.number(spaces[under.name], str(sum(under) % (number - 1) + 1), Paint.FAINT)
            for cell in line
            for under in (Cell(row, cell.column) for row in range(cell.row + 1, side))
            if under not in written
        ]
        shapes += [*columns, *art.circled(runs(written, side, side, table), spaces)]
    description = (
        f"Three small boards, each with {side} in a row of {number}s circled: across, up, and on "
        "a diagonal."
    )
    return [figure(description, *shapes)]


def _points(layout: DiColumnsLayout, box: Box) -> list[Shape]:
    table = scoring_table(layout)
    across = math.ceil(len(table) / 6)
    down = math.ceil(len(table) / across)
    area = box.centered(min(box.width, 56 * across), min(box.height, down * 10))
    slots = [row for column in area.columns(across, 1.5) for row in column.rows(down, 1.2)]
    rows = []
    for (length, points), slot in zip(table.items(), slots, strict=False):
        left, right = slot.inset(min(slot.width / 16, 3), 0.3).cut_left(slot.width * 0.5, gap=0.5)
        cells: list[Shape] = [
            Rect(slot, 2, Paint.PAPER, Paint.FAINT, HAIRLINE),
            tagged("TH", Text(left, fill_in(layout.labels.line, length=length), 10, face="bold")),
            tagged("TD", Text(right, str(points), 12, Paint.ACCENT, "bold", "right")),
        ]
        rows.append(tagged("TR", *cells))
    return [tagged("Table", *rows)]


def _scored(layout: DiColumnsLayout, example: Mapping[Cell, int], box: Box) -> list[Shape]:
    board = layout.board
    shapes, spaces = _board(layout, box, board.columns, board.rows, example)
    scored = runs(example, board.columns, board.rows, scoring_table(layout))
    rows = (
        f"Row {row + 1}: {', '.join(str(example[Cell(row, n)]) for n in range(board.columns))}."
        for row in range(board.rows)
    )
    description = f"A full board. {' '.join(rows)} {art.circled_in_words(scored)}"
    return [figure(description, *shapes, *art.circled(scored, spaces))]
