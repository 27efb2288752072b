"""What arranging a sheet needs to know about each of its panels."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.sheet import Sheet


class Fill(NamedTuple):
    """Says how well a panel uses its box."""

    side: float  # of its spaces. Boxes for scores count only where they are tight
    used: float  # the part of the box that is not bare, in square millimeters


class Panel(Protocol):
    """An area, or the scoring rows. `side` is the least side of a space on the whole sheet."""

    @property
    def name(self) -> str:
        """Give its word in an arrangement."""

    @property
    def appetite(self) -> float:
        """Weigh its claim to width that is left over."""

    def widths(self, side: float) -> Sequence[float]:
        """List the least width of each form that it can take, from the narrowest up."""

    def height(self, width: float, side: float) -> float:
        """Give the least height at this width, which is infinite if it is too narrow."""

    def ample_height(self, width: float, side: float) -> float:
        """Give the most height that it can make use of."""

    def fill(self, box: Box, side: float) -> Fill: ...

    def add_to(self, sheet: Sheet, box: Box, side: float) -> None: ...
