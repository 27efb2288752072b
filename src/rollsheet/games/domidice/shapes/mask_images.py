"""Shapes as gray images, white inside, and their way onto a grid."""

from collections.abc import Iterable

from PIL import Image

from rollsheet.games.domidice.shapes.grid_shape import Dimensions
from rollsheet.playing.grid import Cell, all_cells

INSIDE = 255


def cells_of(mask: Image.Image) -> list[Cell]:
    """The pixels that are more than half inside."""
    levels = zip(all_cells(*mask.size), mask.tobytes(), strict=True)
    return [cell for cell, level in levels if level > INSIDE / 2]


def image_of(cells: Iterable[Cell], size: Dimensions) -> Image.Image:
    pixels = bytearray(size[0] * size[1])
    for row, column in cells:
        pixels[row * size[0] + column] = INSIDE
    return Image.frombytes("L", size, bytes(pixels))


def scaled(mask: Image.Image, scale: float) -> Image.Image:
    width, height = (max(round(side * scale), 1) for side in mask.size)
    smoothing = Image.Resampling.BOX if scale < 1 else Image.Resampling.BILINEAR
    return mask.resize((width, height), smoothing)


def fitted(mask: Image.Image, size: Dimensions) -> Image.Image:
    """As large as fits, unstretched, in the middle."""
    shape = scaled(mask, min(side / own for side, own in zip(size, mask.size, strict=True)))
    grid = Image.new("L", size)
    grid.paste(shape, ((size[0] - shape.width) // 2, (size[1] - shape.height) // 2))
    return grid
