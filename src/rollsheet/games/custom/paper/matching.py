"""Making the areas of one sheet suit each other, once each has its box."""

from collections.abc import Iterator, Sequence

from rollsheet.drawing.geometry import Box, Size
from rollsheet.games.custom.paper.area_panel import MINOR_GROWTH, AreaPanel
from rollsheet.games.custom.paper.panel import Panel
from rollsheet.games.custom.paper.ruler import BETWEEN_PANELS

_Stack = dict[AreaPanel, Box]


def matched(panels: Sequence[Panel], boxes: Sequence[Box], side: float) -> list[Panel]:
    """Line up the columns of stacked areas, and keep minor ones near the main one's size."""
    areas = {p: box for p, box in zip(panels, boxes, strict=True) if isinstance(p, AreaPanel)}
    changed: dict[Panel, AreaPanel] = {panel: panel for panel in areas}
    for stack in _stacks(areas, side):
        left, right = _shared_edges(stack)
        between = {panel: panel.between(left, right) for panel in stack}
        sizes = [between[panel].space(box, side) for panel, box in stack.items()]
        size = Size(min(each.width for each in sizes), min(each.height for each in sizes))
        changed |= {panel: each.at_most(size) for panel, each in between.items()}
    main = max(areas, key=lambda panel: len(panel.area.spaces))
    largest = Size(*(length * MINOR_GROWTH for length in changed[main].space(areas[main], side)))
    for panel in areas:
        if panel.is_minor and changed[panel] is panel:
            changed[panel] = panel.at_most(largest)
    return [changed.get(panel, panel) for panel in panels]


def _stacks(areas: _Stack, side: float) -> Iterator[_Stack]:
    """Find the areas with equally wide maps that lie right under each other."""
    stacks: list[_Stack] = []
    for panel, box in sorted(areas.items(), key=lambda pair: pair[1].y):
        if panel.is_wrapped(box, side):
            continue
        stack = next((each for each in stacks if _goes_under(each, panel, box, side)), None)
        if stack is None:
            stacks.append({panel: box})
        else:
            stack[panel] = box
    return (stack for stack in stacks if len(stack) > 1)


def _goes_under(stack: _Stack, panel: AreaPanel, box: Box, side: float) -> bool:
    last, its_box = next(reversed(stack.items()))
    left, right = _shared_edges(stack | {panel: box})
    return (
        abs(box.y - its_box.bottom - BETWEEN_PANELS) < 1e-3
        and panel.columns == last.columns
        and all(each.unwrapped_width(side) <= right - left + 1e-6 for each in (*stack, panel))
    )


def _shared_edges(stack: _Stack) -> tuple[float, float]:
    return max(box.x for box in stack.values()), min(box.right for box in stack.values())
