"""Mazes and their outlines as text, with one character for each space.

In a map, <> and ^v are plain dominoes, [] and nu are doubles, S and F are START and FINISH, and #
is a freehand corridor. A mask is an outline, with # for inside. In both, a dot is an empty space.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from rollsheet.games.domidice.maze.model import Domino, Maze
from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.layout.picture import NOTHING, characters, read_rows, strange_characters
from rollsheet.playing.grid import Cell

CORRIDOR = "#"
INSIDE = "#"

# The characters of a domino, by whether it stands up and whether it is a double.
_DOMINOES = {(False, False): "<>", (False, True): "[]", (True, False): "^v", (True, True): "nu"}
# For each half: the other half's character, the step down and across to it, and that in words.
_OTHER_HALF = {
    "<": (">", 0, 1, "to its right"),
    ">": ("<", 0, -1, "to its left"),
    "[": ("]", 0, 1, "to its right"),
    "]": ("[", 0, -1, "to its left"),
    "^": ("v", 1, 0, "below it"),
    "v": ("^", -1, 0, "above it"),
    "n": ("u", 1, 0, "below it"),
    "u": ("n", -1, 0, "above it"),
}
_USUAL_CASE = str.maketrans("sfVNU", "SFvnu")
_MIRRORED = str.maketrans("<>[]", "><][")
_LEGEND = "A map is made of <> [] ^ v n u S F # and dots."


def drawn_rows(text: str) -> list[str]:
    """Read a map as a rectangle, with its letters in their usual case and nothing repaired."""
    return [row.translate(_USUAL_CASE) for row in read_rows(text)]


def read_map(rows: Sequence[str]) -> tuple[Maze, list[Cell], list[Finding]]:
    """Return the placed dominoes and marks as a maze, the freehand spaces, and the faults."""
    drawn = dict(characters(rows))
    faults = strange_characters(rows, "".join(_OTHER_HALF) + "SF" + CORRIDOR, _LEGEND)
    dominoes = []
    for cell, character in drawn.items():
        if character not in _OTHER_HALF:
            continue
        needed, down, across, side = _OTHER_HALF[character]
        other = cell.step(down, across)
        if drawn.get(other) != needed:
            message = f'half a domino: "{character}" needs "{needed}" {side}.'
            on_page = f"half a domino at {cell.place}. Erase it, or lay a whole one there."
            faults.append(Finding(message, cell=cell, on_page=on_page))
        elif cell < other:
            dominoes.append(Domino((cell, other), double=character in "[n"))

    def cells_with(wanted: str) -> tuple[Cell, ...]:
        return tuple(cell for cell, character in drawn.items() if character == wanted)

    maze = Maze(len(rows[0]), len(rows), tuple(dominoes), cells_with("S"), cells_with("F"))
    return maze, list(cells_with(CORRIDOR)), faults


@lru_cache(maxsize=32)
def maze_of(tiled_map: str) -> Maze:
    """Read a map that has already passed its checks."""
    maze, _, _ = read_map(tiled_map.split("\n"))
    return maze


def write_map(maze: Maze) -> str:
    drawn = dict.fromkeys(maze.starts, "S") | dict.fromkeys(maze.finishes, "F")
    for domino in maze.dominoes:
        upright = domino.halves[0].column == domino.halves[1].column
        drawn.update(zip(domino.halves, _DOMINOES[upright, domino.double], strict=True))
    return write_grid(drawn, maze.columns, maze.rows)


def write_grid(drawn: Mapping[Cell, str], columns: int, rows: int) -> str:
    return "\n".join(
        "".join(drawn.get(Cell(row, column), NOTHING) for column in range(columns))
        for row in range(rows)
    )


def mirror(picture: str) -> str:
    return "\n".join(row[::-1].translate(_MIRRORED) for row in picture.split("\n"))


def read_mask(text: str) -> list[str]:
    rows = read_rows(text)
    if faults := strange_characters(rows, INSIDE, "Use # for inside and . for outside."):
        raise FaultsError(faults)
    return rows


def draw_mask(inside: Collection[Cell], columns: int, rows: int) -> str:
    return write_grid(dict.fromkeys(inside, INSIDE), columns, rows)


def cells_inside(mask: str) -> frozenset[Cell]:
    return frozenset(cell for cell, _ in characters(mask.split("\n")))
