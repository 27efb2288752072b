"""The bundled fonts, and their order with the user's own."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.drawing.fonts import Font, Fonts, PlainFont
from rollsheet.drawing.shapes import Face
from rollsheet.system.files import read_limited
from rollsheet.system.resources import FONTS

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.outline_font import FontFile

BUNDLED_FONTS: dict[Face, PlainFont] = {
    "regular": PlainFont("rollsheet-regular", FONTS / "NotoSans-Regular.ttf", weight=400),
    "bold": PlainFont("rollsheet-bold", FONTS / "NotoSans-Bold.ttf", weight=700),
    "title": PlainFont("rollsheet-title", FONTS / "Comfortaa-Bold.ttf", weight=700),
}
_FALLBACKS: dict[Face, Face] = {"regular": "title", "bold": "title", "title": "bold"}
_NEAR_IN_WEIGHT = 150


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
