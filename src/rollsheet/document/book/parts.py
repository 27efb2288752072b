"""What a book's own pages have in common."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rollsheet.document.model import Page
from rollsheet.drawing.full_page import FullPage, calls_for_compact
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.style import Style

T = TypeVar("T")


class Imprint(NamedTuple):
    """A book's own words and look."""

    title: str
    subtitle: str
    author: str
    accent: str
    style: Style
    uses_dice: bool


class Part(NamedTuple):
    """Pages under one heading, such as the answers."""

    frame: FullPage
    room: Size

    @classmethod
    def of(cls, imprint: Imprint, room: Size, heading: str, subtitle: str = "") -> "Part":
        is_compact = calls_for_compact(room)
        frame = FullPage(imprint.accent, heading, subtitle, (2, 5), "", imprint.style, is_compact)
        return cls(frame, room)

    @property
    def body(self) -> Box:
        return self.frame.body(self.room)

    def pages(
        self, items: Sequence[T], most: float, draw: Callable[[Sheet, Box, Sequence[T]], None]
    ) -> list[Page]:
        """As few as hold the items at so many each, and about equally full."""
        count = math.ceil(len(items) / max(int(most), 1))
        each = math.ceil(len(items) / max(count, 1))
        return [
            Page(
                partial(self._draw, draw, items[number * each : (number + 1) * each], number > 0),
                bookmark="" if number else self.frame.title,
            )
            for number in range(count)
        ]

    def _draw(
        self,
        draw: Callable[[Sheet, Box, Sequence[T]], None],
        items: Sequence[T],
        goes_on: bool,
        room: Size,
    ) -> Sheet:
        sheet = self.frame.draw(room, (), goes_on)
        draw(sheet, self.frame.body(room), items)
        return sheet
