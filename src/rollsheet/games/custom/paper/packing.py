"""Arranging the panels when the layout doesn't.

The panels keep their order. The sheet is cut in two, across or down, and so is each piece, until
every panel has one. For each run of panels, only the packings are kept that no other beats in both
width and height.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollsheet.drawing.geometry import Box, Size
from rollsheet.games.custom.paper.panel import Panel
from rollsheet.games.custom.paper.ruler import BETWEEN_PANELS

# Words wrap differently at each width, so a panel is also measured at these shares of the sheet.
_SHARES = (1 / 4, 1 / 3, 2 / 5, 1 / 2, 3 / 5, 2 / 3, 3 / 4, 1)


class _Packing(NamedTuple):
    width: float
    height: float
    panel: Panel | None = None
    halves: tuple["_Packing", ...] = ()
    is_stacked: bool = False

    @property
    def appetite(self) -> float:
        return self.panel.appetite if self.panel else max(half.appetite for half in self.halves)


def packings(panels: Sequence[Panel], body: Box, side: float) -> Iterator[list[Box]]:
    """Yield each good way in which the panels fit, as a box for each."""
    room = Size(body.width + 1e-6, body.height + 1e-6)
    best: dict[tuple[int, int], list[_Packing]] = {}
    for end, panel in enumerate(panels, 1):
        shares = [(body.width + BETWEEN_PANELS) * share - BETWEEN_PANELS for share in _SHARES]
        widths = [width for width in (*panel.widths(side), *shares) if width <= room.width]
        alone = [_Packing(width, panel.height(width, side), panel) for width in widths]
        best[end - 1, end] = _unbeaten(alone, room)
        for start in reversed(range(end - 1)):
            found: list[_Packing] = []
            for cut in range(start + 1, end):
                found += _stacked(best[start, cut], best[cut, end], room)
                found += _side_by_side(best[start, cut], best[cut, end], room)
            best[start, end] = _unbeaten(found, room)
        if not best[0, end]:
            return
    for packing in best[0, len(panels)]:
        yield list(_boxes(_widened(packing, body.width, side), body, side))


def _unbeaten(found: list[_Packing], room: Size) -> list[_Packing]:
    """List those that fit, from the narrowest to the lowest."""
    kept: list[_Packing] = []
    lowest = room.height
    for packing in sorted(found, key=lambda packing: packing[:2]):
        if packing.height < lowest:
            kept.append(packing)
            lowest = packing.height - 0.01
    return kept


def _stacked(upper: list[_Packing], lower: list[_Packing], room: Size) -> Iterator[_Packing]:
    """Start from the lowest pair, and always narrow the wider of the two."""
    one, other = len(upper) - 1, len(lower) - 1
    while one >= 0 and other >= 0:
        a, b = upper[one], lower[other]
        height = a.height + BETWEEN_PANELS + b.height
        if height > room.height:
            return
        yield _Packing(max(a.width, b.width), height, None, (a, b), True)
        if a.width > b.width:
            one -= 1
        else:
            other -= 1


def _side_by_side(left: list[_Packing], right: list[_Packing], room: Size) -> Iterator[_Packing]:
    """Start from the narrowest pair, and always lower the taller of the two."""
    one = other = 0
    while one < len(left) and other < len(right):
        a, b = left[one], right[other]
        width = a.width + BETWEEN_PANELS + b.width
        if width > room.width:
            return
        yield _Packing(width, max(a.height, b.height), None, (a, b))
        if a.height > b.height:
            one += 1
        else:
            other += 1


def _widened(packing: _Packing, width: float, side: float) -> _Packing:
    """Share out the width that is left over, and measure the heights anew."""
    if packing.panel:
        return packing._replace(width=width, height=packing.panel.height(width, side))
    widths = [width, width]
    if not packing.is_stacked:
        claims = [half.width * half.appetite for half in packing.halves]
        spare = max(width - BETWEEN_PANELS - math.fsum(half.width for half in packing.halves), 0)
        widths = [
            half.width + spare * half.width * half.appetite / math.fsum(claims)
            for half in packing.halves
        ]
    a, b = (_widened(half, each, side) for half, each in zip(packing.halves, widths, strict=True))
    height = a.height + BETWEEN_PANELS + b.height if packing.is_stacked else max(a.height, b.height)
    return packing._replace(width=width, height=height, halves=(a, b))


def _ample_height(packing: _Packing, side: float) -> float:
    if packing.panel:
        return max(packing.panel.ample_height(packing.width, side), packing.height)
    heights = [_ample_height(half, side) for half in packing.halves]
    return math.fsum(heights) + BETWEEN_PANELS if packing.is_stacked else max(heights)


def _boxes(packing: _Packing, box: Box, side: float) -> Iterator[Box]:
    if packing.panel:
        yield box
        return
    a, b = packing.halves
    if packing.is_stacked:
        least, ample = (a.height, b.height), (_ample_height(a, side), _ample_height(b, side))
        pieces = box.cut_top(
            _first_share(box.height - BETWEEN_PANELS, least, ample), BETWEEN_PANELS
        )
    else:
        pieces = box.cut_left(a.width, BETWEEN_PANELS)
    for half, piece in zip(packing.halves, pieces, strict=True):
        yield from _boxes(half, piece, side)


def _first_share(height: float, least: tuple[float, float], ample: tuple[float, float]) -> float:
    """Spare height goes first to the half that can use it."""
    if height >= math.fsum(ample):
        return height * ample[0] / math.fsum(ample)
    wanted = math.fsum(ample) - math.fsum(least)
    return least[0] + (ample[0] - least[0]) * max(height - math.fsum(least), 0) / (wanted or 1)
