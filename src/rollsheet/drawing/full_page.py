"""The parts that all full pages share, such as the rules and the results: a banner and a credit."""

from collections.abc import Sequence

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.sheet import Sheet

_LETTER_PAGE = Size(197.3, 266.3)  # the room at which a full page prints at scale 1


def full_page(
    room: Size, accent: str, title: str, subtitle: str, dice: Sequence[int], credit: str
) -> tuple[Sheet, Box]:
    """The page, and the room between its banner and its credit."""
    scale = min(a / b for a, b in zip(sorted(room), _LETTER_PAGE, strict=True))
    sheet = Sheet(Size(room.width / scale, room.height / scale), scale, accent)
    banner, rest = sheet.box.cut_top(19, gap=4)
    foot, body = rest.cut_bottom(3.4, gap=2)
    tray, heading = banner.inset(3).cut_right(14 * len(dice) - 1, gap=2)
    sheet.draw(
        *parts.banner(banner, heading.inset(1.5, -1.6), title, subtitle),
        *parts.tumbling_dice(tray.columns(len(dice), 1) if dice else [], [*dice]),
        *parts.credit(foot, credit),
    )
    return sheet, body
