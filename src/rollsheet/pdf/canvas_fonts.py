"""Handing fonts to ReportLab.

It sets plain text in the bundled fonts. It can't embed every kind of font, nor place shaped glyphs
so that they copy out as typed. So shaped text gets fonts that are made for the document.
"""

import hashlib
import io
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from rollsheet.drawing.fonts import PlainFont
from rollsheet.drawing.text_fitting import TextRun

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.outline_font import Glyph, OutlineFont
    from rollsheet.drawing.shaping.shaped_text import GlyphRun

# ReportLab keeps its fonts in one table for the whole process, and each font has a read position.
_REPORTLAB_LOCK = threading.RLock()
# One character may have many shaped glyphs, so each glyph gets a code that Unicode doesn't use.
_FIRST_CODE = 0x40000
_MOST_GLYPHS = 65_000  # in one font


class CanvasFonts:
    """Keeps track of the shaped glyphs in one document."""

    def __init__(self) -> None:
        self._codes: dict[OutlineFont, dict[Glyph, int]] = {}
        self._font_names: dict[int, str] = {}  # by a glyph's code
        self.typed: dict[int, str] = {}  # the character that each code stands for

    def note_glyphs(self, run: "GlyphRun") -> None:
        codes = self._codes.setdefault(run.font, {})
        for glyph in run.glyphs:
            if glyph not in codes:
                codes[glyph] = _FIRST_CODE + len(self.typed)
                self.typed[codes[glyph]] = glyph.character

    def spell(self, run: "TextRun | GlyphRun") -> Iterator[tuple[str, str]]:
        """Yield the run as ReportLab takes it: a font's name, and the characters to set in it."""
        if isinstance(run, TextRun):
            yield registered_name(run.font), run.text
            return
        codes = [self._codes[run.font][glyph] for glyph in run.glyphs]
        for name, in_one_font in groupby(codes, key=self._font_names.__getitem__):
            yield name, "".join(map(chr, in_one_font))

    @contextmanager
    def registered(self) -> Iterator[None]:
        """Make fonts of the noted glyphs, and lend them to ReportLab. Save the canvas meanwhile."""
        fonts = []
        for source, codes in self._codes.items():
            glyphs = list(codes)
            for first in range(0, len(glyphs), _MOST_GLYPHS):
                part = glyphs[first : first + _MOST_GLYPHS]
                fonts.append(self._make_font(source, {codes[glyph]: glyph for glyph in part}))
        with _REPORTLAB_LOCK:
            try:
                for font in fonts:
                    pdfmetrics.registerFont(font)
                yield
            finally:  # or the editor would keep the fonts of every preview
                for font in fonts:
                    font.unregister()

    def _make_font(self, source: "OutlineFont", glyphs: "dict[int, Glyph]") -> TTFont:
        from rollsheet.drawing.shaping.made_font import make_font  # it loads much of fontTools

        # Programs that join PDFs take fonts of one name for the same, so the name has a digest.
        digest = hashlib.sha256(ascii(glyphs).encode()).hexdigest()[:8]
        name = f"{re.sub('[^A-Za-z0-9-]', '', source.name)[:100]}-{digest}"
        self._font_names.update(dict.fromkeys(glyphs, name))
        return TTFont(name, io.BytesIO(make_font(name, source, glyphs)), asciiReadable=False)


@cache
def registered_name(font: PlainFont) -> str:
    """Register a bundled font with ReportLab, and return the name that it has there.

    ReportLab takes two fonts with one PostScript name for the same. A program that uses Rollsheet
    may have its own Noto Sans, so ours is renamed: NotoSans-Bold becomes NotoSans_Bold. A name of
    the same length moves nothing else in the file.
    """
    old_name = font.path.stem
    name = old_name.replace("-", "_")
    data = font.path.read_bytes()
    for encoding in ("utf-16-be", "mac-roman"):  # a font may have its names in both
        data = data.replace(old_name.encode(encoding), name.encode(encoding))
    with _REPORTLAB_LOCK:
        pdfmetrics.registerFont(TTFont(font.name, io.BytesIO(data), asciiReadable=False))
    return font.name
