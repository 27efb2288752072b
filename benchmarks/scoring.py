"""Scoring played files, against pypdf merely reading their fields."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Command, Row, race, ratio, rollsheet, tenfold
from rollsheet import generate_maze
from tests.support.pdfs import EXAMPLE, built, fill, on_board, values_in

_PYPDF = "pypdf's `get_fields`"
_GET_FIELDS = """
import pathlib, sys, pypdf
for path in pathlib.Path(sys.argv[1]).iterdir():
    pypdf.PdfReader(path).get_fields()
"""


def rows() -> Iterator[Row]:
    for pupil in range(30):
        fill(built("dicolumns"), f"class/{pupil}.pdf", on_board(EXAMPLE, name=pupil))
        maze = built(generate_maze(seed=pupil))
        spaces = (name for name in values_in(maze) if name.startswith("b1.r") and name[4].isdigit())
        fill(maze, f"mazes/{pupil}.pdf", dict.fromkeys(spaces, 3))
    values = {k: v for board in range(1, 201) for k, v in on_board(EXAMPLE, board).items()}
    fill(built("dicolumns", boards=200), "book/book.pdf", values)
    Path("school").mkdir()
    for pupil in range(300):
        fill(Path("class/0.pdf"), f"school/{pupil}.pdf", {"b1.name": pupil})

    for folder, work in [
        ("class", "30 one-page DiColumns files"),
        ("mazes", "30 different mazes"),
        ("book", "one file of 100 pages"),
    ]:
        ours, baseline = race(rollsheet(f"score {folder}"), _get_fields(folder))
        yield ratio(f"Scoring {work}, wall time", _PYPDF, ours.wall, baseline.wall, 1.5)
    yield from tenfold(
        "Scoring 300 files", *race(rollsheet("score school"), rollsheet("score class"), runs=3)
    )


def _get_fields(folder: str) -> Command:
    return [sys.executable, "-c", _GET_FIELDS, folder]
