"""Generated mazes as layouts."""

import secrets
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import whole_number
from rollsheet.games.domidice.generate.improve import FAIR_WIN_RATE, describe, improve
from rollsheet.games.domidice.generate.levels import LEVELS, level_of
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.games.domidice.generate.search import generate
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.figures import covered, thick_spot
from rollsheet.games.domidice.maze.masks import cells_inside, draw_mask
from rollsheet.games.domidice.maze.notation import maze_of, write_map
from rollsheet.layout.validate import validate
from rollsheet.option_names import option
from rollsheet.phrases import counted, percent

_RANDOM_SEEDS = 1_000_000  # few enough digits to copy from a sheet


def random_seed() -> int:
    return secrets.randbelow(_RANDOM_SEEDS)


class Generated(NamedTuple):
    layout: DomiDiceLayout
    note: str = ""  # what was added to a drawing, or where the maze falls short
    falls_short: bool = False


def generate_layout(options: MazeOptions | DrawingOptions, seed: object) -> Generated:
    """A seed of None is a random one."""
    number = random_seed() if seed is None else whole_number("seed", seed, 0, limits.SEED)
    if isinstance(options, DrawingOptions):
        return _added_to(options.drawing, number)
    spec = options.spec
    found = generate(spec, number)
    # The few crossings that corridors took between letters belong to the shape.
    mask = draw_mask({*spec.area, *covered(found.maze)}, spec.columns, spec.rows)
    keys = {"map": write_map(found.maze), "shape": mask if options.is_shaped else None}
    layout = _layout(options, **keys, par=found.par, seed=number)
    if not found.shortfalls:
        return Generated(layout)
    note = (
        f"This is the best maze that was found, but it falls short of {spec.level.name}: "
        f"{'; '.join(each.text for each in found.shortfalls)}. "
        f"Another {option(seed=None)} or a larger {option(size=None)} may do better."
    )
    return Generated(layout, note, falls_short=True)


def _added_to(drawing: DomiDiceLayout, seed: int) -> Generated:
    drawn, shape = maze_of(drawing.map), cells_inside(drawing.shape or "")
    before, after = improve(drawn, shape, seed)
    wins, par = after.played.win_rate, after.played.percentile(50)
    figures = f"{counted(after.routes, 'route')}, and a good player wins {percent(wins)}"
    if after.additions:
        note = f"Added {describe(before, after)}. It now has {figures} of games"
        note += f" ({percent(before.played.win_rate)} before)."
    else:
        has_room = "it plays well as it is" if wins >= FAIR_WIN_RATE else "nothing that fits helps"
        note = f"Nothing was added: {has_room}. It has {figures} of games."
    if wins < FAIR_WIN_RATE:
        note += f" {_why_no_better(drawing)}"
    if not after.additions:
        return Generated(drawing, note, wins < FAIR_WIN_RATE)
    maze = after.maze
    level: str | None = drawing.level
    if level and par:
        level = level_of(par, len(shape) or maze.columns * maze.rows, LEVELS[level]).name
    # Its seed, if it had one, would make the drawing and not this.
    keys = {"map": write_map(maze), "par": par, "level": level, "seed": None}
    return Generated(drawing.model_copy(update=keys), note, wins < FAIR_WIN_RATE)


def _why_no_better(drawing: DomiDiceLayout) -> str:
    if thick_spot(maze_of(drawing.map).domino_at):
        return "Its corridors are two or more spaces thick: paint them one space wide."
    edge = " inside the shape" if drawing.shape else ""
    return (
        "Its routes are too easily blocked, and there is no room for a safer one: clear a way, "
        f"three spaces wide{edge}, from START to FINISH."
    )


def placeholder_layout(options: MazeOptions | DrawingOptions) -> DomiDiceLayout:
    """A maze of the same size and words, for trying the sheet options before a long run."""
    if isinstance(options, DrawingOptions):
        return options.drawing
    columns, rows = options.spec.columns, options.spec.rows
    route = ["S<>F"] if columns >= 4 else ["S", "^", "v", "F"]
    lines = [*route, *[""] * (rows - len(route))]
    return _layout(options, map="\n".join(line.ljust(columns, ".") for line in lines))


def _layout(options: MazeOptions, **keys: object) -> DomiDiceLayout:
    level = options.spec.level
    keys |= {"game": "domidice", "level": level.name, "accent": level.accent}
    keys |= {"title": options.title}
    given = {key: value for key, value in keys.items() if value is not None}
    return validate(given, ["domidice"], lambda _: DomiDiceLayout).or_raise()
