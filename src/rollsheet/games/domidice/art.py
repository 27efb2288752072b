"""Dominoes and marks, as drawn on boards, rules pages and reports."""

from collections.abc import Collection
from dataclasses import dataclass

from rollsheet.drawing.geometry import POINTS_PER_MM, Box, around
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
from rollsheet.games.domidice.maze.figures import covered
from rollsheet.games.domidice.maze.model import Domino, Maze
from rollsheet.playing.grid import Cell, pieces

MARGIN = 0.2  # of tint round the maze, in spaces
_INSET = 0.065  # of a domino, in spaces, so that a gap shows where two don't join
_DOUBLE_INSET = 0.04  # its heavy outline would leave too little room for a number
_SMALLEST_LETTER = 16  # spaces
_BRIDGE, _BRIDGE_REACH = 0.16, 0.035  # half its width and length, without its outline


@dataclass(frozen=True)
class Grid:
    """Where the spaces lie: the top left corner of the first, and their side."""

    x: float
    y: float
    side: float

    @classmethod
    def centered(cls, box: Box, maze: Maze, side: float) -> "Grid":
        area = box.centered(maze.columns * side, maze.rows * side)
        return cls(area.x, area.y, side)

    def space(self, cell: Cell) -> Box:
        side = self.side
        return Box(self.x + cell.column * side, self.y + cell.row * side, side, side)

    def domino(self, domino: Domino) -> Box:
        return self.space(domino.halves[0]).joined(self.space(domino.halves[1]))

    @property
    def line_scale(self) -> float:
        """Outlines thin down in small spaces, to leave room for the numbers."""
        return min(self.side / 9, 1.15)


def largest_side(box: Box, maze: Maze) -> float:
    return min(box.width / (maze.columns + 2 * MARGIN), box.height / (maze.rows + 2 * MARGIN))


def backdrop(grid: Grid, maze: Maze, inside: Collection[Cell]) -> Polygon:
    """A shape whose parts hang together by bare corridors is a word: its letters stand out."""
    letters = [cell for cell in inside if not (cell in maze.domino_at and _is_neck(cell, inside))]
    is_word = sum(len(piece) >= _SMALLEST_LETTER for piece in pieces(letters)) > 1
    # Either way, the line round it stays within the margin.
    edges = outline(set(letters), MARGIN * 0.6) if is_word else outline(inside, MARGIN * 0.9)
    rings = _on_grid(grid, edges)
    if is_word:
        return Polygon(rings, grid.side * 0.4, Paint.DEEP_TINT, Paint.ACCENT, BOLD_LINE)
    return Polygon(rings, grid.side * 0.4, Paint.TINT, Paint.SOFT_ACCENT, HAIRLINE)


def tint(grid: Grid, maze: Maze, tinted: Collection[Cell]) -> list[Shape]:
    """A band behind those dominoes and marks. Where one has been erased, its tint goes too."""
    cells = {cell for cell in covered(maze) if cell in tinted}
    rings = _on_grid(grid, outline(cells, MARGIN * 0.8))
    band = Polygon(rings, grid.side * 0.3, Paint.DEEP_TINT, Paint.ACCENT, BOLD_LINE)
    return [band] if cells else []


def _on_grid(grid: Grid, rings: tuple[Ring, ...]) -> tuple[Ring, ...]:
    return tuple(
        tuple((grid.x + x * grid.side, grid.y + y * grid.side) for x, y in ring) for ring in rings
    )


def _is_neck(cell: Cell, inside: Collection[Cell]) -> bool:
    above, left, right, below = (other in inside for other in cell.around())
    return above == below != left == right


def maze_shapes(grid: Grid, maze: Maze, start: str, finish: str) -> list[Shape]:
    shapes = [*_bridges(grid, maze), *(s for each in maze.dominoes for s in domino(grid, each))]
    for mark, cells, word in (start_mark, maze.starts, start), (finish_mark, maze.finishes, finish):
        shapes += [
            s for cell in cells for s in mark(grid.space(cell).inset(grid.side * 0.02), word)
        ]
    return shapes


def domino(grid: Grid, piece: Domino) -> list[Shape]:
    box = grid.domino(piece).inset(grid.side * (_DOUBLE_INSET if piece.double else _INSET))
    weight = (HEAVY_LINE if piece.double else OUTLINE) * grid.line_scale
    (x, y), reach = box.center, grid.side * 0.3
    lying = box.width > box.height
    divider = ((x, y - reach), (x, y + reach)) if lying else ((x - reach, y), (x + reach, y))
    return [
        Rect(box, grid.side * 0.19, Paint.PAPER, Paint.INK, weight),
        Line(divider, Paint.MUTED, HAIRLINE),
    ]


def _bridges(grid: Grid, maze: Maze) -> list[Shape]:
    """Wherever a half shares an edge with another domino, or with a mark."""
    marks, rings = {*maze.starts, *maze.finishes}, []
    for half, others in maze.touching.items():
        later = [other for other in others if other > half]
        for other in [*later, *(cell for cell in half.around() if cell in marks)]:
            down, across = other.row - half.row, other.column - half.column
            # From the middle of the half. Its outline then ends under those of both dominoes.
            near, far = 0.5 - _BRIDGE_REACH, 0.5 + _BRIDGE_REACH
            corners = ((near, -_BRIDGE), (far, -_BRIDGE), (far, _BRIDGE), (near, _BRIDGE))
            (x, y), side = grid.space(half).center, grid.side
            rings.append(
                tuple(
                    (x + side * (on * across + off * down), y + side * (on * down + off * across))
                    for on, off in corners
                )
            )
    weight = BOLD_LINE * grid.line_scale  # so that it looks solid in a theme without fills
    return [Polygon(tuple(rings), 0, Paint.ACCENT, Paint.ACCENT, weight)] if rings else []


def owner_spot(grid: Grid, piece: Domino) -> Box:
    return around(grid.domino(piece).center, grid.side * 0.38, grid.side * 0.38)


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
    """A checkered flag, so that it differs from START in more than its word."""
    check = box.width / checks
    shapes: list[Shape] = [Rect(box, 0, Paint.PAPER, Paint.ACCENT)]
    plain = box.centered(*((check * 6, check * 6) if len(word) == 1 else (box.width, check * 4)))
    for index, square in enumerate(box.grid(checks, checks)):
        if sum(divmod(index, checks)) % 2 == 0 and not (word and plain.contains(square.center)):
            shapes.append(Rect(square, 0, Paint.ACCENT, Paint.ACCENT, 0.1))
    if not word:
        return shapes
    return [*shapes, Rect(plain, 0, Paint.ACCENT_AREA, Paint.ACCENT, 0.1), _mark_word(box, word)]
