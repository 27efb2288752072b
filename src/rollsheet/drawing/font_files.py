"""The bundled fonts, which ReportLab reads and embeds, and their order with the user's own."""

import io
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase import pdfmetrics

from rollsheet import limits
from rollsheet.drawing import reportlab_internals
from rollsheet.drawing.fonts import Font, Fonts, PlainFont
from rollsheet.drawing.shapes import Face
from rollsheet.system.files import read_limited
from rollsheet.system.resources import FONTS

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.outline_font import FontFile, OutlineFont

# ReportLab keeps its fonts in a global table, and each font has a read position.
REPORTLAB_LOCK = threading.RLock()

_FILES: dict[Face, str] = {
    "regular": "NotoSans-Regular.ttf",
    "bold": "NotoSans-Bold.ttf",
    "title": "Comfortaa-Bold.ttf",
}
_FALLBACKS: dict[Face, Face] = {"regular": "title", "bold": "title", "title": "bold"}
_WEIGHTS: dict[Face, int] = {"regular": 400, "bold": 700, "title": 700}
_NEAR_IN_WEIGHT = 150


class BundledFont(PlainFont):
    """ReportLab finds it again by its name, so that no file is parsed twice."""

    def __init__(self, face: Face) -> None:
        self.name = f"rollsheet-{face}"
        self._face = face
        with REPORTLAB_LOCK:
            data = io.BytesIO((FONTS / _FILES[face]).read_bytes())
            parsed = reportlab_internals.TTFont(self.name, data, asciiReadable=False)
            reportlab_internals.add_to_name(parsed, f"-{face}")
            pdfmetrics.registerFont(parsed)
        self._parsed = parsed

    def has(self, character: str) -> bool:
        return reportlab_internals.has_glyph(self._parsed, character)

    def width(self, character: str) -> float:
        return self._parsed.stringWidth(character, 1)

    def for_shaping(self) -> "OutlineFont":
        return _bundled_for_shaping(self._face)


class WholeFont(NamedTuple):
    """A font that is embedded as it is. Lengths are in thousandths of an em."""

    data: bytes
    bounds: Sequence[float]
    # These two are by a character's number in Unicode.
    glyphs: dict[int, int]
    widths: dict[int, int]


@cache
def field_font() -> WholeFont:
    """The font in which a PDF reader sets typed words. tools/make_field_font.py makes it."""
    data = (FONTS / "RollsheetFields.ttf").read_bytes()
    parsed = reportlab_internals.TTFont("rollsheet-fields", io.BytesIO(data))
    glyphs = reportlab_internals.glyph_numbers(parsed)
    widths = {code: round(parsed.stringWidth(chr(code), 1000)) for code in glyphs}
    return WholeFont(data, reportlab_internals.bounds_of(parsed), glyphs, widths)


@lru_cache(maxsize=8)
def load_fonts(own: Sequence["FontFile"] = (), for_titles: "FontFile | None" = None) -> Fonts:
    """The bundled fonts, and behind them the user's own. Of those, bold ones go first for bold."""
    choices: dict[Face, list[Font]] = {}
    for face, weight in _WEIGHTS.items():
        fonts = [file.at_weight(weight) for file in own]
        fonts.sort(key=lambda font: abs(font.weight - weight) > _NEAR_IN_WEIGHT)
        choices[face] = [_bundled(face), _bundled(_FALLBACKS[face]), *fonts]
        if for_titles:
            place = 0 if face == "title" else len(choices[face])
            choices[face].insert(place, for_titles.at_weight(weight))
    return Fonts(choices, choices["title"][0] if for_titles else None)


def read_font(path: Path, name: str | None = None) -> "FontFile":
    """A user's font. An error calls it by `name`, or else by its path."""
    from rollsheet.drawing.shaping.usable_fonts import checked_font  # it loads HarfBuzz

    return checked_font(read_limited(path, limits.FONT_BYTES, "a font"), name or str(path))


@cache
def _bundled(face: Face) -> BundledFont:
    return BundledFont(face)


@cache
def _bundled_for_shaping(face: Face) -> "OutlineFont":
    from rollsheet.drawing.shaping.outline_font import FontFile

    return FontFile((FONTS / _FILES[face]).read_bytes()).at_weight(_WEIGHTS[face])
