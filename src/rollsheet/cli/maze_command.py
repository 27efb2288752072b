"""`rollsheet maze`."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from rollsheet import limits
from rollsheet.api.books import make_all
from rollsheet.api.building import write_sheets
from rollsheet.api.composing import rehearse
from rollsheet.api.generating import MOST_FINISHES, random_seed, take_order
from rollsheet.api.loading import Loaded
from rollsheet.api.options import SheetOptions
from rollsheet.api.output import check_target
from rollsheet.cli.shared import choice, destination, sheet_options
from rollsheet.cli.terminal import complain, say, with_progress
from rollsheet.cli.writing import announce
from rollsheet.errors import RollsheetError, require_range
from rollsheet.games.domidice.levels import LEVELS
from rollsheet.layout.model import Layout

_SEED = "{seed}"


@click.command("maze")
@click.option(
    "--level",
    type=choice(*LEVELS),
    default="medium",
    show_default=True,
    help="How long a game takes.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    metavar="N",
    help="The same seed gives the same maze.  [default: random]",
)
@click.option(
    "--count",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="How many mazes, from seeds N, N+1, ...",
)
@click.option("--size", metavar="COLSxROWS", help="[default: the level's or the shape's own]")
@click.option(
    "--shape",
    metavar="NAME|FILE",
    help="A built-in shape, a text mask, or a PNG or JPEG silhouette.",
)
@click.option(
    "--finishes",
    type=click.IntRange(1, MOST_FINISHES),
    default=1,
    metavar="N",
    help="How many FINISH marks.",
)
@click.option("--title", metavar="TEXT", help="Printed in place of DomiDice.")
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Processes to use.  [default: all cores]",
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="A .pdf, .png or .toml, or - for standard output. {seed} in the name makes a file for "
    "each maze.  [default: named after the level and seed]",
)
@sheet_options
def command(
    level: str,
    seed: int | None,
    count: int,
    size: str | None,
    shape: str | None,
    finishes: int,
    title: str | None,
    jobs: int | None,
    output: str | None,
    force: bool,
    **sheet: Any,
) -> None:
    """Generate new DomiDice mazes.

    \b
    Examples:
      rollsheet maze --level easy
      rollsheet maze --shape heart --seed 14 -o heart.toml
      rollsheet maze --count 30 --boards 1 -o "class/{seed}.pdf"
    """
    require_range("--count", count, 1, limits.BOARDS)
    first = random_seed() if seed is None else seed
    require_range("--seed", first, 0, limits.SEED - count + 1)
    seeds = range(first, first + count)
    span = str(first) if count == 1 else f"{first}-{seeds[-1]}"
    output = output or f"maze-{level}-{span}.pdf"
    is_book = count > 1 and _SEED not in output
    options = SheetOptions(**sheet)
    if is_book:
        options = replace(options, boards=options.boards or (2 if options.mirror else 1))
    order = take_order(level, size, shape, finishes, title)

    # Whatever can be refused is refused before the long wait.
    targets = [output.replace(_SEED, str(each)) for each in seeds[: 1 if is_book else None]]
    _check_targets(targets, is_book, force)
    blank = order.blank()
    if not _is_layout_file(output):
        rehearse(blank, count if is_book else 1, options)
    complain(*order.notes, f"Seed {span}" if count == 1 else f"Seeds {span}")

    with closing(make_all(order, seeds, jobs)) as made:
        mazes = list(with_progress(made, count, "Growing mazes"))
    if is_book:
        book = [Loaded(maze) for maze in _numbered(mazes)]
        announce(output, write_sheets(book, destination(output), options, force))
    else:
        _write_each(mazes, targets, options, force)


def _is_layout_file(output: str) -> bool:
    return output.lower().endswith(".toml")


def _check_targets(targets: list[str], is_book: bool, force: bool) -> None:
    if is_book and targets[0] != "-" and Path(targets[0]).suffix.lower() in (".toml", ".png"):
        ending = Path(targets[0]).suffix
        raise RollsheetError(
            f"A {ending} file can't hold several mazes. Put {_SEED} in the name to get a file for "
            f'each: -o "mazes/{_SEED}{ending}".'
        )
    for target in targets:
        if isinstance(destination(target), str):
            check_target(Path(target), (".pdf", ".png", ".toml"), force)


def _numbered(mazes: list[Layout]) -> Iterator[Layout]:
    for number, maze in enumerate(mazes, 1):
        yield maze.model_copy(update={"subtitle": f"Maze {number}"})


def _write_each(
    mazes: list[Layout], targets: list[str], options: SheetOptions, force: bool
) -> None:
    for maze, target in zip(mazes, targets, strict=True):
        if _is_layout_file(target):
            from rollsheet.api.saving import save

            save(maze, target, force=force)
            say(f"Wrote {target}")
        else:
            result = write_sheets([Loaded(maze)], destination(target), options, force)
            announce(target, result if maze is mazes[0] else replace(result, notes=[]))
