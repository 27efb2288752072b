"""Shapes for mazes: built in, typed as a text mask, or taken from a picture."""

from pathlib import Path
from typing import Protocol

from rollsheet import limits
from rollsheet.errors import RollsheetError, did_you_mean
from rollsheet.games.domidice.shapes.grid_shape import Dimensions, GridShape, scaled_size
from rollsheet.games.domidice.shapes.typed import TypedFigure
from rollsheet.playing.grid import Cell, pieces
from rollsheet.system.files import StrPath, exists, read_limited, user_path
from rollsheet.system.resources import SHAPES, built_in_shapes

_PICTURE_BYTES = 100 * limits.MEGABYTE
_PICTURE_SUFFIXES = ".png .jpg .jpeg .gif .bmp .tif .tiff .webp .avif .heic .svg .pdf"


class _Figure(Protocol):
    """A figure is the largest piece of what a file shows."""

    size: Dimensions  # without margins
    usual_size: Dimensions  # of the grid that suits it
    piece_count: int  # in the file

    def cells_on(self, grid: Dimensions) -> list[Cell]:
        """Make it as large as fits without stretching it, and put it in the middle."""


class ShapeFile:
    """A shape file is read once, and can then be put on grids of any size."""

    def __init__(self, shape: StrPath) -> None:
        self._path = _find(shape)
        self._figure = _read_figure(self._path)

    def on_grid(self, size: Dimensions | None) -> GridShape:
        """Put the shape on a grid of this size, or of a size that suits it."""
        columns, rows = size or self._figure.usual_size
        parts = pieces(self._figure.cells_on((columns, rows)))
        if not parts:
            return GridShape(columns, rows, ())
        count = max(self._figure.piece_count, len(parts))
        note = f"{self._path}: this shape is in {count} separate pieces; using the largest."
        return GridShape(columns, rows, tuple(sorted(parts[0])), [note] if count > 1 else [])

    def sizes(self) -> list[Dimensions]:
        """List the grids that it fits without a margin, the smallest first."""
        size = self._figure.size
        return [scaled_size(size, side / max(size)) for side in range(1, limits.MAP_SIDE + 1)]


def _find(shape: StrPath) -> Path:
    if isinstance(shape, str) and shape.lower() in built_in_shapes():
        return SHAPES / f"{shape.lower()}.txt"
    path = user_path(shape)
    if not exists(path) and not path.suffix:
        advice = did_you_mean(str(shape), built_in_shapes())
        raise RollsheetError(f"There is no shape or file called {str(shape)!r}. {advice}")
    return path


def _read_figure(path: Path) -> _Figure:
    data = read_limited(path, _PICTURE_BYTES, "a shape")
    if not _is_picture(data, path):
        return TypedFigure(data, path)
    from rollsheet.games.domidice.shapes.pictures import PictureFigure  # it loads Pillow

    return PictureFigure(data, path)


def _is_picture(data: bytes, path: Path) -> bool:
    is_unicode = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    has_signature = data.startswith((b"\x89PNG", b"\xff\xd8"))
    is_binary = b"\0\0" in data[:200] and not is_unicode
    return has_signature or is_binary or path.suffix.lower() in _PICTURE_SUFFIXES.split()
