"""The fonts of shaped text. Each holds only the glyphs that were used, in the order they came."""

import hashlib
import re
from dataclasses import dataclass, field

from rollsheet.drawing.shaping.outline_font import UNITS_PER_EM, Glyph, OutlineFont
from rollsheet.drawing.shaping.shaped_text import GlyphRun
from rollsheet.pdf.objects import ObjectWriter, numbers_array
from rollsheet.pdf.to_unicode import to_unicode
from rollsheet.pdf.truetype import font_program

_MOST_GLYPHS = 65_000
_TO_PDF_UNITS = 1000 / UNITS_PER_EM


@dataclass
class _Subset:
    key: str  # among the page's resources
    font: OutlineFont
    # Glyph 0 stands for a missing one in every font.
    numbers: dict[Glyph, int] = field(default_factory=lambda: {Glyph("", 0, ()): 0})


class ShapedFonts:
    def __init__(self) -> None:
        self._subsets: list[_Subset] = []
        self._latest: dict[OutlineFont, _Subset] = {}

    def operators(self, run: GlyphRun) -> str:
        subset = self._latest.get(run.font)
        if not subset or len(subset.numbers) + len(run.glyphs) > _MOST_GLYPHS:
            subset = self._latest[run.font] = _Subset(f"S{len(self._subsets) + 1}", run.font)
            self._subsets.append(subset)
        numbers = subset.numbers
        codes = "".join(f"{numbers.setdefault(glyph, len(numbers)):04x}" for glyph in run.glyphs)
        place = f"1 0 0 -1 {run.x:.3f} {run.y:.3f} Tm"
        return f"BT /{subset.key} {run.size:.5f} Tf {place} <{codes}> Tj ET"

    def embed(self, objects: ObjectWriter) -> str:
        """Returns their entries as resources."""
        return "".join(f"/{each.key} {_embed(each, objects)} 0 R" for each in self._subsets)


def _embed(subset: _Subset, objects: ObjectWriter) -> int:
    glyphs = list(subset.numbers)
    program = font_program(subset.font, glyphs)
    digest = hashlib.sha256(program.data + subset.key.encode()).digest()
    tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])  # marks a subset
    name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', subset.font.name)[:100] or 'Font'}"
    file = objects.add_stream(f"/Length1 {len(program.data)}", program.data)
    box = numbers_array([edge * _TO_PDF_UNITS for edge in program.bounds])
    descriptor = objects.share(
        f"<</Type/FontDescriptor/FontName{name}/Flags 4/FontBBox{box}/ItalicAngle 0"
        f"/Ascent 900/Descent -250/CapHeight 700/StemV 80/FontFile2 {file} 0 R>>"
    )
    widths = numbers_array([glyph.advance * _TO_PDF_UNITS for glyph in glyphs])
    by_number = objects.share(
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor} 0 R"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/CIDToGIDMap/Identity/W[0{widths}]>>"
    )
    typed = {number: glyph.character for number, glyph in enumerate(glyphs[1:], 1)}
    characters = objects.add_stream("", to_unicode(typed))
    return objects.share(
        f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
        f"/DescendantFonts[{by_number} 0 R]/ToUnicode {characters} 0 R>>"
    )
