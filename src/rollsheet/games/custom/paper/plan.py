"""Choosing the arrangement that has the largest spaces and the fewest bare patches."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.paper.area_panel import (
    AMPLE_SPACE_MM,
    LARGEST_SIDE,
    WORTH_WRAPPING,
    AreaPanel,
)
from rollsheet.games.custom.paper.blocks import as_arranged
from rollsheet.games.custom.paper.hints import hints_of
from rollsheet.games.custom.paper.lattice import can_wrap
from rollsheet.games.custom.paper.matching import matched
from rollsheet.games.custom.paper.packing import packings
from rollsheet.games.custom.paper.panel import Panel
from rollsheet.games.custom.paper.ruler import Ruler
from rollsheet.games.custom.paper.score_panel import ScorePanel
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM

# The sides that are tried, on paper. They are 4% apart, and two are just over the two limits.
_STEP = (COMFORTABLE_SPACE_MM / SMALLEST_SPACE_MM) ** (1 / 12)
_SIDES_MM = [(COMFORTABLE_SPACE_MM + 0.11) * _STEP**step for step in range(-26, 46)]
_STEPS_BACK = (0, 2, 5, 9)  # smaller spaces may fill the sheet better
_WORTH_UNEVEN = 1.1  # how much larger the spaces must get, for unequal words in an arrangement
_WORTH_BRIEF = 1.02  # the same, for saying shared rules only once

Arrange = Callable[[Sequence[Panel], Box, float], Iterator[list[Box]]]


class Plan(NamedTuple):
    panels: Sequence[Panel]
    boxes: Sequence[Box]
    side: float  # every space was given room for this
    smallest: float  # the side that the smallest space then got
    filled: float  # the share of the sheet that is not bare


@lru_cache(maxsize=64)
def plan_of(design: Design, turns_label: str, ruler: Ruler, body: Box) -> Plan | None:
    """Each area says its own rules, unless saying shared ones once gives larger spaces."""
    full, brief = (hints_of(design, ruler.language, may_repeat) for may_repeat in (True, False))
    plan = _plan_with(full, design, turns_label, ruler, body)
    if brief == full or (plan and plan.smallest * ruler.scale >= AMPLE_SPACE_MM):
        return plan
    other = _plan_with(brief, design, turns_label, ruler, body)
    return other if not plan or (other and other.smallest > plan.smallest * _WORTH_BRIEF) else plan


def _plan_with(
    hints: tuple[str, ...], design: Design, turns_label: str, ruler: Ruler, body: Box
) -> Plan | None:
    """Start with the plainest way, and leave it only for much larger spaces."""
    chosen, so_far = None, 0.0
    for arrange, may_wrap, worth in _ways(design, ruler):
        if so_far >= AMPLE_SPACE_MM:
            break
        panels = _panels(design, hints, turns_label, ruler, may_wrap)
        if plan := _best_plan(arrange, panels, body, ruler.scale):
            space = plan.smallest * ruler.scale
            if space > so_far * worth or _grade(space) > _grade(so_far):
                chosen, so_far = plan, space
    return chosen


def _ways(design: Design, ruler: Ruler) -> Iterator[tuple[Arrange, bool, float]]:
    """Yield how to arrange, whether tracks may wrap, and by how much that must beat the last."""
    arrangers: list[Arrange] = [packings]
    if design.blocks:
        yield partial(as_arranged, design.blocks, True), False, 1
        # An arrangement is made for paper, and may be far too wide for a phone.
        for_a_phone = arrangers if ruler.screen_width else []
        arrangers = [partial(as_arranged, design.blocks, False), *for_a_phone]
    for arrange in arrangers:
        yield arrange, False, _WORTH_UNEVEN
        if any(map(can_wrap, design.areas)):
            yield arrange, True, WORTH_WRAPPING


@lru_cache(maxsize=64)
def _panels(
    design: Design, hints: tuple[str, ...], turns_label: str, ruler: Ruler, may_wrap: bool
) -> Sequence[Panel]:
    panels: list[Panel] = [
        AreaPanel(design, area, hint, ruler, may_wrap)
        for area, hint in zip(design.areas, hints, strict=True)
    ]
    if design.pad.printed or design.counts_turns:
        panels.append(_score_panel(design, turns_label, ruler))
    if blocks := design.blocks:  # they are read as they are placed
        panels.sort(key=lambda panel: blocks.get(panel.name, (math.inf,)))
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

    if not sides or not ways_at(sides[0]):  # this makes a refusal quick
        return None
    fitting = bisect_left(sides, True, key=lambda side: not ways_at(side))
    tried = [sides[fitting - 1 - back] for back in _STEPS_BACK if back < fitting]
    plans = [_plan(panels, boxes, side, body) for side in tried for boxes in ways_at(side)]

    def merit(plan: Plan) -> tuple[int, int, float]:
        lined_up = sum(p.is_lined_up_as_asked for p in plan.panels if isinstance(p, AreaPanel))
        space = plan.smallest * scale
        worth = min(space, math.sqrt(space * AMPLE_SPACE_MM))  # beyond that, size counts less
        return _grade(space), lined_up, worth * plan.filled**1.5

    return max(plans, key=merit, default=None)


def _plan(panels: Sequence[Panel], boxes: Sequence[Box], side: float, body: Box) -> Plan:
    panels = matched(panels, boxes, side)
    fills = [panel.fill(box, side) for panel, box in zip(panels, boxes, strict=True)]
    filled = math.fsum(fill.used for fill in fills) / math.prod(body.size)
    return Plan(panels, boxes, side, min(fill.side for fill in fills), filled)
