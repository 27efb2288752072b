"""Pages of results: headings, ranked rows and notes, flowing over as many pages as they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from rollsheet.document.model import Page
from rollsheet.drawing.full_page import FullPage
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Text, disc, tagged
from rollsheet.drawing.sheet import Sheet, Style

ACCENT = "#0f6b72"
PODIUM = 3
_ROW_GAP = 1
_ROOM_UNDER_A_HEADING = 12  # so that it never stands alone at the foot of a page


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Place:
    rank: int | None
    name: str
    result: str
    where: str


@dataclass(frozen=True)
class Note:
    subject: str
    text: str


Row = Heading | Place | Note


def ranking_pages(
    room: Size, title: str, subtitle: str, credit: str, rows: Sequence[Row], style: Style
) -> list[Page]:
    """Share the rows out among as many pages as they need."""
    page = FullPage(ACCENT, title, subtitle, (6, 6), credit, style)
    return [
        Page(partial(_draw, page, its_rows, number > 0), bookmark=title if number == 0 else "")
        for number, its_rows in enumerate(_paginated(rows, page.body(room).height))
    ]


def _draw(page: FullPage, rows: Sequence[Row], goes_on: bool, room: Size) -> Sheet:
    shapes: list[Shape] = []
    rest = page.body(room)
    for kind, alike in groupby(rows, key=type):
        drawn = []
        for row in alike:
            box, rest = rest.cut_top(_height(row), _ROW_GAP)
            drawn.append(_row(row, box))
        shapes += drawn if kind is Heading else [tagged("Table", *drawn)]
    return page.draw(room, shapes, goes_on)


def _paginated(rows: Sequence[Row], height: float) -> Iterator[list[Row]]:
    page: list[Row] = []
    left = height
    for row in rows:
        room_under = _ROOM_UNDER_A_HEADING if isinstance(row, Heading) else 0
        if left < _height(row) + room_under:
            yield page
            page, left = [], height
        page.append(row)
        left -= _height(row) + _ROW_GAP
    yield page


def _is_on_podium(row: Row) -> bool:
    return isinstance(row, Place) and row.rank is not None and row.rank <= PODIUM


def _height(row: Row) -> float:
    return 11 if isinstance(row, Heading) or _is_on_podium(row) else 7.5


def _row(row: Row, box: Box) -> Shape:
    if isinstance(row, Heading):
        room = box.cut_top(2.5)[1].inset(1, 0)
        return tagged("H2", Text(room, row.text, 14, Paint.ACCENT, "title"))
    badge, rest = box.inset(2, 0.4).cut_left(9, gap=3)
    name, rest = rest.cut_left(rest.width * 0.28, gap=2)
    if isinstance(row, Note):
        subject = tagged("TH", Text(name, row.subject, 9, face="bold"))
        return tagged("TR", subject, tagged("TD", Text(rest, row.text, 8.5)))
    result, where = rest.cut_left(rest.width * 0.64, gap=2)
    large = _is_on_podium(row)
    shapes: list[Shape] = [Rect(box, 2.5, Paint.TINT if large else None, Paint.TINT, HAIRLINE * 2)]
    if large:
        medal = Paint.HIGHLIGHT if row.rank == 1 else Paint.PAPER
        shapes.append(disc(badge.centered(8.4, 8.4), medal))
    rank = Text(badge, str(row.rank or "–"), 13 if large else 10, face="bold", align="center")
    paint = Paint.ACCENT if row.rank else Paint.MUTED
    return tagged(
        "TR",
        *shapes,
        tagged("TH", rank, Text(name, row.name, 14 if large else 10, face="bold")),
        tagged("TD", Text(result, row.result, 12 if large else 10, paint, "bold")),
        tagged("TD", Text(where, row.where, 7.5, Paint.MUTED, align="right")),
    )
