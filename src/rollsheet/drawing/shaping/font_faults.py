"""Why a font can't be used. HarfBuzz itself reads anything, and gives blanks for what is wrong."""

import struct
from itertools import islice

from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.shaping.outline_font import FontFile

COLOR_FONT = "it is a color font, whose characters are pictures, and a sheet needs outlines"

_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"true")
_COLLECTION_START = b"ttcf"
_TABLE_ENTRY = struct.Struct(">4s4xII")
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"CBDT", "COLR", "sbix", "SVG "}
_RESTRICTED, _PERMISSIONS, _WHOLE_OR_BITMAPS_ONLY = 0x2, 0xE, 0x300  # bits of fsType
_CHARACTERS_TRIED = 200


def fault_in_bytes(data: bytes) -> str | None:
    if data.startswith((b"wOFF", b"wOF2")):
        return "it is packed for the web (WOFF)"
    if not data.startswith((*_FONT_STARTS, _COLLECTION_START)):
        return "it is not a font, or not a kind that a PDF can hold"
    start = int.from_bytes(data[12:16]) if data.startswith(_COLLECTION_START) else 0
    length = int.from_bytes(data[start + 4 : start + 6]) * _TABLE_ENTRY.size
    entries = data[start + 12 : start + 12 + length]
    if not entries or len(entries) < length:
        return "it is damaged"
    is_whole = all(at + size <= len(data) for _, at, size in _TABLE_ENTRY.iter_unpack(entries))
    return None if is_whole else "it is damaged: its end is missing"


def fault_in_font(file: FontFile) -> str | None:
    tables, font = set(file.face.table_tags), file.at_weight(400)
    if not tables >= _NEEDED_TABLES or not file.face.glyph_count:
        return "it is damaged"
    codes = sorted((code for code in file.face.unicodes if 32 < code < 0x110000), reverse=True)
    visible = [c for c in map(chr, codes) if not is_invisible(c)]
    # A color font may have plain digits, so its last characters are the ones to try.
    drawn = [*map(font.has, islice(filter(str.isprintable, visible), _CHARACTERS_TRIED))]
    if tables & _COLOR_TABLES and 2 * sum(drawn) <= len(drawn):
        return COLOR_FONT
    if not tables & _OUTLINE_TABLES:
        return "it has only bitmaps, and a sheet needs outlines"
    if not any(map(font.has, visible)):
        return "it is damaged, or has no Unicode characters"
    rights = int.from_bytes(file.table("OS/2")[8:10])
    if rights & _PERMISSIONS == _RESTRICTED or rights & _WHOLE_OR_BITMAPS_ONLY:
        return "its license forbids embedding a part of it in a PDF"
    return None
