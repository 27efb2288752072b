"""The DiColumns rules page, with the layout's own numbers and diagrams."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import cycle, islice

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, Paint, Rect, Shape, Text, figure, tagged
from rollsheet.games.dicolumns import art
from rollsheet.games.dicolumns.layout import DiColumnsLayout, scoring_table, variant
from rollsheet.games.dicolumns.rules import counts, lines, open_spaces, runs
from rollsheet.games.dicolumns.words import RULES, RULES_SUBTITLE
from rollsheet.games.interface import Card, Diagram, Rules
from rollsheet.layout.model import fill_in
from rollsheet.locale.language import Language, Plural
from rollsheet.playing.grid import Cell, all_cells
from rollsheet.playing.seeded_random import SeededRandom

_START_WIDTH, _START_HEIGHT = 10, 5.5
_READABLE_SIDE = 7  # spaces


def rules(layout: DiColumnsLayout, language: Language) -> Rules:
    board, table = layout.board, scoring_table(layout)
    corner = _readable_part(layout)
    scored = runs(_example(corner), corner.board.columns, corner.board.rows, table)
    terms = [f"{n} × {table[length]}" for length, n in counts(scored, table).items() if n]
    circled = dict.fromkeys(fill_in(layout.labels.line, length=run.length) for run in scored)
    say = partial(
        language.say,
        **dict(board),
        count=board.rerolls,
        shortest=min(table),
        lines=language.listed(list(circled)),
        sums=f"{' + '.join(terms)} = {sum(run.points for run in scored)}",
    )

    def card(key: str, diagram: Diagram, lines: int = 4) -> Card:
        heading, text = RULES[key]
        return Card(say(heading), say(text), diagram, lines)

    cards = [
        card("goal", partial(_goal, layout, language)),
        card("turn", partial(_open_spaces, corner, language)),
        card("rerolls" if board.rerolls else "no_rerolls", partial(_rerolls, layout, language)),
        card("lines", partial(_directions, layout, language)),
        card("points", partial(_points, layout)),
        card("example" if scored else "no_example", partial(_scored, corner, language), 2),
    ]
    return Rules(say(RULES_SUBTITLE), cards, (variant(layout), layout.labels.line), dice=(6, 4))


def _readable_part(layout: DiColumnsLayout) -> DiColumnsLayout:
    """Cut a large board down until a card can show its numbers, but leave room for a line."""
    most = max(_READABLE_SIDE, min(scoring_table(layout)))
    size = {"columns": min(layout.board.columns, most), "rows": min(layout.board.rows, most)}
    return layout.model_copy(update={"board": layout.board.model_copy(update=size)})


def _example(layout: DiColumnsLayout) -> dict[Cell, int]:
    """Fill a board that has one line up, one across and one diagonal, as far as they fit."""
    board, shortest = layout.board, min(scoring_table(layout))
    written: dict[Cell, int] = {}

    def write_in_first_free(candidates: Iterable[Sequence[Cell]], length: int, number: int) -> None:
        for line in candidates:
            free = [cell for cell in line if cell not in written][:length]
            is_unbroken = bool(free) and line.index(free[-1]) - line.index(free[0]) < len(free)
            if is_unbroken and len(free) >= shortest:
                written.update(dict.fromkeys(free, (number - 1) % board.die + 1))
                return

    all_lines, tallest = lines(board.columns, board.rows), shortest + 2
    column_bottoms = [line[-tallest:] for line in all_lines if line[0].column == line[1].column]
    rows = [line for line in all_lines if line[0].row == line[1].row]
    rising = [line[::-1] for line in all_lines if line[1] == line[0].step(1, -1)]
    write_in_first_free(column_bottoms, length=tallest, number=3)
    write_in_first_free(rows, length=shortest + 1, number=6)
    write_in_first_free(reversed(rising), length=shortest, number=5)
    # Each other space gets the number that is rarest around it, so that few more lines form.
    random = SeededRandom(1)
    for cell in all_cells(board.columns, board.rows):
        if cell not in written:
            near = [written.get(cell.step(y, x)) for y in (-1, 0, 1) for x in (-1, 0, 1)]
            written[cell] = min(random.shuffled(range(1, board.die + 1)), key=near.count)
    return written


def _board(
    start: str, box: Box, columns: int, rows: int, written: Mapping[Cell, int]
) -> tuple[list[Shape], dict[str, Box]]:
    """Draw a small board with these numbers on it. Also give each space's box, by name."""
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
    die = parts.die(left.centered(20, 20), art.die_face(board), angle=-10)
    # Translators: screen readers say this in place of a diagram, as they do the next few.
    description = language.say("A die and the empty board.")
    return [figure(f"{description} {art.describe_board(board, language)}", die, *columns)]


def _open_spaces(layout: DiColumnsLayout, language: Language, box: Box) -> list[Shape]:
    board = layout.board
    heights = [min(height, board.rows - 1) for height in islice(cycle((3, 1, 0, 2)), board.columns)]
    written = {
        cell: value
        for cell, value in _example(layout).items()
        if board.rows - cell.row <= heights[cell.column]
    }
    shapes, spaces = _board(layout.labels.start, box, board.columns, board.rows, written)
    for cell in open_spaces(written, board.columns, board.rows):
        side = min(spaces[cell.name].size) * 0.66
        ring = spaces[cell.name].centered(side, side)
        shapes.append(Rect(ring, side / 2, Paint.HIGHLIGHT, Paint.ACCENT, min(BOLD_LINE, side / 8)))
    # Translators: {heights} is such as "3, 1, 0 and 2".
    description = language.say(
        "A game in progress. From the left, the columns hold {heights} numbers. In each column, "
        "the lowest empty space has a ring.",
        heights=language.listed([str(height) for height in heights]),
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
    table = scoring_table(layout)
    side = min(table)
    number = min(layout.board.die, 6)  # two digits would not fit inside the ring
    shapes: list[Shape] = []
    across = [Cell(side - 1, n) for n in range(side)]
    up = [Cell(side - 1 - n, side // 2) for n in range(side)]
    diagonal = [Cell(side - 1 - n, n) for n in range(side)]
    for slot, line in zip(box.columns(3, gap=3), (across, up, diagonal), strict=True):
        written = dict.fromkeys(line, number)
        columns, spaces = _board("", slot, side, side, written)  # too narrow for a word
        shapes += columns
        # Faint numbers hold the line up, as no number may float.
        under = [Cell(row, cell.column) for cell in line for row in range(cell.row + 1, side)]
        for cell in under:
            if cell not in written:
                lower_number = (cell.row + cell.column) % (number - 1) + 1
                shapes.append(parts.number(spaces[cell.name], str(lower_number), Paint.FAINT))
        shapes += art.circled(runs(written, side, side, table), spaces)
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


def _scored(layout: DiColumnsLayout, language: Language, box: Box) -> list[Shape]:
    board = layout.board
    example = _example(layout)
    shapes, spaces = _board(layout.labels.start, box, board.columns, board.rows, example)
    scored = runs(example, board.columns, board.rows, scoring_table(layout))
    sentences = [language.say("A full board.")]
    for row in range(board.rows):
        numbers = ", ".join(str(example[Cell(row, n)]) for n in range(board.columns))
        sentences.append(language.say("Row {row}: {numbers}.", row=row + 1, numbers=numbers))
    description = " ".join([*sentences, art.describe_circled(scored, layout.labels.line, language)])
    return [figure(description, *shapes, *art.circled(scored, spaces))]
