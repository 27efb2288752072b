"""The mirror image of a map that is still partly freehand."""

from rollsheet.games.domidice.maze.notation import CORRIDOR, drawn_rows, mirror, write_map
from rollsheet.games.domidice.maze.parse import parse_map
from rollsheet.layout.picture import NOTHING, characters


def mirror_drawing(drawing: str) -> str:
    """A drawing that tiles to the mirror image of this one's tiling.

    Where a corridor can be tiled in several ways, the choice hangs on its place in the grid, and
    must stay so for the sake of stored layouts. Dominoes that would come out otherwise are laid.
    """
    wanted = mirror(write_map(parse_map(drawing).maze)).split("\n")
    rows = [list(row) for row in mirror("\n".join(drawn_rows(drawing))).split("\n")]
    while True:
        mirrored = "\n".join(map("".join, rows))
        got = dict(characters(write_map(parse_map(mirrored).maze).split("\n")))
        astray = [
            (cell, half)
            for cell, half in characters(wanted)
            if rows[cell.row][cell.column] == CORRIDOR and half not in "SF"
            if got.get(cell, NOTHING) != half
        ]
        if not astray:
            return mirrored
        for cell, half in astray:
            rows[cell.row][cell.column] = half
