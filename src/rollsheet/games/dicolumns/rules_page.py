"""The DiColumns rules page, with the layout's own numbers and diagrams."""

import math
from collections.abc import Mapping
from functools import partial

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, Paint, Rect, Shape, Text, figure, tagged
from rollsheet.games.dicolumns import art
from rollsheet.games.dicolumns.layout import DiColumnsLayout, scoring_table, variant
from rollsheet.games.dicolumns.rules import counts, lines, open_spaces, runs
from rollsheet.games.dicolumns.words import RULES, RULES_SUBTITLE
from rollsheet.games.interface import Card, Rules
from rollsheet.layout.model import fill_in
from rollsheet.locale.language import Language, Plural
from rollsheet.playing.grid import Cell, all_cells
from rollsheet.playing.seeded_random import SeededRandom

_START_WIDTH, _START_HEIGHT = 10, 5.5
_READABLE_SIDE = 7  # spaces


def rules(layout: DiColumnsLayout, language: Language) -> Rules:
    board, table = layout.board, scoring_table(layout)
    corner = _readable_part(layout)
    example = _example(corner)
    scored = runs(example, corner.board.columns, corner.board.rows, table)
    found = {length: count for length, count in counts(scored, table).items() if count}
    terms = " + ".join(f"{count} × {table[length]}" for length, count in found.items())
    circled = dict.fromkeys(fill_in(layout.labels.line, length=run.length) for run in scored)
    said = partial(
        language.say,
        **dict(board),
        count=board.rerolls,
        shortest=min(table),
        lines=language.listed([*circled]),
        sums=f"{terms} = {sum(run.points for run in scored)}",
    )
    diagrams = {
        "goal": partial(_goal, layout, language),
        "turn": partial(_open_spaces, corner, language, example),
        "rerolls" if board.rerolls else "no_rerolls": partial(_rerolls, layout, language),
        "lines": partial(_directions, layout, language),
        "points": partial(_points, layout),
        "example" if scored else "no_example": partial(_scored, corner, language, example),
    }
    cards = [
        Card(said(RULES[key][0]), said(RULES[key][1]), diagram, 2 if "example" in key else 4)
        for key, diagram in diagrams.items()
    ]
    return Rules(said(RULES_SUBTITLE), cards, (variant(layout), layout.labels.line), dice=(6, 4))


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
    start: str, box: Box, columns: int, rows: int, written: Mapping[Cell, int]
) -> tuple[list[Shape], dict[str, Box]]:
    height = min((box.height - _START_HEIGHT) / rows, box.width / columns, 12)
    width = min(max(height * 1.6, _START_WIDTH), box.width / columns)
    area = box.centered(width * columns, height * rows + _START_HEIGHT)
    shapes, spaces = art.columns(area, columns, rows, start, _START_HEIGHT)
    shapes += [parts.number(spaces[cell], str(value)) for cell, value in written.items()]
    return shapes, {cell.name: space for cell, space in spaces.items()}


def _goal(layout: DiColumnsLayout, language: Language, box: Box) -> list[Shape]:
    board = layout.board
    left, right = box.cut_left(box.width * 0.3, gap=2)
    columns, _ = _board(layout.labels.start, right, board.columns, board.rows, {})
    die = parts.die(left.centered(20, 20), 5 if board.die == 6 else board.die, -10)
    # Translators: screen readers say this in place of a diagram, as they do the next few.
    description = language.say("A die and the empty board.")
    return [figure(f"{description} {art.described(board, language)}", die, *columns)]


def _open_spaces(
    layout: DiColumnsLayout, language: Language, example: Mapping[Cell, int], box: Box
) -> list[Shape]:
    board = layout.board
    heights = [min(height, board.rows - 1) for height in (3, 1, 0, 2)]
    written = {
        cell: value
        for cell, value in example.items()
        if board.rows - cell.row <= heights[cell.column % len(heights)]
    }
    shapes, spaces = _board(layout.labels.start, box, board.columns, board.rows, written)
    for cell in open_spaces(written, board.columns, board.rows):
        side = min(spaces[cell.name].size) * 0.66
        ring = spaces[cell.name].centered(side, side)
        shapes.append(Rect(ring, side / 2, Paint.HIGHLIGHT, Paint.ACCENT, min(BOLD_LINE, side / 8)))
    filled = [str(heights[column % len(heights)]) for column in range(board.columns)]
    # Translators: {heights} is such as "3, 1, 0 and 2".
    description = language.say(
        "A game in progress. From the left, the columns hold {heights} numbers. In each column, "
        "the lowest empty space has a ring.",
        heights=language.listed(filled),
    )
    return [figure(description, *shapes)]


def _rerolls(layout: DiColumnsLayout, language: Language, box: Box) -> list[Shape]:
    count = layout.board.rerolls
    if not count:
        return [figure(language.say("A die."), parts.die(box.centered(24, 24), 2, 9))]
    side = min(box.width / count - 1.5, 14)
    top, bottom = box.centered(box.width, side + 21).cut_top(18, gap=3)
    squares = bottom.centered((side + 1.5) * count - 1.5, side).columns(count, 1.5)
    shapes: list[Shape] = [
        parts.die(top.centered(18, 18), 2, 9),
        *(Rect(square, side / 6, Paint.PAPER, Paint.INK) for square in squares),
        parts.number(squares[0], "2"),
    ]
    description = Plural(
        "A die shows 2, and the 2 is written in the one {REROLLS} box.",
        "A die shows 2, and the 2 is written in the first of {count} {REROLLS} boxes.",
    )
    return [figure(language.say(description, count=count), *shapes)]


def _directions(layout: DiColumnsLayout, language: Language, box: Box) -> list[Shape]:
    side = min(table := scoring_table(layout))
    number = min(layout.board.die, 6)  # two digits would not fit inside the ring
    shapes: list[Shape] = []
    for slot, (down, across) in zip(box.columns(3, 3), ((0, 1), (1, 0), (1, 1)), strict=True):
        line = [
            Cell(side - 1 - n * down, n * across + side // 2 * (1 - across)) for n in range(side)
        ]
        written = dict.fromkeys(line, number)
        columns, spaces = _board("", slot, side, side, written)  # too narrow for a word
        # Faint numbers hold the line up, as no number may float.
        columns += [
            parts.number(spaces[under.name], str(sum(under) % (number - 1) + 1), Paint.FAINT)
            for cell in line
            for under in (Cell(row, cell.column) for row in range(cell.row + 1, side))
            if under not in written
        ]
        shapes += [*columns, *art.circled(runs(written, side, side, table), spaces)]
    # Translators: {line} is such as "3 in a row", and {value} the number that it is made of.
    description = language.say(
        "Three small boards, each with {line} of {value}s circled: across, up, and on a diagonal.",
        line=fill_in(layout.labels.line, length=side),
        value=number,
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


def _scored(
    layout: DiColumnsLayout, language: Language, example: Mapping[Cell, int], box: Box
) -> list[Shape]:
    board = layout.board
    shapes, spaces = _board(layout.labels.start, box, board.columns, board.rows, example)
    scored = runs(example, board.columns, board.rows, scoring_table(layout))
    sentences = [language.say("A full board.")]
    for row in range(board.rows):
        numbers = ", ".join(str(example[Cell(row, n)]) for n in range(board.columns))
        sentences.append(language.say("Row {row}: {numbers}.", row=row + 1, numbers=numbers))
    description = " ".join([*sentences, art.circled_in_words(scored, layout.labels.line, language)])
    return [figure(description, *shapes, *art.circled(scored, spaces))]
