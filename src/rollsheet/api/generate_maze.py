"""`rollsheet.generate_maze`."""

import logging

from rollsheet.api.load import AnyLayout, open_layout
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.layout.model import Layout
from rollsheet.system.files import StrPath

_LOG = logging.getLogger("rollsheet")
_LOG.addHandler(logging.NullHandler())  # the library never prints


def generate_maze(
    *,
    level: str = "medium",
    seed: int | None = None,
    size: str | tuple[int, int] | None = None,
    shape: StrPath | None = None,
    finishes: int = 1,
    title: str | None = None,
    word: str | None = None,
    from_: AnyLayout | None = None,
) -> Layout:
    """A new maze that plays at its level, or the drawing `from_` with what it needs to play well.

    `size` is "12x14" or (12, 14): columns, then rows. What was added, or where a maze falls
    short, goes to the logger "rollsheet".
    """
    options = maze_options(level, size, shape, finishes, title, word, from_)
    layout, note, falls_short = generate_layout(options, seed)
    if note:
        _LOG.log(logging.WARNING if falls_short else logging.INFO, note)
    return layout


def maze_options(
    level: str,
    size: str | tuple[int, int] | None,
    shape: StrPath | None,
    finishes: int,
    title: str | None,
    word: str | None,
    drawing: AnyLayout | None,
) -> MazeOptions | DrawingOptions:
    if drawing is None:
        return MazeOptions.parse(level, size, shape, finishes, title, word)
    return DrawingOptions.parse(
        open_layout(drawing),
        title,
        level=None if level == "medium" else level,
        size=size,
        shape=shape,
        word=word,
        finishes=None if finishes == 1 else finishes,
    )
