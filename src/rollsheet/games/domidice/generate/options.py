"""What is asked of a new maze, as one value that the command, the function and the editor share."""

import re
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.errors import OptionError, WrongTypeError, one_of, whole_number
from rollsheet.files import is_path
from rollsheet.games.domidice.generate.growth import MazeSpec
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.search import require_room
from rollsheet.games.domidice.maze.masks import draw_mask
from rollsheet.grid import all_cells

MOST_FINISHES = 4


@dataclass(frozen=True)
class MazeOptions:
    """Everything about a maze but its seed."""

    spec: MazeSpec
    title: str | None
    mask: str | None  # the layout's `shape`
    notes: list[str]  # on how a shape was read

    @classmethod
    def parse(
        cls,
        level: object = "medium",
        size: object = None,
        shape: object = None,
        finishes: object = 1,
        title: str | None = None,
    ) -> "MazeOptions":
        """From values as a person gave them. Refuses at once what no search could fill."""
        chosen = LEVELS[one_of("level", level, LEVELS)]
        finish_count = whole_number("finishes", finishes, 1, MOST_FINISHES)
        wanted = None if size is None else _parse_size(size)
        if shape is None:
            columns, rows = wanted or chosen.size
            area, mask, notes = tuple(all_cells(columns, rows)), None, []
        elif is_path(shape):
            from rollsheet.games.domidice.maze.shapes import read_shape  # it loads Pillow

            found = read_shape(shape, wanted)
            columns, rows, area, notes = found.columns, found.rows, found.inside, found.notes
            mask = draw_mask(set(area), columns, rows)
        else:
            raise WrongTypeError.of("shape", "a built-in shape's name or a file's path", shape)
        spec = MazeSpec(chosen, columns, rows, area, finish_count)
        require_room(spec)
        return cls(spec, title, mask, notes)


def _parse_size(size: object) -> tuple[int, int]:
    written = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", written)
    if not found:
        raise OptionError("size", f"The size {written!r} should be columns by rows, like 12x14.")
    (columns, rows), side = map(int, found.groups()), limits.MAP_SIDE
    if not (1 <= columns <= side and 1 <= rows <= side):
        message = f"A maze can't be {columns}x{rows}: the limit is 1x1 to {side}x{side}."
        raise OptionError("size", message)
    return columns, rows
