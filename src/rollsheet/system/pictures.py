"""Reading a user's picture."""

import io
import warnings
from collections.abc import Sequence

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.wording.phrases import listed

_PROFILE_MODES = {"GRAY": "L", "CMYK": "CMYK"}  # Pillow's modes, by a profile's color space


def open_picture(data: bytes, name: object, formats: Sequence[str]) -> Image.Image:
    """Open a picture upright, as RGBA in sRGB. `formats` holds Pillow's names for them."""
    too_large = f"{name}: this picture is over the limit of 25 million pixels. Scale it down."
    Image.init()
    formats = [kind for kind in formats if kind in Image.OPEN]  # older Pillows lack AVIF
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow prints them
            image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise RollsheetError(too_large)
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16-bit gray
                image = image.point(lambda level: level / 256)
            return _in_srgb(image)
    except Image.DecompressionBombError:
        raise RollsheetError(too_large) from None
    except RollsheetError:
        raise
    except Exception as error:  # damage surfaces from Pillow as many kinds of exception
        cause = "is damaged"
        if isinstance(error, UnidentifiedImageError):
            cause = "is of a kind that can't be read, or is damaged"
        raise RollsheetError(
            f"{name}: this picture {cause}. Save it again as {listed(formats, 'or')}."
        ) from None


def _in_srgb(image: Image.Image) -> Image.Image:
    """Apply the picture's color profile. Ignore one that is unusable, as viewers do."""
    plain = image.convert("RGBA")
    if not (embedded := image.info.get("icc_profile")):
        return plain
    try:
        profile = ImageCms.getOpenProfile(io.BytesIO(embedded))
        mode = _PROFILE_MODES.get(profile.profile.xcolor_space.strip(), "RGB")
        srgb = ImageCms.createProfile("sRGB")
        converted = ImageCms.profileToProfile(image.convert(mode), profile, srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return plain
    assert converted
    converted.putalpha(plain.getchannel("A"))
    return converted
