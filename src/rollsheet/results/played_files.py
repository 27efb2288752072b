"""Reading played PDFs, and scoring each board in them."""

import gc
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from rollsheet import limits
from rollsheet.document.hidden_layout import NewerFormatError, read_hidden_layout
from rollsheet.errors import OUT_OF_MEMORY, RollsheetError
from rollsheet.game import Context, Score
from rollsheet.games import GAMES
from rollsheet.layout.model import Layout
from rollsheet.option_names import option
from rollsheet.pdf.read import PdfFile, opened
from rollsheet.results.find_boards import FoundPage, find_boards
from rollsheet.results.find_files import InputFile
from rollsheet.results.no_boards import is_report, why_no_boards
from rollsheet.values import Remark, Values

_NEWER = "this PDF was made by a newer Rollsheet. Upgrade Rollsheet to score it."
_TYPED_OVER = (
    "page {page} was written on with the reader's text or pen tool, and such notes can't be "
    "scored. Ask for the numbers to be typed into the spaces themselves: click a space, then type."
)
_SHARED_FIELDS = (
    "This page shares its fields with another, as the pages of joined files do, so anything typed "
    "since the joining may be mixed up. To get one file, build it in one go: "
    "`build` takes several layouts, and {boards}."
)


@dataclass(frozen=True)
class FileError:
    """Why a file, or a part of one, could not be scored."""

    file: str
    message: str


@dataclass(frozen=True)
class PlayedBoard:
    file: str
    page: int
    number: int
    layout: Layout
    context: Context
    values: Values
    score: Score[Any]


def score_files(files: Iterable[InputFile]) -> tuple[list[PlayedBoard], list[FileError]]:
    reader = _Reader()
    boards: list[PlayedBoard] = []
    errors: list[FileError] = []
    reports: list[FileError] = []
    for file in files:
        found = reader.read(file)
        boards += found.boards
        found_errors = [FileError(file.name, message) for message in found.errors]
        (reports if found.is_report else errors).extend(found_errors)
    # Last time's report is often in the folder too, and is worth a word only if it is alone.
    return boards, errors if boards else errors + reports


@dataclass
class _PlayedFile:
    boards: list[PlayedBoard] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    is_report: bool = False


class _Reader:
    """Reads files one after another. A class's sheets are mostly one layout, checked only once."""

    def __init__(self) -> None:
        self._hidden_layouts: dict[str, tuple[Layout, int]] = {}

    def read(self, file: InputFile) -> _PlayedFile:
        with suppress(MemoryError):
            return self._read(file)
        gc.collect()  # pypdf's objects refer to each other, and the next file needs the room
        return _PlayedFile(errors=[f"reading this PDF ran {OUT_OF_MEMORY}"])

    def _read(self, file: InputFile) -> _PlayedFile:
        try:
            with opened(file.read()) as document:
                pages = _found_pages(document)
                if not any(page.boards for page in pages):
                    reason = why_no_boards(document, any(page.has_fields for page in pages))
                    return _PlayedFile(errors=[reason], is_report=is_report(document))
        except RollsheetError as error:
            return _PlayedFile(errors=[str(error)])
        result = self._score(file.name, pages)
        result.boards = _note_shared_fields(result.boards, pages)
        return result

    def _score(self, file: str, pages: list[FoundPage]) -> _PlayedFile:
        result, number = _PlayedFile(), 0
        for page_number, page in enumerate(pages, 1):
            states = []
            for values in page.boards:
                number += 1
                try:
                    result.boards.append(self._board(file, page_number, number, Values(values)))
                    states.append(result.boards[-1].score.state)
                except NewerFormatError:
                    result.errors += [] if _NEWER in result.errors else [_NEWER]
                except RollsheetError as error:
                    result.errors.append(
                        f"board {number} on page {page_number} is damaged: {error}. "
                        "Ask for the file to be sent again."
                    )
            if page.has_note_in_a_space or (page.has_notes and set(states) == {"empty"}):
                result.errors.append(_TYPED_OVER.format(page=page_number))
        return result

    def _board(self, file: str, page: int, number: int, values: Values) -> PlayedBoard:
        if (hidden := values.text("layout")) not in self._hidden_layouts:
            self._hidden_layouts[hidden] = read_hidden_layout(hidden)
        layout, players = self._hidden_layouts[hidden]
        context = Context(players)
        score = GAMES[layout.game].score(layout, context, values)
        return PlayedBoard(file, page, number, layout, context, values, score)


def _found_pages(document: PdfFile) -> list[FoundPage]:
    pages, boards = [], 0
    for page in document.pages():
        pages.append(find_boards(page))
        boards += len(pages[-1].boards)
        if boards > limits.BOARDS:
            raise RollsheetError(f"this PDF is over the limit of {limits.BOARDS:,} boards.")
    return pages


def _note_shared_fields(boards: list[PlayedBoard], pages: list[FoundPage]) -> list[PlayedBoard]:
    """In joined files, boards of one name mirror each other, or one takes all the typing."""
    twins: dict[tuple[str, ...], list[PlayedBoard]] = {}
    values = [each for page in pages for each in page.boards]
    hidden_layouts = [each for page in pages for each in page.hidden_layouts]
    for board in boards:
        hidden = hidden_layouts[board.number - 1]
        if hidden and "." in hidden.name:  # or else nothing tells which board it was
            twins.setdefault((hidden.name, hidden.field_name, hidden.value), []).append(board)
    noted, message = {}, _SHARED_FIELDS.format(boards=option(boards=None))
    for group in twins.values():
        played = [board for board in group if board.score.state != "empty"]
        games = {tuple(values[board.number - 1].values()) for board in played}
        # Files that were played first and joined afterwards have equal names too, and are right.
        if len(group) > 1 and len(games) == 1:
            for board in played:
                notes = [*board.score.notes, Remark("shared-fields", [], message)]
                noted[board.number] = replace(board, score=replace(board.score, notes=notes))
    return [noted.get(board.number, board) for board in boards]
