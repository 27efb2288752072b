"""A page of rules: a banner over six cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Sheet, Text, disc

_FULL_PAGE = Size(197.3, 266.3)
_LINE_HEIGHT = 4.1

Diagram = Callable[[Box], Sequence[Shape]]


@dataclass(frozen=True)
class Card:
    """A heading, a diagram drawn into the box it is given, and `lines` of room for the words."""

    heading: str
    text: str
    diagram: Diagram
    lines: int = 5


def full_page(room: Size, accent: str) -> Sheet:
    """A blank sheet that is a Letter page, scaled to fit the room."""
    scale = min(a / b for a, b in zip(sorted(room), _FULL_PAGE, strict=True))
    return Sheet(Size(room.width / scale, room.height / scale), scale, accent)


def add_page_frame(sheet: Sheet, title: str, subtitle: str, dice: list[int], credit: str) -> Box:
    """Draw the banner and the credit, and return the room between them."""
    banner, rest = sheet.box.cut_top(19, gap=4)
    foot, body = rest.cut_bottom(3.4, gap=2)
    tray, heading = banner.inset(3).cut_right(14 * len(dice) - 1, gap=2)
    sheet.draw(
        *parts.banner(banner, heading.inset(1.5, -1.6), title, subtitle),
        *parts.tumbling_dice(tray.columns(len(dice), 1), dice),
        *parts.credit(foot, credit),
    )
    return body


def add_cards(sheet: Sheet, body: Box, cards: Sequence[Card]) -> None:
    across, down = (3, 2) if body.width > body.height else (2, 3)
    for number, (card, box) in enumerate(zip(cards, body.grid(across, down, 4), strict=True), 1):
        top, rest = box.inset(4).cut_top(6.5, gap=2.5)
        badge, heading = top.cut_left(6.5, gap=2.2)
        words, picture = rest.cut_bottom(card.lines * _LINE_HEIGHT, gap=2.5)
        sheet.draw(
            Rect(box, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE),
            disc(badge, Paint.ACCENT),
            Text(badge, str(number), 10, Paint.ON_ACCENT, "bold", "center"),
            Text(heading, card.heading, 13, Paint.ACCENT, "title"),
            parts.panel(picture),
            *card.diagram(picture.inset(1.5)),
            Text(words, card.text, 9, from_top=True),
        )
