"""A maze in small: as a book's answer, with its best route, and as artwork."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache, partial

from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.outline import Ring
from rollsheet.drawing.shapes import (
    HAIRLINE,
    OUTLINE,
    Line,
    Paint,
    Polygon,
    Rect,
    Shape,
    figure,
)
from rollsheet.games.domidice import art
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.maze.routes import Route, find_routes, route_cost
from rollsheet.games.domidice.simulation.games import dice_of_check, simulate
from rollsheet.games.interface import Answer
from rollsheet.locale.language import Language
from rollsheet.playing.grid import Cell

_PAR_GAMES = 1000  # as `check` plays
_LARGEST_SPACE = 9.0
_ROUTE_WEIGHT, _INSET = 0.3, 0.08  # in spaces


def answer(layout: DomiDiceLayout, language: Language) -> Answer:
    par, say = layout.par or _simulated_par(layout.map), language.say
    rows = layout.map.split("\n")
    return Answer(
        Size(len(rows[0]) + 2 * art.MARGIN, len(rows) + 2 * art.MARGIN),
        partial(_unsolved, layout.map),
        partial(_solved, layout.map, language),
        par,
        # Translators: under a small maze. The number is of turns.
        say("par {number}", number=par) if par else "",
        # Translators: over a narrow column of a table.
        (say("Par"), layout.labels.turns),
    )


@lru_cache(maxsize=256)
def _simulated_par(drawing: str) -> int | None:
    maze = maze_of(drawing)
    return simulate(maze, find_routes(maze), _PAR_GAMES, dice_of_check(0)).percentile(50)


def _unsolved(drawing: str, box: Box) -> list[Shape]:
    maze = maze_of(drawing)
    return art.maze_shapes(art.Grid.centered(box, maze, art.largest_side(box, maze)), maze, "", "")


def _solved(drawing: str, language: Language, box: Box) -> list[Shape]:
    """The route is a heavy black line, which needs neither color nor fills."""
    maze = maze_of(drawing)
    grid = art.Grid.centered(box, maze, min(art.largest_side(box, maze), _LARGEST_SPACE))
    route = maze.cheapest_route(lambda index: route_cost(maze, [index])) or []
    path, side = _path_along(maze, route), grid.side
    shapes: list[Shape] = [*_dominoes(grid, maze, route)]
    points = [grid.space(cell).center for cell in path]
    for end, beside in (0, 1), (-1, -2):  # it stops at the marks
        points[end] = grid.space(path[end]).joined(grid.space(path[beside])).center
    shapes.append(Line(tuple(points), Paint.INK, side * _ROUTE_WEIGHT))
    for cell in maze.starts:
        shapes += art.start_mark(grid.space(cell), "")
    for cell in maze.finishes:
        shapes += art.finish_mark(grid.space(cell), "", checks=4)
    # Translators: for screen readers. Each space is a row and a column, such as 2-3.
    description = language.say(
        "The best route from {START} to {FINISH}, by row and column: {spaces}.",
        spaces=", ".join(f"{cell.row + 1}-{cell.column + 1}" for cell in path),
    )
    return [figure(description, *shapes)]


def _dominoes(grid: art.Grid, maze: Maze, route: Route) -> Iterator[Shape]:
    """Those off the route have square corners, which cost a book of hundreds far less time."""
    side, near, far = grid.side, _INSET, 1 - _INSET
    weights = {False: min(HAIRLINE, side * 0.04), True: min(OUTLINE * 1.5, side * 0.13)}
    rings: dict[bool, list[Ring]] = {False: [], True: []}
    for index, domino in enumerate(maze.dominoes):
        (top, left), (bottom, right) = domino.halves
        x, y = grid.x + (left + near) * side, grid.y + (top + near) * side
        x2, y2 = grid.x + (right + far) * side, grid.y + (bottom + far) * side
        if index in route:
            box = Box(x, y, x2 - x, y2 - y)
            yield Rect(box, side * 0.19, Paint.DEEP_TINT, Paint.INK, weights[domino.double])
        else:
            rings[domino.double].append(((x, y), (x2, y), (x2, y2), (x, y2)))
    for is_double, alike in rings.items():
        if alike:
            yield Polygon(tuple(alike), 0, None, Paint.FAINT, weights[is_double])


def _path_along(maze: Maze, route: Route) -> list[Cell]:
    """From a START to a FINISH. It leaves out a half that the route need not cross."""
    halves = {half for index in route for half in maze.dominoes[index].halves}
    paths = deque([start] for start in maze.starts)
    while (path := paths.popleft())[-1] not in maze.finishes:
        for cell in path[-1].around():
            if cell in halves or (cell in maze.finishes and path[1:]):
                halves.discard(cell)
                paths.append([*path, cell])
    return path
