"""The report for the wall: the ranking, then each played board redrawn and marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from rollsheet.document.imposition import Imposition, best_turn
from rollsheet.document.model import Document, Page
from rollsheet.drawing import parts
from rollsheet.drawing.font_files import load_fonts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.paper import Paper
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, Paint, Rect, Shape, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.game import Board, HasHighlights
from rollsheet.games import GAMES
from rollsheet.phrases import counted, shown, without_controls
from rollsheet.results.no_boards import REPORT_SUBJECT
from rollsheet.results.played_files import FileError
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.results.ranking_pages import Heading, Note, Place, Row, ranking_pages

_CREDIT = "Unofficial sheets. The games belong to their designers, who are named on each board."
_READABLE_SPACE_MM = 5
_LONGEST_NAME = 60
_LONGEST_RESULT = 300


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
            GAMES[board.layout.game].space_mm(board.layout, replace(board.context, room=room))
            for board in played
        )
        return min(spaces, default=_READABLE_SPACE_MM)

    two_up, space = best_turn(paper.size, 2, smallest_space)
    if space < _READABLE_SPACE_MM or len(played) == 1:
        return best_turn(paper.size, 1, smallest_space)[0]
    return two_up


def _name(board: RankedBoard) -> str:
    return shown(board.who, _LONGEST_NAME)


def _rows(boards: Sequence[RankedBoard], errors: Sequence[FileError]) -> Iterator[Row]:
    for contest, table in by_contest(boards).items():
        yield Heading(contest.heading)
        for board in table:
            where = without_controls(f"{Path(board.file).name}, board {board.number}")
            yield Place(board.rank, _name(board), shown(board.outcome, _LONGEST_RESULT), where)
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
        return GAMES[board.layout.game].draw(board.layout, replace(board.context, room=room))

    def artwork(hidden_layout: str, room: Size) -> Sheet:
        return replace(blank(hidden_layout, room).sheet, fields=[])

    def overlay(board: RankedBoard, room: Size) -> list[Shape]:
        return list(_as_played(board, blank(board.values.text("layout"), room)))

    artworks = {hidden_layout: partial(artwork, hidden_layout) for hidden_layout in alike}
    for board in played:
        draw = artworks[board.values.text("layout")]
        yield Page(draw, is_board=True, bookmark=_name(board), overlay=partial(overlay, board))


def _as_played(board: RankedBoard, blank: Board) -> Iterator[Shape]:
    game, score = GAMES[board.layout.game], board.score
    boxes = {field.name: field.box for field in blank.sheet.fields}
    wrong = dict.fromkeys(name for problem in score.problems for name in problem.cells)
    if isinstance(game, HasHighlights):
        yield from game.highlights(score.details, boxes)
    for field in blank.sheet.fields:
        text = shown(score.totals.get(field.name, board.values.text(field.name)), _LONGEST_NAME)
        paint = Paint.FAULT if field.name in wrong else Paint.INK
        yield Text(field.box, text, field.size * 0.9, paint, "bold", field.align)
    for name in wrong:
        yield Rect(boxes[name], min(boxes[name][2:]) / 2, None, Paint.FAULT, BOLD_LINE)
    yield from _result_strip(blank.result_box, board)


def _result_strip(box: Box, board: RankedBoard) -> list[Shape]:
    problems = board.score.problems
    words = f"No. {board.rank}: {board.outcome}" if board.rank else board.outcome
    if problems:
        words = problems[0].message + (f" And {len(problems) - 1} more." if problems[1:] else "")
    paint = Paint.FAULT if problems else Paint.ACCENT
    return [
        Rect(box, 0, Paint.PAPER),
        Rect(box, parts.CORNER, Paint.PAPER, paint, HAIRLINE),
        Text(box.inset(3, 0.8), shown(words, _LONGEST_RESULT), 12, paint, "bold", "center"),
    ]
