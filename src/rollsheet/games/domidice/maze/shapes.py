"""Shapes for mazes: built in, typed as a text mask, or taken from a picture."""

import io
import math
import warnings
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from rollsheet import limits
from rollsheet.errors import RollsheetError, did_you_mean
from rollsheet.files import StrPath, exists, read_limited, user_path
from rollsheet.games.domidice.maze.masks import cells_inside, read_mask
from rollsheet.grid import Cell, all_cells, pieces
from rollsheet.layout.decode import decode
from rollsheet.layout.messages import Finding, LayoutError, PictureError
from rollsheet.layout.picture import trimmed
from rollsheet.resources import SHAPES, built_in_shapes

Dimensions = tuple[int, int]

_PICTURE_BYTES = 100 * limits.MEGABYTE
_SIGNATURES = (b"\x89PNG", b"\xff\xd8")
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".heic", ".svg")
_USUAL_SIZE = (20, 22)  # a picture is recognizable from about this, and it fits one page
_SPACES_WANTED = 250
_INSIDE = 255


@dataclass(frozen=True)
class GridShape:
    columns: int
    rows: int
    inside: tuple[Cell, ...]
    notes: list[str]


def read_shape(shape: StrPath, size: Dimensions | None) -> GridShape:
    """The shape on a grid of this size, or of one that suits it."""
    path = _find(shape)
    data = read_limited(path, _PICTURE_BYTES, "a shape")
    if data.startswith(_SIGNATURES) or path.suffix.lower() in _PICTURE_SUFFIXES:
        mask = _cropped(_silhouette(data, path), path)
        size = size or _size_for(mask)
    else:
        mask = _typed_mask(data, path)
        cropped, size = _cropped(mask, path), size or mask.size
        mask = mask if size == mask.size else cropped
    fitted = mask if size == mask.size else _fitted(mask, size)
    pixels = fitted.tobytes()
    found = pieces(c for c in all_cells(*size) if pixels[c.row * size[0] + c.column] > _INSIDE / 2)
    if not found:
        raise RollsheetError(f"{path}: this shape is too thin to hold a maze. Use a solid one.")
    notes = [f"{path}: this shape is in {len(found)} separate pieces; using the largest."]
    return GridShape(*size, tuple(sorted(found[0])), notes if len(found) > 1 else [])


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
    except PictureError as error:
        margin, first = trimmed(text), error.faults[0]
        row, column = first.cell or (0, 0)
        finding = Finding(first.message, margin.top + row + 1, margin.indent + column + 1)
        raise LayoutError(str(path), [finding]) from None
    mask = Image.new("L", (len(rows[0]), len(rows)))
    for row, column in cells_inside("\n".join(rows)):
        mask.putpixel((column, row), _INSIDE)
    return mask


def _silhouette(data: bytes, path: Path) -> Image.Image:
    """What is opaque, if the picture has a see-through background; otherwise what is dark."""
    too_large = f"{path}: this picture is over the limit of 25 million pixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow prints them
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise RollsheetError(too_large)
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16-bit gray
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA").convert("LA")
    except Image.DecompressionBombError:
        raise RollsheetError(too_large) from None
    except RollsheetError:
        raise
    except Exception:  # damage surfaces from Pillow as many kinds of exception
        raise RollsheetError(
            f"{path}: this picture is damaged, or is not a PNG or JPEG. Save it again as one."
        ) from None
    gray, opacity = image.split()
    opaque = opacity.point(lambda level: _INSIDE * (level >= 128))
    if opaque.histogram()[0] > image.width * image.height / 50:
        return opaque
    shades = [level for level, count in enumerate(gray.histogram()) if count]
    middle = (shades[0] + shades[-1]) / 2 if shades[-1] - shades[0] > 50 else 128
    return ImageChops.darker(opaque, gray.point(lambda level: _INSIDE * (level < middle)))


def _cropped(mask: Image.Image, path: Path) -> Image.Image:
    if not (bounds := mask.getbbox()):
        raise RollsheetError(
            f"{path}: this shape is blank. The inside is what is dark or opaque in a picture, "
            "or # in a text file."
        )
    return mask.crop(bounds)


def _size_for(mask: Image.Image) -> Dimensions:
    """The usual size, or a larger one for a shape that would leave too few spaces."""
    scale = min(most / side for most, side in zip(_USUAL_SIZE, mask.size, strict=True))
    scale = max(scale, math.sqrt(_SPACES_WANTED / mask.histogram()[_INSIDE]))
    scale = min(scale, limits.MAP_SIDE / max(mask.size))
    return max(round(mask.width * scale), 1), max(round(mask.height * scale), 1)


def _fitted(mask: Image.Image, size: Dimensions) -> Image.Image:
    """As large as fits, unstretched, in the middle."""
    scale = min(side / own for side, own in zip(size, mask.size, strict=True))
    width, height = (max(round(own * scale), 1) for own in mask.size)
    smoothing = Image.Resampling.BOX if scale < 1 else Image.Resampling.BILINEAR
    grid = Image.new("L", size)
    corner = (size[0] - width) // 2, (size[1] - height) // 2
    grid.paste(mask.resize((width, height), smoothing), corner)
    return grid
