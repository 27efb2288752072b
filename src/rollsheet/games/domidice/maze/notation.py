"""The map notation: reading it, writing it and mirroring it."""

from collections.abc import Sequence
from functools import lru_cache

from rollsheet.games.domidice.maze.model import Domino, Maze
from rollsheet.layout.messages import Finding
from rollsheet.layout.picture import NOTHING, characters, read_rows, strange_characters
from rollsheet.playing.grid import Cell

CORRIDOR = "#"

# The characters of a domino, by whether it stands up and whether it is a double.
_DOMINOES = {(False, False): "<>", (False, True): "[]", (True, False): "^v", (True, True): "nu"}
_USUAL_CASE = str.maketrans("sfVNU", "SFvnu")
_MIRRORED = str.maketrans("<>[]", "><][")
_LEGEND = "A map is made of <> [] ^ v n u S F # and dots."


def drawn_rows(text: str) -> list[str]:
    """A map as it was drawn, but a rectangle, and with its letters in their usual case."""
    return [row.translate(_USUAL_CASE) for row in read_rows(text)]


def read_map(rows: Sequence[str]) -> tuple[Maze, list[Cell], list[Finding]]:
    """What is placed, the freehand corridors, and whatever is neither."""
    found = dict(characters(rows))
    faults = strange_characters(rows, "".join(_DOMINOES.values()) + "SF" + CORRIDOR, _LEGEND)
    dominoes = []
    for cell, character in found.items():
        for (upright, double), pair in _DOMINOES.items():
            if character not in pair:
                continue
            first = character == pair[0]
            reach = 1 if first else -1
            mate = cell.step(reach, 0) if upright else cell.step(0, reach)
            if found.get(mate) != pair[first]:
                side = (("to its left", "to its right"), ("above it", "below it"))[upright][first]
                message = f'half a domino: "{character}" needs "{pair[first]}" {side}.'
                on_page = f"half a domino at {cell.place}. Erase it, or lay a whole one there."
                faults.append(Finding(message, cell=cell, on_page=on_page))
            elif first:
                dominoes.append(Domino((cell, mate), double))

    def every(wanted: str) -> tuple[Cell, ...]:
        return tuple(cell for cell, character in found.items() if character == wanted)

    maze = Maze(len(rows[0]), len(rows), tuple(dominoes), every("S"), every("F"))
    return maze, list(every(CORRIDOR)), faults


@lru_cache(maxsize=32)
def maze_of(tiled_map: str) -> Maze:
    """The maze of a map that has passed its checks."""
    return read_map(tiled_map.split("\n"))[0]


def write_map(maze: Maze) -> str:
    drawn = dict.fromkeys(maze.starts, "S") | dict.fromkeys(maze.finishes, "F")
    for domino in maze.dominoes:
        upright = domino.halves[0].column == domino.halves[1].column
        drawn.update(zip(domino.halves, _DOMINOES[upright, domino.double], strict=True))
    return "\n".join(
        "".join(drawn.get(Cell(row, column), NOTHING) for column in range(maze.columns))
        for row in range(maze.rows)
    )


def mirror(picture: str) -> str:
    return "\n".join(row[::-1].translate(_MIRRORED) for row in picture.split("\n"))
