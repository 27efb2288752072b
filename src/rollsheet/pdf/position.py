"""From a sheet's millimeters to its page's points, which count from the bottom left."""

from typing import NamedTuple

from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size


class Position(NamedTuple):
    """Of a sheet on its page."""

    slot: Box
    page: Size
    scale: float = 1
    is_turned: bool = False

    def edges(self, box: Box) -> list[float]:
        """Left, bottom, right and top."""
        x, y, width, height = (length * self.scale for length in box)
        if self.is_turned:
            x, y, width, height = y, self.slot.height - x - width, height, width
        left, top = self.slot.x + x, self.page.height - self.slot.y - y
        return [edge * POINTS_PER_MM for edge in (left, top - height, left + width, top)]

    @property
    def operator(self) -> str:
        """It puts the origin at the sheet's own bottom left corner."""
        turn, x = ("0 1 -1 0", self.slot.right) if self.is_turned else ("1 0 0 1", self.slot.x)
        y = self.page.height - self.slot.bottom
        return f"{turn} {x * POINTS_PER_MM:.3f} {y * POINTS_PER_MM:.3f} cm"
