"""Finding the figure in a picture: what stands out from the background round its edge."""

from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from rollsheet.games.domidice.shapes.mask_images import INSIDE, cells_of, image_of, scaled
from rollsheet.playing.grid import pieces
from rollsheet.system.pictures import open_picture

_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF"]
_SUFFIXES = ".png .jpg .jpeg .gif .bmp .tif .tiff .webp .avif .heic .svg .pdf"
_WORKING_SIDE = 1500  # pixels; a pen line still shows at this
_FILLING_SIDE = 160
_GAP = 5  # pixels at that size: half the widest gap in an outline that is closed
_RECTANGULAR = 0.88  # the share of its bounds that such a figure fills
_EDGE_SAMPLES = 24  # along each side
_LEAST_CONTRAST = 24  # of 255; less is noise
_LINE_DRAWING = 0.35  # a figure with less ink than this within its outline is to be filled

Color = tuple[int, ...]


def is_picture(data: bytes, path: Path) -> bool:
    is_unicode = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    has_signature = data.startswith((b"\x89PNG", b"\xff\xd8"))
    is_binary = b"\0\0" in data[:200] and not is_unicode
    return has_signature or is_binary or path.suffix.lower() in _SUFFIXES.split()


def silhouette(data: bytes, path: Path) -> Image.Image:
    image = open_picture(data, path, _FORMATS)
    image = image.reduce(1 + max(image.size) // _WORKING_SIDE)
    opaque = image.getchannel("A").point(lambda level: INSIDE * (level >= 128))
    colors = image.convert("RGB")
    if opaque.histogram()[0] > image.width * image.height / 50:
        return _figure(opaque, colors)
    figure = ImageChops.darker(opaque, _standing_out(colors))
    if figure.getbbox():
        return _figure(figure, colors)
    is_dark = colors.convert("L").resize((1, 1)).tobytes()[0] < 128
    return opaque if is_dark else figure


def _figure(found: Image.Image, colors: Image.Image) -> Image.Image:
    """What was found; or what is on it, if that is a frame, an icon's tile or a sheet of paper."""
    if not (bounds := found.getbbox()):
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
    """The background is blended from edge to edge, so that uneven light belongs to it."""
    width, height = image.size
    sides = [(0, 0, 1, height), (width - 1, 0, width, height)]
    ends = [(0, 0, width, 1), (0, height - 1, width, height)]
    edges = [_samples(image.crop(box)) for box in sides + ends]
    usual = _background_color([color for edge in edges for color in edge])
    contrast = _greatest(_difference(image, Image.new("RGB", image.size, usual)))
    # Where the figure itself reaches the edge, the background is taken to be as usual.
    left, right, top, bottom = (
        b"".join(bytes(c if _distance(c, usual) < 0.6 * contrast else usual) for c in edge)
        for edge in edges
    )
    across = Image.frombytes("RGB", (_EDGE_SAMPLES, 2), left + right)
    down = Image.frombytes("RGB", (_EDGE_SAMPLES, 2), top + bottom)
    blends = (across.transpose(Image.Transpose.TRANSPOSE), down)
    difference = ImageChops.darker(
        *(_difference(image, each.resize(image.size, Image.Resampling.BILINEAR)) for each in blends)
    )
    least = max(_LEAST_CONTRAST, _greatest(difference) / 5)
    return difference.point(lambda level: INSIDE * (level > least))


def _samples(edge: Image.Image) -> list[Color]:
    size = (1, _EDGE_SAMPLES) if edge.width == 1 else (_EDGE_SAMPLES, 1)
    levels = edge.resize(size, Image.Resampling.NEAREST).tobytes()
    return [tuple(levels[at : at + 3]) for at in range(0, len(levels), 3)]


def _background_color(edge: list[Color]) -> Color:
    """The edge's color if it has just one. Else a figure may be cropped tight: the light one."""
    by_lightness = sorted(edge, key=sum)
    middle = by_lightness[len(edge) // 2]
    alike = sum(_distance(color, middle) < 2 * _LEAST_CONTRAST for color in edge)
    return middle if alike > 0.9 * len(edge) or sum(middle) > 3 * 128 else by_lightness[-3]


def _distance(color: Color, other: Color) -> int:
    return max(abs(a - b) for a, b in zip(color, other, strict=True))


def _difference(image: Image.Image, other: Image.Image) -> Image.Image:
    """In whichever primary color it is greatest: yellow is far from white in blue alone."""
    red, green, blue = ImageChops.difference(image, other).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _greatest(gray: Image.Image) -> int:
    return max(level for level, count in enumerate(gray.histogram()) if count)


def _filled(figure: Image.Image) -> Image.Image:
    """With all that it encloses. Its lines are widened meanwhile, to close a pen's small gaps."""
    small = scaled(figure, _FILLING_SIDE / max(figure.size))
    lines = ImageOps.expand(small.point(lambda level: INSIDE * (level >= 16)), _GAP + 1)
    blank = ImageOps.invert(lines.filter(ImageFilter.MaxFilter(2 * _GAP + 1)))
    outside = image_of(next(each for each in pieces(cells_of(blank)) if (0, 0) in each), blank.size)
    return ImageOps.crop(
        ImageOps.invert(outside.filter(ImageFilter.MaxFilter(2 * _GAP + 1))), _GAP + 1
    )


def _share_inside(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / INSIDE
