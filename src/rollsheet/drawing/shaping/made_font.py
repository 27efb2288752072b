"""A TrueType font made of shaped glyphs, whatever kind of font they came from."""

import io
from collections.abc import Mapping
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from rollsheet.drawing.shaping.outline_font import UNITS_PER_EM, Glyph, OutlineFont

_BLANK = Glyph("", 0, ())
_ASCENT, _DESCENT = 1800, -500
# TrueType has 16 bits for an advance, for a glyph's count of points, and for the step between two.
_WIDEST = 32_767
_MOST_POINTS = 60_000
_FARTHEST = 16_000
_OVERLAPS = 0x40  # on a glyph's first point, this flag says that its contours may overlap


def make_font(name: str, source: OutlineFont, glyphs: Mapping[int, Glyph]) -> bytes:
    """Make a font file that has each of these glyphs under its character code."""
    names = {code: f"u{code:X}" for code in glyphs}
    by_name = {".notdef": _BLANK}
    by_name.update({names[code]: glyph for code, glyph in glyphs.items()})
    advances = {key: min(glyph.advance, _WIDEST - 1) for key, glyph in by_name.items()}
    # ReportLab misreads the advances of a font's last glyphs if they are equal. So an unused glyph
    # comes last, with an advance that no other has.
    by_name["last"], advances["last"] = _BLANK, _WIDEST
    outlines = {key: _outline(source, glyph) for key, glyph in by_name.items()}

    builder = FontBuilder(UNITS_PER_EM)
    builder.updateHead(created=0, modified=0)  # so that the same input gives the same file
    builder.setupGlyphOrder(list(by_name))
    builder.setupCharacterMap(names)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({key: (advances[key], outlines[key].xMin) for key in by_name})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=_DESCENT)
    builder.setupNameTable({"psName": name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _outline(source: OutlineFont, glyph: Glyph) -> Any:
    """Join the glyph's parts into one outline of quadratic curves, as far as TrueType has room."""
    pen, point_count = TTGlyphPen(None), 0
    for number, right, up in glyph.parts:
        part = RecordingPen()
        source.draw(number, Cu2QuPen(part, max_err=1))
        point_count += sum(len(points) for _, points in part.value)
        if point_count > _MOST_POINTS:
            break
        for method, points in part.value:
            moved = [(_within_reach(x + right), _within_reach(y + up)) for x, y in points]
            getattr(pen, method)(*moved)
    outline = pen.glyph()
    if outline.numberOfContours:
        outline.flags[0] |= _OVERLAPS
    return outline


def _within_reach(length: float) -> float:
    return max(-_FARTHEST, min(length, _FARTHEST))
