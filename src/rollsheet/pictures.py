"""Reading a user's picture."""

import io
import warnings
from collections.abc import Sequence

from PIL import Image, ImageOps, UnidentifiedImageError

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.phrases import listed


def open_picture(data: bytes, name: object, formats: Sequence[str]) -> Image.Image:
    """Upright, as RGBA. The formats go by Pillow's names."""
    too_large = f"{name}: this picture is over the limit of 25 million pixels. Scale it down."
    Image.init()
    formats = [each for each in formats if each in Image.OPEN]  # older Pillows lack AVIF
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow prints them
            image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise RollsheetError(too_large)
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16-bit gray
                image = image.point(lambda level: level / 256)
            return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise RollsheetError(too_large) from None
    except RollsheetError:
        raise
    except Exception as error:  # damage surfaces from Pillow as many kinds of exception
        cause = (
            "is of a kind that can't be read, or is damaged"
            if isinstance(error, UnidentifiedImageError)
            else "is damaged"
        )
        raise RollsheetError(
            f"{name}: this picture {cause}. Save it again as {listed(formats, 'or')}."
        ) from None
