"""The report for the wall: the ranking, then each played board redrawn and marked."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from rollsheet.api.score import Entry, FileError, in_ranking_order, remarks_on, tables
from rollsheet.document.imposition import Item, best_turn
from rollsheet.drawing import parts
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.paper import paper_size
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, Field, Paint, Rect, Shape, Text
from rollsheet.games import GAMES
from rollsheet.pdf.write import write_pdf
from rollsheet.phrases import counted, shortened, without_controls
from rollsheet.results.played_files import REPORT_SUBJECT
from rollsheet.results.ranking_pages import Heading, Note, Place, Row, ranking_pages

_CREDIT = "Unofficial sheets. The games belong to their designers, who are named on each board."
_READABLE_SPACE_MM = 5
_LONGEST_NAME = 60


def make_report(entries: Sequence[Entry], errors: Sequence[FileError], paper: str) -> bytes:
    shown = in_ranking_order(entries)

    def smallest_space(room: Size) -> float:
        boards = (entry.played for entry in shown)
        spaces = (GAMES[b.layout.game].space_mm(b.layout, b.players, room) for b in boards)
        return min(spaces, default=_READABLE_SPACE_MM)

    imposition, space = best_turn(paper_size(paper), 2, smallest_space)
    if space < _READABLE_SPACE_MM or len(shown) == 1:
        imposition, _ = best_turn(paper_size(paper), 1, smallest_space)
    whole = imposition.whole_page()
    subtitle = f"{counted(len(shown), 'board')} played"
    ranking = ranking_pages(whole.room, "Results", subtitle, _CREDIT, list(_rows(entries, errors)))
    pages = chain(
        whole.pages(Item(sheet, "" if n else "Results") for n, sheet in enumerate(ranking)),
        imposition.pages(_redrawn(entry, imposition.room) for entry in shown),
    )
    return write_pdf(pages, "Results", REPORT_SUBJECT, "color", Fonts())


def unprintable_names(entries: Sequence[Entry]) -> list[str]:
    names = dict.fromkeys(map(_name, in_ranking_order(entries)))
    return list(filter(Fonts().missing, names))


def _name(entry: Entry) -> str:
    return without_controls(shortened(entry.who, _LONGEST_NAME))


def _rows(entries: Sequence[Entry], errors: Sequence[FileError]) -> Iterator[Row]:
    for contest, table in tables(entries).items():
        yield Heading(contest.heading)
        for entry in table:
            scored = entry.scored
            where = without_controls(f"{Path(scored.file).name}, board {scored.board}")
            yield Place(
                scored.rank, _name(entry), without_controls(shortened(entry.outcome, 300)), where
            )
    for heading, remarks in remarks_on(entries).items():
        yield Heading(heading)
        yield from (Note(_name(entry), remark.message) for entry, remark in remarks)
    if errors:
        yield Heading("Could not be scored")
        yield from (
            Note(without_controls(Path(e.file).name), without_controls(e.message)) for e in errors
        )


def _redrawn(entry: Entry, room: Size) -> Item:
    played, verdict = entry.played, entry.played.verdict
    game = GAMES[played.layout.game]
    sheet = game.draw(played.layout, played.players, room)
    boxes = {field.name: field.box for field in sheet.fields}
    wrong = dict.fromkeys(name for problem in verdict.problems for name in problem.cells)
    sheet.draw(*game.marks(verdict, boxes))
    for field in sheet.fields:
        value = str(verdict.worked_out.get(field.name, played.entries.text(field.name)))
        sheet.draw(_written(field, value, Paint.FAULT if field.name in wrong else Paint.INK))
    sheet.draw(
        *(Rect(boxes[n], min(boxes[n][2:]) / 2, None, Paint.FAULT, BOLD_LINE) for n in wrong)
    )
    # The result takes the place of the reminder, which a finished game no longer needs.
    strip = parts.frame(room, 1, 1 if played.players == 1 else 2).reminder
    sheet.draw(*_result_strip(strip, entry))
    sheet.fields = []
    return Item(sheet, _name(entry))


def _written(field: Field, value: str, paint: Paint) -> Text:
    text = without_controls(shortened(value, _LONGEST_NAME))
    return Text(field.box, text, field.size * 0.9, paint, "bold", field.align)


def _result_strip(box: Box, entry: Entry) -> list[Shape]:
    scored = entry.scored
    words = f"No. {scored.rank}: {entry.outcome}" if scored.rank else entry.outcome
    if scored.problems:
        more = len(scored.problems) - 1
        words = scored.problems[0].message + (f" And {more} more." if more else "")
    paint = Paint.FAULT if scored.problems else Paint.ACCENT
    return [
        Rect(box, 0, Paint.PAPER),
        Rect(box, parts.CORNER, Paint.PAPER, paint, HAIRLINE),
        Text(
            box.inset(3, 0.8), without_controls(shortened(words, 300)), 12, paint, "bold", "center"
        ),
    ]
