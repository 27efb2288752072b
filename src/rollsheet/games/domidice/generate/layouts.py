"""Generated mazes as layouts."""

import secrets

from rollsheet import limits
from rollsheet.errors import whole_number
from rollsheet.games.domidice.generate.options import MazeOptions
from rollsheet.games.domidice.generate.search import generate
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.notation import write_map
from rollsheet.layout.validate import validate

_RANDOM_SEEDS = 1_000_000  # few enough digits to copy from a sheet


def random_seed() -> int:
    return secrets.randbelow(_RANDOM_SEEDS)


def generate_layout(options: MazeOptions, seed: object) -> DomiDiceLayout:
    """A seed of None is a random one."""
    number = random_seed() if seed is None else whole_number("seed", seed, 0, limits.SEED)
    maze, par = generate(options.spec, number)
    return _layout(options, map=write_map(maze), par=par, seed=number)


def placeholder_layout(options: MazeOptions) -> DomiDiceLayout:
    """A maze of the same size and words, for trying the sheet options before a long run."""
    columns, rows = options.spec.columns, options.spec.rows
    route = ["S<>F"] if columns >= 4 else ["S", "^", "v", "F"]
    lines = [*route, *[""] * (rows - len(route))]
    return _layout(options, map="\n".join(line.ljust(columns, ".") for line in lines))


def _layout(options: MazeOptions, **keys: object) -> DomiDiceLayout:
    level = options.spec.level
    keys |= {"game": "domidice", "level": level.name, "accent": level.accent}
    keys |= {"title": options.title, "shape": options.mask}
    given = {key: value for key, value in keys.items() if value is not None}
    return validate(given, ["domidice"], lambda _: DomiDiceLayout).or_raise()
