"""Adding to a drawn maze until it plays well: many tries, each judged by simulated games."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.games.domidice.generate.additions import Addition, Additions
from rollsheet.games.domidice.generate.levels import LEAST_COVER, LEVELS
from rollsheet.games.domidice.maze.figures import covered, room_of
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route, find_routes, route_cost
from rollsheet.games.domidice.simulation.games import dice_of_check, ignore, simulate
from rollsheet.games.domidice.simulation.outcome import Outcome
from rollsheet.games.interface import Watch
from rollsheet.playing.grid import Cell, all_cells
from rollsheet.playing.seeded_random import SeededRandom
from rollsheet.wording.phrases import counted

FAIR_WIN_RATE = 0.9

_GAMES = 1000
_GOOD = LEVELS["medium"]  # whose win rate and top share count as playing well
_SPACES_TRIED = 3000  # on each grid, so that a large one gets fewer tries
_MARGIN = 3  # spaces added at a side of the grid, when the room that it has won't do
_WAYS = (2, 1, 3, 1, 0, 2, 1, 0)  # how many each try adds, in turn; every fourth adds a FINISH too
_FAIR_LENGTH, _LEAST_LENGTH = 0.85, 0.4  # of a new route, against the drawn one
_CHANGE = 0.05  # the penalty for another FINISH, or for a larger grid
_NEGLIGIBLE, _TOLERABLE = 0.02, 0.3  # penalties: try no more; try no larger grid


@dataclass(frozen=True)
class Trial:
    """A maze, what was added to the drawing to make it, and how it played."""

    maze: Maze
    routes: list[Route]
    played: Outcome
    additions: list[Addition]
    shift: int  # how far right and down a larger grid has moved the drawing

    @property
    def cost(self) -> float:
        return route_cost(self.maze, self.routes[0])

    @property
    def has_choices(self) -> bool:
        return self.played.top_share <= _GOOD.top_share

    def penalty(self, drawing: "Trial", spaces: int) -> float:
        """0 if it plays well. Lost games weigh most, then a shortcut, then dullness."""
        maze, drawn, played = self.maze, drawing.maze, self.played
        return (
            10 * max((1 + _GOOD.win_rate) / 2 - played.win_rate, 0)
            + 2 * max(_FAIR_LENGTH - self.cost / drawing.cost, 0)
            + max(played.top_share - _GOOD.top_share, 0) / 2
            + max(LEAST_COVER - len(covered(maze)) / spaces, 0) / 2
            + _CHANGE * (maze.columns > drawn.columns)
            + _CHANGE * (len(maze.finishes) > len(drawn.finishes))
        )

    def may_replace(self, drawing: "Trial") -> bool:
        """It loses no more games, and has no way so short that the drawing would be pointless."""
        wins_as_often = self.played.win_rate >= drawing.played.win_rate - 0.005
        return wins_as_often and self.cost >= _LEAST_LENGTH * drawing.cost


def improve(
    drawn: Maze, shape: Collection[Cell], seed: int, watch: Watch = ignore
) -> tuple[Trial, Trial]:
    """The drawing as it is, and the best that could be made of it, which may be the same."""
    random, spaces = SeededRandom(seed), room_of(drawn, shape)

    def trial(maze: Maze, additions: list[Addition], shift: int, dice: str) -> Trial:
        routes = find_routes(maze)
        played = simulate(maze, routes, _GAMES, dice, lambda _: watch(0))
        return Trial(maze, routes, played, additions, shift)

    def penalty(each: Trial) -> float:
        return each.penalty(before, spaces)

    best = before = trial(drawn, [], 0, dice_of_check(0))
    if (
        before.played.win_rate >= _GOOD.win_rate
        and before.has_choices
        and looks_full(drawn, spaces)
    ):
        return before, before
    for maze, shift in [(drawn, 0)] if shape else _grids(drawn):
        area, seen = shape or all_cells(maze.columns, maze.rows), {maze}
        for attempt in range(2 + _SPACES_TRIED // len(area)):
            added = _try(maze, area, before.cost, attempt, random)
            if added.maze not in seen:
                seen.add(added.maze)
                found = trial(added.maze, added.made, shift, f"improve {seed}")
                best = min(best, found, key=penalty) if found.may_replace(before) else best
            if penalty(best) < _NEGLIGIBLE + _CHANGE * (maze is not drawn):
                break
        if penalty(best) < _TOLERABLE and len(best.routes) > 1:
            break
    # With dice that didn't pick it, and so that its figures are those that `check` will give.
    return before, trial(best.maze, best.additions, best.shift, dice_of_check(0))


def looks_full(maze: Maze, spaces: int) -> bool:
    return len(covered(maze)) >= 0.9 * LEAST_COVER * spaces


def _try(
    maze: Maze, area: Collection[Cell], cost: float, attempt: int, random: SeededRandom
) -> Additions:
    added = Additions(maze, area, random)
    if attempt % 4 == 3:
        added.add_finish(cost)
    for _ in range(_WAYS[attempt % len(_WAYS)]):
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


def describe(before: Trial, after: Trial) -> str:
    """What was added, such as "a way of 9 dominoes from START to FINISH, and 4 spare dominoes"."""
    maze = after.maze

    def name(cell: Cell | None) -> str:
        marks = dict.fromkeys(maze.starts, "START") | dict.fromkeys(maze.finishes, "FINISH")
        return marks.get(cell, cell.place) if cell else ""

    parts, spares = [], 0
    if maze.columns > before.maze.columns:  # first, since the places that follow lie on it
        sides = "on every side" if after.shift else "at the right and below"
        parts.append(f"{_MARGIN} spaces of grid {sides}")
    for kind, source, target, spaces in after.additions:
        length = counted(len(spaces) // 2, "domino", "dominoes")
        if kind == "spares":
            spares += len(spaces) // 2
        else:
            end = f"a new FINISH at {target.place}" if kind == "finish" and target else name(target)
            parts.append(f"a way of {length} from {name(source)} to {end}")
    if spares:
        parts.append(f"{counted(spares, 'spare domino', 'spare dominoes')} in dead ends")
    # Places have commas of their own.
    return "; ".join([*parts[:-1], f"and {parts[-1]}"]) if parts[2:] else ", and ".join(parts)
