"""How the parts of one round share the room that a player has for it."""

import math
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rollsheet.drawing import large_print
from rollsheet.drawing.frame import Frame
from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.games.scorepad.paper.ruler import Ruler
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.pads.numbers import likely_entry
from rollsheet.pads.pad import Cell, Pad

CAPTION_SIZE, SMALLEST_CAPTION = 7, 5.2  # of a part's label, in points
CAPTION_INSET = 0.4
LEAST, WANTED = 1, 3  # as levels

_AMPLE_TOP_TIER, _LEAST_TOP_SHARE = 9.5, 0.4  # the results under it get the rest
_MM_TO_AN_EM, _BESIDE_DIGITS = 4.6, 2.8  # as people write by hand


class Stacking(Enum):
    NONE = auto()
    RESULTS_BELOW = auto()
    HALVES = auto()


class Width(NamedTuple):
    least: float  # any less, and its label doesn't fit
    comfortable: float
    wanted: float


class Spot(NamedTuple):
    cell: Cell
    box: Box


class Spread(NamedTuple):
    """Holds one or two tiers of parts. Each has its parts' widths, by their index in their row."""

    tiers: list[dict[int, Width]]

    @property
    def width(self) -> Width:
        return widest(together(tier.values()) for tier in self.tiers)

    def boxes(self, room: Box, heights: Sequence[float] = ()) -> dict[int, Box]:
        """Cut the room into a box for each part. The tiers may be given `heights` of their own."""
        if not heights:
            top = min(room.height / 2, max(_AMPLE_TOP_TIER, room.height * _LEAST_TOP_SHARE))
            heights = [top, room.height - top] if len(self.tiers) > 1 else [room.height]
        boxes: dict[int, Box] = {}
        for tier, height in zip(self.tiers, heights, strict=False):
            row, room = room.cut_top(height)
            widths = _shared_out(row.width, list(tier.values()))
            for part, width in zip(tier, widths, strict=True):
                boxes[part], row = row.cut_left(width)
        return boxes

    def spots(self, cells: Iterable[Cell], room: Box) -> list[Spot]:
        boxes = self.boxes(room)
        return [Spot(cell, boxes[cell.part]) for cell in cells]


class Spreader:
    """Measures the cells of one pad, for one frame."""

    def __init__(self, pad: Pad, frame: Frame) -> None:
        self.ruler = Ruler(frame.style)
        self.comfortable = (COMFORTABLE_SPACE_MM + 0.06) / frame.scale
        self._smallest = SMALLEST_SPACE_MM / frame.scale
        self._pad, self._is_large = pad, frame.style.large is not None
        self._width = cache(self._measure)  # many plans are tried

    def spread(
        self, cells: Iterable[Cell], stacking: Stacking = Stacking.NONE, has_captions: bool = True
    ) -> Spread:
        """Make room for each part among the cells, which may be those of several rounds."""
        by_part: dict[int, list[Cell]] = {}
        for cell in cells:
            by_part.setdefault(cell.part, []).append(cell)
        parts = sorted(by_part)
        widths = {}
        for part, its_cells in by_part.items():
            widths[part] = widest(self._width(cell, has_captions) for cell in its_cells)
        above = parts
        if stacking is Stacking.RESULTS_BELOW:
            above = [part for part in parts if by_part[part][0].is_box]
        elif stacking is Stacking.HALVES:
            above = parts[: (len(parts) + 1) // 2]
        below = [part for part in parts if part not in above]
        return Spread([{part: widths[part] for part in tier} for tier in (above, below) if tier])

    def _measure(self, cell: Cell, has_caption: bool) -> Width:
        ems, caption = likely_entry(self._pad, cell), cell.label if has_caption else ""
        least = self.ruler.longest_word(caption, SMALLEST_CAPTION) + 2 * CAPTION_INSET
        least = max(least, self._smallest)
        comfortable = max(least, self.comfortable)
        if self._is_large:  # what is typed can't shrink either
            comfortable = max(comfortable, ems * large_print.SIZE / POINTS_PER_MM + 1.8)
        by_hand = ems * _MM_TO_AN_EM + _BESIDE_DIGITS
        of_caption = self.ruler.longest_word(caption, CAPTION_SIZE) + 2 * CAPTION_INSET
        return Width(least, comfortable, max(comfortable, by_hand, of_caption))


def exactly(width: float) -> Width:
    return Width(width, width, width)


def together(widths: Iterable[Width]) -> Width:
    return Width(*map(math.fsum, zip(exactly(0), *widths, strict=True)))


def widest(widths: Iterable[Width]) -> Width:
    return Width(*map(max, zip(exactly(0), *widths, strict=True)))


def _shared_out(room: float, widths: Sequence[Width]) -> list[float]:
    """Give all their least, then all what is comfortable, and then all what they want."""
    level = level_in(room, together(widths))
    return [at_level(width, level) for width in widths]


def level_in(room: float, width: Width) -> float:
    """Say how well the room suits a width: 1 is its least, 2 is comfortable, and 3 is wanted."""
    for level, (less, more) in enumerate(pairwise([0, *width])):
        if less < more and room <= more:
            return level + (room - less) / (more - less)
    return WANTED * room / width.wanted


def at_level(width: Width, level: float) -> float:
    if level >= WANTED:
        return width.wanted * level / WANTED
    step = max(int(level), 0)
    less, more = [0, *width][step : step + 2]
    return less + (more - less) * (level - step)


def own_cells(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if not cell.is_shared]


def shared_cells(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.is_shared]
