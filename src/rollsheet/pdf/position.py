"""From a sheet's millimeters to its page's points, which count from the bottom left."""

from typing import NamedTuple

from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size


class Position(NamedTuple):
    """A position says where a sheet lies on its page."""

    slot: Box
    page: Size
    scale: float = 1
    is_turned: bool = False

    def edges(self, box: Box) -> list[float]:
        """Return the left, bottom, right and top that a box of the sheet has on the page."""
        x, y, width, height = (length * self.scale for length in box)
        if self.is_turned:
            x, y, width, height = y, self.slot.height - x - width, height, width
        left, top = self.slot.x + x, self.page.height - self.slot.y - y
        return [edge * POINTS_PER_MM for edge in (left, top - height, left + width, top)]

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """This transformation puts the origin at the sheet's own bottom left corner."""
        y = (self.page.height - self.slot.bottom) * POINTS_PER_MM
        if self.is_turned:
            return 0, 1, -1, 0, self.slot.right * POINTS_PER_MM, y
        return 1, 0, 0, 1, self.slot.x * POINTS_PER_MM, y
