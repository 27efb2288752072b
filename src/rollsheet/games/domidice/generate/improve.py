"""Adding to a drawn maze until it plays well: many tries, each judged by simulated games."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.games.domidice.generate.additions import Addition, Additions
from rollsheet.games.domidice.generate.levels import LEAST_COVER, LEVELS
from rollsheet.games.domidice.maze.model import Maze, covered, room_of
from rollsheet.games.domidice.maze.routes import Route, find_routes, route_cost
from rollsheet.games.domidice.simulation.games import Outcome, dice_of_check, ignore, simulate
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
_NEGLIGIBLE = 0.02  # below this penalty, try no more
_TOLERABLE = 0.3  # below this penalty, try no larger grid


@dataclass(frozen=True)
class Trial:
    """Holds a maze, what was added to the drawing to make it, and how it played."""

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
        """Give 0 if it plays well. Lost games weigh most, then a shortcut, then dullness."""
        penalty = (
            10 * max((1 + _GOOD.win_rate) / 2 - self.played.win_rate, 0)
            + 2 * max(_FAIR_LENGTH - self.cost / drawing.cost, 0)
            + max(self.played.top_share - _GOOD.top_share, 0) / 2
            + max(LEAST_COVER - len(covered(self.maze)) / spaces, 0) / 2
        )
        if self.maze.columns > drawing.maze.columns:
            penalty += _CHANGE
        if len(self.maze.finishes) > len(drawing.maze.finishes):
            penalty += _CHANGE
        return penalty

    def may_replace(self, drawing: "Trial") -> bool:
        """It must lose no more games, and have no way so short that the drawing is pointless."""
        wins_as_often = self.played.win_rate >= drawing.played.win_rate - 0.005
        return wins_as_often and self.cost >= _LEAST_LENGTH * drawing.cost


def improve(
    drawn: Maze, shape: Collection[Cell], seed: int, watch: Watch = ignore
) -> tuple[Trial, Trial]:
    """Return the drawing as it is, and the best that could be made of it. They may be the same."""
    random, spaces = SeededRandom(seed), room_of(drawn, shape)

    def trial(maze: Maze, additions: list[Addition], shift: int, dice: str) -> Trial:
        routes = find_routes(maze)
        played = simulate(maze, routes, _GAMES, dice, lambda _: watch(0))
        return Trial(maze, routes, played, additions, shift)

    def penalty(tried: Trial) -> float:
        return tried.penalty(before, spaces)

    best = before = trial(drawn, [], 0, dice_of_check(0))
    plays_well = before.played.win_rate >= _GOOD.win_rate and before.has_choices
    if plays_well and looks_full(drawn, spaces):
        return before, before
    grids = [(drawn, 0)] if shape else _grids(drawn)
    for maze, shift in grids:
        area = shape or all_cells(maze.columns, maze.rows)
        good_enough = _NEGLIGIBLE if maze is drawn else _NEGLIGIBLE + _CHANGE
        seen = {maze}
        for attempt in range(2 + _SPACES_TRIED // len(area)):
            additions = _try(maze, area, before.cost, attempt, random)
            if additions.maze not in seen:
                seen.add(additions.maze)
                tried = trial(additions.maze, additions.added, shift, f"improve {seed}")
                if tried.may_replace(before) and penalty(tried) < penalty(best):
                    best = tried
            if penalty(best) < good_enough:
                break
        if penalty(best) < _TOLERABLE and len(best.routes) > 1:
            break
    # Play it again with dice that didn't pick it, so that its figures are those of `check`.
    return before, trial(best.maze, best.additions, best.shift, dice_of_check(0))


def looks_full(maze: Maze, spaces: int) -> bool:
    return len(covered(maze)) >= 0.9 * LEAST_COVER * spaces


def _try(
    maze: Maze, area: Collection[Cell], cost: float, attempt: int, random: SeededRandom
) -> Additions:
    additions = Additions(maze, area, random)
    if attempt % 4 == 3:
        additions.add_finish(cost)
    for _ in range(_WAYS[attempt % len(_WAYS)]):
        additions.add_way(cost * (0.9 + 0.2 * random.fraction()))
    additions.add_spares()
    return additions


def _grids(drawn: Maze) -> Iterator[tuple[Maze, int]]:
    """Yield the drawing on its own grid, then with room at the right and below, then all round."""
    yield drawn, 0
    if max(drawn.columns, drawn.rows) + 2 * _MARGIN <= limits.MAP_SIDE:
        for shift in (0, _MARGIN):
            extra = shift + _MARGIN
            yield drawn.moved(shift, drawn.columns + extra, drawn.rows + extra), shift


def describe(before: Trial, after: Trial) -> str:
    """Say what was added, such as "a way of 9 dominoes from START to FINISH"."""
    maze = after.maze
    marks = dict.fromkeys(maze.starts, "START") | dict.fromkeys(maze.finishes, "FINISH")
    parts, spares = [], 0
    if maze.columns > before.maze.columns:  # first, since the places that follow lie on it
        sides = "on every side" if after.shift else "at the right and below"
        parts.append(f"{_MARGIN} spaces of grid {sides}")
    for kind, source, target, dominoes in after.additions:
        if target is None:
            spares += dominoes
            continue
        length = counted(dominoes, "domino", "dominoes")
        end = marks.get(target, target.place)
        if kind == "finish":
            end = f"a new FINISH at {target.place}"
        parts.append(f"a way of {length} from {marks.get(source, source.place)} to {end}")
    if spares:
        parts.append(f"{counted(spares, 'spare domino', 'spare dominoes')} in dead ends")
    if len(parts) > 2:  # places have commas of their own
        return f"{'; '.join(parts[:-1])}; and {parts[-1]}"
    return ", and ".join(parts)
