"""A logo as an image XObject."""

import io
import math
import zlib

from PIL import Image

from rollsheet.drawing.logo import Logo
from rollsheet.pdf.objects import ObjectWriter

_DOTS_PER_MM = 400 / 25.4  # print asks for 300 to the inch; small lettering gains by more
_JPEG_QUALITY = 92


def embed_image(objects: ObjectWriter, number: int, logo: Logo, width_mm: float) -> None:
    """With no more pixels than it needs at that width, and none of its file's metadata."""
    image = logo.image
    if (share := width_mm * _DOTS_PER_MM / image.width) < 1:
        size = math.ceil(image.width * share), math.ceil(image.height * share)
        image = image.resize(size, Image.Resampling.LANCZOS)
    start = f"/Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}"
    start += "/BitsPerComponent 8/ColorSpace"
    entries, colors = f"{start}/DeviceRGB", image.convert("RGB")
    if logo.is_transparent:
        mask = objects.add_stream(f"{start}/DeviceGray", image.getchannel("A").tobytes())
        entries += f"/SMask {mask} 0 R"
    if logo.is_photo:
        file = io.BytesIO()
        colors.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0, comment="")
        objects.put_stream(number, f"{entries}/Filter/DCTDecode", file.getvalue())
    else:
        objects.put_stream(number, f"{entries}/Filter/FlateDecode", zlib.compress(colors.tobytes()))
