"""What a book's own pages have in common."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rollsheet.document.model import Page
from rollsheet.drawing.full_page import FullPage, calls_for_compact
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.sheet import Sheet, Style

T = TypeVar("T")


class Imprint(NamedTuple):
    """An imprint holds a book's own words and look."""

    title: str
    subtitle: str
    author: str
    accent: str
    style: Style
    uses_dice: bool


class Part(NamedTuple):
    """A part is the pages under one heading, such as the answers."""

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
        """Spread the items evenly over as few pages as can be, with at most `most` on each."""
        count = math.ceil(len(items) / max(int(most), 1))
        per_page = math.ceil(len(items) / max(count, 1))
        pages = []
        for index in range(count):
            on_page = items[index * per_page : (index + 1) * per_page]
            bookmark = self.frame.title if index == 0 else ""
            pages.append(Page(partial(self._draw, draw, on_page, index > 0), bookmark=bookmark))
        return pages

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
