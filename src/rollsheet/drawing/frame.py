"""Where the parts that all boards share go, and what room they leave for the game."""

from collections.abc import Sequence
from typing import NamedTuple

from rollsheet.drawing import large_print, parts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Paint, Shape, Text
from rollsheet.drawing.sheet import BoardParts, Sheet, Style, TrayDie
from rollsheet.wording.phrases import in_one_line

HALF_LETTER = Size(126.8, 197.3)  # the room at which a board prints at scale 1
WHOLE_LETTER = Size(197.3, 266.3)  # the same for large print, and for a full page

_LEAST_CANVAS = Size(112, 132)  # what the fixed parts need
_SMALLEST_SCALE = 0.5  # below this the small print is unreadable
_STATUS_LINES = 3.8  # in large print, a PDF reader needs this many for three lines of status
_ROLL_WIDTH, _WIDEST_ROLL = 16, 32


class FrameWords(NamedTuple):
    title: str
    subtitle: str
    reminder: str
    designers: str
    aside: str = ""  # beside the designers' credit, such as the author
    roll: str = ""  # on the button
    series: str = ""  # which rolls its dice follow, before the subtitle


class Frame(NamedTuple):
    """The boxes of one board's parts. The game draws itself in `body`."""

    words: FrameWords
    style: Style
    size: Size
    scale: float
    banner: parts.Banner
    roll: Box | None  # a game without dice has no Roll button
    dice: list[Box]
    names: Box
    reminder: Box
    body: Box
    credit: Box
    strip: Box  # under the banner, for dice that don't fit in it
    # dice/tray.py sets these two, for dice that a layout describes.
    tray: tuple[TrayDie, ...] = ()
    tray_shapes: tuple[Shape, ...] = ()

    def printed_mm(self, length: float) -> float:
        """Return the length on paper, or 0 if the board as a whole is too small to print."""
        smallest = 1 if self.style.large else _SMALLEST_SCALE
        return max(length * self.scale, 0) if self.scale >= smallest else 0

    def new_sheet(self, accent: str, dice: Sequence[int] = ()) -> Sheet:
        """Start a sheet with its banner. Add the names, reminder, game and credit in turn."""
        words, subtitle = self.words, self.banner.subtitle.text
        credit = in_one_line(words.designers, words.aside)
        board_parts = BoardParts(self.body, words.title, subtitle, words.reminder, credit)
        sheet = Sheet(self.size, self.scale, accent, self.style, parts=board_parts, tray=self.tray)
        sheet.draw(*self.banner.shapes(), parts.banner_dice(self.dice, dice), *self.tray_shapes)
        return sheet

    def add_reminder(self, sheet: Sheet) -> None:
        sheet.draw(Text(self.reminder.inset(0.8, 0), self.words.reminder, 7.5, Paint.MUTED))

    def add_credit(self, sheet: Sheet) -> None:
        parts.add_credit(sheet, self.credit, self.words.designers, self.words.aside)


def scale_to_fit(size: Size, room: Size) -> float:
    """Return the scale at which an upright size fits the room, whichever way up the room is."""
    return min(min(room) / size.width, max(room) / size.height)


def canvas_of(room: Size, style: Style) -> tuple[float, Box]:
    """Give the scale at which a board prints in this room, and the box that it is drawn in."""
    if style.large:
        growth = max(scale_to_fit(WHOLE_LETTER, room), 1)
    else:
        growth = max(scale_to_fit(HALF_LETTER, room), 0)
    # Words grow and shrink more slowly than the board, to stay readable and leave room to play.
    scale = min(growth**0.6, room.width / _LEAST_CANVAS.width, room.height / _LEAST_CANVAS.height)
    scale = max(scale, 0.01)
    return scale, Box(0, 0, room.width / scale, room.height / scale)


def roll_width_of(words: FrameWords, style: Style) -> float:
    if not style.large:
        return _ROLL_WIDTH
    return min(max(style.large.width(words.roll, "bold") + 2.5, _ROLL_WIDTH), _WIDEST_ROLL)


def plan_frame(
    room: Size,
    words: FrameWords,
    style: Style,
    dice: int = 0,
    name_rows: int = 1,
    beside_title: float = 0,
    strip: float = 0,
) -> Frame:
    """Divide the room. A game without dice gets the width `beside_title` as `banner.beside`."""
    large, roll_width = style.large, roll_width_of(words, style)
    scale, whole = canvas_of(room, style)
    tray = parts.DIE_WIDTH * dice + 2 + roll_width if dice else beside_title
    subtitle = in_one_line(words.series, words.subtitle)
    banner = parts.plan_banner(whole, words.title, subtitle, tray, style)
    name_height, reminder_height = 7.4, 10.0
    if large:
        needed = large.height(words.reminder, whole.width - 1.6)
        name_height, reminder_height = 10, max(needed, _STATUS_LINES * large_print.LINE)
    rest = whole.cut_top(banner.box.height, gap=1.2)[1]
    under_banner, rest = rest.cut_top(strip, gap=1.2 if strip else 0)
    names, rest = rest.cut_top(name_height * name_rows, gap=1.6 if name_rows else 0)
    reminder, rest = rest.cut_top(reminder_height, gap=1.2)
    credit, body = parts.cut_credit(rest, words.designers, words.aside, large, gap=1.2)
    roll, dice_boxes = None, []
    if dice:
        boxes, before = banner.beside.cut_right(parts.DIE_WIDTH * dice - 1, gap=1.5)
        roll, dice_boxes = before.cut_right(roll_width)[0], boxes.columns(dice, 1)
    return Frame(
        words,
        style,
        whole.size,
        scale,
        banner,
        roll,
        dice_boxes,
        names,
        reminder,
        body,
        credit,
        under_banner,
    )
