"""Outlines round sets of spaces: a smooth one outside them, or an exact one inside."""

import math
from collections.abc import Collection, Iterable, Iterator

from rollsheet.drawing.geometry import Point
from rollsheet.playing.grid import Cell

Ring = tuple[Point, ...]

# An inner corner between edges this short is a stair step, and is bridged by a slope.
_LONGEST_STEP = 3


def outline(cells: Collection[Cell], margin: float) -> tuple[Ring, ...]:
    """Return rings that keep `margin` away from every cell. All lengths are in spaces."""
    return tuple(_widened(_without_steps(_corners(ring)), margin) for ring in _rings(cells))


def inner_outline(edges: Iterable[tuple[Point, Point]], inset: float) -> tuple[Ring, ...]:
    """Join edges that have the inside on their right, and move the rings inward by `inset`."""
    ends_of: dict[Point, list[Point]] = {}
    for start, end in edges:
        ends_of.setdefault(start, []).append(end)

    def following(start: Point, end: Point) -> tuple[Point, Point]:
        """Where two spaces touch at a corner, turning right keeps them apart."""
        return end, max(ends_of[end], key=lambda after: _turn(start, end, after))

    rings, walked = [], set()
    for edge in [(start, end) for start, ends in ends_of.items() for end in ends]:
        ring, step = [], edge
        while step not in walked:
            walked.add(step)
            ring.append(step[0])
            step = following(*step)
        if ring:
            rings.append(_widened(_corners(ring), -inset))
    return tuple(rings)


def _rings(cells: Collection[Cell]) -> Iterator[list[Point]]:
    """Walk along the boundary of the cells, with the inside on the right."""
    edges: dict[Point, list[Point]] = {}
    for cell in sorted(cells):
        y, x = cell
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        beyond = [cell.step(-1, 0), cell.step(0, 1), cell.step(1, 0), cell.step(0, -1)]
        for side, other in enumerate(beyond):
            if other not in cells:
                edges.setdefault(corners[side], []).append(corners[side + 1])
    for start, ends in edges.items():
        while ends:
            ring = [start]
            point = ends.pop()
            while point != start:
                ring.append(point)
                point = edges[point].pop()
            yield ring


def _with_neighbors(ring: list[Point]) -> Iterator[tuple[Point, Point, Point]]:
    return zip([ring[-1], *ring], ring, [*ring[1:], ring[0]], strict=False)


def _turn(before: Point, point: Point, after: Point) -> float:
    """Return a positive number at an outer corner, and a negative one at an inner corner."""
    (ax, ay), (bx, by), (cx, cy) = before, point, after
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx)


def _corners(ring: list[Point]) -> list[Point]:
    return [point for before, point, after in _with_neighbors(ring) if _turn(before, point, after)]


def _without_steps(ring: list[Point]) -> list[Point]:
    def is_step(before: Point, point: Point, after: Point) -> bool:
        shorter, longer = sorted((math.dist(before, point), math.dist(point, after)))
        return _turn(before, point, after) < 0 and shorter == 1 and longer <= _LONGEST_STEP

    kept = [at for before, at, after in _with_neighbors(ring) if not is_step(before, at, after)]
    smooth = _corners(kept) if len(kept) >= 3 else []
    # Where the boundary touches itself at a corner, bridging can leave an edge of no length.
    is_sound = len(smooth) >= 3 and all(a != b for a, b, _ in _with_neighbors(smooth))
    return smooth if is_sound else ring


def _widened(ring: list[Point], margin: float) -> Ring:
    def outward(start: Point, end: Point) -> Point:
        length = math.dist(start, end)
        return (end[1] - start[1]) / length, (start[0] - end[0]) / length

    moved = []
    for before, (x, y), after in _with_neighbors(ring):
        (ax, ay), (bx, by) = outward(before, (x, y)), outward((x, y), after)
        reach = margin / max(1 + ax * bx + ay * by, 1)
        moved.append((x + (ax + bx) * reach, y + (ay + by) * reach))
    return tuple(moved)
