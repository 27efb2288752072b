"""The bundled fonts, their order with the user's own, and which font prints which character."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rollsheet import limits
from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.shapes import Face
from rollsheet.system.files import read_limited
from rollsheet.system.resources import FONTS

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.outline_font import FontFile, OutlineFont

_STAND_IN = "?"
_FALLBACKS: dict[Face, Face] = {"regular": "title", "bold": "title", "title": "bold"}
_NEAR_IN_WEIGHT = 150


class Font(Protocol):
    def has(self, character: str) -> bool: ...

    def for_shaping(self) -> "OutlineFont": ...


class Metrics(NamedTuple):
    """A font's metrics are in ems."""

    glyphs: dict[str, int]  # the number of each character's glyph
    widths: dict[str, float]
    bounds: list[float]  # the box round all its glyphs


def read_metrics(data: bytes) -> Metrics:
    from fontTools.ttLib import TTFont  # `score` and `check` need no fonts

    font = TTFont(io.BytesIO(data))
    # Glyphs are called by their numbers, or fontTools would take long to work out their names.
    font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
    head, advances = font["head"], font["hmtx"]
    glyphs, widths = {}, {}
    for code, name in sorted(font.getBestCmap().items()):
        glyphs[chr(code)] = int(name)
        widths[chr(code)] = advances[name][0] / head.unitsPerEm
    bounds = [edge / head.unitsPerEm for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]
    return Metrics(glyphs, widths, bounds)


@dataclass(frozen=True, eq=False)
class PlainFont:
    """A plain font is a bundled one. Simple text is set in it without HarfBuzz."""

    name: str
    path: Path
    weight: int

    def has(self, character: str) -> bool:
        return character in self.widths

    def for_shaping(self) -> "OutlineFont":
        return self._outline_font

    @cached_property
    def widths(self) -> dict[str, float]:
        return read_metrics(self.path.read_bytes()).widths

    @cached_property
    def _outline_font(self) -> "OutlineFont":
        from rollsheet.drawing.shaping.outline_font import FontFile

        return FontFile(self.path.read_bytes()).at_weight(self.weight)


@dataclass(frozen=True, eq=False)
class Fonts:
    """Lists the fonts to try in turn for each face. All faces have the same characters."""

    choices: Mapping[Face, Sequence[Font]]
    title_font: Font | None = None  # the user's, which is first among the title's choices
    _printable: set[str] = field(default_factory=set)  # the characters that were found so far

    def missing(self, text: str) -> str:
        """Return the characters that no font has, each once."""
        if self._printable.issuperset(text):
            return ""
        missing = ""
        for character in dict.fromkeys(text):
            if any(font.has(character) for font in self.choices["regular"]):
                self._printable.add(character)
            elif character != "\n" and not is_invisible(character):
                missing += character
        return missing

    def with_stand_ins(self, text: str) -> str:
        for character in self.missing(text):
            text = text.replace(character, _STAND_IN)
        return text

    def for_text(self, text: str, face: Face) -> Sequence[Font]:
        """Choose one bundled font if any has the whole text, and else all the face's fonts."""
        fonts = self.choices[face]
        if fonts[0] is self.title_font:  # it is used wherever it can be
            return fonts
        needed = {character for character in set(text) - {"\n"} if not is_invisible(character)}
        for font in fonts:
            if isinstance(font, PlainFont) and needed <= font.widths.keys():
                return [font]
        return fonts


BUNDLED_FONTS: dict[Face, PlainFont] = {
    "regular": PlainFont("rollsheet-regular", FONTS / "NotoSans-Regular.ttf", weight=400),
    "bold": PlainFont("rollsheet-bold", FONTS / "NotoSans-Bold.ttf", weight=700),
    "title": PlainFont("rollsheet-title", FONTS / "Comfortaa-Bold.ttf", weight=700),
}


@lru_cache(maxsize=8)
def load_fonts(own: Sequence["FontFile"] = (), for_titles: "FontFile | None" = None) -> Fonts:
    """List the bundled fonts, and then the user's own, with those of a fitting weight first."""
    choices: dict[Face, list[Font]] = {}
    for face, bundled in BUNDLED_FONTS.items():
        weight = bundled.weight
        users_fonts = [file.at_weight(weight) for file in own]
        users_fonts.sort(key=lambda font: abs(font.weight - weight) > _NEAR_IN_WEIGHT)
        choices[face] = [bundled, BUNDLED_FONTS[_FALLBACKS[face]], *users_fonts]
        if for_titles and face == "title":
            choices[face].insert(0, for_titles.at_weight(weight))
        elif for_titles:
            choices[face].append(for_titles.at_weight(weight))
    return Fonts(choices, choices["title"][0] if for_titles else None)


def read_font(path: Path, name: str | None = None) -> "FontFile":
    """Read a user's font. An error calls it by `name`, or else by its path."""
    from rollsheet.drawing.shaping.usable_fonts import checked_font  # it loads HarfBuzz

    return checked_font(read_limited(path, limits.FONT_BYTES, "a font"), name or str(path))
