"""A user's picture for the banner."""

import hashlib
import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps

from rollsheet import limits
from rollsheet.drawing.contrast import Rgb, contrast
from rollsheet.drawing.geometry import Size
from rollsheet.errors import RollsheetError
from rollsheet.system.files import read_limited
from rollsheet.system.pictures import open_picture

_MOST_PIXELS_ACROSS = 2000  # enough for a poster
_SAMPLES = (160, 160)
_GRAY = (0.5, 0.5, 0.5)  # the last resort, on which both black and white show
_MOSTLY_EMPTY = 0.25
_LEAST_CONTRAST = 1.8
_WORTH_A_PLATE = 0.25  # the share of its rim that shows only on one


@dataclass(frozen=True)
class Logo:
    """Logos from the same bytes are equal, so that a PDF embeds them only once."""

    digest: bytes
    image: Image.Image = field(compare=False)
    is_photo: bool

    @cached_property
    def is_transparent(self) -> bool:
        opaque_pixels: int = self.image.getchannel("A").histogram()[255]
        return opaque_pixels < self.image.width * self.image.height

    def size_within(self, most: Size) -> Size:
        scale = min(most.height / self.image.height, most.width / self.image.width)
        return Size(self.image.width * scale, self.image.height * scale)

    def no_wider_than(self, pixels: float) -> Image.Image:
        share = pixels / self.image.width
        if share >= 1:
            return self.image
        size = math.ceil(self.image.width * share), math.ceil(self.image.height * share)
        return self.image.resize(size, Image.Resampling.LANCZOS)

    def plate_color(self, background: Rgb, paper: Rgb, ink: Rgb) -> Rgb | None:
        """Choose a color to put under the logo, if much of it would vanish on the background."""
        if not self.is_transparent:
            return None
        shares = {color: self._share_shown_on(color) for color in (background, paper, ink, _GRAY)}
        enough = max(shares.values()) - _WORTH_A_PLATE
        first = next(color for color, share in shares.items() if share >= enough)
        return None if first == background else first

    @cached_property
    def _rim(self) -> Counter[Rgb]:
        """Count the colors that meet the background. Those further in show against these."""
        small = self.image.copy()
        small.thumbnail(_SAMPLES, Image.Resampling.BOX)
        small = ImageOps.expand(small, 1)
        alpha = small.getchannel("A")
        half = max(alpha.tobytes()) / 2
        solid = alpha.point(lambda level: 255 if level > half else 0)
        rim = ImageChops.difference(solid, solid.filter(ImageFilter.MinFilter()))
        pixels = small.convert("RGB").tobytes()
        colors: Counter[Rgb] = Counter()
        for index, is_on_rim in enumerate(rim.tobytes()):
            if is_on_rim:
                red, green, blue = pixels[3 * index : 3 * index + 3]
                colors[red / 255, green / 255, blue / 255] += 1
        return colors

    def _share_shown_on(self, background: Rgb) -> float:
        shown = 0
        for color, count in self._rim.items():
            if contrast(color, background) >= _LEAST_CONTRAST:
                shown += count
        return shown / (self._rim.total() or 1)


def read_logo(path: Path, name: str) -> Logo:
    return _logo(read_limited(path, limits.LOGO_BYTES, "a logo"), name)


@lru_cache(maxsize=4)
def _logo(data: bytes, name: str) -> Logo:
    image = open_picture(data, name, ["PNG", "JPEG"])
    bounds = image.getchannel("A").getbbox()
    if not bounds:
        raise RollsheetError(f"{name}: this picture is wholly transparent, so nothing would show.")
    trimmed = image.crop(bounds)
    if trimmed.width * trimmed.height < _MOSTLY_EMPTY * image.width * image.height:
        image = trimmed  # or it would print as a speck
    image.thumbnail((_MOST_PIXELS_ACROSS, _MOST_PIXELS_ACROSS))
    return Logo(hashlib.sha256(data).digest(), image, is_photo=data.startswith(b"\xff\xd8"))
