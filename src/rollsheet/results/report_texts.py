"""The language and the fonts of a report, and what those can't print."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rollsheet.document.texts import how_to_print, unprintable_in_catalog
from rollsheet.drawing.font_files import load_fonts, read_font
from rollsheet.drawing.fonts import Fonts
from rollsheet.errors import RollsheetError
from rollsheet.locale.language import Language
from rollsheet.options import SheetOptions
from rollsheet.phrases import shown, without_controls
from rollsheet.results.marked_board import LONGEST_NAME
from rollsheet.results.played_board import PlayedBoard

_MOST_NOTES = 40


def language_and_fonts(
    boards: Iterable[PlayedBoard], options: SheetOptions
) -> tuple[Language, Fonts]:
    """The options' language, or else the one that all the played sheets have."""
    codes = {each.stored.language for each in boards if each.is_played and not each.is_on_paper}
    language = options.language_for(codes.pop() if len(codes) == 1 else None)
    fonts = load_fonts(tuple(map(read_font, options.font)))
    if faults := unprintable_in_catalog(language, fonts):
        raise RollsheetError(faults[0])
    return language, fonts


def notes_on_fonts(names: Iterable[str], others: Iterable[str], fonts: Fonts) -> list[str]:
    notes = [*islice(_unprintable(dict.fromkeys(names), others, fonts), _MOST_NOTES + 1)]
    if notes[_MOST_NOTES:]:
        notes[-1] = "More names or texts print with ? too."
    return notes


def _unprintable(names: Iterable[str], others: Iterable[str], fonts: Fonts) -> Iterator[str]:
    """A note on each text that has question marks in it, unless those of another explain them."""
    texts = [("name", shown(name, LONGEST_NAME)) for name in names]
    texts += [("text", without_controls(text)) for text in others if not text.isascii()]
    every, told = fonts.missing("".join(text for _, text in texts)), set[str]()
    for kind, text in texts:
        missing = fonts.missing(text)
        if missing and (kind == "name" or not told.issuperset(missing)):
            told.update(missing)
            yield (
                f"The report's fonts lack characters of the {kind} {shown(text, LONGEST_NAME)}; "
                f"they print as ?. To print them, {how_to_print(missing[0] + every)}"
            )
