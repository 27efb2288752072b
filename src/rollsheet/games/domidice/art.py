"""Dominoes and marks, as drawn on boards, rules pages and reports."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Point
from rollsheet.drawing.outline import Ring, outline
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    HAIRLINE,
    HEAVY_LINE,
    LEFT_OUT,
    OUTLINE,
    Line,
    Paint,
    Polygon,
    Rect,
    Shape,
    Text,
    disc,
)
from rollsheet.games.domidice.maze.model import Domino, Maze, covered
from rollsheet.playing.grid import Cell, pieces

# These lengths are shares of the side of a space.
MARGIN = 0.2  # the tint reaches this far round the maze
_INSET = 0.065  # a domino is drawn smaller, so that a gap shows where two don't join
_DOUBLE_INSET = 0.04  # its heavy outline would leave too little room for a number
_MARK_INSET = 0.02
_BRIDGE, _BRIDGE_REACH = 0.16, 0.035  # half its width and length, without its outline

_SMALLEST_LETTER = 16  # a piece of a shape with fewer spaces is not taken for a letter


@dataclass(frozen=True)
class Grid:
    """Places the spaces on the page: `x` and `y` are the top left corner of the first one."""

    x: float
    y: float
    side: float

    @classmethod
    def fitted(cls, box: Box, maze: Maze, largest: float = math.inf) -> "Grid":
        """Center the maze in the box, with spaces as large as fit, up to `largest`."""
        widest = box.width / (maze.columns + 2 * MARGIN)
        highest = box.height / (maze.rows + 2 * MARGIN)
        side = min(widest, highest, largest)
        area = box.centered(maze.columns * side, maze.rows * side)
        return cls(area.x, area.y, side)

    def point(self, across: float, down: float) -> Point:
        return self.x + across * self.side, self.y + down * self.side

    def space(self, cell: Cell) -> Box:
        x, y = self.point(cell.column, cell.row)
        return Box(x, y, self.side, self.side)

    def domino(self, domino: Domino) -> Box:
        return self.space(domino.halves[0]).joined(self.space(domino.halves[1]))

    @property
    def line_scale(self) -> float:
        """Outlines thin down in small spaces, to leave room for the numbers."""
        return min(self.side / 9, 1.15)


def backdrop(grid: Grid, maze: Maze, inside: Collection[Cell]) -> Polygon:
    """Tint the maze's shape. If bare corridors join its parts, they stand out as letters."""
    letters = [cell for cell in inside if not (cell in maze.domino_at and _is_neck(cell, inside))]
    is_word = sum(len(piece) >= _SMALLEST_LETTER for piece in pieces(letters)) > 1
    # The outline is drawn a little inside the margin, so that its stroke stays within it.
    if is_word:
        rings = _outline(grid, set(letters), MARGIN * 0.6)
        return Polygon(rings, grid.side * 0.4, Paint.DEEP_TINT, Paint.ACCENT, BOLD_LINE)
    rings = _outline(grid, inside, MARGIN * 0.9)
    return Polygon(rings, grid.side * 0.4, Paint.TINT, Paint.SOFT_ACCENT, HAIRLINE)


def tint(grid: Grid, maze: Maze, tinted: Collection[Cell]) -> list[Shape]:
    """Draw a band behind the tinted dominoes and marks. One that was erased loses its tint."""
    cells = {cell for cell in covered(maze) if cell in tinted}
    rings = _outline(grid, cells, MARGIN * 0.8)
    band = Polygon(rings, grid.side * 0.3, Paint.DEEP_TINT, Paint.ACCENT, BOLD_LINE)
    return [band] if cells else []


def _outline(grid: Grid, cells: Collection[Cell], margin: float) -> tuple[Ring, ...]:
    return tuple(tuple(grid.point(x, y) for x, y in ring) for ring in outline(cells, margin))


def _is_neck(cell: Cell, inside: Collection[Cell]) -> bool:
    """Say whether the shape goes on at two opposite sides of this space, and only there."""
    above, left, right, below = (other in inside for other in cell.around())
    return above == below and left == right and above != left


def maze_shapes(grid: Grid, maze: Maze, start: str, finish: str) -> list[Shape]:
    shapes = _bridges(grid, maze)
    for domino in maze.dominoes:
        shapes += _domino(grid, domino)
    for cell in maze.starts:
        shapes += start_mark(grid.space(cell).inset(grid.side * _MARK_INSET), start)
    for cell in maze.finishes:
        shapes += finish_mark(grid.space(cell).inset(grid.side * _MARK_INSET), finish)
    return shapes


def _domino(grid: Grid, domino: Domino) -> list[Shape]:
    box = grid.domino(domino).inset(grid.side * (_DOUBLE_INSET if domino.double else _INSET))
    weight = (HEAVY_LINE if domino.double else OUTLINE) * grid.line_scale
    (x, y), reach = box.center, grid.side * 0.3
    lying = box.width > box.height
    divider = ((x, y - reach), (x, y + reach)) if lying else ((x - reach, y), (x + reach, y))
    return [
        Rect(box, grid.side * 0.19, Paint.PAPER, Paint.INK, weight),
        Line(divider, Paint.MUTED, HAIRLINE),
    ]


def _bridges(grid: Grid, maze: Maze) -> list[Shape]:
    """Draw a bridge wherever a half shares an edge with another domino, or with a mark."""
    marks = {*maze.starts, *maze.finishes}
    rings = []
    for half, others in maze.touching.items():
        rings += [_bridge(grid, half, other) for other in others if other > half]
        rings += [_bridge(grid, half, cell) for cell in half.around() if cell in marks]
    weight = BOLD_LINE * grid.line_scale  # so that it looks solid in a theme without fills
    return [Polygon(tuple(rings), 0, Paint.ACCENT, Paint.ACCENT, weight)] if rings else []


def _bridge(grid: Grid, half: Cell, other: Cell) -> Ring:
    down, across = other.row - half.row, other.column - half.column
    x, y = grid.space(half).center
    # These count from the middle of the half. The outline ends under those of both dominoes.
    near, far = 0.5 - _BRIDGE_REACH, 0.5 + _BRIDGE_REACH
    corners = []
    for ahead, aside in (near, -_BRIDGE), (far, -_BRIDGE), (far, _BRIDGE), (near, _BRIDGE):
        right, lower = ahead * across + aside * down, ahead * down + aside * across
        corners.append((x + grid.side * right, y + grid.side * lower))
    return tuple(corners)


def owner_spot(grid: Grid, domino: Domino) -> Box:
    return grid.domino(domino).centered(grid.side * 0.38, grid.side * 0.38)


def _mark_word(box: Box, word: str) -> Text:
    size = box.width * 0.26 * POINTS_PER_MM
    initial = Text(box, word[:1], size * 1.7, Paint.ON_ACCENT, "bold", "center", if_small=LEFT_OUT)
    if len(word) == 1:
        return initial
    room = box.centered(box.width * 0.86, box.height * 0.44)
    return initial._replace(box=room, text=word, size=size, if_small=initial)


def start_mark(box: Box, word: str) -> list[Shape]:
    (x, y), reach = box.center, box.width / 4
    arrow = ((x - reach * 0.7, y - reach), (x + reach * 1.1, y), (x - reach * 0.7, y + reach))
    sign = _mark_word(box, word) if word else Polygon((arrow,), 0, Paint.ON_ACCENT, Paint.ON_ACCENT)
    return [disc(box, Paint.ACCENT_AREA), sign]


def finish_mark(box: Box, word: str, checks: int = 8) -> list[Shape]:
    """Draw a checkered flag, which differs from START in more than its word."""
    check = box.width / checks
    shapes: list[Shape] = [Rect(box, 0, Paint.PAPER, Paint.ACCENT)]
    plain = box.centered(box.width, check * 4)  # behind the word
    if len(word) == 1:
        plain = box.centered(check * 6, check * 6)
    for index, square in enumerate(box.grid(checks, checks)):
        row, column = divmod(index, checks)
        if (row + column) % 2 == 0 and not (word and plain.contains(square.center)):
            shapes.append(Rect(square, 0, Paint.ACCENT, Paint.ACCENT, 0.1))
    if not word:
        return shapes
    return [*shapes, Rect(plain, 0, Paint.ACCENT_AREA, Paint.ACCENT, 0.1), _mark_word(box, word)]
