"""The parts that all boards share: banner, dice, name line, boxes and credit."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size, around
from rollsheet.drawing.large_print import LargePrint
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    HAIRLINE,
    OUTLINE,
    Group,
    Line,
    Paint,
    Picture,
    Rect,
    Shape,
    Text,
    disc,
    figure,
    tagged,
)
from rollsheet.drawing.sheet import Sheet, Style
from rollsheet.wording.phrases import in_one_line

CORNER = 3.0
GAP = 2.0
DIE_WIDTH = 14  # of a die in the banner, with its gap
SEAM = 0.05  # between fields: they must not overlap, and no click should fall between them

_LOGO_HEIGHT = 14.0
_LOGO_SHARE = 0.3  # the most that it takes of the width that it shares with the title
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class Banner(NamedTuple):
    box: Box
    title: Text
    subtitle: Text
    beside: Box  # for the dice
    logo: Shape | None

    def shapes(self) -> list[Shape]:
        area = Rect(self.box, CORNER, Paint.ACCENT_AREA, Paint.ACCENT_AREA)
        logo = [self.logo] if self.logo else []
        if not self.subtitle.text:
            return [area, tagged("H1", self.title), *logo]
        # Without a space, pypdf takes the subtitle for a subscript of the title's last word.
        title = self.title._replace(text=self.title.text + " ")
        return [area, tagged("H1", title), self.subtitle, *logo]


def plan_banner(page: Box, title: str, subtitle: str, beside: float, style: Style) -> Banner:
    """Lay out a banner across the top of the page. It keeps the width `beside` free for dice."""
    large = style.large
    most_for_logo = Size((page.width - beside) * _LOGO_SHARE, _LOGO_HEIGHT)
    left = 3 + style.logo.size_within(most_for_logo).width + 3 if style.logo else 4.5
    width = page.width - left - 3 - beside
    height = 19.0
    subtitle_height = 5.2 if subtitle else 0
    if large:
        subtitle_height = large.height(subtitle, width)
        title_height = max(large.height(title, width, "title"), 12)
        height = max(height, title_height + subtitle_height + 2.8)
    box = page.cut_top(height)[0]
    lower, upper = Box(box.x + left, box.y + 1.4, width, height - 2.8).cut_bottom(subtitle_height)
    logo = logo_figure(box.cut_left(left)[0], most_for_logo, style)
    return Banner(
        box,
        Text(upper, title, 28 if large else 24, Paint.ON_ACCENT, "title"),
        Text(lower, subtitle, 8.5, Paint.ON_ACCENT),
        box.centered(box.width - 6, 13).cut_right(beside)[0],
        logo,
    )


def logo_figure(box: Box, most: Size, style: Style) -> Shape | None:
    """Center the logo, if there is one, in a box that has the accent color."""
    if not style.logo:
        return None
    picture = Picture(box.centered(*style.logo.size_within(most)), style.logo, Paint.ACCENT_AREA)
    # Translators: what screen readers call the picture beside the title.
    return figure(style.language.say("Logo"), picture)


def pips(face: Box, value: int, paint: Paint) -> list[Shape]:
    (left, top), reach, pip = face.center, face.height * 0.25, face.height * 0.18
    centers = [(left + x * reach, top + y * reach) for x, y in _PIPS[value]]
    return [disc(around(center, pip, pip), paint) for center in centers]


def die(box: Box, value: int, angle: float = 0, stroke: Paint = Paint.ACCENT) -> Group:
    """Draw a die that stays inside its box at any tilt up to 12 degrees."""
    side = box.width * 0.84
    face = around((0, 0), side, side)
    shapes: list[Shape] = [Rect(face, side / 5, Paint.PAPER, stroke)]
    if value in _PIPS:
        shapes += pips(face, value, stroke)
    else:
        shapes.append(Text(face.inset(side / 10), str(value), side * 1.7, stroke, "bold", "center"))
    return Group(tuple(shapes), box.center, angle=angle)


def tumbling_dice(boxes: Sequence[Box], numbers: Sequence[int]) -> list[Shape]:
    return [die(box, value, angle) for box, value, angle in zip(boxes, numbers, cycle((11, -9)))]


def banner_dice(boxes: Sequence[Box], numbers: Sequence[int]) -> Shape:
    return tagged("Artifact", *tumbling_dice(boxes, numbers))


def cut_credit(
    box: Box, designers: str, aside: str, large: LargePrint | None, gap: float
) -> tuple[Box, Box]:
    height = large.height(in_one_line(designers, aside), box.width - 1.6) if large else 3.4
    return box.cut_bottom(height, gap)


def add_credit(sheet: Sheet, box: Box, designers: str, aside: str = "") -> None:
    """Draw the designers' credit, which keeps its room however long the aside is."""
    box = box.inset(0.8, 0)
    if sheet.large or not aside:
        sheet.draw(Text(box, in_one_line(designers, aside), 6, Paint.MUTED))
    else:
        width = max(len(designers) * 0.98, box.width - GAP - len(aside) * 2.2)
        left, right = box.cut_left(min(width, box.width * 0.74), gap=GAP)
        sheet.draw(
            Text(left, designers, 6, Paint.MUTED), Text(right, aside, 6, Paint.MUTED, align="right")
        )


def digit_size(box: Box, digits: int = 1) -> float:
    """Return the type size at which this many digits sit well in the box."""
    return min(box.height * 0.66, box.width * 1.25 / digits) * POINTS_PER_MM


def number(box: Box, digits: str, paint: Paint = Paint.INK) -> Text:
    """Draw a number as a player would have written it in the box."""
    return Text(box, digits, digit_size(box, len(digits)) * 0.9, paint, "bold", "center")


def add_line(sheet: Sheet, box: Box, name: str, label: str, tooltip: str) -> None:
    """Add a label, and a line to write on."""
    width = min(3.6 + 1.7 * len(label), box.width * 0.45)
    if sheet.large:
        width = min(sheet.large.width(label, "bold") + 2, box.width * 0.7)
    caption, blank = box.cut_left(width, gap=0.5)
    with sheet.tagging("P"):
        sheet.draw(Text(caption.cut_top(2.2)[1].inset(0.4, 0), label, 8, Paint.MUTED, "bold"))
        add_blank(sheet, blank, name, tooltip)


def add_blank(sheet: Sheet, box: Box, name: str, tooltip: str, role: Role = Role.TEXT) -> None:
    y = box.bottom - 0.7
    sheet.draw(Line(((box.x, y), (box.right - 0.3, y))))
    shrinks = not sheet.large  # Firefox would show a name small, however short
    sheet.add_field(Field(name, box.inset(0, 0.9), tooltip, 10, role, "left", shrinks=shrinks))


def add_name_and_date(sheet: Sheet, box: Box, name: str, date: str) -> None:
    right, left = box.cut_right(box.width * 0.33, gap=3)
    add_line(sheet, left, "name", name, sheet.language.say("Your name"))
    add_date(sheet, right, date)


def add_date(sheet: Sheet, box: Box, label: str) -> None:
    add_line(sheet, box, "date", label, sheet.language.say("The date"))


def add_box(
    sheet: Sheet,
    box: Box,
    name: str,
    tooltip: str,
    role: Role,
    digits: int,
    stands_out: bool = False,
) -> None:
    """Add a box for a number. The one that holds the game's result should stand out."""
    stroke, weight = (Paint.ACCENT, BOLD_LINE) if stands_out else (Paint.FAINT, HAIRLINE)
    sheet.draw(Rect(box, min(1.8, box.height / 4), Paint.PAPER, stroke, weight))
    size = min(digit_size(box, digits), 22 if stands_out else 16)
    sheet.add_field(Field(name, box.inset(OUTLINE), tooltip, size, role))


def panel(box: Box) -> Rect:
    return Rect(box, CORNER, Paint.TINT, Paint.TINT, HAIRLINE)
