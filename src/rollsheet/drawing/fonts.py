"""Which font prints which character."""

import hashlib
import io
import threading
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from rollsheet import limits
from rollsheet.drawing.shapes import Face
from rollsheet.errors import RollsheetError
from rollsheet.files import read_limited
from rollsheet.resources import FONTS

# ReportLab keeps its fonts in a global table, and each font has a read position.
REPORTLAB_LOCK = threading.RLock()

_FILES: dict[Face, str] = {
    "regular": "NotoSans-Regular.ttf",
    "bold": "NotoSans-Bold.ttf",
    "title": "Comfortaa-Bold.ttf",
}
_FALLBACKS: dict[Face, tuple[Face, ...]] = {
    "regular": ("regular", "title"),
    "bold": ("bold", "title"),
    "title": ("title", "bold"),
}
_STAND_IN = "?"


class Fonts:
    """The bundled fonts, and behind them the user's own."""

    def __init__(self, own: Path | None = None) -> None:
        self._own = [_users_font(own)] if own else []

    def missing(self, text: str) -> str | None:
        """The first character that no font has. ReportLab would drop it without a word."""
        fonts = self._choices("regular")
        return next((c for c in text if not any(_has(font, c) for font in fonts)), None)

    def runs(self, text: str, face: Face) -> list[tuple[TTFont, str]]:
        """The text in one font if any has it all, or else in as many as it takes."""
        fonts = self._choices(face)
        for font in fonts:
            if all(_has(font, character) for character in text):
                return [(font, text)]
        chosen = [
            next(((font, c) for font in fonts if _has(font, c)), (fonts[0], _STAND_IN))
            for c in text
        ]
        return [
            (font, "".join(character for _, character in run))
            for font, run in groupby(chosen, key=lambda pair: pair[0])
        ]

    def _choices(self, face: Face) -> list[TTFont]:
        return [*map(bundled, _FALLBACKS[face]), *self._own]


def _has(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))


@cache
def bundled(face: Face) -> TTFont:
    return _registered((FONTS / _FILES[face]).read_bytes(), face)


def _users_font(path: Path) -> TTFont:
    data = read_limited(path, limits.FONT_BYTES, "a font")
    try:
        return _tried_out(data)
    except Exception as error:  # a damaged font can fail anywhere in ReportLab's parser
        raise RollsheetError(
            f"{path}: can't use this font ({error}). --font takes a TrueType (.ttf) file."
        ) from None


@lru_cache(maxsize=4)
def _tried_out(data: bytes) -> TTFont:
    font = _registered(data, hashlib.sha256(data).hexdigest()[:8])
    with REPORTLAB_LOCK:
        font.face.makeSubset(list(range(32, 127)))
    return font


def _registered(data: bytes, tag: str) -> TTFont:
    name = f"rollsheet-{tag}"
    with REPORTLAB_LOCK:
        font = TTFont(name, io.BytesIO(data), asciiReadable=False)
        # ReportLab takes two fonts of one name for the same, even if another program added one.
        font.face.name += f"-{tag}".encode()
        pdfmetrics.registerFont(font)
        return cast(TTFont, pdfmetrics.getFont(name))
