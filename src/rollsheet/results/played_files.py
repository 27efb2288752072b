"""Reading played PDFs, and scoring each board in them."""

import gc
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rollsheet import limits
from rollsheet.document.hidden_layout import NewerFormatError, read_hidden_layout
from rollsheet.drawing.style import Style
from rollsheet.errors import OUT_OF_MEMORY, RollsheetError
from rollsheet.game import Context, Score
from rollsheet.games import GAMES
from rollsheet.layout.model import Layout
from rollsheet.layout.translate import translated
from rollsheet.locale.language import ENGLISH, Language, message
from rollsheet.option_names import option
from rollsheet.pdf.read import PdfFile, opened
from rollsheet.results.find_boards import FoundPage, find_boards
from rollsheet.results.find_files import InputFile
from rollsheet.results.no_boards import is_report, why_no_boards
from rollsheet.values import Remark, Values

B = TypeVar("B", bound="PlayedBoard")

_NEWER = "this PDF was made by a newer Rollsheet. Upgrade Rollsheet to score it."
_TYPED_OVER = (
    "page {page} was written on with the reader's text or pen tool, and such notes can't be "
    "scored. Ask for the numbers to be typed into the spaces themselves: click a space, then type."
)
_SHARED_FIELDS_CODE = "shared-fields"
# Translators: `build` is the name of a command, and stays. {boards} is one of its options.
_SHARED_FIELDS = message(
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
    stored: Layout  # as the PDF holds it
    layout: Layout  # with its words in the context's language
    context: Context
    values: Values
    score: Score[Any]


def scored_in(language: Language, board: B) -> B:
    """The same board and result, in other words."""
    layout, context = _in_language(board.stored, board.context.players, language)
    score = GAMES[layout.game].score(layout, context, board.values)
    again = replace(board, layout=layout, context=context, score=score)
    shares_fields = any(note.code == _SHARED_FIELDS_CODE for note in board.score.notes)
    return _with_shared_fields(again) if shares_fields else again


def _in_language(stored: Layout, players: int, language: Language) -> tuple[Layout, Context]:
    layout, language = translated(stored, language)
    return layout, Context(players, style=Style(language))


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
        self._hidden_layouts: dict[str, tuple[Layout, Layout, Context]] = {}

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
            stored, players = read_hidden_layout(hidden)
            self._hidden_layouts[hidden] = stored, *_in_language(stored, players, ENGLISH)
        stored, layout, context = self._hidden_layouts[hidden]
        score = GAMES[layout.game].score(layout, context, values)
        return PlayedBoard(file, page, number, stored, layout, context, values, score)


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
    noted: dict[int, PlayedBoard] = {}
    for group in twins.values():
        played = [board for board in group if board.score.state != "empty"]
        games = {tuple(values[board.number - 1].values()) for board in played}
        # Files that were played first and joined afterwards have equal names too, and are right.
        if len(group) > 1 and len(games) == 1:
            noted |= {board.number: _with_shared_fields(board) for board in played}
    return [noted.get(board.number, board) for board in boards]


def _with_shared_fields(board: B) -> B:
    text = board.context.language.say(_SHARED_FIELDS, boards=option(boards=None))
    notes = [*board.score.notes, Remark(_SHARED_FIELDS_CODE, [], text)]
    return replace(board, score=replace(board.score, notes=notes))
