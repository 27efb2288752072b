"""A shape on a grid, and its way there from a mask: a gray image that is white inside."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from PIL import Image, ImageDraw

from rollsheet.playing.grid import Cell, all_cells

INSIDE = 255

Dimensions = tuple[int, int]  # columns, rows


@dataclass(frozen=True)
class GridShape:
    columns: int
    rows: int
    inside: tuple[Cell, ...]
    notes: list[str] = field(default_factory=list)
    crossings: tuple[Cell, ...] = ()  # where a corridor may pass from one letter to the next


def cells_of(mask: Image.Image) -> list[Cell]:
    """List the pixels that are more than half inside."""
    levels = zip(all_cells(*mask.size), mask.tobytes(), strict=True)
    return [cell for cell, level in levels if level > INSIDE / 2]


def image_of(cells: Iterable[Cell], size: Dimensions) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).point([(column, row) for row, column in cells], INSIDE)
    return mask


def threshold(gray: Image.Image, least: float) -> Image.Image:
    """Make a mask of the pixels that are at least so light."""
    return gray.point(lambda level: INSIDE if level >= least else 0)


def scaled_size(mask: Image.Image, scale: float) -> Dimensions:
    return max(round(mask.width * scale), 1), max(round(mask.height * scale), 1)


def scaled(mask: Image.Image, scale: float) -> Image.Image:
    smoothing = Image.Resampling.BOX if scale < 1 else Image.Resampling.BILINEAR
    return mask.resize(scaled_size(mask, scale), smoothing)


def fitted(mask: Image.Image, size: Dimensions) -> Image.Image:
    """Make the mask as large as fits without stretching it, and put it in the middle."""
    shape = scaled(mask, min(size[0] / mask.width, size[1] / mask.height))
    grid = Image.new("L", size)
    grid.paste(shape, ((size[0] - shape.width) // 2, (size[1] - shape.height) // 2))
    return grid
