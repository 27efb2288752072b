"""A user's picture for the banner."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from PIL import Image

from rollsheet import limits
from rollsheet.drawing.contrast import Rgb, contrast
from rollsheet.errors import RollsheetError
from rollsheet.files import read_limited
from rollsheet.pictures import open_picture

_MOST_PIXELS_ACROSS = 2000  # enough for a poster
_SAMPLES = (48, 48)
_LEAST_CONTRAST = 1.8
_WORTH_A_PLATE = 0.25  # the share of its ink that shows only on one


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
        best = max(plates, key=self._share_shown_on)
        gain = self._share_shown_on(best) - self._share_shown_on(background)
        return best if gain > _WORTH_A_PLATE else None

    @cached_property
    def _ink(self) -> list[tuple[Rgb, int]]:
        """Samples of its colors, each with its opacity."""
        data = self.image.resize(_SAMPLES, Image.Resampling.BOX).tobytes()
        pixels = (data[at : at + 4] for at in range(0, len(data), 4))
        return [(tuple(part / 255 for part in each[:3]), each[3]) for each in pixels if each[3]]

    def _share_shown_on(self, color: Rgb) -> float:
        shown = sum(amount for own, amount in self._ink if contrast(own, color) >= _LEAST_CONTRAST)
        return shown / (sum(amount for _, amount in self._ink) or 1)


def read_logo(path: Path, name: str) -> Logo:
    return _logo(read_limited(path, limits.LOGO_BYTES, "a logo"), name)


@lru_cache(maxsize=4)
def _logo(data: bytes, name: str) -> Logo:
    image = open_picture(data, name, ["PNG", "JPEG"])
    if not image.getchannel("A").getbbox():
        raise RollsheetError(f"{name}: this picture is wholly transparent, so nothing would show.")
    image.thumbnail((_MOST_PIXELS_ACROSS, _MOST_PIXELS_ACROSS))
    return Logo(hashlib.sha256(data).digest(), image, is_photo=data.startswith(b"\xff\xd8"))
