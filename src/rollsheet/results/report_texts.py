"""The language and the fonts of a report, and what those can't print."""

from collections.abc import Iterable, Sequence

from rollsheet.document.printable import (
    how_to_print,
    installed_fonts_for,
    require_printable,
    unprintable_in_catalog,
)
from rollsheet.drawing.font_files import load_fonts, read_font
from rollsheet.drawing.fonts import Fonts
from rollsheet.errors import RollsheetError
from rollsheet.locale.language import Language
from rollsheet.options import SheetOptions
from rollsheet.results.marked_board import LONGEST_NAME
from rollsheet.results.played_board import PlayedBoard
from rollsheet.wording.phrases import shown, without_controls


def report_language(boards: Iterable[PlayedBoard], options: SheetOptions) -> Language:
    """The options' language, or else the one that all the played sheets have."""
    codes = {each.stored.language for each in boards if each.is_played and not each.is_on_paper}
    return options.language_for(codes.pop() if len(codes) == 1 else None)


def report_fonts(
    names: Sequence[str], others: Sequence[str], language: Language, options: SheetOptions
) -> tuple[Fonts, list[str]]:
    """With the notes. A name must print; another text, such as a stray entry, may get a ?."""
    given = tuple(map(read_font, options.font))
    if faults := unprintable_in_catalog(language, load_fonts(given)):
        raise RollsheetError(faults[0])
    names = [shown(name, LONGEST_NAME) for name in names]
    texts = [without_controls(text) for text in (*names, *others) if not text.isascii()]
    installed, notes = installed_fonts_for(texts, load_fonts(given))
    fonts = load_fonts((*given, *installed))
    require_printable([("The report", name) for name in names], fonts)
    if text := next(filter(fonts.missing, texts), None):
        notes.append(
            f"The report's fonts lack characters of the text {shown(text, LONGEST_NAME)}; they "
            f"print as ?. To print them, {how_to_print(fonts.missing(text))}"
        )
    return fonts, notes
