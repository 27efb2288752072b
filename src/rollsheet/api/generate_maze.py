"""`rollsheet.generate_maze`."""

import logging

from rollsheet.api.load import AnyLayout, open_layout
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.games.domidice.layout import DomiDiceLayout, LevelName
from rollsheet.system.files import StrPath

_LOG = logging.getLogger("rollsheet")
_LOG.addHandler(logging.NullHandler())  # the library never prints


def generate_maze(
    *,
    level: LevelName | None = None,
    seed: int | None = None,
    size: str | tuple[int, int] | None = None,
    shape: StrPath | None = None,
    finishes: int | None = None,
    title: str | None = None,
    word: str | None = None,
    from_: AnyLayout | None = None,
) -> DomiDiceLayout:
    """Make a maze that plays at its level, or add to the drawing `from_` until it plays well.

    A new maze is medium and has one finish, unless you say otherwise. `size` is "12x14" or
    (12, 14): columns, then rows. The logger "rollsheet" is told what was added to a drawing, and
    where a maze falls short of its level.
    """
    options = maze_options(level, size, shape, finishes, title, word, from_)
    layout, note, falls_short = generate_layout(options, seed)
    if note:
        _LOG.log(logging.WARNING if falls_short else logging.INFO, note)
    return layout


def maze_options(
    level: str | None,
    size: str | tuple[int, int] | None,
    shape: StrPath | None,
    finishes: int | None,
    title: str | None,
    word: str | None,
    drawing: AnyLayout | None,
) -> MazeOptions | DrawingOptions:
    if drawing is None:
        return MazeOptions.parse(level, size, shape, finishes, title, word)
    return DrawingOptions.parse(
        open_layout(drawing),
        title,
        level=level,
        size=size,
        shape=shape,
        word=word,
        finishes=finishes,
    )
