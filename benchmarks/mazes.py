"""How fast mazes are made and checked, and whether fresh ones play at their level."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.measuring import Row, program, race, ratio, rollsheet, tenfold
from rollsheet import check, generate_maze
from rollsheet.games.domidice.generate.levels import LEVELS

_DOMINOSA = "`sgt-dominosa --generate 100 6dh`"
_FRESH_MAZES = 30


def speed_rows() -> Iterator[Row]:
    dominosa = [program("sgt-dominosa", "sgt-puzzles"), "--generate", "100", "6dh"]
    book, booklet, checking, baseline = race(
        rollsheet("maze --count 100 --seed 1"),
        rollsheet("maze --count 10 --seed 1"),
        rollsheet("check domidice-2"),
        dominosa,
    )
    yield ratio("`maze --count 100`, wall time", _DOMINOSA, book.wall, baseline.wall, 3)
    yield ratio("`check` of a medium maze, wall time", _DOMINOSA, checking.wall, baseline.wall, 1.5)
    yield from tenfold("100 mazes", book, booklet)


def level_rows() -> Iterator[Row]:
    first = secrets.randbelow(10**9)
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            trials = list(pool.map(partial(_trial, level), range(first, first + _FRESH_MAZES)))
            on_level, true_par = map(sum, zip(*trials, strict=True))
            for what, count, least in (
                ("on level", on_level, 28),
                ("par within 20%", true_par, 27),
            ):
                work = f"Fresh {level} mazes, {what}"
                measured = f"{count} of {_FRESH_MAZES}"
                yield Row(work, "1,000 games each", measured, f"≥ {least}", count >= least)


def _trial(name: str, seed: int) -> tuple[bool, bool]:
    level, maze = LEVELS[name], generate_maze(level=name, seed=seed)
    played = check(maze, seed=seed + 1)  # not the dice that par came from
    on_level = (
        played.route_length == level.route
        and played.win_rate >= level.win_rate
        and played.par in level.par
        and played.p90 <= level.p90
    )
    return on_level, abs(maze.par - played.par) <= 0.2 * played.par
