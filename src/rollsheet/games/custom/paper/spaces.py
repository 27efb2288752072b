"""The picture of an area: its spaces and regions, and the signs that show its rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollsheet.drawing.geometry import Box, Point, around
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    HAIRLINE,
    HEAVY_LINE,
    OUTLINE,
    Line,
    Paint,
    Polygon,
    Rect,
    Shape,
)
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.paper.colors import Colors
from rollsheet.games.custom.paper.contents import contents_of, shapes_in
from rollsheet.games.custom.paper.lattice import BETWEEN_LINES, Lattice
from rollsheet.games.custom.paper.marks import in_color
from rollsheet.games.custom.paper.ruler import Ruler

_WAY_ROUND = 1.1  # how far the line from a track's end to its next start swings out


def picture_of(
    area: Area, lattices: Sequence[Lattice], colors: Colors, ruler: Ruler
) -> Iterator[Shape]:
    # One group for each color keeps files small.
    by_color: dict[str, list[Shape]] = {}
    on_top: dict[str, list[Shape]] = {}
    for lattice in lattices:
        for color, shape in _pieces(area, lattice, colors):
            by_color.setdefault(color, []).append(shape)
        for space in lattice.spaces:
            shapes = on_top.setdefault(colors.of_space(space), [])
            is_odd = space.given is not None or colors.of_space(space) != colors.of_region(space)
            if is_odd and not _has_tiles(area):
                shapes.append(_inlay(lattice, space))
            contents = contents_of(area, space, colors.mark_in(space))
            shapes += shapes_in(lattice.box(space), contents, area.is_hex, ruler)
    for color, shapes in [*by_color.items(), *on_top.items()]:
        if shapes:
            yield in_color(color, *shapes)
    for lattice in lattices:
        yield from _signs(area, lattice)
    for before, after in pairwise(lattices):
        yield from _way_round(before, after)


def _has_tiles(area: Area) -> bool:
    """A track's spaces stand apart, unless they must be joined into regions."""
    return area.height == 1 and not area.regions


def _inset(lattice: Lattice) -> float:
    return min(min(lattice.size) * 0.055, 0.6)


def _radius(lattice: Lattice) -> float:
    return min(min(lattice.size) * (0.08 if lattice.is_hex else 0.14), 1.8)


def _pieces(area: Area, lattice: Lattice, colors: Colors) -> Iterator[tuple[str, Shape]]:
    inset, radius = _inset(lattice), _radius(lattice)
    if _has_tiles(area):
        for space in lattice.spaces:
            color = colors.of_space(space)
            fill = Paint.WASH if color or space.given is not None else Paint.PAPER
            yield color, _tile(lattice, space, inset * 0.8, fill, Paint.ACCENT)
        return
    regions: dict[str, list[Space]] = {}
    for space in lattice.spaces:
        regions.setdefault(space.region, []).append(space)
    for letter, spaces in regions.items():
        color, fill = colors.of_region(spaces[0]), Paint.WASH if letter else Paint.PAPER
        weight = BOLD_LINE if letter or not area.regions else OUTLINE
        yield color, Polygon(lattice.outline(spaces, inset), radius, fill, Paint.ACCENT, weight)
        for points in lattice.lines_between(spaces, inset * 1.2):
            yield color, Line(points, Paint.ACCENT, HAIRLINE)


def _tile(lattice: Lattice, space: Space, inset: float, fill: Paint, stroke: Paint | None) -> Shape:
    if lattice.is_hex:
        return Polygon(lattice.outline([space], inset), _radius(lattice), fill, stroke)
    return Rect(lattice.box(space).inset(inset), _radius(lattice), fill, stroke)


def _inlay(lattice: Lattice, space: Space) -> Shape:
    """Tint one space within a piece, and stay clear of the piece's outline."""
    fill = Paint.DEEP_TINT if space.given is not None and space.region else Paint.WASH
    inset = _inset(lattice) + BOLD_LINE * 0.65
    if space.given is not None:
        return _tile(lattice, space, inset, fill, None)
    # A frame shows the color's spaces where nothing is filled, as in black and white.
    return _tile(lattice, space, inset, fill, Paint.SOFT_ACCENT)


def _signs(area: Area, lattice: Lattice) -> Iterator[Shape]:
    # Small spaces need all their room, so the signs shrink faster than they do.
    rules, size = area.rules, min(max(min(lattice.size) * 0.4 - 1.9, 2.1), 3.8)
    is_ordered = "in-order" in rules or "no-skipping" in rules
    if is_ordered and lattice.spaces[0] is area.spaces[0]:
        yield _arrow(_left_of(lattice.box(area.spaces[0]), 0.1), min(size, 3))
    for before, space in pairwise(lattice.spaces):
        box = lattice.box(space)
        if before.cell.row != space.cell.row:
            if is_ordered:
                yield _arrow(_left_of(box, -0.3), size * 0.8)
            continue
        between = lattice.box(before).joined(box).center
        if "ascending" in rules or "descending" in rules:
            yield from _comparison(between, size, "ascending" in rules)
        elif is_ordered:
            yield _arrow(between, size * 0.75)
    if "stacked" in rules:
        for space in lattice.spaces:
            if space.below is None:
                box = lattice.box(space).inset(0, -0.4)
                ground = ((box.x, box.bottom), (box.right, box.bottom))
                yield Line(ground, Paint.ACCENT, HEAVY_LINE * 0.8)


def _left_of(box: Box, right: float = 0) -> Point:
    return box.x + right, box.center[1]


def _arrow(center: Point, size: float) -> Shape:
    box = around(center, size * 0.7, size)
    corners = ((box.x, box.y), (box.right, center[1]), (box.x, box.bottom))
    return Polygon((corners,), 0, Paint.ACCENT, Paint.ACCENT, HAIRLINE)


def _comparison(center: Point, size: float, is_rising: bool) -> Iterator[Shape]:
    x, y = center
    reach = size * (0.17 if is_rising else -0.17)
    disc = around(center, size, size)
    yield Rect(disc.inset(HAIRLINE / 2), size / 2, Paint.COVER)
    yield Rect(disc, size / 2, Paint.ACCENT_AREA, Paint.ACCENT_AREA, HAIRLINE)
    sign = (
        (x + reach * 0.8, y - size * 0.2),
        (x - reach * 1.2, y),
        (x + reach * 0.8, y + size * 0.2),
    )
    yield Line(sign, Paint.ON_ACCENT, min(OUTLINE, size * 0.12))


def _way_round(before: Lattice, after: Lattice) -> Iterator[Shape]:
    """Lead from the end of one line of a track to the start of the next."""
    last, first = before.box(before.spaces[-1]), after.box(after.spaces[0])
    right, left, between = (
        last.right + _WAY_ROUND,
        first.x - _WAY_ROUND,
        first.y - BETWEEN_LINES / 2,
    )
    (_, start), (_, end), bend = last.center, first.center, 0.7
    points = (
        *((last.right - 0.3, start), (right - bend, start), (right, start + bend)),
        *((right, between - bend), (right - bend, between), (left + bend, between)),
        *((left, between + bend), (left, end - bend), (left + bend, end)),
    )
    yield Line(points, Paint.ACCENT, OUTLINE)
    yield _arrow(_left_of(first, 0.2), 2)
