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
from rollsheet.pdf.read import FormPage, Rectangle, opened
from rollsheet.results.find_boards import SPACE_NAME, Widgets, boards_on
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
                pages = document.pages()
                found = [boards_on(page) for page in pages]
                if not any(found):
                    reason = why_no_boards(document, pages)
                    return _PlayedFile(errors=[reason], is_report=is_report(document))
        except RollsheetError as error:
            return _PlayedFile(errors=[str(error)])
        if sum(map(len, found)) > limits.BOARDS:
            return _PlayedFile(errors=[f"this PDF is over the limit of {limits.BOARDS:,} boards."])
        result = self._score(file.name, pages, found)
        result.boards = _note_shared_fields(result.boards, [b for page in found for b in page])
        return result

    def _score(self, file: str, pages: list[FormPage], found: list[list[Widgets]]) -> _PlayedFile:
        result, number = _PlayedFile(), 0
        for page_number, (page, boards) in enumerate(zip(pages, found, strict=True), 1):
            states = []
            for widgets in boards:
                number += 1
                try:
                    result.boards.append(self._board(file, page_number, number, widgets))
                    states.append(result.boards[-1].score.state)
                except NewerFormatError:
                    result.errors += [] if _NEWER in result.errors else [_NEWER]
                except RollsheetError as error:
                    result.errors.append(
                        f"board {number} on page {page_number} is damaged: {error}. "
                        "Ask for the file to be sent again."
                    )
            if page.notes and (set(states) == {"empty"} or _stands_in_a_space(page.notes, boards)):
                result.errors.append(_TYPED_OVER.format(page=page_number))
        return result

    def _board(self, file: str, page: int, number: int, widgets: Widgets) -> PlayedBoard:
        values = Values({name: widget.value for name, widget in widgets.items()})
        if (hidden := values.text("layout")) not in self._hidden_layouts:
            self._hidden_layouts[hidden] = read_hidden_layout(hidden)
        layout, players = self._hidden_layouts[hidden]
        context = Context(players)
        score = GAMES[layout.game].score(layout, context, values)
        return PlayedBoard(file, page, number, layout, context, values, score)


def _note_shared_fields(boards: list[PlayedBoard], widgets: list[Widgets]) -> list[PlayedBoard]:
    """In joined files, boards of one name mirror each other, or one takes all the typing."""
    twins: dict[tuple[str, ...], list[PlayedBoard]] = {}
    for board in boards:
        hidden = widgets[board.number - 1]["layout"]
        if "." in hidden.name:  # or else nothing tells which board it was
            twins.setdefault((hidden.name, hidden.field_name, hidden.value), []).append(board)
    noted, message = {}, _SHARED_FIELDS.format(boards=option(boards=None))
    for group in twins.values():
        played = [board for board in group if board.score.state != "empty"]
        games = {tuple(w.value for w in widgets[board.number - 1].values()) for board in played}
        # Files that were played first and joined afterwards have equal names too, and are right.
        if len(group) > 1 and len(games) == 1:
            for board in played:
                notes = [*board.score.notes, Remark("shared-fields", [], message)]
                noted[board.number] = replace(board, score=replace(board.score, notes=notes))
    return [noted.get(board.number, board) for board in boards]


def _stands_in_a_space(notes: list[Rectangle], boards: list[Widgets]) -> bool:
    """Whether a note's middle lies in an empty space, where it can only be meant as a move."""
    middles = [((left + right) / 2, (low + high) / 2) for left, low, right, high in notes[:500]]
    empty = [
        widget.rectangle
        for widgets in boards
        for name, widget in widgets.items()
        if SPACE_NAME.fullmatch(name) and not widget.value.strip()
    ]
    return any(
        left <= x <= right and low <= y <= high
        for left, low, right, high in empty
        for x, y in middles
    )
