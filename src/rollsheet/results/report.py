"""The report for the wall: the ranking, then each played board redrawn and marked."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path

from rollsheet.document.imposition import Imposition, best_turn
from rollsheet.document.model import Document, Page
from rollsheet.drawing.font_files import load_fonts
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.paper import Paper
from rollsheet.drawing.sheet import Sheet
from rollsheet.game import Board
from rollsheet.games import GAMES
from rollsheet.phrases import counted, shown, without_controls
from rollsheet.results.marked_board import LONGEST_NAME, LONGEST_RESULT, as_played
from rollsheet.results.no_boards import REPORT_SUBJECT
from rollsheet.results.played_files import FileError
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.results.ranking_pages import Heading, Note, Place, Row, ranking_pages

_CREDIT = "Unofficial sheets. The games belong to their designers, who are named on each board."
_READABLE_SPACE_MM = 5


def compose_report(
    boards: Sequence[RankedBoard], errors: Sequence[FileError], paper: Paper
) -> tuple[Document, Imposition]:
    played = in_ranking_order(boards)
    imposition = _imposition(played, paper)
    subtitle, rows = f"{counted(len(played), 'board')} played", list(_rows(boards, errors))
    pages = ranking_pages(imposition.whole_page().room, "Results", subtitle, _CREDIT, rows)
    pages += _board_pages(played)
    return Document("Results", REPORT_SUBJECT, pages, load_fonts()), imposition


def unprintable_names(boards: Sequence[RankedBoard]) -> list[str]:
    names = dict.fromkeys(map(_name, in_ranking_order(boards)))
    return list(filter(load_fonts().missing, names))


def _imposition(played: Sequence[RankedBoard], paper: Paper) -> Imposition:
    def smallest_space(room: Size) -> float:
        spaces = (
            GAMES[board.layout.game].space_mm(board.layout, board.context._replace(room=room))
            for board in played
        )
        return min(spaces, default=_READABLE_SPACE_MM)

    two_up, space = best_turn(paper.size, 2, smallest_space)
    if space < _READABLE_SPACE_MM or len(played) == 1:
        return best_turn(paper.size, 1, smallest_space)[0]
    return two_up


def _name(board: RankedBoard) -> str:
    return shown(board.who, LONGEST_NAME)


def _rows(boards: Sequence[RankedBoard], errors: Sequence[FileError]) -> Iterator[Row]:
    for contest, table in by_contest(boards).items():
        yield Heading(contest.heading)
        for board in table:
            where = without_controls(f"{Path(board.file).name}, board {board.number}")
            yield Place(board.rank, _name(board), shown(board.outcome, LONGEST_RESULT), where)
    for heading, remarks in remarks_on(boards).items():
        yield Heading(heading)
        yield from (Note(_name(board), remark.message) for board, remark in remarks)
    if errors:
        yield Heading("Could not be scored")
    for error in errors:
        yield Note(without_controls(Path(error.file).name), without_controls(error.message))


def _board_pages(played: Sequence[RankedBoard]) -> Iterator[Page]:
    """Boards with the same hidden layout share their artwork."""
    alike = {board.values.text("layout"): board for board in played}

    @lru_cache(maxsize=8)
    def blank(hidden_layout: str, room: Size) -> Board:
        board = alike[hidden_layout]
        return GAMES[board.layout.game].draw(board.layout, board.context._replace(room=room))

    def draw(board: RankedBoard, room: Size) -> Sheet:
        return as_played(board, blank(board.values.text("layout"), room))

    for board in played:
        yield Page(partial(draw, board), is_board=True, bookmark=_name(board))
