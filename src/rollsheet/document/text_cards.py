"""Rules without diagrams: each card is as tall as its words, and the type fills the page."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rollsheet.drawing import large_print, parts
from rollsheet.drawing.fonts import Fonts, load_fonts
from rollsheet.drawing.full_page import FullPage
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Face, Line, Paint, Rect, Shape, Text, disc, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.text_fitting import LINE_HEIGHT, height_in_lines
from rollsheet.games.interface import Card

_LEAST_POINTS = 9  # on paper
_MOST_GROWTH = 6  # in points, where there is room
_HEADING_SCALE = 1.25
_NARROWEST_COLUMN = 85  # in mm; large print needs half as much again
_GAP = 4
_PADDING = 4
_UNDER_HEADING = 2.5
_LEAST_FOR_HOUSE_RULES = 38
_BETWEEN_WRITING_LINES = 9

Row = Sequence[tuple[int, Card]]  # cards that stand side by side, with their numbers


def numbered_card(box: Box, number: Text, heading: Text, *content: Shape) -> Shape:
    """Draw a card of rules, with its number on a disc."""
    return tagged(
        "Sect",
        Rect(box, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE),
        disc(number.box, Paint.ACCENT_AREA),
        tagged("H2", number, heading),
        *content,
    )


class _Type(NamedTuple):
    """Measures and draws cards whose text is so many points large."""

    points: float
    fonts: Fonts

    @property
    def _heading_points(self) -> float:
        return self.points * _HEADING_SCALE

    @property
    def _badge_side(self) -> float:
        return self._heading_points / POINTS_PER_MM * 1.4

    def row_height(self, row: Row, width: float) -> float:
        inner = Box(0, 0, width, 0).columns(len(row), _GAP)[0].width - 2 * _PADDING
        heights = [
            self._heading_height(card, inner) + self._height(card.text, self.points, inner)
            for _, card in row
        ]
        return max(heights) + _UNDER_HEADING + 2 * _PADDING

    def card(self, number: int, card: Card, box: Box) -> Shape:
        inner, side = box.inset(_PADDING), self._badge_side
        # A heading of very many lines must leave room for the text.
        height = min(self._heading_height(card, inner.width), max(side, inner.height * 0.7))
        top, words = inner.cut_top(height, _UNDER_HEADING)
        beside, heading = top.cut_left(side, _UNDER_HEADING)
        badge = beside.centered(side, side)
        return numbered_card(
            box,
            Text(badge, str(number), self.points, Paint.ON_ACCENT, "bold", "center"),
            Text(heading, card.heading, self._heading_points, Paint.ACCENT, "title"),
            Text(words, card.text, self.points, from_top=True),
        )

    def lines_to_write_on(self, heading: str, box: Box) -> Iterator[Shape]:
        top, rest = box.inset(_PADDING).cut_top(self._badge_side)
        yield Rect(box, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE)
        yield tagged("H2", Text(top, heading, self._heading_points, Paint.ACCENT, "title"))
        for row in rest.rows(max(round(rest.height / _BETWEEN_WRITING_LINES), 1)):
            y = row.bottom - 1
            yield Line(((row.x, y), (row.right, y)))

    def _heading_height(self, card: Card, width: float) -> float:
        beside_badge = width - self._badge_side - _UNDER_HEADING
        height = self._height(card.heading, self._heading_points, beside_badge, "title")
        return max(height, self._badge_side)

    def _height(self, text: str, points: float, width: float, face: Face = "regular") -> float:
        em = points / POINTS_PER_MM
        lines = height_in_lines(text, face, self.fonts, (width - 0.01) / em) if text else 0
        return lines * LINE_HEIGHT * em + 0.01


def text_pages(page: FullPage, cards: Sequence[Card], room: Size) -> list[Callable[[Size], Sheet]]:
    """Give what draws each page. The type is the largest that needs no extra page."""
    body, fonts = page.body(room), page.style.fonts or load_fonts()
    narrowest = _NARROWEST_COLUMN * (1.5 if page.style.large else 1)
    across = 2 if body.width >= 2 * narrowest else 1
    numbered = list(enumerate(cards, 1))
    rows = [numbered[first : first + across] for first in range(0, len(cards), across)]

    least = large_print.SIZE if page.style.large else _LEAST_POINTS / min(page.blank(room).scale, 1)
    chosen = _Type(least, fonts)
    pages = _in_pages(rows, chosen, body)
    for growth in range(_MOST_GROWTH, 0, -1):
        larger = _Type(least + growth, fonts)
        tried = _in_pages(rows, larger, body)
        fits = all(larger.row_height(row, body.width) <= body.height for row in rows)
        if fits and len(tried) <= len(pages):
            chosen, pages = larger, tried
            break
    return [
        partial(_draw, page, chosen, rows_of_page, index > 0, index == len(pages) - 1)
        for index, rows_of_page in enumerate(pages)
    ]


def _in_pages(rows: Sequence[Row], setting: _Type, body: Box) -> list[list[Row]]:
    pages: list[list[Row]] = []
    left = 0.0
    for row in rows:
        height = setting.row_height(row, body.width)
        if height > left:
            pages.append([])
            left = body.height
        pages[-1].append(row)
        left -= height + _GAP
    return pages


def _draw(
    page: FullPage, setting: _Type, rows: Sequence[Row], goes_on: bool, is_last: bool, room: Size
) -> Sheet:
    """Room that is left at the end is for house rules. A little of it goes to the cards instead."""
    rest = page.body(room)
    heights = [setting.row_height(row, rest.width) for row in rows]
    spare = rest.height - math.fsum(heights) - _GAP * (len(rows) - 1)
    has_house_rules = is_last and spare >= _LEAST_FOR_HOUSE_RULES
    extra = 0 if has_house_rules else spare / len(rows)
    shapes: list[Shape] = []
    for row, height in zip(rows, heights, strict=True):
        strip, rest = rest.cut_top(height + extra, _GAP)
        for (number, card), box in zip(row, strip.columns(len(row), _GAP), strict=True):
            shapes.append(setting.card(number, card, box))
    if has_house_rules:
        # Translators: over blank lines, on which players write the rules that they agree on.
        shapes += setting.lines_to_write_on(page.style.language.say("House rules"), rest)
    return page.draw(room, shapes, goes_on)
