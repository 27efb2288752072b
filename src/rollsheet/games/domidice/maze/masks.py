"""A maze's outline as text: # for inside, and a dot for outside."""

from collections.abc import Collection

from rollsheet.layout.messages import FaultsError
from rollsheet.layout.picture import NOTHING, characters, read_rows, strange_characters
from rollsheet.playing.grid import Cell

INSIDE = "#"


def read_mask(text: str) -> list[str]:
    rows = read_rows(text)
    if faults := strange_characters(rows, INSIDE, "Use # for inside and . for outside."):
        raise FaultsError(faults)
    return rows


def draw_mask(inside: Collection[Cell], columns: int, rows: int) -> str:
    return "\n".join(
        "".join(INSIDE if (row, column) in inside else NOTHING for column in range(columns))
        for row in range(rows)
    )


def cells_inside(mask: str) -> frozenset[Cell]:
    return frozenset(cell for cell, _ in characters(mask.split("\n")))
