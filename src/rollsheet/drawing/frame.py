"""Where the parts that all boards share go, and what room they leave for the game."""

from typing import NamedTuple

from rollsheet.drawing import large_print, parts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Paint, Text
from rollsheet.drawing.sheet import BoardParts, Sheet
from rollsheet.drawing.style import Style
from rollsheet.wording.phrases import in_one_line

HALF_LETTER = Size(126.8, 197.3)  # the room at which a board prints at scale 1
WHOLE_LETTER = Size(197.3, 266.3)  # the same for large print, and for a full page

_LEAST_CANVAS = Size(112, 132)  # what the fixed parts need
_SMALLEST_SCALE = 0.5  # below this the small print is unreadable
_STATUS_LINES = 3.8  # in large print, for three lines of a reader's own over the reminder


class FrameWords(NamedTuple):
    title: str
    subtitle: str
    reminder: str
    designers: str
    aside: str = ""  # beside the designers' credit, such as the author
    roll: str = ""  # on the button
    series: str = ""  # which rolls its dice follow, before the subtitle


class Frame(NamedTuple):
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

    def printed_mm(self, length: float) -> float:
        """A length on paper; 0 if the board as a whole is too small to print."""
        smallest = 1 if self.style.large else _SMALLEST_SCALE
        return max(length * self.scale, 0) if self.scale >= smallest else 0

    def new_sheet(self, accent: str, dice: list[int]) -> Sheet:
        """With its banner. The names, `add_reminder`, the game and `add_credit` follow in turn."""
        words, subtitle = self.words, self.banner.subtitle.text
        credit = in_one_line(words.designers, words.aside)
        own = BoardParts(self.body, words.title, subtitle, words.reminder, credit)
        sheet = Sheet(self.size, self.scale, accent, self.style, parts=own)
        sheet.draw(*self.banner.shapes(), parts.banner_dice(self.dice, dice))
        return sheet

    def add_reminder(self, sheet: Sheet) -> None:
        sheet.draw(Text(self.reminder.inset(0.8, 0), self.words.reminder, 7.5, Paint.MUTED))

    def add_credit(self, sheet: Sheet) -> None:
        parts.add_credit(sheet, self.credit, self.words.designers, self.words.aside)


def plan_frame(
    room: Size,
    words: FrameWords,
    style: Style,
    dice: int = 0,
    name_rows: int = 1,
    beside_title: float = 0,
) -> Frame:
    """A game without dice may ask for a width in the banner, as `banner.beside`."""
    large = style.large
    # Words grow and shrink more slowly than the board, to stay readable and leave room to play.
    usual = WHOLE_LETTER if large else HALF_LETTER
    growth = max(min(a / b for a, b in zip(sorted(room), usual, strict=True)), 1 if large else 0)
    scale = min(growth**0.6, *(a / b for a, b in zip(room, _LEAST_CANVAS, strict=True)))
    scale = max(scale, 0.01)
    whole = Box(0, 0, room.width / scale, room.height / scale)
    roll_width = min(max(large.width(words.roll, "bold") + 2.5, 16), 32) if large else 16
    tray = 14 * dice + 2 + roll_width if dice else beside_title
    subtitle = in_one_line(words.series, words.subtitle)
    banner = parts.plan_banner(whole, words.title, subtitle, tray, style)
    name_height, reminder_height = 7.4, 10.0
    if large:
        needed = large.height(words.reminder, whole.width - 1.6)
        name_height, reminder_height = 10, max(needed, _STATUS_LINES * large_print.LINE)
    rest = whole.cut_top(banner.box.height, gap=1.2)[1]
    names, rest = rest.cut_top(name_height * name_rows, gap=1.6 * bool(name_rows))
    reminder, rest = rest.cut_top(reminder_height, gap=1.2)
    credit, body = parts.cut_credit(rest, words.designers, words.aside, large, gap=1.2)
    roll, dice_boxes = None, []
    if dice:
        boxes, before = banner.beside.cut_right(14 * dice - 1, gap=1.5)
        roll, dice_boxes = before.cut_right(roll_width)[0], boxes.columns(dice, 1)
    size = whole.size
    return Frame(words, style, size, scale, banner, roll, dice_boxes, names, reminder, body, credit)
