"""The parts that all full pages share, such as the rules and the results: a banner and a credit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.frame import HALF_LETTER, WHOLE_LETTER, scale_to_fit
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Shape, tagged
from rollsheet.drawing.sheet import Sheet, Style

_SMALLEST_WHOLE_SCALE = 0.85  # at which running text is still over 7.5 pt


def calls_for_compact(room: Size) -> bool:
    return scale_to_fit(WHOLE_LETTER, room) < _SMALLEST_WHOLE_SCALE


class FullPage(NamedTuple):
    accent: str
    title: str
    subtitle: str
    dice: Sequence[int]
    credit: str
    style: Style
    is_compact: bool = False  # it holds half as much, so that its words keep their size

    def body(self, room: Size) -> Box:
        """Return the box between the banner and the credit."""
        _sheet, _banner, _credit, body = self._plan(room)
        return body

    def draw(self, room: Size, body: Iterable[Shape], goes_on: bool) -> Sheet:
        """Draw the page. If it goes on from the one before, its banner is not read aloud again."""
        sheet, banner, foot, _ = self._plan(room)
        tray = banner.beside.cut_right(banner.beside.width - 3.5)[0]
        if goes_on:
            sheet.draw(tagged("Artifact", *banner.shapes()))
        else:
            sheet.draw(*banner.shapes())
        if self.dice:
            sheet.draw(parts.banner_dice(tray.columns(len(self.dice), 1), self.dice))
        sheet.draw(*body)
        parts.add_credit(sheet, foot, self.credit)
        return sheet

    def blank(self, room: Size) -> Sheet:
        """Return an empty sheet at this page's scale."""
        scale = scale_to_fit(HALF_LETTER if self.is_compact else WHOLE_LETTER, room)
        if self.style.large:
            scale = max(scale, 1)
        return Sheet(Size(room.width / scale, room.height / scale), scale, self.accent, self.style)

    def _plan(self, room: Size) -> tuple[Sheet, parts.Banner, Box, Box]:
        sheet = self.blank(room)
        beside = parts.DIE_WIDTH * len(self.dice) + 2.5
        banner = parts.plan_banner(sheet.box, self.title, self.subtitle, beside, self.style)
        rest = sheet.box.cut_top(banner.box.height, gap=4)[1]
        credit, body = parts.cut_credit(rest, self.credit, "", sheet.large, gap=2)
        return sheet, banner, credit, body
