"""A user's picture for the banner."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps

from rollsheet import limits
from rollsheet.drawing.contrast import Rgb, contrast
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
    """Those from the same bytes are equal, so that a PDF embeds them only once."""

    digest: bytes
    image: Image.Image = field(compare=False)
    is_photo: bool

    @cached_property
    def is_transparent(self) -> bool:
        return bool(
            self.image.getchannel("A").histogram()[255] < self.image.width * self.image.height
        )

    def backing_on(self, background: Rgb, plates: Sequence[Rgb]) -> Rgb | None:
        """The color to put behind it, if much of it would vanish on this background."""
        if not self.is_transparent:
            return None
        shares = {color: self._share_shown_on(color) for color in (background, *plates, _GRAY)}
        enough = max(shares.values()) - _WORTH_A_PLATE
        first = next(color for color, share in shares.items() if share >= enough)
        return None if first == background else first

    @cached_property
    def _rim(self) -> Counter[Rgb]:
        """The colors that meet the background. Those within show against these."""
        small = self.image.copy()
        small.thumbnail(_SAMPLES, Image.Resampling.BOX)
        small = ImageOps.expand(small, 1)
        alpha = small.getchannel("A")
        half = max(alpha.tobytes()) / 2
        solid = alpha.point(lambda level: 255 * (level > half))
        rim = ImageChops.difference(solid, solid.filter(ImageFilter.MinFilter())).tobytes()
        data = small.tobytes()
        pixels = (data[4 * at : 4 * at + 3] for at, is_on in enumerate(rim) if is_on)
        return Counter(tuple(part / 255 for part in pixel) for pixel in pixels)

    def _share_shown_on(self, color: Rgb) -> float:
        shown = sum(n for own, n in self._rim.items() if contrast(own, color) >= _LEAST_CONTRAST)
        return shown / (self._rim.total() or 1)


def read_logo(path: Path, name: str) -> Logo:
    return _logo(read_limited(path, limits.LOGO_BYTES, "a logo"), name)


@lru_cache(maxsize=4)
def _logo(data: bytes, name: str) -> Logo:
    image = open_picture(data, name, ["PNG", "JPEG"])
    if not (bounds := image.getchannel("A").getbbox()):
        raise RollsheetError(f"{name}: this picture is wholly transparent, so nothing would show.")
    trimmed = image.crop(bounds)
    if trimmed.width * trimmed.height < _MOSTLY_EMPTY * image.width * image.height:
        image = trimmed  # or it would print as a speck
    image.thumbnail((_MOST_PIXELS_ACROSS, _MOST_PIXELS_ACROSS))
    return Logo(hashlib.sha256(data).digest(), image, is_photo=data.startswith(b"\xff\xd8"))
