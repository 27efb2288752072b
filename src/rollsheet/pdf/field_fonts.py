"""The fonts of form fields. A reader draws what is typed with these, and saves that drawing.

Numbers are in Helvetica, which every reader has. Words need more letters than it has, so they get
an embedded font, which is listed twice, as the browsers need it in different forms:

- The whole font has two bytes to a letter. Firefox and other readers use that.
- Chromium sets all but Western letters in a font of the system, which it doesn't embed, unless the
  field's font is listed as Wingdings. It also believes that a two-byte font has every letter, and
  would then show no Chinese. So it gets 255 chosen letters with a byte each, under that name. It
  still takes Western letters from Helvetica, which looks alike, and other scripts from the system.

A field's /DA sets both. By the standard the last one counts, but Chromium reads only the first.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rollsheet.drawing.fonts import read_metrics
from rollsheet.pdf.objects import ObjectWriter, numbers_array, utf16_hex
from rollsheet.system.resources import FONTS

_NAME = "/RollsheetFields"
_WHOLE, _FOR_CHROMIUM = "Words", "Wingdings"
# Their codes are 1 to 255, so a new letter must replace another.
CHROMIUM_LETTERS = (
    "ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĢģĪīĮįİıĶķĹĺĻļĽľŁłŃńŅņŇňŌōŐőŒœŔŕŘřŚśŞşŠšŢţŤťŪūŮůŰűŲųŹźŻżŽžȘșȚț"
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫαβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюя"
    "ЂЃЄЅІЇЈЉЊЋЌЎЏҐђѓєѕіїјљњћќўџґ"
    "‘’“”–№"
)

# To fit a text into its field, Firefox measures it without encoding it. It takes two Western
# letters for one code, which the font lacks, and any other letter for code 0. These widths are a
# little above the average of such letters, so that no name is cut off or needlessly small.
_ONE_OTHER_LETTER = 700
_TWO_WESTERN_LETTERS = 1150
_FROM_A_CAPITAL = f"{ord('A') << 8} {ord('Z') << 8 | 0xFF} 1500"

_MOST_IN_A_BLOCK = 100
_TO_UNICODE = """\
/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict/CMap defineresource pop end end"""


class FieldFont(NamedTuple):
    """This font is embedded whole. Its lengths are in thousandths of an em."""

    data: bytes
    bounds: list[float]
    # These two are by a character's number in Unicode.
    glyphs: dict[int, int]
    widths: dict[int, int]


@cache
def field_font() -> FieldFont:
    """Read the font of typed words, which tools/make_field_font.py makes."""
    data = (FONTS / "RollsheetFields.ttf").read_bytes()
    metrics = read_metrics(data)
    metrics.glyphs["\N{NO-BREAK SPACE}"] = metrics.glyphs[" "]
    return FieldFont(
        data,
        bounds=[edge * 1000 for edge in metrics.bounds],
        glyphs={ord(letter): number for letter, number in metrics.glyphs.items()},
        widths={ord(letter): round(width * 1000) for letter, width in metrics.widths.items()},
    )


def for_numbers(size: float, is_bold: bool) -> str:
    """Write the operator that chooses the font, for a field's /DA."""
    return f"/{'HeBo' if is_bold else 'Helv'} {size:g} Tf"


def for_words(size: float) -> str:
    return f"/{_FOR_CHROMIUM} {size:g} Tf /{_WHOLE} {size:g} Tf"


def embed(objects: ObjectWriter) -> int:
    """Add all these fonts, and return the number of the form's resources, which list them."""
    font = field_font()
    descriptor = _add_descriptor(font, objects)
    fonts = {
        "Helv": _add_helvetica("Helvetica", objects),
        "HeBo": _add_helvetica("Helvetica-Bold", objects),
        _FOR_CHROMIUM: _add_one_byte_font(font, descriptor, objects),
        _WHOLE: _add_two_byte_font(font, descriptor, objects),
    }
    entries = "".join(f"/{key} {number} 0 R" for key, number in fonts.items())
    return objects.share(f"<</Font<<{entries}>>>>")


def _add_helvetica(name: str, objects: ObjectWriter) -> int:
    # Without a no-break space of its own, Okular embeds another font for it, and crawls.
    encoding = "<</BaseEncoding/WinAnsiEncoding/Differences[160/nbspace]>>"
    return objects.share(f"<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding{encoding}>>")


def _add_descriptor(font: FieldFont, objects: ObjectWriter) -> int:
    file = objects.add_stream(f"/Length1 {len(font.data)}", font.data)
    return objects.share(
        f"<</Type/FontDescriptor/FontName{_NAME}/Flags 32/FontBBox{numbers_array(font.bounds)}"
        f"/ItalicAngle 0/Ascent 905/Descent -212/CapHeight 688/StemV 80/FontFile2 {file} 0 R>>"
    )


def _add_one_byte_font(font: FieldFont, descriptor: int, objects: ObjectWriter) -> int:
    codes = [ord(letter) for letter in CHROMIUM_LETTERS]
    names = "".join(f"/uni{code:04X}" for code in codes)
    widths = " ".join(str(font.widths[code]) for code in codes)
    return objects.share(
        f"<</Type/Font/Subtype/TrueType/BaseFont{_NAME}/FontDescriptor {descriptor} 0 R"
        f"/FirstChar 1/LastChar {len(codes)}/Widths[{widths}]"
        f"/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1{names}]>>>>"
    )


def _add_two_byte_font(font: FieldFont, descriptor: int, objects: ObjectWriter) -> int:
    """Add the font in which a letter's code is its number in Unicode."""
    glyphs = bytearray(2 * (max(font.glyphs) + 1))
    for code, glyph in font.glyphs.items():
        glyphs[2 * code : 2 * code + 2] = glyph.to_bytes(2)
    widths = "".join(f"{code}[{width}]" for code, width in font.widths.items())
    by_number = objects.share(
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont{_NAME}/FontDescriptor {descriptor} 0 R"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/CIDToGIDMap {objects.add_stream('', bytes(glyphs))} 0 R"
        f"/DW {_TWO_WESTERN_LETTERS}/W[0[{_ONE_OTHER_LETTER}]{widths}{_FROM_A_CAPITAL}]>>"
    )
    characters = objects.add_stream("", _to_unicode(font.glyphs))
    return objects.share(
        f"<</Type/Font/Subtype/Type0/BaseFont{_NAME}/Encoding/Identity-H"
        f"/DescendantFonts[{by_number} 0 R]/ToUnicode {characters} 0 R>>"
    )


def _to_unicode(codes: Iterable[int]) -> bytes:
    """Write the table that tells a reader which character each code stands for."""
    pairs = [f"<{code:04X}> <{utf16_hex(chr(code))}>\n" for code in codes]
    blocks = ""
    for first in range(0, len(pairs), _MOST_IN_A_BLOCK):
        block = pairs[first : first + _MOST_IN_A_BLOCK]
        blocks += f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n"
    return _TO_UNICODE.format(blocks).encode("ascii")
