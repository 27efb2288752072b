"""The search for a maze: grow many, and keep the best-looking one that plays at its level."""

from collections.abc import Iterator
from itertools import islice

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.growth import Growth, MazeSpec
from rollsheet.games.domidice.generate.levels import LEAST_COVER, LEVELS, Level, dominoes_needed
from rollsheet.games.domidice.generate.simulation import simulate
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.option_names import option
from rollsheet.phrases import article
from rollsheet.seeded_random import SeededRandom

PAR_GAMES = 100

_SPACES_PER_CLEARING = 400  # a large maze may have a few bare patches; a usual one, none
_MOST_COVER = 0.6  # growth has not been seen to pack more
# The search is bounded by work, not by time, so that it ends the same on every machine.
_ROUNDS = 50
_SPACES_PER_ROUND = 4000
_MOST_TRIALS = 30
_TRIALS_PER_DICE = 3
_PAR_MARGIN = 0.05  # a hundred games leave the median about this unsure


class NoMazeError(RollsheetError):
    """The search from one seed found nothing. Another's may."""

    def __init__(self, seed: int, advice: str) -> None:
        super().__init__(seed, advice)  # so that it can be pickled
        self.seed, self.advice = seed, advice

    def __str__(self) -> str:
        return f"Seed {self.seed} gave no maze. {self.advice}"


def generate(spec: MazeSpec, seed: int) -> tuple[Maze, int]:
    """A maze and its par."""
    for trial, maze in enumerate(islice(_best_first(spec, SeededRandom(seed)), _MOST_TRIALS)):
        # Some runs of dice lose on any maze, so after a few misses the dice are changed too.
        dice = seed + (trial // _TRIALS_PER_DICE) * (limits.SEED + 1)
        if par := _par_if_on_level(maze, spec.level, dice):
            return maze, par
    raise NoMazeError(seed, _what_would_work(spec, spec.finishes))


def require_room(spec: MazeSpec) -> None:
    """Refuse at once what no search could fill."""
    if 2 * dominoes_needed(spec.level.doubles) + 2 > _MOST_COVER * len(spec.area):
        raise RollsheetError(_what_would_work(spec, finishes=1))


def _best_first(spec: MazeSpec, random: SeededRandom) -> Iterator[Maze]:
    for _ in range(_ROUNDS * spec.finishes):
        tries = (Growth(spec, random) for _ in range(1 + _SPACES_PER_ROUND // len(spec.area)))
        sound = [growth for growth in tries if growth.grow() and _is_full(growth, spec)]
        yield from (growth.maze() for growth in sorted(sound, key=_flaws))


def _is_full(growth: Growth, spec: MazeSpec) -> bool:
    return (
        growth.dominoes >= dominoes_needed(spec.level.doubles)
        and len(growth.grid.piece_at) >= LEAST_COVER * len(spec.area)
        and growth.grid.empty_squares(4) <= len(spec.area) // _SPACES_PER_CLEARING
    )


def _flaws(growth: Growth) -> float:
    bare = 6 * growth.grid.empty_squares(3) + 0.5 * growth.grid.empty_squares(2)
    return bare + 0.5 * growth.stubs - 4 * min(growth.bends, 1.2)


def _par_if_on_level(maze: Maze, level: Level, seed: int) -> int | None:
    played = simulate(maze, range(PAR_GAMES), seed)
    par, slow = played.percentile(50) or 0, played.percentile(90) or 0
    safely_inside = level.par[0] * (1 + _PAR_MARGIN) <= par <= level.par[-1] * (1 - _PAR_MARGIN)
    wins = 1 - played.win_rate <= (1 - level.win_rate) / 2
    return par if safely_inside and wins and slow <= level.p90 else None


def _what_would_work(spec: MazeSpec, finishes: int) -> str:
    level = spec.level
    columns, rows = level.size
    shaped = len(spec.area) < spec.columns * spec.rows
    room = f"{spec.columns}x{spec.rows}"
    grid = f"{article(spec.columns)} {room} grid"
    room = f"this shape at {room} ({len(spec.area)} spaces)" if shaped else grid
    ways = ["a plumper shape, filled in solid" if shaped else option(size=f"{columns}x{rows}")]
    if shaped and max(spec.columns, spec.rows) < limits.MAP_SIDE:
        ways.insert(0, f"a larger {option(size=None)}")
    if not shaped and spec.columns >= columns and spec.rows >= rows:
        ways = [f"a larger {option(size=None)}", f"another {option(seed=None)}"]
    marks = ""
    if finishes > 1:
        marks = f" with {finishes} FINISH marks"
        ways.insert(0, option(finishes=finishes - 1))
    easier = [each.name for each in LEVELS.values() if each.route < level.route]
    ways += [option(level=name) for name in easier[-1:]]
    return (
        f"No {level.name} maze{marks} fits in {room}: it is too small or too narrow. The level "
        f"takes about {columns * rows} spaces. Try {', or '.join(ways)}."
    )
