"""Boards that have a name from a list on them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollsheet.document.boards import board_pages
from rollsheet.document.editions import Edition
from rollsheet.document.model import Page
from rollsheet.document.small_print import is_large_enough
from rollsheet.document.texts import how_to_print
from rollsheet.drawing.sheet import Sheet
from rollsheet.option_names import option
from rollsheet.options import SheetOptions
from rollsheet.phrases import at_most, character_name, shown

if TYPE_CHECKING:
    from rollsheet.lists.names import Name


def named_pages(
    versions: Sequence[Edition], options: SheetOptions, names: Sequence["Name"]
) -> list[Page]:
    """The versions take turns down the list, also where each name has a file of its own."""
    blank, copies = board_pages(versions, replace(options, boards=None), 1), options.boards or 1
    return [
        blank[(name.number * copies + copy) % len(blank)]._replace(
            player=name.text, section=blank[0].bookmark, bookmark="" if copy else name.text
        )
        for name in names
        for copy in range(copies)
    ]


def notes_on_names(sheets: Iterable[Sheet], names: Sequence["Name"]) -> list[str]:
    """Given a sheet of each layout. A name that doesn't print well still gets its board."""
    distinct = {(sheet.name_line, sheet.style.fonts): sheet for sheet in sheets}
    notes = (note for sheet in distinct.values() for note in _notes(sheet, names))
    return at_most([*dict.fromkeys(notes)])


def _notes(sheet: Sheet, names: Sequence["Name"]) -> Iterator[str]:
    line, fonts = sheet.name_line, sheet.style.fonts
    assert fonts
    if not line:
        yield f"{option(names=None)} changes nothing on a board that has no line for a name."
        return
    if line.name != "name":
        yield "On a board for several players, each name is the first player's."
    every = fonts.missing("".join(name.text for name in names))
    advice = f" To print it, {how_to_print(every)}" if every else ""
    for name in names:
        which = f'{name.place}: "{shown(name.text)}"'
        if not sheet.can_print(name.text):
            lacking = character_name(fonts.missing(name.text)[0])
            yield f"{which} is not printed, as no font here has {lacking}.{advice}"
            advice = ""
        elif sheet.large and not is_large_enough(line.showing(name.text), sheet.large, sheet.scale):
            yield f"{which} is too long for large print, and prints smaller."
