"""Reading the files that have come back, and finding and scoring each board in them."""

import codecs
import gc
import re
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rollsheet import limits
from rollsheet.document.hidden_layout import NewerFormatError, read_hidden_layout
from rollsheet.errors import OUT_OF_MEMORY, RollsheetError
from rollsheet.games.registry import GAMES
from rollsheet.locale.bundled import LANGUAGES, bundled
from rollsheet.locale.language import ENGLISH
from rollsheet.pdf import fingerprint
from rollsheet.pdf.read import FormPage, PdfFile, Rectangle, Widget, opened
from rollsheet.playing.values import Values
from rollsheet.results.find_files import InputFile
from rollsheet.results.paper_games import Load, paper_games
from rollsheet.results.paper_table import read_paper_table
from rollsheet.results.played_board import FileError, PlayedBoard, PlayedFile, Setup
from rollsheet.web.stored import boards_in, is_games_file, is_page
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import at_most

_CHECK = "Check that it is the right file."
_FOREIGN_PAGE = f"this web page is not one of Rollsheet's. {_CHECK}"
_FOREIGN_JSON = f"this is not a game that a page's Save button gave. {_CHECK}"
_FOREIGN_FORM = f"this is someone else's form, not a Rollsheet sheet. {_CHECK}"
_FOREIGN_PDF = f"this PDF has no Rollsheet boards; scans and photos can't be scored. {_CHECK}"
_FLATTENED = (
    "this is a Rollsheet page without its fields: it was flattened or printed to PDF, or built "
    "with {no_form}. Ask for the file as the reader's Save or Download gives it, not Print."
)
_RENAMED = (
    "this is a Rollsheet page, but another program has renamed or removed its fields. "
    "Ask for the file as the reader that it was played in saved it."
)
_REPORT = (
    "this is a Rollsheet report or list of rolls, not a played sheet. Score the sheets themselves."
)
_NEWER = "this file was made by a newer Rollsheet. Upgrade Rollsheet to score it."
_TYPED_OVER = (
    "page {page} was written on with the reader's text or pen tool, and such notes can't be "
    "scored. Ask for the numbers to be typed into the spaces themselves: click a space, then type."
)

_SPACE_NAME = re.compile("|".join(game.space_name for game in GAMES.values()))
_FULL_NAME = re.compile(r"(b[0-9]+(?:\+[0-9]+)?)\.(\w+)")  # qpdf renames a second b1 to b1+1
_MOST_ON_A_PAGE = 64  # a page tool may shrink several pages onto one
_MOST_NOTES = 500
_CREDIT_START = 40  # so many characters of a game's credit show that a page is ours

Widgets = dict[str, Widget]  # one board's, by their names within it


class Gathered(NamedTuple):
    boards: list[PlayedBoard]
    errors: list[FileError]
    read: list[str]  # what the tables were found to hold


@dataclass(frozen=True)
class _Page:
    """Holds all that scoring needs of a page. A book's widgets would fill the memory."""

    boards: list[dict[str, str]]  # the values of each, by field name
    hidden_layouts: list[Widget | None] = field(default_factory=list)
    has_fields: bool = True
    has_notes: bool = False
    has_note_in_a_space: bool = False


def read_file(file: InputFile) -> PlayedFile:
    """Read a PDF, a saved web page or a table. Whatever goes wrong is among the result's errors."""
    with suppress(MemoryError):
        try:
            return _read_by_kind(file)
        except RollsheetError as error:
            return PlayedFile(errors=[str(error)])
    gc.collect()  # pypdf's objects refer to each other, and the next file needs the room
    return PlayedFile(errors=[f"reading this {file.kind} ran {OUT_OF_MEMORY}"])


def gathered(files: Sequence[tuple[InputFile, PlayedFile]], load: Load) -> Gathered:
    """Collect the boards of files that are ranked together. `load` opens a table's layouts."""
    sheets = [board for _, played in files for board in played.boards]
    result, passed_over = Gathered([], [], []), []
    for file, played in files:
        boards, messages = played.boards, played.errors
        if played.paper_rows:
            boards, faults = paper_games(file, played.paper_rows, _beside(file, sheets), load)
            messages = at_most([*messages, *faults])
        result.boards.extend(boards)
        result.read.extend(played.read)
        errors = [FileError(file.name, message) for message in messages]
        if played.is_passed_over:
            passed_over += errors
        else:
            result.errors.extend(errors)
    # Last time's report is often in the folder too, and is worth a word only if it is alone.
    if not result.boards:
        result.errors.extend(passed_over)
    return result


def _beside(table: InputFile, sheets: Sequence[PlayedBoard]) -> Sequence[PlayedBoard]:
    """Pick the sheets in the table's folder and below it, or all of them if there are none."""
    folder = Path(table.name).parent
    return [board for board in sheets if Path(board.file).is_relative_to(folder)] or sheets


def _read_by_kind(file: InputFile) -> PlayedFile:
    data = file.read()
    if file.kind == "table" and not data.startswith(b"%PDF"):
        return read_paper_table(data, file.name)
    if file.is_html and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()  # Notepad may have saved it so
    if is_games_file(data) or is_page(data, file.is_html):
        return _score(file.name, [_Page(boards_in(data))])
    if file.kind == "page" and b"%PDF" not in data[:1024]:
        if file.is_html:
            return PlayedFile(errors=[_FOREIGN_PAGE], is_passed_over=not file.is_named)
        return PlayedFile(errors=[_FOREIGN_JSON])
    return _read_pdf(data, file.name)


def _read_pdf(data: bytes, file: str) -> PlayedFile:
    pages, board_count = [], 0
    with opened(data) as document:
        for form in document.pages():
            pages.append(_summary_of(form))
            board_count += len(pages[-1].boards)
            if board_count > limits.BOARDS:
                raise RollsheetError(f"this PDF is over the limit of {limits.BOARDS:,} boards.")
        if board_count == 0:
            if document.info(fingerprint.REPORT_KEY):
                return PlayedFile(errors=[_REPORT], is_passed_over=True)
            raise RollsheetError(_why_no_boards(document, any(page.has_fields for page in pages)))
    result = _score(file, pages)
    result.boards = _mark_shared_fields(result.boards, pages)
    return result


def _why_no_boards(document: PdfFile, has_fields: bool) -> str:
    text = "".join(document.opening_text().split())
    credits = (bundled(code).say(game.credit) for code in LANGUAGES for game in GAMES.values())
    has_a_credit = any("".join(credit.split())[:_CREDIT_START] in text for credit in credits)
    if has_a_credit or document.info("/Creator") == fingerprint.MAKER:
        return _RENAMED if has_fields else _FLATTENED.format(no_form=option(form="none"))
    return _FOREIGN_FORM if has_fields else _FOREIGN_PDF


def _summary_of(form: FormPage) -> _Page:
    boards = _boards_on(form)
    return _Page(
        boards=[_values_of(board) for board in boards],
        hidden_layouts=[board.get("layout") for board in boards],
        has_fields=bool(form.widgets),
        has_notes=bool(form.notes),
        has_note_in_a_space=_has_note_in_a_space(form.notes, boards),
    )


def _values_of(board: Widgets) -> dict[str, str]:
    return {sys.intern(name): widget.value for name, widget in board.items()}


def _boards_on(form: FormPage) -> list[Widgets]:
    """Group a page's widgets into boards, whatever other programs have done to their names."""
    by_prefix: dict[tuple[str, int], Widgets] = {}
    orphans = []
    seen: Counter[str] = Counter()  # a page tool may put two files' b1 on one page
    for widget in form.widgets:
        match = _FULL_NAME.fullmatch(widget.name)
        if match and widget.is_echo and seen[widget.name]:
            # A reader that cuts the two apart keeps a name only where it was typed.
            board = by_prefix[match[1], seen[widget.name] - 1]
            if not board[match[2]].value:
                board[match[2]] = widget
            continue
        if match:
            prefix, name = match.groups()
            by_prefix.setdefault((prefix, seen[widget.name]), {})[name] = widget
        elif widget.name == "layout" and widget.value.startswith('{"format"'):
            by_prefix["", seen[widget.name]] = {"layout": widget}
        else:
            orphans.append(widget)
        seen[widget.name] += 1
    groups = list(by_prefix.values())
    if orphans or seen["layout"]:
        groups = _joined_by_position(groups, orphans)
    return [
        group for group in groups if "layout" in group or any(map(_SPACE_NAME.fullmatch, group))
    ]


def _joined_by_position(groups: list[Widgets], orphans: list[Widget]) -> list[Widgets]:
    """Some programs drop the board's part of a name. The hidden layout marks its bottom left."""
    boards = [group for group in groups if "layout" in group]
    if not 0 < len(boards) <= _MOST_ON_A_PAGE:
        return groups
    loose = [(widget.name, widget) for widget in orphans]
    for group in groups:
        if "layout" not in group:
            loose += group.items()
    corners = [board["layout"].rectangle[:2] for board in boards]
    for name, widget in loose:
        x, y = _middle(widget.rectangle)
        below_left = [(left, low) for left, low in corners if left <= x and low <= y]
        if below_left:
            board = boards[corners.index(max(below_left))]
            if name not in board or not board[name].value:
                board[name] = widget
    return boards


def _has_note_in_a_space(notes: list[Rectangle], boards: list[Widgets]) -> bool:
    """A note whose middle lies in an empty space can only be meant as a move."""
    middles = [_middle(note) for note in notes[:_MOST_NOTES]]
    for board in boards:
        for name, widget in board.items():
            left, low, right, high = widget.rectangle
            has_a_note = any(left <= x <= right and low <= y <= high for x, y in middles)
            if has_a_note and not widget.value.strip() and _is_a_space(name, board):
                return True
    return False


def _is_a_space(name: str, board: Widgets) -> bool:
    if _SPACE_NAME.fullmatch(name):
        return True
    try:
        layout = _setup(board["layout"].value.strip()).layout
    except (KeyError, RollsheetError):  # scoring says what is wrong with this board
        return False
    return name in GAMES[layout.game].other_spaces(layout)


def _middle(rectangle: Rectangle) -> tuple[float, float]:
    left, low, right, high = rectangle
    return (left + right) / 2, (low + high) / 2


def _score(file: str, pages: list[_Page]) -> PlayedFile:
    result, number = PlayedFile(), 0
    for page_number, page in enumerate(pages, 1):
        states = set()
        for values in map(Values, page.boards):
            number += 1
            try:
                board = _setup(values.text("layout")).played(file, page_number, number, values)
                result.boards.append(board)
                states.add(board.score.state)
            except NewerFormatError:
                if _NEWER not in result.errors:
                    result.errors.append(_NEWER)
            except RollsheetError as error:
                result.errors.append(
                    f"board {number} on page {page_number} is damaged: {error}. "
                    "Ask for the file to be sent again."
                )
        if page.has_note_in_a_space or (page.has_notes and states == {"empty"}):
            result.errors.append(_TYPED_OVER.format(page=page_number))
    return result


@lru_cache(maxsize=64)
def _setup(hidden_layout: str) -> Setup:
    """A class's sheets are mostly one layout, which is checked only once."""
    layout, players, dice = read_hidden_layout(hidden_layout)
    return Setup.of(layout, players, dice, ENGLISH)


def _mark_shared_fields(boards: list[PlayedBoard], pages: list[_Page]) -> list[PlayedBoard]:
    """In joined files, boards of one name mirror each other, or one takes all the typing."""
    twins: dict[tuple[str, ...], list[PlayedBoard]] = {}
    values = [board for page in pages for board in page.boards]
    hidden_layouts = [widget for page in pages for widget in page.hidden_layouts]
    for board in boards:
        hidden = hidden_layouts[board.number - 1]
        if hidden and "." in hidden.name:  # or else nothing tells which board it was
            twins.setdefault((hidden.name, hidden.field_name, hidden.value), []).append(board)
    marked: dict[int, PlayedBoard] = {}
    for group in twins.values():
        played = [board for board in group if board.is_played]
        games = {tuple(values[board.number - 1].values()) for board in played}
        # Files that were played first and joined afterwards have equal names too, and are right.
        if len(group) > 1 and len(games) == 1:
            for board in played:
                is_copy = board is not played[0]
                marked[board.number] = replace(board, is_copy=is_copy, shares_fields=True)
    return [marked.get(board.number, board) for board in boards]
