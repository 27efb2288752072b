"""Shapes for mazes: built in, typed as a text mask, or taken from a picture."""

import math
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from rollsheet import limits
from rollsheet.errors import RollsheetError, did_you_mean
from rollsheet.games.domidice.maze.notation import cells_inside, read_mask
from rollsheet.games.domidice.shapes.grid_shape import (
    INSIDE,
    Dimensions,
    GridShape,
    cells_of,
    fitted,
    image_of,
    scaled,
    scaled_size,
)
from rollsheet.games.domidice.shapes.pictures import is_picture, silhouette
from rollsheet.layout.decode import decode
from rollsheet.layout.messages import FaultsError, LayoutError
from rollsheet.layout.picture import trimmed
from rollsheet.playing.grid import pieces
from rollsheet.system.files import StrPath, exists, read_limited, user_path
from rollsheet.system.resources import SHAPES, built_in_shapes

_PICTURE_BYTES = 100 * limits.MEGABYTE
_USUAL_SIZE = (20, 22)  # a picture is recognizable from about this, and it fits one page
_SPACES_WANTED = 250
_ONLY_LINES = 0.06  # of a picture; so little would not fill a maze even on the largest grid


class ShapeFile:
    """A shape file is read once, and can then be put on grids of any size."""

    def __init__(self, shape: StrPath) -> None:
        self._path = path = _find(shape)
        data = read_limited(path, _PICTURE_BYTES, "a shape")
        is_typed = not is_picture(data, path)
        mask = _typed_mask(data, path) if is_typed else silhouette(data, path)
        if not mask.getbbox():
            raise RollsheetError(
                f"{path}: this shape is blank. The inside is what stands out from the background "
                "of a picture, or # in a text file."
            )
        if not is_typed:
            mask = mask.crop(mask.getbbox())
            if mask.histogram()[INSIDE] < _ONLY_LINES * mask.width * mask.height:
                raise RollsheetError(
                    f"{path}: this picture has only thin lines, which hold no maze. "
                    "Close the outline, or fill the figure in."
                )
        mask, self._pieces = _largest_piece(mask, is_typed)
        self._cropped = mask.crop(mask.getbbox())
        # A typed mask keeps its margins at its own size, unless they held a dropped piece.
        self._mask = mask if is_typed and self._pieces == 1 else self._cropped
        self._usual_size = self._mask.size if is_typed else _size_for(self._mask)

    def on_grid(self, size: Dimensions | None) -> GridShape:
        """Put the shape on a grid of this size, or of a size that suits it."""
        size = size or self._usual_size
        columns, rows = size
        mask = self._mask if size == self._mask.size else fitted(self._cropped, size)
        parts = pieces(cells_of(mask))
        if not parts:
            return GridShape(columns, rows, ())
        count = max(self._pieces, len(parts))
        note = f"{self._path}: this shape is in {count} separate pieces; using the largest."
        return GridShape(columns, rows, tuple(sorted(parts[0])), [note] if count > 1 else [])

    def sizes(self) -> list[Dimensions]:
        """List the grids that it fits without a margin, the smallest first."""
        scales = (side / max(self._cropped.size) for side in range(1, limits.MAP_SIDE + 1))
        return [scaled_size(self._cropped, scale) for scale in scales]


def _find(shape: StrPath) -> Path:
    if isinstance(shape, str) and shape.lower() in built_in_shapes():
        return SHAPES / f"{shape.lower()}.txt"
    path = user_path(shape)
    if not exists(path) and not path.suffix:
        advice = did_you_mean(str(shape), built_in_shapes())
        raise RollsheetError(f"There is no shape or file called {str(shape)!r}. {advice}")
    return path


def _typed_mask(data: bytes, path: Path) -> Image.Image:
    if len(data) > limits.LAYOUT_BYTES:
        raise RollsheetError(f"{path}: this file is over 1 MB, the limit for a typed shape.")
    text = decode(data, str(path))
    try:
        rows = read_mask(text)
    except FaultsError as error:
        margin, first = trimmed(text), error.faults[0]
        row, column = first.cell or (0, 0)
        finding = first.at(margin.top + row + 1, margin.indent + column + 1)
        raise LayoutError(str(path), [finding]) from None
    return image_of(cells_inside("\n".join(rows)), (len(rows[0]), len(rows)))


def _largest_piece(mask: Image.Image, is_typed: bool) -> tuple[Image.Image, int]:
    """Return the largest piece, and the count of pieces. Gaps too fine for any grid don't count."""
    grid = mask if is_typed else scaled(mask, limits.MAP_SIDE / max(mask.size))
    found = pieces(cells_of(grid))
    if not found:
        return mask, 1
    kept = image_of(found[0], grid.size)
    if not is_typed:
        kept = kept.filter(ImageFilter.MaxFilter(3)).resize(mask.size, Image.Resampling.NEAREST)
    return ImageChops.darker(mask, kept), len(found)


def _size_for(mask: Image.Image) -> Dimensions:
    """Choose the usual size, or a larger one for a shape that would leave too few spaces."""
    scale = min(_USUAL_SIZE[0] / mask.width, _USUAL_SIZE[1] / mask.height)
    scale = max(scale, math.sqrt(_SPACES_WANTED / mask.histogram()[INSIDE]))
    return scaled_size(mask, min(scale, limits.MAP_SIDE / max(mask.size)))
