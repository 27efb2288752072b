"""Which font has the characters that a sheet lacks: one on this computer, or one to get."""

import os
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from rollsheet.drawing.shaping.font_faults import fault_in_font
from rollsheet.drawing.shaping.outline_font import FontFile

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_NOT_PLAIN = ("bold", "italic", "oblique", "light", "thin", "black", "medium", "mono", "condensed")
_PLACEHOLDERS_ONLY = "lastresort"  # macOS has a font with a sign for every block of Unicode
_NOTO = "free at fonts.google.com/noto"
# By the first word of a character's name in Unicode.
_NOTO_SANS = (
    "Arabic Armenian Bengali Cherokee Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew "
    "Kannada Khmer Lao Malayalam Mongolian Myanmar Oriya Sinhala Syriac Tamil Telugu Thaana Thai"
)
_FAMILIES = {
    **{script: f"Noto Sans {script}" for script in _NOTO_SANS.split()},
    **dict.fromkeys(["Cjk", "Ideographic", "Fullwidth", "Bopomofo"], "Noto Sans SC, TC or JP"),
    **dict.fromkeys(["Hiragana", "Katakana"], "Noto Sans JP"),
    "Hangul": "Noto Sans KR",
    "Tibetan": "Noto Serif Tibetan",
}
_EMOJI = range(0x1F1E6, 0x1FB00)


class Advice(NamedTuple):
    installed: Path | None
    to_get: str


def font_for(characters: str) -> Advice:
    """One that has the first of these, and as many others of its script as can be.

    A font that has many scripts often sets some of them badly.
    """
    to_get = _to_get(characters[0])
    alike = "".join(sorted({each for each in characters if _to_get(each) == to_get}))
    folders = tuple(_font_folders())
    # A class's names all ask for the same, in this order, and so share one search.
    installed = _installed(alike, folders)
    if not (installed and FontFile(installed).at_weight(400).has(characters[0])):
        installed = _installed(characters[0], folders)
    return Advice(installed, to_get)


@lru_cache(maxsize=64)
def _installed(characters: str, folders: tuple[Path, ...]) -> Path | None:
    best, most = None, 0
    for path in _font_files(folders):
        try:
            file = FontFile(path)
        except hb.HarfBuzzError:  # it can't be read
            continue
        has = file.at_weight(400).has
        count = has(characters[0]) and sum(map(has, characters))
        if count > most and not fault_in_font(file):
            best, most = path, count
        if most == len(characters):
            break
    return best


@lru_cache(maxsize=1)
def _font_files(folders: tuple[Path, ...]) -> list[Path]:
    """Those first that are most like the bundled ones."""

    def unlikeness(path: Path) -> tuple[bool, bool, bool, int, Path]:
        name = path.name.lower()
        is_styled = any(style in name for style in _NOT_PLAIN)
        return is_styled, "sans" not in name, "noto" not in name, len(name), path

    found = (
        Path(top, name) for each in folders for top, _, names in os.walk(each) for name in names
    )
    fonts = (path for path in found if path.suffix.lower() in _ENDINGS and os.path.isfile(path))  # noqa: PTH113
    return sorted((p for p in fonts if _PLACEHOLDERS_ONLY not in p.name.lower()), key=unlikeness)


def _font_folders() -> Iterator[Path]:
    """Those of Linux, macOS and Windows."""
    home, setting = Path(os.path.expanduser("~")), os.environ.get  # noqa: PTH111
    shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = setting("XDG_DATA_HOME") or home / ".local/share"
    yield from (Path(folder, "fonts") for folder in (*shared, own) if folder)
    yield from (home / ".fonts", home / "Library/Fonts")
    yield from (Path("/Library/Fonts"), Path("/System/Library/Fonts"))
    for variable, below in ("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"):
        if folder := setting(variable):
            yield Path(folder, below)


def _to_get(character: str) -> str:
    kind = unicodedata.category(character)
    family = _FAMILIES.get(unicodedata.name(character, "?").split()[0].capitalize())
    if ord(character) in _EMOJI:
        family = "Noto Emoji, the black-and-white one"
    elif kind[0] == "C":
        return "the font that it was typed in, as it is no standard character"
    elif not family and kind[0] == "S":
        family = "Noto Sans Math" if kind == "Sm" else "Noto Sans Symbols or Symbols 2"
    return f"{family or 'the Noto font for its script'} ({_NOTO})"
