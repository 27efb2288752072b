"""Pages of results: headings, ranked rows and notes, flowing over as many pages as they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollsheet.document.rules_pages import add_page_frame, full_page
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Sheet, Text, disc

_ACCENT = "#0f6b72"
_PODIUM = 3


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
    room: Size, title: str, subtitle: str, credit: str, rows: Sequence[Row]
) -> Iterator[Sheet]:
    def new_page() -> tuple[Sheet, Box]:
        sheet = full_page(room, _ACCENT)
        return sheet, add_page_frame(sheet, title, subtitle, [6, 6], credit)

    sheet, rest = new_page()
    for row in rows:
        # A heading never stands alone at the foot of a page.
        if rest.height < _height(row) + 12 * isinstance(row, Heading):
            yield sheet
            sheet, rest = new_page()
        box, rest = rest.cut_top(_height(row), gap=1)
        sheet.draw(*_shapes(row, box))
    yield sheet


def _is_on_podium(row: Row) -> bool:
    return isinstance(row, Place) and row.rank is not None and row.rank <= _PODIUM


def _height(row: Row) -> float:
    return 11 if isinstance(row, Heading) or _is_on_podium(row) else 7.5


def _shapes(row: Row, box: Box) -> list[Shape]:
    if isinstance(row, Heading):
        return [Text(box.cut_top(2.5)[1].inset(1, 0), row.text, 14, Paint.ACCENT, "title")]
    badge, rest = box.inset(2, 0.4).cut_left(9, gap=3)
    name, rest = rest.cut_left(rest.width * 0.28, gap=2)
    if isinstance(row, Note):
        return [Text(name, row.subject, 9, face="bold"), Text(rest, row.text, 8.5)]
    result, where = rest.cut_left(rest.width * 0.64, gap=2)
    large = _is_on_podium(row)
    shapes: list[Shape] = [Rect(box, 2.5, Paint.TINT if large else None, Paint.TINT, HAIRLINE * 2)]
    if large:
        shapes.append(
            disc(badge.centered(8.4, 8.4), Paint.HIGHLIGHT if row.rank == 1 else Paint.PAPER)
        )
    return [
        *shapes,
        Text(badge, str(row.rank or "–"), 13 if large else 10, face="bold", align="center"),
        Text(name, row.name, 14 if large else 10, face="bold"),
        Text(
            result,
            row.result,
            12 if large else 10,
            Paint.ACCENT if row.rank else Paint.MUTED,
            "bold",
        ),
        Text(where, row.where, 7.5, Paint.MUTED, align="right"),
    ]
