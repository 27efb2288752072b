"""A picture of a PDF's first page as it prints."""

import hashlib
import io
import threading

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

_KEY = "Rollsheet"
_PRINT_DPI = 200
_MOST_PIXELS_ACROSS = 4000
_PDFIUM_LOCK = threading.Lock()  # PDFium takes one thread at a time


def render_png(pdf: bytes, dpi: float = _PRINT_DPI) -> bytes:
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = min(dpi / 72, _MOST_PIXELS_ACROSS / max(page.get_size()))
        bitmap = page.render(scale=scale, draw_annots=False, may_draw_forms=False)
        image = bitmap.to_pil().convert("RGB")
        bitmap.close()
    notes, output, reached_dpi = PngInfo(), io.BytesIO(), scale * 72
    notes.add_text(_KEY, _digest(image))
    image.save(output, "PNG", pnginfo=notes, dpi=(reached_dpi, reached_dpi), compress_level=3)
    return output.getvalue()


def is_untouched_png(data: bytes) -> bool:
    """Tell whether Rollsheet made this picture, and nobody has drawn on it since."""
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            ours = _KEY in image.info and max(image.size) <= _MOST_PIXELS_ACROSS + 1
            return ours and image.info[_KEY] == _digest(image.convert("RGB"))
    except Exception:  # whatever can't be read is not ours to replace
        return False


def _digest(image: Image.Image) -> str:
    return hashlib.sha256(image.tobytes()).hexdigest()
