"""Finding the figure in a picture: what stands out from the background round its edge.

A mask is a gray image that is white inside the figure.
"""

import math
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.shapes.grid_shape import (
    INSIDE,
    Dimensions,
    blank_shape,
    centered,
    scale_to_fit,
    scaled_size,
)
from rollsheet.playing.grid import Cell, all_cells, pieces
from rollsheet.system.pictures import open_picture

_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF"]
_USUAL_SIZE = (20, 22)  # a picture is recognizable from about this, and it fits one page
_SPACES_WANTED = 250
_ONLY_LINES = 0.06  # of a picture; so little would not fill a maze even on the largest grid
_WORKING_SIDE = 1500  # pixels; a pen line still shows at this
_FILLING_SIDE = 160
_GAP = 5  # pixels at that size: half the widest gap in an outline that is closed
_RECTANGULAR = 0.88  # the share of its bounds that such a figure fills
_EDGE_SAMPLES = 24  # along each side
_LEAST_CONTRAST = 24  # of 255; less is noise
_LINE_DRAWING = 0.35  # a figure with less ink than this within its outline is to be filled
_HALFWAY = 128  # between dark and light, or between clear and opaque

Color = tuple[int, ...]


class PictureFigure:
    def __init__(self, data: bytes, path: Path) -> None:
        mask = _silhouette(data, path)
        if not mask.getbbox():
            raise blank_shape(path)
        mask = mask.crop(mask.getbbox())
        if mask.histogram()[INSIDE] < _ONLY_LINES * mask.width * mask.height:
            raise RollsheetError(
                f"{path}: this picture has only thin lines, which hold no maze. "
                "Close the outline, or fill the figure in."
            )
        mask, self.piece_count = _largest_piece(mask)
        self._mask = mask.crop(mask.getbbox())
        self.size = self._mask.size
        self.usual_size = _size_for(self._mask)

    def cells_on(self, grid: Dimensions) -> list[Cell]:
        fitted = _scaled(self._mask, scale_to_fit(self.size, grid))
        return centered(_cells_of(fitted), fitted.size, grid)


def _largest_piece(mask: Image.Image) -> tuple[Image.Image, int]:
    """Return the largest piece, and the count of pieces. Gaps too fine for any grid don't count."""
    grid = _scaled(mask, limits.MAP_SIDE / max(mask.size))
    found = pieces(_cells_of(grid))
    if not found:
        return mask, 1
    kept = _image_of(found[0], grid.size).filter(ImageFilter.MaxFilter(3))
    return ImageChops.darker(mask, kept.resize(mask.size, Image.Resampling.NEAREST)), len(found)


def _size_for(mask: Image.Image) -> Dimensions:
    """Choose the usual size, or a larger one for a shape that would leave too few spaces."""
    scale = scale_to_fit(mask.size, _USUAL_SIZE)
    scale = max(scale, math.sqrt(_SPACES_WANTED / mask.histogram()[INSIDE]))
    return scaled_size(mask.size, min(scale, limits.MAP_SIDE / max(mask.size)))


def _silhouette(data: bytes, path: Path) -> Image.Image:
    """Make a mask of the figure, going by transparency if there is enough, or else by color."""
    image = open_picture(data, path, _FORMATS)
    image = image.reduce(1 + max(image.size) // _WORKING_SIDE)
    opaque = _threshold(image.getchannel("A"), _HALFWAY)
    colors = image.convert("RGB")
    clear_pixels = opaque.histogram()[0]
    if clear_pixels > image.width * image.height / 50:
        return _figure(opaque, colors)
    figure = ImageChops.darker(opaque, _standing_out(colors))
    if figure.getbbox():
        return _figure(figure, colors)
    # Nothing stands out. A dark picture is all figure, and a light one is blank.
    is_dark = colors.convert("L").resize((1, 1)).tobytes()[0] < _HALFWAY
    return opaque if is_dark else figure


def _figure(found: Image.Image, colors: Image.Image) -> Image.Image:
    """Crop what was found. If it is a frame, an icon's tile or paper, take what is on it."""
    bounds = found.getbbox()
    if not bounds:
        return found
    found, colors = found.crop(bounds), colors.crop(bounds)
    filled = _filled(found)
    if _share_inside(filled) > _RECTANGULAR and min(found.size) > _EDGE_SAMPLES:
        within = ImageOps.crop(colors, min(found.size) // 25 + 1)
        inner = _figure(_standing_out(within), within)
        is_large = inner.width * inner.height > 0.1 * within.width * within.height
        if is_large and 0.2 < _share_inside(inner) <= _RECTANGULAR:
            return inner
    # A ring keeps its hole; a thin outline stands for all that it encloses.
    return filled if _share_inside(found) < _LINE_DRAWING * _share_inside(filled) else found


def _standing_out(image: Image.Image) -> Image.Image:
    """Mask what differs from a background blended from edge to edge, to allow for uneven light."""
    width, height = image.size
    sides = [(0, 0, 1, height), (width - 1, 0, width, height)]
    ends = [(0, 0, width, 1), (0, height - 1, width, height)]
    left, right, top, bottom = (_samples(image.crop(box)) for box in sides + ends)
    usual = _background_color(left + right + top + bottom)
    contrast = _greatest(_difference(image, Image.new("RGB", image.size, usual)))

    def background_between(one: list[Color], opposite: list[Color]) -> Image.Image:
        # Where the figure itself reaches the edge, the background is taken to be as usual.
        colors = [c if _distance(c, usual) < 0.6 * contrast else usual for c in one + opposite]
        return Image.frombytes("RGB", (_EDGE_SAMPLES, 2), b"".join(map(bytes, colors)))

    def difference_from(background: Image.Image) -> Image.Image:
        return _difference(image, background.resize(image.size, Image.Resampling.BILINEAR))

    across = background_between(left, right).transpose(Image.Transpose.TRANSPOSE)
    down = background_between(top, bottom)
    difference = ImageChops.darker(difference_from(across), difference_from(down))
    noise = max(_LEAST_CONTRAST, _greatest(difference) // 5)
    return _threshold(difference, noise + 1)


def _samples(edge: Image.Image) -> list[Color]:
    size = (1, _EDGE_SAMPLES) if edge.width == 1 else (_EDGE_SAMPLES, 1)
    levels = edge.resize(size, Image.Resampling.NEAREST).tobytes()
    return [tuple(levels[at : at + 3]) for at in range(0, len(levels), 3)]


def _background_color(edge: list[Color]) -> Color:
    """Take the edge's color. If it has several, the figure is cropped tight: take a light one."""
    by_lightness = sorted(edge, key=sum)
    middle = by_lightness[len(edge) // 2]
    alike = sum(_distance(color, middle) < 2 * _LEAST_CONTRAST for color in edge)
    return middle if alike > 0.9 * len(edge) or sum(middle) > 3 * _HALFWAY else by_lightness[-3]


def _distance(color: Color, other: Color) -> int:
    return max(abs(a - b) for a, b in zip(color, other, strict=True))


def _difference(image: Image.Image, other: Image.Image) -> Image.Image:
    """Compare by the primary color that differs most: yellow is far from white in blue alone."""
    red, green, blue = ImageChops.difference(image, other).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _greatest(gray: Image.Image) -> int:
    return max(level for level, count in enumerate(gray.histogram()) if count)


def _filled(figure: Image.Image) -> Image.Image:
    """Fill in all that a figure encloses. Widen its lines meanwhile, to close a pen's gaps."""
    widen = ImageFilter.MaxFilter(2 * _GAP + 1)
    small = _scaled(figure, _FILLING_SIDE / max(figure.size))
    lines = ImageOps.expand(_threshold(small, 16), _GAP + 1)
    blank = ImageOps.invert(lines.filter(widen))
    around_it = next(piece for piece in pieces(_cells_of(blank)) if (0, 0) in piece)
    outside = _image_of(around_it, blank.size).filter(widen)
    return ImageOps.crop(ImageOps.invert(outside), _GAP + 1)


def _share_inside(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / INSIDE


def _cells_of(mask: Image.Image) -> list[Cell]:
    """List the pixels that are more than half inside."""
    levels = zip(all_cells(*mask.size), mask.tobytes(), strict=True)
    return [cell for cell, level in levels if level > INSIDE / 2]


def _image_of(cells: Iterable[Cell], size: Dimensions) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).point([(column, row) for row, column in cells], INSIDE)
    return mask


def _threshold(gray: Image.Image, least: float) -> Image.Image:
    """Make a mask of the pixels that are at least so light."""
    return gray.point(lambda level: INSIDE if level >= least else 0)


def _scaled(mask: Image.Image, scale: float) -> Image.Image:
    smoothing = Image.Resampling.BOX if scale < 1 else Image.Resampling.BILINEAR
    return mask.resize(scaled_size(mask.size, scale), smoothing)
