"""Fonts that can be used: checking one that a user names, and finding one for a character."""

import io
import logging
import os
import struct
import sys
import unicodedata
from functools import lru_cache
from pathlib import Path

import platformdirs
import uharfbuzz as hb
from fontTools.ttLib import TTFont, TTLibError

from rollsheet import limits
from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.shaping.outline_font import FontFile
from rollsheet.errors import RollsheetError
from rollsheet.system.files import read_limited

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # it would print harmless flaws

_REGULAR_WEIGHT = 400
_COLOR_FONT = "it is a color font, whose characters are pictures, and a sheet needs outlines"
_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"CBDT", "COLR", "sbix", "SVG "}
_RESTRICTED, _PERMISSIONS, _WHOLE_OR_BITMAPS_ONLY = 0x2, 0xE, 0x300  # bits of fsType
_CHARACTERS_TRIED = 200

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_STYLES = ("bold", "italic", "oblique", "light", "thin", "black", "medium", "mono", "condensed")
_PLACEHOLDER_FONT = "lastresort"  # macOS has a font with a sign for every block of Unicode
_NOTO_SANS_SCRIPTS = (
    "Arabic Armenian Bengali Cherokee Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew "
    "Kannada Khmer Lao Malayalam Mongolian Myanmar Oriya Sinhala Syriac Tamil Telugu Thaana Thai"
)
# A key is the first word of a character's name in Unicode.
_FAMILIES = {
    **{script: f"Noto Sans {script}" for script in _NOTO_SANS_SCRIPTS.split()},
    **dict.fromkeys(["Cjk", "Ideographic", "Fullwidth", "Bopomofo"], "Noto Sans SC, TC or JP"),
    **dict.fromkeys(["Hiragana", "Katakana"], "Noto Sans JP"),
    "Hangul": "Noto Sans KR",
    "Tibetan": "Noto Serif Tibetan",
}
_EMOJI = range(0x1F1E6, 0x1FB00)


def checked_font(data: bytes, name: str) -> FontFile:
    """Open a user's font, or raise an error that says what to use instead."""
    file, fault = _open_once(data)
    if file:
        return file
    advice = "Use a .ttf, .otf or .ttc file."
    if fault == _COLOR_FONT:
        installed = installed_font_for("😀🎲❤")
        use_installed = f"use {installed}, or " if installed else ""
        advice = f"For emoji, {use_installed}get {font_to_get('😀')}."
    raise RollsheetError(f"{name}: can't use this font: {fault}. {advice}")


@lru_cache(maxsize=6)
def _open_once(data: bytes) -> tuple[FontFile | None, str | None]:
    """Return the font or its fault. The same bytes give the same font, which a PDF embeds once."""
    fault = _fault_in(data)
    return (None, fault) if fault else (FontFile(data), None)


def _fault_in(data: bytes) -> str | None:
    """Say why a font can't be used. HarfBuzz would read it anyway, and print blanks."""
    if data.startswith((b"wOFF", b"wOF2")):
        return "it is packed for the web (WOFF)"
    if not data.startswith(_FONT_SIGNATURES):
        return "it is not a font, or not a kind that a PDF can hold"
    try:
        font = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
        if not _has_whole_tables(font):
            return "it is damaged: its end is missing"
        rights = font["OS/2"].fsType if "OS/2" in font else 0
    except (TTLibError, struct.error, AssertionError, ValueError):
        return "it is damaged"
    if fault := _fault_in_glyphs(FontFile(data)):
        return fault
    if rights & _PERMISSIONS == _RESTRICTED or rights & _WHOLE_OR_BITMAPS_ONLY:
        return "its license forbids embedding a part of it in a PDF"
    return None


def _has_whole_tables(font: TTFont) -> bool:
    tags = set(font.keys()) - {"GlyphOrder"}  # fontTools lists this, though it is no table
    try:
        for tag in tags:
            font.getTableData(tag)
    except (TTLibError, AssertionError):
        return False
    return True


def _fault_in_glyphs(file: FontFile) -> str | None:
    tables = set(file.face.table_tags)
    if not tables >= _NEEDED_TABLES or not file.face.glyph_count:
        return "it is damaged"
    font = file.at_weight(_REGULAR_WEIGHT)
    characters = [chr(code) for code in sorted(file.face.unicodes) if 32 < code <= sys.maxunicode]
    visible = [character for character in characters if not is_invisible(character)]
    # A color font may have plain digits, so its last characters are the ones to try.
    tried = [character for character in visible if character.isprintable()][-_CHARACTERS_TRIED:]
    if tables & _COLOR_TABLES and sum(map(font.has, tried)) <= len(tried) / 2:
        return _COLOR_FONT
    if not tables & _OUTLINE_TABLES:
        return "it has only bitmaps, and a sheet needs outlines"
    if not any(map(font.has, visible)):
        return "it is damaged, or has no Unicode characters"
    return None


def installed_font_for(characters: str) -> Path | None:
    """Find a font that has the first character, and as many others of its script as possible.

    Other scripts don't count, because a font that has many scripts often sets some of them badly.
    """
    first = characters[0]
    to_get = font_to_get(first)
    same_script = {character for character in characters if font_to_get(character) == to_get}
    folders = _font_folders()
    # Sorted, the characters are the same for all of a class's names, which then share one search.
    installed = _best_installed("".join(sorted(same_script)), folders)
    if installed and FontFile(installed).at_weight(_REGULAR_WEIGHT).has(first):
        return installed
    return _best_installed(first, folders)


@lru_cache(maxsize=64)
def _best_installed(characters: str, folders: tuple[Path, ...]) -> Path | None:
    """Find the usable font that has the first of the characters, and the most of the others."""
    best, best_count = None, 0
    for path in _font_files(folders):
        try:
            font = FontFile(path).at_weight(_REGULAR_WEIGHT)
            count = sum(map(font.has, characters)) if font.has(characters[0]) else 0
            if count <= best_count or _fault_in(read_limited(path, limits.FONT_BYTES, "a font")):
                continue
        except (hb.HarfBuzzError, RollsheetError):  # it can't be read, or is too large
            continue
        best, best_count = path, count
        if count == len(characters):
            break
    return best


@lru_cache(maxsize=1)
def _font_files(folders: tuple[Path, ...]) -> list[Path]:
    """List the fonts in the folders, starting with those that are most like the bundled ones."""

    def unlikeness(path: Path) -> tuple[bool, bool, bool, int, Path]:
        name = path.name.lower()
        is_styled = any(style in name for style in _STYLES)
        return is_styled, "sans" not in name, "noto" not in name, len(name), path

    paths = []
    for folder in folders:
        for subfolder, _, names in os.walk(folder):
            for name in names:
                if name.lower().endswith(_ENDINGS) and _PLACEHOLDER_FONT not in name.lower():
                    paths.append(Path(subfolder, name))
    # Unlike Path.is_file, this raises no error in a folder that we may not enter.
    return sorted(filter(os.path.isfile, paths), key=unlikeness)


def _font_folders() -> tuple[Path, ...]:
    folders = [platformdirs.user_fonts_path()]
    folders += [folder / "fonts" for folder in platformdirs.PlatformDirs().iter_data_paths()]
    # platformdirs doesn't know Linux's older folder, nor the system's own on macOS and Windows.
    folders.append(Path(os.path.expanduser("~/.fonts")))  # noqa: PTH111 (there may be no home)
    folders += [Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    if "WINDIR" in os.environ:
        folders.append(Path(os.environ["WINDIR"], "Fonts"))
    return tuple(dict.fromkeys(folders))


def font_to_get(character: str) -> str:
    """Name the font that someone should download to print the character."""
    category = unicodedata.category(character)
    script = unicodedata.name(character, "?").split()[0].capitalize()
    if ord(character) in _EMOJI:
        family = "Noto Emoji, the black-and-white one"
    elif category.startswith("C"):
        return "the font that it was typed in, as it is no standard character"
    elif script in _FAMILIES:
        family = _FAMILIES[script]
    elif category == "Sm":
        family = "Noto Sans Math"
    elif category.startswith("S"):
        family = "Noto Sans Symbols or Symbols 2"
    else:
        family = "the Noto font for its script"
    return f"{family} (free at fonts.google.com/noto)"
