"""Reading a played PDF or a saved web page, and scoring each board in it."""

from dataclasses import replace
from functools import lru_cache

from rollsheet import limits
from rollsheet.document.hidden_layout import NewerFormatError, read_hidden_layout
from rollsheet.errors import RollsheetError
from rollsheet.locale.language import ENGLISH, message
from rollsheet.pdf.read import PdfFile, opened
from rollsheet.playing.values import Values
from rollsheet.results.find_boards import FoundPage, find_boards
from rollsheet.results.no_boards import is_report, why_no_boards
from rollsheet.results.played_board import Notice, PlayedBoard, PlayedFile, Setup, with_notice
from rollsheet.web.stored import boards_in
from rollsheet.wording.option_names import option

_NEWER = "this file was made by a newer Rollsheet. Upgrade Rollsheet to score it."
_TYPED_OVER = (
    "page {page} was written on with the reader's text or pen tool, and such notes can't be "
    "scored. Ask for the numbers to be typed into the spaces themselves: click a space, then type."
)
# Translators: `build` is the name of a command, and stays. {boards} is one of its options.
_SHARED_FIELDS = message(
    "This page shares its fields with another, as the pages of joined files do, so anything typed "
    "since the joining may be mixed up. To get one file, build it in one go: "
    "`build` takes several layouts, and {boards}."
)


def read_pdf(data: bytes, file: str) -> PlayedFile:
    with opened(data) as document:
        pages = _found_pages(document)
        if not any(page.boards for page in pages):
            reason = why_no_boards(document, any(page.has_fields for page in pages))
            return PlayedFile(errors=[reason], is_passed_over=is_report(document))
    result = _score(file, pages)
    result.boards = _note_shared_fields(result.boards, pages)
    return result


def read_page(data: bytes, file: str) -> PlayedFile:
    return _score(file, [FoundPage(boards_in(data), [], True, False, False)])


def _score(file: str, pages: list[FoundPage]) -> PlayedFile:
    result, number = PlayedFile(), 0
    for page_number, page in enumerate(pages, 1):
        states = []
        for values in map(Values, page.boards):
            number += 1
            try:
                setup = _setup(values.text("layout"))
                result.boards.append(setup.played(file, page_number, number, values))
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


@lru_cache(maxsize=64)
def _setup(hidden_layout: str) -> Setup:
    """A class's sheets are mostly one layout, which is checked only once."""
    return Setup.of(*read_hidden_layout(hidden_layout), ENGLISH)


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
    notice = Notice("shared-fields", _SHARED_FIELDS, {"boards": option(boards=None)})
    noted: dict[int, PlayedBoard] = {}
    for group in twins.values():
        played = [board for board in group if board.score.state != "empty"]
        games = {tuple(values[board.number - 1].values()) for board in played}
        # Files that were played first and joined afterwards have equal names too, and are right.
        if len(group) > 1 and len(games) == 1:
            for board in played:
                is_copy = board is not played[0]
                noted[board.number] = with_notice(replace(board, is_copy=is_copy), notice)
    return [noted.get(board.number, board) for board in boards]
