"""The bundled fonts and the user's own, read with ReportLab's TrueType parser."""

import hashlib
import io
import threading
from functools import cache, lru_cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from rollsheet import limits
from rollsheet.drawing import reportlab_internals
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.shapes import Face
from rollsheet.errors import OptionError
from rollsheet.files import read_limited
from rollsheet.option_names import option
from rollsheet.resources import FONTS

# ReportLab keeps its fonts in a global table, and each font has a read position.
REPORTLAB_LOCK = threading.RLock()

_FILES: dict[Face, str] = {
    "regular": "NotoSans-Regular.ttf",
    "bold": "NotoSans-Bold.ttf",
    "title": "Comfortaa-Bold.ttf",
}
_FALLBACKS: dict[Face, Face] = {"regular": "title", "bold": "title", "title": "bold"}


class TrueTypeFont:
    """ReportLab finds it again by its name, so that no file is parsed twice."""

    def __init__(self, data: bytes, tag: str) -> None:
        self.name = f"rollsheet-{tag}"
        with REPORTLAB_LOCK:
            parsed = TTFont(self.name, io.BytesIO(data), asciiReadable=False)
            reportlab_internals.add_to_name(parsed, f"-{tag}")
            pdfmetrics.registerFont(parsed)
        self._parsed = parsed

    def has(self, character: str) -> bool:
        return reportlab_internals.has_glyph(self._parsed, character)

    def width(self, character: str) -> float:
        return self._parsed.stringWidth(character, 1)

    def try_out(self) -> None:
        """Fail now if the font could not be embedded later."""
        with REPORTLAB_LOCK:
            reportlab_internals.try_embedding(self._parsed)


def load_fonts(own: Path | None = None) -> Fonts:
    """The bundled fonts, and behind them the user's own."""
    last = [_users_font(own)] if own else []
    return Fonts({face: [_bundled(face), _bundled(_FALLBACKS[face]), *last] for face in _FILES})


@cache
def _bundled(face: Face) -> TrueTypeFont:
    return TrueTypeFont((FONTS / _FILES[face]).read_bytes(), face)


def _users_font(path: Path) -> TrueTypeFont:
    data = read_limited(path, limits.FONT_BYTES, "a font")
    try:
        return _tried_out(data)
    except Exception as error:  # a damaged font can fail anywhere in ReportLab's parser
        advice = f"{option(font=None)} takes a TrueType (.ttf) file."
        raise OptionError("font", f"{path}: can't use this font ({error}). {advice}") from None


@lru_cache(maxsize=4)
def _tried_out(data: bytes) -> TrueTypeFont:
    font = TrueTypeFont(data, hashlib.sha256(data).hexdigest()[:8])
    font.try_out()
    return font
