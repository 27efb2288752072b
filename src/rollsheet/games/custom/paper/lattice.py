"""Where an area's squares or hexes lie, and the lines round and between them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rollsheet.drawing.geometry import Box, Point, Size, around
from rollsheet.drawing.outline import Ring, inner_outline
from rollsheet.games.custom.areas import Area, Space
from rollsheet.playing.grid import Cell

HEX_HEIGHT = 2 / math.sqrt(3)  # from tip to tip, for a width of 1
SHORTEST_LINE = 4  # of a track that wraps
BETWEEN_LINES = 3.2
_LONGEST_LINED_UP = 16  # a longer track must wrap, to fit on half a page

# Clockwise from the middle of a space, in half widths and quarter heights.
_SQUARE = ((-1, -2), (1, -2), (1, 2), (-1, 2))
_HEX = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_HEX_FIELD = Size(0.76, 0.62)  # the share of a hex that its largest near-square has

Edge = tuple[Point, Point]


def can_wrap(area: Area) -> bool:
    """Dots at a track's ends are there to line it up with others, which wrapping would undo."""
    is_lined_up = bool(empty_edges(area)) and area.width <= _LONGEST_LINED_UP
    return area.height == 1 and area.width >= 2 * SHORTEST_LINE and not is_lined_up


def empty_edges(area: Area) -> list[int]:
    """List those of a map's first and last column that have only dots."""
    edges = (0, len(area.keys.map.split("\n")[0]) - 1) if area.keys.map else ()
    return [column for column in edges if column not in area.columns]


def _middle(cell: Cell, is_hex: bool) -> tuple[int, int]:
    if is_hex:
        return 2 * cell.column + cell.row % 2, 3 * cell.row
    return 2 * cell.column, 4 * cell.row


@lru_cache(maxsize=64)
def extent_of(area: Area) -> Box:
    """Measure an area in widths and heights of a space, from the middle of row 1, column 1."""
    cells = [space.cell for space in area.spaces]
    # Columns of dots at a map's edges keep their room, so that it lines up with other maps.
    cells += [Cell(cells[0].row, column) for column in empty_edges(area)]
    across, down = zip(*(_middle(cell, area.is_hex) for cell in cells), strict=True)
    left, top = min(across) / 2 - 0.5, min(down) / 4 - 0.5
    return Box(left, top, max(across) / 2 + 0.5 - left, max(down) / 4 + 0.5 - top)


class Lattice(NamedTuple):
    """A whole grid, or one line of a track."""

    spaces: Sequence[Space]
    origin: Point  # the middle of row 1, column 1
    size: Size  # of a space
    is_hex: bool

    def box(self, space: Space) -> Box:
        return around(self._placed(*_middle(space.cell, self.is_hex)), *self.size)

    def field_box(self, space: Space) -> Box:
        """A field is a rectangle, which must stay inside its space."""
        box = self.box(space)
        if self.is_hex:
            return box.centered(box.width * _HEX_FIELD.width, box.height * _HEX_FIELD.height)
        return box

    def outline(self, spaces: Iterable[Space], inset: float) -> tuple[Ring, ...]:
        edges = self._edges(spaces)
        return inner_outline((edge for edge in edges if edge[::-1] not in edges), inset)

    def lines_between(self, spaces: Iterable[Space], inset: float) -> Iterator[tuple[Point, ...]]:
        """Yield few long lines, which keeps files small. They stop `inset` short of the outline."""
        edges = self._edges(spaces)
        on_outline = {start for start, end in edges if (end, start) not in edges}
        ends_of: dict[Point, list[Point]] = {}
        for start, end in sorted(edges):
            if start < end and (end, start) in edges:
                ends_of.setdefault(start, []).append(end)
        for start, ends in ends_of.items():
            while ends:
                line = [start, ends.pop()]
                while line[-1] not in on_outline and (onward := ends_of.get(line[-1])):
                    ahead = [end for end in onward if _is_straight(line[-2], line[-1], end)]
                    if not ahead and not self.is_hex:
                        break
                    end = (ahead or onward)[-1]
                    onward.remove(end)
                    line[-1:] = [end] if ahead else [line[-1], end]
                for tip, next_to_it in ((0, 1), (-1, -2)):
                    if line[tip] in on_outline:
                        line[tip] = _toward(line[tip], line[next_to_it], inset)
                yield tuple(line)

    def _placed(self, across: int, down: int) -> Point:
        x, y = self.origin
        return x + across * self.size.width / 2, y + down * self.size.height / 4

    def _edges(self, spaces: Iterable[Space]) -> dict[Edge, None]:
        """Give the edges in order, each with its space on its right."""
        edges: dict[Edge, None] = {}
        steps = _HEX if self.is_hex else _SQUARE
        for space in spaces:
            x, y = _middle(space.cell, self.is_hex)
            corners = [self._placed(x + across, y + down) for across, down in steps]
            edges |= dict.fromkeys(zip(corners, [*corners[1:], corners[0]], strict=True))
        return edges


def lattices_of(area: Area, corner: Point, size: Size, per_line: int) -> list[Lattice]:
    """Lay an area out from its top left corner. Only a track has more than one lattice."""
    extent = extent_of(area)
    x, y = corner[0] - extent.x * size.width, corner[1] - extent.y * size.height
    lines: dict[int, list[Space]] = {}
    for space in area.spaces:
        lines.setdefault(space.cell.column // per_line, []).append(space)
    return [
        Lattice(
            spaces,
            (x - line * per_line * size.width, y + line * (size.height + BETWEEN_LINES)),
            size,
            area.is_hex,
        )
        for line, spaces in lines.items()
    ]


def _is_straight(first: Point, second: Point, third: Point) -> bool:
    return first[0] == second[0] == third[0] or first[1] == second[1] == third[1]


def _toward(start: Point, end: Point, length: float) -> Point:
    share = length / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
