"""Reading all the files that have come back."""

import codecs
import gc
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rollsheet.errors import OUT_OF_MEMORY, RollsheetError
from rollsheet.results.find_files import InputFile
from rollsheet.results.paper_games import Load, paper_games
from rollsheet.results.paper_table import read_paper_table
from rollsheet.results.played_board import FileError, PlayedBoard, PlayedFile
from rollsheet.results.played_sheets import read_page, read_pdf
from rollsheet.web.stored import is_games_file, is_page
from rollsheet.wording.phrases import at_most

_FOREIGN_PAGE = "this web page is not one of Rollsheet's. Check that it is the right file."
_FOREIGN_JSON = (
    "this is not a game that a page's Save button gave. Check that it is the right file."
)


class Gathered(NamedTuple):
    boards: list[PlayedBoard]
    errors: list[FileError]
    read: list[str]  # what the tables were found to hold


def read_file(file: InputFile) -> PlayedFile:
    with suppress(MemoryError):
        try:
            data = file.read()
            if file.is_table and not data.startswith(b"%PDF"):
                return read_paper_table(data, file.name)
            if file.is_html and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                data = data.decode("utf-16", "replace").encode()  # as Notepad may have saved it
            if is_games_file(data) or is_page(data, file.is_html):
                return read_page(data, file.name)
            if file.is_html and b"%PDF" not in data[:1024]:
                return PlayedFile(errors=[_FOREIGN_PAGE], is_passed_over=not file.is_named)
            if file.is_json and b"%PDF" not in data[:1024]:
                return PlayedFile(errors=[_FOREIGN_JSON])
            return read_pdf(data, file.name)
        except RollsheetError as error:
            return PlayedFile(errors=[str(error)])
    gc.collect()  # pypdf's objects refer to each other, and the next file needs the room
    kind = "page" if file.is_html else "table" if file.is_table else "PDF"
    return PlayedFile(errors=[f"reading this {kind} ran {OUT_OF_MEMORY}"])


def gathered(files: Sequence[tuple[InputFile, PlayedFile]], load: Load) -> Gathered:
    """The boards of files that are ranked together. `load` opens the layouts that tables name."""
    sheets = [board for _, found in files for board in found.boards]
    result, reports = Gathered([], [], []), []
    for file, found in files:
        boards, messages = found.boards, found.errors
        if found.paper_rows:
            boards, faults = paper_games(file.name, found.paper_rows, _beside(file, sheets), load)
            messages = at_most([*messages, *faults])
        result.boards.extend(boards)
        result.read.extend(found.read)
        errors = [FileError(file.name, message) for message in messages]
        if found.is_passed_over:
            reports += errors
        else:
            result.errors.extend(errors)
    # Last time's report is often in the folder too, and is worth a word only if it is alone.
    if not result.boards:
        result.errors.extend(reports)
    return result


def _beside(table: InputFile, sheets: Sequence[PlayedBoard]) -> Sequence[PlayedBoard]:
    """The sheets in its folder, and in those below. If there are none, all that came with it."""
    folder = Path(table.name).parent
    return [board for board in sheets if Path(board.file).is_relative_to(folder)] or sheets
