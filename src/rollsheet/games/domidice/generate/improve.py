"""Adding to a drawn maze until it plays well: many tries, each judged by simulated games."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.game import Watch
from rollsheet.games.domidice.generate.additions import Addition, Additions
from rollsheet.games.domidice.generate.levels import LEAST_COVER, LEVELS
from rollsheet.games.domidice.maze.figures import covered
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import find_routes, route_cost
from rollsheet.games.domidice.simulation.games import ignore, simulate
from rollsheet.games.domidice.simulation.outcome import Outcome
from rollsheet.grid import Cell, all_cells
from rollsheet.phrases import counted
from rollsheet.seeded_random import SeededRandom

FAIR_WIN_RATE = 0.9

_GAMES = 1000
_GOOD = LEVELS["medium"]  # whose win rate and top share count as playing well
_SPACES_TRIED = 3000  # on each grid, so that a large one gets fewer tries
_MARGIN = 3  # spaces added at a side of the grid, when the room that it has won't do
_NOISE = 0.015  # by which two win rates may differ by chance
_NEGLIGIBLE, _TOLERABLE = 0.02, 0.3  # flaws: try no more, and try no larger grid


@dataclass(frozen=True)
class Improvement:
    maze: Maze
    played: Outcome
    routes: int
    additions: list[Addition]
    flaws: float  # 0 if it plays well
    shift: int = 0  # how far right and down a larger grid has moved the drawing


def improve(
    drawn: Maze,
    shape: Collection[Cell] | None,
    seed: int,
    watch: Watch = ignore,
    may_enlarge: bool = True,
) -> tuple[Improvement, Improvement]:
    """The drawing as it is, and the best that could be made of it, which may be the same."""
    random, dice = SeededRandom(seed), f"improve {seed}"
    cost = route_cost(drawn, find_routes(drawn)[0])
    spaces = len(shape or ()) or drawn.columns * drawn.rows

    def judged(maze: Maze, additions: list[Addition], shift: int) -> Improvement:
        routes = find_routes(maze)
        played = simulate(maze, routes, _GAMES, dice, lambda _: watch(0))
        # A way so short that nobody takes the drawn one would make the drawing pointless.
        shortcut = 0.85 - route_cost(maze, routes[0]) / cost
        flaws = (
            10 * max(_GOOD.win_rate + _NOISE - played.win_rate, 0)
            + max(played.top_share - _GOOD.top_share, 0) / 2
            + 2 * max(shortcut, 0)
            + max(LEAST_COVER - len(covered(maze)) / spaces, 0) / 2
            + 0.05 * (maze.columns > drawn.columns)
            + 0.05 * (len(maze.finishes) - len(drawn.finishes))
        )
        return Improvement(maze, played, len(routes), additions, flaws, shift)

    best = before = judged(drawn, [], 0)
    if before.played.win_rate >= _GOOD.win_rate and before.flaws < _TOLERABLE / 3:
        return before, before
    for maze, shift in _grids(drawn) if may_enlarge and not shape else [(drawn, 0)]:
        area, seen = shape or all_cells(maze.columns, maze.rows), {maze}
        for attempt in range(2 + _SPACES_TRIED // len(area)):
            added = _try(maze, area, cost, attempt, random)
            if added.maze not in seen:
                seen.add(added.maze)
                found = judged(added.maze, added.made, shift)
                is_no_worse = found.played.win_rate >= before.played.win_rate - _NOISE / 3
                if is_no_worse and found.flaws < best.flaws:
                    best = found
            if best.flaws < _NEGLIGIBLE + 0.05 * (maze is not drawn):
                break
        if best.flaws < _TOLERABLE:
            break
    return before, best


def _try(
    maze: Maze, area: Collection[Cell], cost: float, attempt: int, random: SeededRandom
) -> Additions:
    added = Additions(maze, area, random)
    if attempt % 4 == 3:
        added.add_finish(cost)
    for _ in range((2, 1, 3, 1, 0, 2, 1, 0)[attempt % 8]):
        added.add_way(cost * (0.9 + 0.2 * random.fraction()))
    added.add_spares()
    return added


def _grids(drawn: Maze) -> Iterator[tuple[Maze, int]]:
    """Its own grid, then with more room at the right and below, then on every side."""
    yield drawn, 0
    room = limits.MAP_SIDE - max(drawn.columns, drawn.rows)
    for shift in (0, _MARGIN) if room >= 2 * _MARGIN else ():
        size = drawn.columns + shift + _MARGIN, drawn.rows + shift + _MARGIN
        yield drawn.moved(shift, *size), shift


def describe(before: Improvement, after: Improvement) -> str:
    """What was added, such as "a way of 9 dominoes from START to FINISH, and 4 spare dominoes"."""
    maze = after.maze

    def name(cell: Cell | None) -> str:
        marks = dict.fromkeys(maze.starts, "START") | dict.fromkeys(maze.finishes, "FINISH")
        return marks.get(cell, cell.place) if cell else ""

    parts, spares = [], 0
    for kind, source, target, spaces in after.additions:
        length = counted(len(spaces) // 2, "domino", "dominoes")
        if kind == "spares":
            spares += len(spaces) // 2
        else:
            end = f"a new FINISH at {target.place}" if kind == "finish" and target else name(target)
            parts.append(f"a way of {length} from {name(source)} to {end}")
    if spares:
        parts.append(f"{counted(spares, 'spare domino', 'spare dominoes')} in dead ends")
    if (maze.columns, maze.rows) != (before.maze.columns, before.maze.rows):
        sides = "on every side" if after.shift else "at the right and below"
        parts.append(f"{_MARGIN} spaces of grid {sides}")
    # Places have commas of their own.
    return "; ".join([*parts[:-1], f"and {parts[-1]}"]) if parts[2:] else ", and ".join(parts)
