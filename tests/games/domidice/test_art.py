"""Bridges, as they come out on paper."""

import pypdfium2
import pytest

from rollsheet.drawing.theme import THEMES
from rollsheet.games.domidice.maze.notation import maze_of
from tests.support.layouts import maze
from tests.support.pdfs import built, reader

# Joins across, down, to a double and to both marks; and dominoes that meet only at a corner.
DRAWING = "S<>^...\n...v.<>\n.<>[]..\n^...^..\nv...vF."
SCALE = 8  # pixels to a point


@pytest.mark.parametrize("theme", THEMES)
def test_a_bridge_lies_at_every_join_and_at_no_other_edge(theme):
    pdf = built(maze(DRAWING), form="plain", per_page=1, theme=theme)
    page = reader(pdf).pages[0]
    boxes = {each.get_object()["/NM"]: each.get_object()["/Rect"] for each in page["/Annots"]}
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[0].render(scale=SCALE, draw_annots=False).to_pil().convert("L")
    # Fields don't reach a domino's ends, so only across it are they centered on their space.
    xs, ys = (
        [(boxes[f"b1.{n}"][a] + boxes[f"b1.{n}"][a + 2]) / 2 for n in names]
        for a, names in ((0, ("r1c4", "r4c1")), (1, ("r1c2", "r3c2")))
    )
    side = (xs[0] - xs[1]) / 3

    def has_ink_between(cell, other):
        x = xs[1] + side * (cell.column + other.column) / 2
        y = float(page.mediabox.top) - ys[0] + side * (cell.row + other.row) / 2
        down, across = other.row - cell.row, other.column - cell.column
        along = [step * side / 100 for step in range(-30, 31)]
        points = [(SCALE * (x + n * abs(down)), SCALE * (y + n * abs(across))) for n in along]
        return min(picture.getpixel((int(px), int(py))) for px, py in points) < 128

    board = maze_of(DRAWING)
    for half, index in board.domino_at.items():
        for other in half.around():
            if board.domino_at.get(other) != index:
                is_join = other in (*board.domino_at, *board.starts, *board.finishes)
                assert has_ink_between(half, other) == is_join, (half, other)
