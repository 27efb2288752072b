"""Reading all the files that have come back, and counting each game in them once."""

import codecs
import gc
from collections.abc import Iterable
from contextlib import suppress

from rollsheet.errors import OUT_OF_MEMORY, RollsheetError
from rollsheet.results.duplicates import counted_once
from rollsheet.results.find_files import InputFile
from rollsheet.results.paper_games import Load, in_their_contests, read_paper_games
from rollsheet.results.played_board import FileError, PlayedBoard, PlayedFile
from rollsheet.results.played_sheets import read_page, read_pdf
from rollsheet.web.stored import is_page

_FOREIGN_PAGE = "this web page is not one of Rollsheet's. Check that it is the right file."


def read_file(load: Load, file: InputFile) -> PlayedFile:
    """`load` opens the layouts that a table of games on paper names."""
    with suppress(MemoryError):
        try:
            data = file.read()
            if file.is_table and not data.startswith(b"%PDF"):
                return read_paper_games(data, file.name, load)
            if file.is_html and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                data = data.decode("utf-16", "replace").encode()  # as Notepad may have saved it
            if is_page(data, file.is_html):
                return read_page(data, file.name)
            if file.is_html and b"%PDF" not in data[:1024]:
                return PlayedFile(errors=[_FOREIGN_PAGE], is_passed_over=not file.is_named)
            return read_pdf(data, file.name)
        except RollsheetError as error:
            return PlayedFile(errors=[str(error)])
    gc.collect()  # pypdf's objects refer to each other, and the next file needs the room
    kind = "page" if file.is_html else "table" if file.is_table else "PDF"
    return PlayedFile(errors=[f"reading this {kind} ran {OUT_OF_MEMORY}"])


def gathered(
    read: Iterable[tuple[InputFile, PlayedFile]],
) -> tuple[list[PlayedBoard], list[FileError]]:
    """The boards of files that are ranked together."""
    boards: list[PlayedBoard] = []
    errors: list[FileError] = []
    reports: list[FileError] = []
    for file, found in read:
        boards += found.boards
        found_errors = [FileError(file.name, message) for message in found.errors]
        (reports if found.is_passed_over else errors).extend(found_errors)
    # Last time's report is often in the folder too, and is worth a word only if it is alone.
    return in_their_contests(counted_once(boards)), errors if boards else errors + reports
