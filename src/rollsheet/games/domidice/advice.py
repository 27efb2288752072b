"""What a designer should know about a maze. None of it stops it from printing."""

from collections.abc import Collection, Iterator

from rollsheet.games.domidice.generate.levels import LEAST_COVER, LEVELS, dominoes_needed
from rollsheet.games.domidice.generate.simulation import Simulation
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.grid import Cell, pieces
from rollsheet.layout.messages import LayoutMessage
from rollsheet.phrases import counted, percent

_FAIR_WIN_RATE = 0.9
_PAR_TOLERANCE = 0.2


def advise(maze: Maze, shape: Collection[Cell] | None = None) -> list[LayoutMessage]:
    advice = [*_crowding(maze), *_loose_parts(maze), *_proportions(maze, shape)]
    return [LayoutMessage(message, ("map",), cell) for cell, message in advice]


def advise_from_play(layout: DomiDiceLayout, played: Simulation) -> Iterator[LayoutMessage]:
    if played.win_rate < _FAIR_WIN_RATE:
        yield LayoutMessage(
            f"only {percent(played.win_rate)} of games can be won. Add spare dominoes, "
            "or take a double off the route.",
            ("map",),
        )
    if not (par := played.percentile(50)):
        return
    if layout.par and abs(layout.par - par) > par * _PAR_TOLERANCE:
        problem = f"par is given as {layout.par}, but it plays as {par}."
        on_page = f"{problem} To print {par}, untick this box and tick it again."
        yield LayoutMessage(f"{problem} Set par to {par}.", ("par",), on_page=on_page)
    nearest = min(LEVELS.values(), key=lambda level: min(abs(par - turns) for turns in level.par))
    if layout.level and layout.level != nearest.name:
        message = f"with par {par} it plays as {nearest.name}. Set the level to {nearest.name}."
        yield LayoutMessage(message, ("level",))


def touching_doubles(maze: Maze) -> list[LayoutMessage]:
    return [
        LayoutMessage(
            f"these two doubles touch, at {domino.place} and {maze.dominoes[other].place}, so both "
            "need the same number. Put a plain domino between them.",
            ("map",),
            domino.halves[0],
        )
        for index, domino in enumerate(maze.dominoes)
        for other in maze.neighbors[index]
        if index < other and domino.double and maze.dominoes[other].double
    ]


def _crowding(maze: Maze) -> Iterator[tuple[Cell | None, str]]:
    yield from ((fault.cell, fault.message) for fault in touching_doubles(maze))
    for index, domino in enumerate(maze.dominoes):
        first, second = ({maze.domino_at[c] for c in maze.touching[half]} for half in domino.halves)
        if any(other > index for other in first & second):
            advice = "lies alongside another, so both need the same pair. Move them apart."
        elif not domino.double and maze.is_junction(index):
            advice = "is a junction. Make it a double."
        elif not domino.double and max(len(first), len(second)) > 1:
            advice = "touches two others with one half, which often blocks it. Turn or move it."
        else:
            continue
        yield domino.halves[0], f"the domino at {domino.place} {advice}"


def _loose_parts(maze: Maze) -> Iterator[tuple[Cell | None, str]]:
    for piece in pieces([*maze.domino_at, *maze.starts, *maze.finishes]):
        if maze.starts and not any(start in piece for start in maze.starts):
            yield (
                piece[0],
                f"the part at {piece[0].place} is cut off from START. Join or remove it.",
            )
        elif len(piece) == 1:
            yield piece[0], f"the mark at {piece[0].place} touches no domino. Join or remove it."


def _proportions(maze: Maze, shape: Collection[Cell] | None) -> Iterator[tuple[Cell | None, str]]:
    if (route := shortest_route(maze)) is None:
        return
    doubles = sum(maze.dominoes[index].double for index in route)
    if (missing := dominoes_needed(doubles) - len(maze.dominoes)) > 0:
        yield (
            None,
            f"a route with {counted(doubles, 'double')} needs about {dominoes_needed(doubles)} "
            "dominoes in all, to take unwanted rolls. "
            f"Add {counted(missing, 'spare domino', 'spare dominoes')}.",
        )
    covered = [*maze.domino_at, *maze.starts, *maze.finishes]
    cover = len(covered) / (len(shape) if shape else maze.columns * maze.rows)
    if cover < LEAST_COVER:
        yield (
            None,
            f"the maze covers only {percent(cover)} of its area and looks empty. "
            "Add branches, or make the grid smaller.",
        )
    if shape and (outside := sorted(cell for cell in covered if cell not in shape)):
        yield outside[0], f"the maze leaves its shape at {outside[0].place}. Widen the shape."
