"""Choosing the arrangement that has the largest spaces and the fewest bare patches."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.paper.area_panel import LARGEST_SIDE, AreaPanel
from rollsheet.games.custom.paper.blocks import as_arranged
from rollsheet.games.custom.paper.lattice import can_wrap
from rollsheet.games.custom.paper.packing import packings
from rollsheet.games.custom.paper.panel import Panel
from rollsheet.games.custom.paper.ruler import Ruler
from rollsheet.games.custom.paper.score_panel import ScorePanel
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM

AMPLE_SPACE_MM = 10  # larger spaces are no reason to wrap a track, or to turn the paper

# The sides that are tried, on paper. They are 4% apart, and two are just over the two limits.
_STEP = (COMFORTABLE_SPACE_MM / SMALLEST_SPACE_MM) ** (1 / 12)
_SIDES_MM = [(COMFORTABLE_SPACE_MM + 0.11) * _STEP**step for step in range(-26, 46)]
_STEPS_BACK = (0, 2, 5, 9)  # smaller spaces may fill the sheet better
_WORTH_WRAPPING, _WORTH_UNEVEN = 1.3, 1.1

Arrange = Callable[[Sequence[Panel], Box, float], Iterator[list[Box]]]


class Plan(NamedTuple):
    panels: Sequence[Panel]
    boxes: Sequence[Box]
    side: float  # every space was given room for this
    smallest: float  # the side that the smallest space then got
    filled: float  # the share of the sheet that is not bare
    is_arranged: bool = False  # by the layout

    def in_reading_order(self) -> list[tuple[Panel, Box]]:
        """An arrangement may differ from the layout's order. Automatic ones keep to it."""
        placed = list(zip(self.panels, self.boxes, strict=True))
        if self.is_arranged:
            placed.sort(key=lambda each: (round(each[1].y, 3), each[1].x))
        return placed


@lru_cache(maxsize=64)
def plan_of(design: Design, turns_label: str, ruler: Ruler, body: Box) -> Plan | None:
    """Start with the plainest way, and leave it only for much larger spaces."""
    unwrapped = _panels(design, turns_label, ruler, False)
    arrange: Arrange = packings
    ways: list[tuple[Arrange, Sequence[Panel], float]] = [(arrange, unwrapped, 1)]
    if design.blocks:
        arrange = partial(as_arranged, design.blocks, False)
        even = partial(as_arranged, design.blocks, True)
        ways = [(even, unwrapped, 1), (arrange, unwrapped, _WORTH_UNEVEN)]
    if any(map(can_wrap, design.areas)):
        ways.append((arrange, _panels(design, turns_label, ruler, True), _WORTH_WRAPPING))
    chosen, so_far = None, 0.0
    for way, panels, worth in ways:
        if so_far >= AMPLE_SPACE_MM:
            break
        if plan := _best_plan(way, panels, body, ruler.scale):
            space = plan.smallest * ruler.scale
            if space > so_far * worth or _grade(space) > _grade(so_far):
                chosen, so_far = plan._replace(is_arranged=bool(design.blocks)), space
    return chosen


@lru_cache(maxsize=64)
def _panels(design: Design, turns_label: str, ruler: Ruler, may_wrap: bool) -> Sequence[Panel]:
    panels: list[Panel] = [AreaPanel(design, area, ruler, may_wrap) for area in design.areas]
    if design.pad.printed or design.counts_turns:
        panels.append(_score_panel(design, turns_label, ruler))
    return panels


_score_panel = lru_cache(maxsize=32)(ScorePanel)


def _grade(space_mm: float) -> int:
    """Count the limits that a space keeps to."""
    return sum(space_mm >= limit for limit in (SMALLEST_SPACE_MM, COMFORTABLE_SPACE_MM))


def _best_plan(arrange: Arrange, panels: Sequence[Panel], body: Box, scale: float) -> Plan | None:
    sides = [side / scale for side in _SIDES_MM if side / scale <= LARGEST_SIDE]

    @cache
    def ways_at(side: float) -> list[list[Box]]:
        return list(arrange(panels, body, side))

    fitting = bisect_left(sides, True, key=lambda side: not ways_at(side))
    tried = [sides[fitting - 1 - back] for back in _STEPS_BACK if back < fitting]
    plans = [_plan(panels, boxes, side, body) for side in tried for boxes in ways_at(side)]

    def merit(plan: Plan) -> tuple[int, float]:
        space = plan.smallest * scale
        worth = min(space, math.sqrt(space * AMPLE_SPACE_MM))  # beyond that, size counts less
        return _grade(space), worth * plan.filled**1.5

    return max(plans, key=merit, default=None)


def _plan(panels: Sequence[Panel], boxes: Sequence[Box], side: float, body: Box) -> Plan:
    fills = [panel.fill(box, side) for panel, box in zip(panels, boxes, strict=True)]
    filled = sum(fill.used for fill in fills) / math.prod(body.size)
    return Plan(panels, boxes, side, min(fill.side for fill in fills), filled)
