"""What an output is given: the sides of the paper, with pages and marks at their places."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol

from rollsheet.document.model import Page
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Shape
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.style import USUAL_STYLE, Style

_SHEETS_KEPT = 8  # copies of a board come one after another, or take turns with a few others


class Placement(NamedTuple):
    """A page at its place. The sheet may be shared; the rest is this copy's own."""

    page: Page
    sheet: Sheet
    box: Box
    number: int  # of the page as it is read, which folding makes another than the side's

    @property
    def values(self) -> dict[str, str]:
        """By field name."""
        line, name = self.sheet.name_line, self.page.player
        return {line.name: name} if line and name else {}

    @property
    def overlay(self) -> list[Shape]:
        """What is printed on top of the artwork: the name, where no field shows it."""
        line, name = self.sheet.name_line, self.page.player
        return [line.showing(name)] if line and name and not self.sheet.fields else []


class Marks(NamedTuple):
    """What lies beneath the pages and is not read aloud, such as cut lines and page numbers."""

    shapes: tuple[Shape, ...]
    accent: str = "#000000"
    style: Style = USUAL_STYLE


class Side(NamedTuple):
    """One side of a sheet of paper, which is one page of a PDF."""

    size: Size
    placements: list[Placement]
    marks: list[Marks]
    label: str = ""  # what a reader calls it, in place of its count
    trim: Box | None = None  # where a print shop cuts


class Imposer(Protocol):
    """A way to put a document's pages on paper."""

    @property
    def per_page(self) -> int: ...

    def room_of(self, page: Page) -> Size: ...

    def count_sides(self, pages: Iterable[Page]) -> int: ...

    def sides(self, pages: Iterable[Page]) -> Iterator[Side]:
        """Draws the pages as the sides are asked for."""


def in_batches(pages: Iterable[Page], per_page: int) -> Iterator[list[Page]]:
    """So many boards go together. Any other page is alone."""
    for are_boards, run in groupby(pages, key=lambda page: page.is_board):
        alike, size = list(run), per_page if are_boards else 1
        for first in range(0, len(alike), size):
            yield alike[first : first + size]


def new_placer() -> Callable[[Sequence[Page], Sequence[Box], int], list[Placement]]:
    """It draws a batch into slots, given its number. Pages that are alike get one sheet."""

    @lru_cache(maxsize=_SHEETS_KEPT)
    def drawn(draw: Callable[[Size], Sheet], room: Size) -> Sheet:
        return draw(room)

    def place(batch: Sequence[Page], slots: Sequence[Box], number: int) -> list[Placement]:
        room = slots[0].size
        return [
            Placement(page, drawn(page.draw, room), box, number)
            for page, box in zip(batch, slots, strict=False)
        ]

    return place
