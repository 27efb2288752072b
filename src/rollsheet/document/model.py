"""A document: pages in reading order, before any paper or output is chosen."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.shapes import Shape
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.theme import Theme


class Page(NamedTuple):
    """One board, or one page of anything else.

    It is drawn only when an output gets to it, in the room that the output gives it, so that a
    thick book is never in memory all at once. Pages with the same `draw` share their artwork.
    """

    draw: Callable[[Size], Sheet]
    is_board: bool = False  # several boards may go on one side of the paper, to be cut apart
    bookmark: str = ""
    # What only this page has: values by field name, and shapes on top of the artwork.
    values: Mapping[str, str] = {}
    overlay: Callable[[Size], Sequence[Shape]] = lambda room: ()


class Document(NamedTuple):
    title: str
    subject: str
    pages: Sequence[Page]
    fonts: Fonts
    theme: Theme = "color"
    language: str = "en"  # a sheet may have another
    is_report: bool = False

    @property
    def board_count(self) -> int:
        return sum(page.is_board for page in self.pages)
