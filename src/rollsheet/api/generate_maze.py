"""`rollsheet.generate_maze`."""

import re
import secrets
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.errors import RollsheetError, require_choice, require_range
from rollsheet.files import StrPath
from rollsheet.games import read_layout
from rollsheet.games.domidice.generate.growth import MazeSpec
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.search import generate, require_room
from rollsheet.games.domidice.maze.masks import draw_mask
from rollsheet.games.domidice.maze.notation import write_map
from rollsheet.grid import all_cells
from rollsheet.layout.model import Layout

MOST_FINISHES = 4

_RANDOM_SEEDS = 1_000_000  # few enough digits to copy from a sheet


@dataclass(frozen=True)
class Order:
    """Everything about a maze but its seed."""

    spec: MazeSpec
    title: str | None
    shape: str | None
    notes: list[str]

    def make(self, seed: int) -> Layout:
        require_range("seed", seed, 0, limits.SEED)
        maze, par = generate(self.spec, seed)
        return self._layout(write_map(maze), par=par, seed=seed)

    def blank(self) -> Layout:
        """A stand-in of the same size and words, for trying options before a long run."""
        rows = ["." * self.spec.columns] * self.spec.rows
        stretch = "S<>F" if self.spec.columns >= 4 else "S\n^\nv\nF"
        drawn = [line.ljust(self.spec.columns, ".") for line in stretch.split()]
        return self._layout("\n".join([*drawn, *rows[len(drawn) :]]))

    def _layout(self, drawn: str, **figures: int) -> Layout:
        level = self.spec.level
        data = {"game": "domidice", "level": level.name, "accent": level.accent, "map": drawn}
        extras = {"title": self.title, "shape": self.shape}
        reading = read_layout(data | figures | {k: v for k, v in extras.items() if v is not None})
        if reading.layout is None:
            raise RollsheetError(reading.faults[0].message)
        return reading.layout


def generate_maze(
    *,
    level: str = "medium",
    seed: int | None = None,
    size: str | tuple[int, int] | None = None,
    shape: StrPath | None = None,
    finishes: int = 1,
    title: str | None = None,
) -> Layout:
    """A new maze that plays at its level. `size` is "12x14" or (12, 14): columns, then rows."""
    return maze_options(level, size, shape, finishes, title).make(
        random_seed() if seed is None else seed
    )


def random_seed() -> int:
    return secrets.randbelow(_RANDOM_SEEDS)


def maze_options(
    level: str,
    size: str | tuple[int, int] | None,
    shape: StrPath | None,
    finishes: int,
    title: str | None,
) -> Order:
    require_choice("level", level, LEVELS)
    require_range("finishes", finishes, 1, MOST_FINISHES)
    wanted = None if size is None else read_size(size)
    if shape is None:
        columns, rows = wanted or LEVELS[level].size
        area, mask, notes = tuple(all_cells(columns, rows)), None, []
    else:
        from rollsheet.games.domidice.maze.shapes import read_shape

        found = read_shape(shape, wanted)
        columns, rows, area, notes = found.columns, found.rows, found.inside, found.notes
        mask = draw_mask(set(area), columns, rows)
    spec = MazeSpec(LEVELS[level], columns, rows, area, finishes)
    require_room(spec)
    return Order(spec, title, mask, notes)


def read_size(size: str | tuple[int, int]) -> tuple[int, int]:
    written = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", written)
    if not found:
        raise RollsheetError(f"The size {written!r} should be columns by rows, like 12x14.")
    columns, rows = map(int, found.groups())
    if not (1 <= columns <= limits.MAP_SIDE and 1 <= rows <= limits.MAP_SIDE):
        side = limits.MAP_SIDE
        raise RollsheetError(
            f"A maze can't be {columns}x{rows}: the limit is 1x1 to {side}x{side}."
        )
    return columns, rows
