"""Boards that have a name from a list on them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollsheet.document.boards import board_pages
from rollsheet.document.editions import Edition
from rollsheet.document.model import Page
from rollsheet.document.small_print import is_large_enough
from rollsheet.drawing.sheet import Sheet
from rollsheet.options import SheetOptions
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import at_most, shown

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
    """Given a sheet of each layout."""
    distinct = {(sheet.name_line, sheet.style.fonts): sheet for sheet in sheets}
    notes = (note for sheet in distinct.values() for note in _notes(sheet, names))
    return at_most([*dict.fromkeys(notes)])


def _notes(sheet: Sheet, names: Sequence["Name"]) -> Iterator[str]:
    if not (line := sheet.name_line):
        yield f"{option(names=None)} changes nothing on a board that has no line for a name."
        return
    if line.name != "name":
        yield "On a board for several players, each name is the first player's."
    if not sheet.large:
        return
    for name in names:
        if not is_large_enough(line.showing(name.text), sheet.large, sheet.scale):
            which = f'{name.place}: "{shown(name.text)}"'
            yield f"{which} is too long for large print, and prints smaller."
