"""All that Rollsheet uses of ReportLab beyond its documented interface.

tests/pdf/test_reportlab_internals.py names what has changed, if a new version breaks any of it.
"""

import io
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.ttfonts import TTFont as TTFont

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas
    from reportlab.pdfgen.textobject import PDFTextObject

_BEYOND_16_BITS = re.compile(r"<([0-9A-F]{5,6})>")


def has_glyph(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))


def glyph_numbers(font: TTFont) -> dict[int, int]:
    """By each character's number in Unicode, in order."""
    return {code: glyph for code, glyph in sorted(font.face.charToGlyph.items()) if glyph}


def bounds_of(font: TTFont) -> list[float]:
    """The box round all its glyphs, in thousandths of an em."""
    return list(font.face.bbox)


def add_to_name(font: TTFont, ending: str) -> None:
    """ReportLab takes two fonts of one name for the same, even if another program added one."""
    font.face.name += ending.encode()


def new_canvas(font_name: str) -> "Canvas":
    """Without a first font of ours, its fonts would include Helvetica."""
    from reportlab.pdfgen.canvas import Canvas

    return Canvas(io.BytesIO(), initialFontName=font_name, pageCompression=1)  # type: ignore[arg-type]


def operators_of(text: "PDFTextObject") -> str:
    return text.getCode()


def embedded_fonts(canvas: "Canvas", first_number: int) -> tuple[str, list[bytes]]:
    """The fonts of all text made on this canvas: their entries as resources, and their objects.

    The objects refer to each other as if numbered from `first_number` on.
    """
    document: Any = canvas._doc  # type: ignore[attr-defined]
    document.objectcounter = first_number - 1
    document.numberToId.clear()
    for font in document.delayedFonts:
        font.addObjects(document)
    numbers = document.idToObjectNumberAndVersion
    names = document.idToObject["BasicFonts"].dict
    entries = "".join(f"/{name} {numbers[name][0]} 0 R" for name in names)
    return entries, list(_formatted(document, first_number))


def _formatted(document: Any, first_number: int) -> Iterator[bytes]:
    for number in range(first_number, document.objectcounter + 1):
        name = document.numberToId[number]
        item = document.idToObject[name]
        if name.startswith("toUnicodeCMap"):  # ReportLab forgets that these are UTF-16
            item.content = _BEYOND_16_BITS.sub(_as_surrogates, item.content)
        yield item.format(document)


def _as_surrogates(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex().upper()}>"
