"""What a sheet's words and its banner are made with."""

from typing import TYPE_CHECKING, NamedTuple

from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.large_print import LargePrint
from rollsheet.locale.language import ENGLISH, Language

if TYPE_CHECKING:
    from rollsheet.drawing.logo import Logo


class Style(NamedTuple):
    language: Language = ENGLISH
    fonts: Fonts | None = None  # None: the document's
    large: LargePrint | None = None
    logo: "Logo | None" = None


USUAL_STYLE = Style()
