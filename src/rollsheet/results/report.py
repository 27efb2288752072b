"""The report for the wall: the ranking, then each played board redrawn and marked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path

from rollsheet.document.compose import Composition, subject_of, uses_dice
from rollsheet.document.imposition import Imposition, best_turn
from rollsheet.document.model import Document, Page
from rollsheet.document.printable import (
    how_to_print,
    installed_fonts_for,
    require_printable,
    unprintable_in_catalog,
)
from rollsheet.drawing.fonts import Fonts, load_fonts, read_font
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.paper import Paper
from rollsheet.drawing.sheet import Sheet, Style
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import Board, Contest
from rollsheet.games.registry import GAMES
from rollsheet.layout.source import LoadedLayout
from rollsheet.locale.language import Language, Plural, message
from rollsheet.options import SheetOptions
from rollsheet.results.marked_board import LONGEST_NAME, LONGEST_RESULT, as_played
from rollsheet.results.played_board import FileError, PlayedBoard, scored_in
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.results.ranking_pages import Heading, Note, Place, Row, ranking_pages
from rollsheet.wording.phrases import shown, without_controls

REPORT_SUBJECT = message("Scores of played sheets")
NO_REPORT = "With no board played, there is no report."
_CREDIT = message(
    "Unofficial sheets. The games belong to their designers, who are named on each board."
)
_READABLE_SPACE_MM = 5
_ON_A_BOARD = message("{file}, board {number}")
_IN_A_ROW = message("{file}, row {number}")


def compose_report(
    boards: Sequence[RankedBoard], errors: Sequence[FileError], options: SheetOptions
) -> Composition:
    language = report_language(boards, options)
    boards = [scored_in(language, board) for board in boards if board.counts]
    played, say = in_ranking_order(boards), language.say
    drawn = [board for board in played if not board.is_on_paper]
    imposition = _imposition(drawn, options.paper)
    title = say("Results")
    subtitle = say(Plural("{count} board played", "{count} boards played"), count=len(played))
    rows, room = list(_rows(boards, errors, language)), imposition.whole_page().room
    layouts = [board.layout for board in played]
    # A pad names no designers, and a game of one's own is not unofficial.
    has_designers = uses_dice(each for each in layouts if not GAMES[each.game].is_ones_own)
    credit = say(_CREDIT) if has_designers else subject_of(layouts, language)
    pages = ranking_pages(room, title, subtitle, credit, rows, Style(language))
    pages += _board_pages(drawn)
    subject = say(REPORT_SUBJECT)
    names = [each.player or "" for board in played for each in board.score.standings]
    fonts, notes = report_fonts(names, _other_texts(drawn, rows), language, options)
    document = Document(title, subject, pages, fonts, language=language.code, is_report=True)
    return Composition(document, imposition, [*language.notes, *notes])


def report_language(boards: Iterable[PlayedBoard], options: SheetOptions) -> Language:
    """Take the options' language, or else the one that all the played sheets have."""
    codes = {each.stored.language for each in boards if each.is_played and not each.is_on_paper}
    return options.language_for(codes.pop() if len(codes) == 1 else None)


def report_fonts(
    names: Sequence[str], others: Sequence[str], language: Language, options: SheetOptions
) -> tuple[Fonts, list[str]]:
    """Return the fonts, and notes on them. A name must print; a stray entry may get a ?."""
    given = tuple(read_font(path) for path in options.font)
    if faults := unprintable_in_catalog(language, load_fonts(given)):
        raise RollsheetError(faults[0])
    names = [shown(name, LONGEST_NAME) for name in names]
    texts = [without_controls(text) for text in (*names, *others) if not text.isascii()]
    installed, notes = installed_fonts_for(texts, load_fonts(given))
    fonts = load_fonts((*given, *installed))
    require_printable([("The report", name) for name in names], fonts)
    for text in texts:
        if missing := fonts.missing(text):
            notes.append(
                f"The report's fonts lack characters of the text {shown(text, LONGEST_NAME)}; they "
                f"print as ?. To print them, {how_to_print(missing)}"
            )
            break
    return fonts, notes


def _other_texts(played: Sequence[RankedBoard], rows: Sequence[Row]) -> list[str]:
    layouts = {board.values.text("layout"): board.stored for board in played}
    return [
        *(text for layout in layouts.values() for text in LoadedLayout(layout).texts().values()),
        *(text for board in played for text in board.values.typed().values()),
        *(str(text) for row in rows for text in vars(row).values()),
    ]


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


def _rows(
    boards: Sequence[RankedBoard], errors: Sequence[FileError], language: Language
) -> Iterator[Row]:
    for contest, table in by_contest(boards).items():
        yield Heading(contest.heading)
        for board in table:
            file = without_controls(Path(board.file).name)
            words = _IN_A_ROW if board.is_on_paper else _ON_A_BOARD
            where = language.say(words, file=file, number=board.number)
            result = shown(board.outcome, LONGEST_RESULT)
            yield Place(board.rank, _name(board), result, board.with_title(where))
    for heading, remarks in remarks_on(boards).items():
        yield Heading(language.say(heading))
        for about, remark in remarks:
            whose = (
                shown(about.heading, LONGEST_NAME) if isinstance(about, Contest) else _name(about)
            )
            yield Note(whose, remark.message)
    if errors:
        # Translators: over a list of files.
        yield Heading(language.say("Could not be scored"))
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
