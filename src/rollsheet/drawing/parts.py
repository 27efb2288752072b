"""The parts that all boards share: banner, dice, name line, reminder, boxes and credit."""

from dataclasses import dataclass
from itertools import cycle

from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size, around
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    HAIRLINE,
    OUTLINE,
    Group,
    Line,
    Paint,
    Rect,
    Shape,
    Text,
    disc,
)
from rollsheet.drawing.sheet import Sheet

CORNER = 3.0
GAP = 2.0
SEAM = 0.05  # between fields: they must not overlap, and no click should fall between them

HALF_LETTER = Size(126.8, 197.3)  # the room at which a board prints at scale 1
_LEAST_CANVAS = Size(112, 132)  # what the fixed parts need
_SMALLEST_SCALE = 0.5  # below this the small print is unreadable
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@dataclass(frozen=True)
class Frame:
    """Where the shared parts go on a board, and what is left for the game."""

    size: Size
    scale: float
    banner: Box
    heading: Box
    roll: Box | None  # a game without dice has no Roll button
    dice: list[Box]
    names: Box
    reminder: Box
    body: Box
    credit: Box

    def printed_mm(self, length: float) -> float:
        """A length on paper; 0 if the board as a whole is too small to print."""
        return max(length * self.scale, 0) if self.scale >= _SMALLEST_SCALE else 0


def frame(room: Size, dice: int = 0, name_rows: int = 1) -> Frame:
    # Words grow and shrink more slowly than the board, to stay readable and leave room to play.
    growth = min(a / b for a, b in zip(sorted(room), HALF_LETTER, strict=True))
    scale = min(max(growth, 0) ** 0.6, *(a / b for a, b in zip(room, _LEAST_CANVAS, strict=True)))
    scale = max(scale, 0.01)
    size = Size(room.width / scale, room.height / scale)
    banner, rest = Box(0, 0, *size).cut_top(19, gap=1.2)
    names, rest = rest.cut_top(7.4 * name_rows, gap=1.6)
    reminder, rest = rest.cut_top(10, gap=1.2)
    credit, body = rest.cut_bottom(3.4, gap=1.2)
    heading, roll, dice_boxes = banner.inset(3), None, []
    if dice:
        tray, heading = heading.cut_right(14 * dice - 1, gap=1.5)
        roll, heading = heading.cut_right(16, gap=1.5)
        dice_boxes = tray.columns(dice, 1)
    heading = heading.inset(0, -1.6).cut_left(1.5)[1]
    return Frame(size, scale, banner, heading, roll, dice_boxes, names, reminder, body, credit)


def banner(box: Box, heading: Box, title: str, subtitle: str) -> list[Shape]:
    shapes: list[Shape] = [Rect(box, CORNER, Paint.ACCENT, Paint.ACCENT)]
    if subtitle:
        below, heading = heading.cut_bottom(5.2)
        shapes.append(Text(below, subtitle, 8.5, Paint.ON_ACCENT))
    return [*shapes, Text(heading, title, 24, Paint.ON_ACCENT, "title")]


def die(box: Box, value: int, angle: float = 0, stroke: Paint = Paint.ACCENT) -> Group:
    """A die that stays inside its box at any tilt up to 12 degrees."""
    side = box.width * 0.84
    face = around((0, 0), side, side)
    shapes: list[Shape] = [Rect(face, side / 5, Paint.PAPER, stroke)]
    if value in _PIPS:
        reach, pip = side * 0.25, side * 0.18
        shapes += [disc(around((x * reach, y * reach), pip, pip), stroke) for x, y in _PIPS[value]]
    else:
        shapes.append(Text(face.inset(side / 10), str(value), side * 1.7, stroke, "bold", "center"))
    return Group(tuple(shapes), box.center, angle=angle)


def tumbling_dice(boxes: list[Box], numbers: list[int]) -> list[Shape]:
    return [die(*each) for each in zip(boxes, numbers, cycle((11, -9)))]


def reminder(box: Box, text: str) -> Text:
    return Text(box.inset(0.8, 0), text, 7.5, Paint.MUTED)


def credit(box: Box, designers: str, author: str = "", aside: str = "") -> list[Shape]:
    """The designers' line keeps its room, whatever stands beside it."""
    box = box.inset(0.8, 0)
    beside = " · ".join(filter(None, [author, aside]))
    if not beside:
        return [Text(box, designers, 6, Paint.MUTED)]
    left, right = box.cut_left(min(len(designers) * 0.98, box.width * 0.74), gap=GAP)
    return [
        Text(left, designers, 6, Paint.MUTED),
        Text(right, beside, 6, Paint.MUTED, align="right"),
    ]


def digit_size(box: Box, digits: int = 1) -> float:
    """The type size at which so many digits sit well in the box."""
    return min(box.height * 0.66, box.width * 1.25 / digits) * POINTS_PER_MM


def number(box: Box, digits: str, paint: Paint = Paint.INK) -> Text:
    """A number as a player would have written it in the box."""
    return Text(box, digits, digit_size(box, len(digits)) * 0.9, paint, "bold", "center")


def add_line(sheet: Sheet, box: Box, name: str, label: str, tooltip: str) -> None:
    """A label, and a line to write on."""
    caption, blank = box.cut_left(min(3.6 + 1.7 * len(label), box.width * 0.45), gap=0.5)
    sheet.draw(Text(caption.cut_top(2.2)[1].inset(0.4, 0), label, 8, Paint.MUTED, "bold"))
    add_blank(sheet, blank, name, tooltip)


def add_blank(sheet: Sheet, box: Box, name: str, tooltip: str, role: Role = Role.TEXT) -> None:
    y = box.bottom - 0.7
    sheet.draw(Line(((box.x, y), (box.right - 0.3, y))))
    sheet.fields.append(Field(name, box.inset(0, 0.9), tooltip, 10, role, "left", shrinks=True))


def add_name_and_date(sheet: Sheet, box: Box, name: str, date: str) -> None:
    right, left = box.cut_right(box.width * 0.33, gap=3)
    add_line(sheet, left, "name", name, "Your name")
    add_line(sheet, right, "date", date, "The date")


def add_box(
    sheet: Sheet,
    box: Box,
    name: str,
    tooltip: str,
    role: Role,
    digits: int,
    stands_out: bool = False,
) -> None:
    """A box for a number. The one that holds the game's result should stand out."""
    stroke, weight = (Paint.ACCENT, BOLD_LINE) if stands_out else (Paint.FAINT, HAIRLINE)
    sheet.draw(Rect(box, min(1.8, box.height / 4), Paint.PAPER, stroke, weight))
    size = min(digit_size(box, digits), 22 if stands_out else 16)
    sheet.fields.append(Field(name, box.inset(OUTLINE), tooltip, size, role))


def panel(box: Box) -> Rect:
    return Rect(box, CORNER, Paint.TINT, Paint.TINT, HAIRLINE)
