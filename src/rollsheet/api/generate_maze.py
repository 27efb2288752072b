"""`rollsheet.generate_maze`."""

from rollsheet.files import StrPath
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.options import MazeOptions
from rollsheet.layout.model import Layout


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
    return generate_layout(MazeOptions.parse(level, size, shape, finishes, title), seed)
