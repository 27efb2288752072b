"""The report for the wall: the ranking, then each played board redrawn and marked."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

from rollsheet.document.compose import Composition, uses_dice
from rollsheet.document.imposition import Imposition, best_turn
from rollsheet.document.model import Document, Page, unofficial_sheets
from rollsheet.document.texts import how_to_print, unprintable_in_catalog
from rollsheet.drawing.font_files import load_fonts, read_font
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.paper import Paper
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.style import Style
from rollsheet.errors import RollsheetError
from rollsheet.game import Board
from rollsheet.games import GAMES
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.locale.language import Language, Plural, message
from rollsheet.options import SheetOptions
from rollsheet.phrases import shown, without_controls
from rollsheet.results.marked_board import LONGEST_NAME, LONGEST_RESULT, as_played
from rollsheet.results.no_boards import REPORT_SUBJECT
from rollsheet.results.played_files import FileError, scored_in
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.results.ranking_pages import Heading, Note, Place, Row, ranking_pages

_CREDIT = message(
    "Unofficial sheets. The games belong to their designers, who are named on each board."
)
_READABLE_SPACE_MM = 5
_MOST_NOTES = 40  # on characters that no font has


def compose_report(
    boards: Sequence[RankedBoard], errors: Sequence[FileError], options: SheetOptions
) -> Composition:
    """It is in the options' language, or else in the one that all its boards have."""
    codes = {board.stored.language for board in boards if board.is_played}
    language = options.language_for(codes.pop() if len(codes) == 1 else None)
    fonts = load_fonts(tuple(map(read_font, options.font)))
    if faults := unprintable_in_catalog(language, fonts):
        raise RollsheetError(faults[0])
    boards = [scored_in(language, board) for board in boards if board.is_played]
    played, say = in_ranking_order(boards), language.say
    imposition = _imposition(played, options.paper)
    title = say("Results")
    subtitle = say(Plural("{count} board played", "{count} boards played"), count=len(played))
    rows, room = list(_rows(boards, errors, language)), imposition.whole_page().room
    has_designers = uses_dice(board.layout for board in played)  # a pad names none
    credit = say(_CREDIT) if has_designers else unofficial_sheets(False, language)
    pages = ranking_pages(room, title, subtitle, credit, rows, Style(language))
    pages += _board_pages(played)
    subject = say(REPORT_SUBJECT)
    document = Document(title, subject, pages, fonts, language=language.code, is_report=True)
    lacking = [*islice(_unprintable(played, rows, fonts), _MOST_NOTES + 1)]
    if lacking[_MOST_NOTES:]:
        lacking[-1] = "More names or texts print with ? too."
    return Composition(document, imposition, [*language.notes, *lacking])


def _unprintable(played: Sequence[RankedBoard], rows: Sequence[Row], fonts: Fonts) -> Iterator[str]:
    """A note on each text that has question marks in it, unless those of another explain them."""
    names = dict.fromkeys(each.player or "" for b in played for each in b.score.standings)
    layouts = {board.values.text("layout"): board.stored for board in played}
    others = [
        *(text for layout in layouts.values() for text in LoadedLayout(layout).texts().values()),
        *(text for board in played for text in board.values.typed()),
        *(str(text) for row in rows for text in vars(row).values()),
    ]
    texts = [("name", shown(name, LONGEST_NAME)) for name in names]
    texts += [("text", without_controls(text)) for text in others if not text.isascii()]
    every, told = fonts.missing("".join(text for _, text in texts)), set[str]()
    for kind, text in texts:
        missing = fonts.missing(text)
        if missing and (kind == "name" or not told.issuperset(missing)):
            told.update(missing)
            yield (
                f"The report's fonts lack characters of the {kind} {shown(text, LONGEST_NAME)}; "
                f"they print as ?. To print them, {how_to_print(missing[0] + every)}"
            )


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
            where = language.say("{file}, board {number}", file=file, number=board.number)
            yield Place(
                board.rank,
                _name(board),
                shown(board.outcome, LONGEST_RESULT),
                board.with_title(where),
            )
    for heading, remarks in remarks_on(boards).items():
        yield Heading(language.say(heading))
        yield from (Note(_name(board), remark.message) for board, remark in remarks)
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
