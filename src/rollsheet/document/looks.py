"""A layout's own logo and fonts, read from its folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rollsheet.drawing.font_files import load_fonts, read_font
from rollsheet.drawing.fonts import Fonts
from rollsheet.errors import RollsheetError
from rollsheet.layout.messages import Finding
from rollsheet.layout.own_files import find_in

if TYPE_CHECKING:
    from rollsheet.drawing.logo import Logo
    from rollsheet.drawing.shaping.outline_font import FontFile


class Look(NamedTuple):
    """Without any file that has a fault."""

    fonts: Fonts
    logo: "Logo | None"
    faults: list[Finding]

    @property
    def has_all_fonts(self) -> bool:
        """If not, it is too early to say which characters are missing."""
        return all(fault.key == ("logo",) for fault in self.faults)


def read_look(
    names: Mapping[str, str],
    folder: Path,
    first: tuple["FontFile", ...] = (),
    last: tuple["FontFile", ...] = (),
) -> Look:
    """`names` are by their keys. Other fonts are tried `first` and `last`, around its own."""
    fonts, logo, faults = {}, None, []
    for key, name in names.items():
        try:
            if key == "logo":
                from rollsheet.drawing.logo import read_logo  # it loads Pillow

                logo = read_logo(find_in(folder, name), name)
            else:
                fonts[key] = read_font(find_in(folder, name), name)
        except RollsheetError as error:
            faults.append(Finding(str(error), (key,)))
    own = (*first, fonts["font"]) if "font" in fonts else first
    return Look(load_fonts((*own, *last), fonts.get("title_font")), logo, faults)
