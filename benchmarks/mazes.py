"""How fast mazes are made and checked, and whether fresh ones play at their level."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from benchmarks.maze_player import turns_of_wins
from benchmarks.measuring import Row, program, race, ratio, rollsheet, tenfold
from rollsheet import check, generate_maze
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.options import MazeOptions
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.maze.routes import find_routes
from rollsheet.games.domidice.simulation.games import simulate
from rollsheet.layout.model import Layout
from tests.support.initials import painted_initials
from tests.support.mazes import LEVELS as TABLE
from tests.support.mazes import Structure

_DOMINOSA = "`sgt-dominosa --generate 100 6dh`"
_FRESH_MAZES = 30
_GAMES = 2000
_PAR_MAZES, _PAR_GAMES = 10, 200  # fewer, as the plain player takes a tenth of a second a game
_SEEDS = range(1, 1001)


class _Figures(NamedTuple):
    routes: int
    top_share: float
    wins: float
    novice_wins: float
    par: int
    slow: int
    on_routes: float
    false_corners: float
    cover: float
    is_well_built: bool
    has_true_par: bool


def speed_rows() -> Iterator[Row]:
    dominosa = [program("sgt-dominosa", "sgt-puzzles"), "--generate", "100", "6dh"]
    *books, booklet, checking, baseline = race(
        *(rollsheet(f"maze --level {level} --count 100 --seed 1") for level in LEVELS),
        rollsheet("maze --count 10 --seed 1"),
        rollsheet("check domidice-medium"),
        dominosa,
    )
    for level, book in zip(LEVELS, books, strict=True):
        yield ratio(
            f"`maze --count 100`, {level}, wall time", _DOMINOSA, book.wall, baseline.wall, 3
        )
    yield ratio("`check` of a medium maze, wall time", _DOMINOSA, checking.wall, baseline.wall, 1.5)
    yield from tenfold("100 mazes", books[1], booklet)


def book_rows() -> Iterator[Row]:
    # A book's seed 0 stands for the mazes' seeds 0, 1, 2 and so on.
    for level in LEVELS:
        book, mazes = race(
            rollsheet(f"book --{level} 100 --seed 0"),
            rollsheet(f"maze --level {level} --count 100 --seed 0"),
        )
        work = f"`book --{level} 100`, wall time"
        yield ratio(work, "`maze`, for the same mazes", book.wall, mazes.wall, 1.2)


def level_rows() -> Iterator[Row]:
    first = secrets.randbelow(10**9)
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            seeds = range(first, first + _FRESH_MAZES)
            yield from _against_the_table(level, list(pool.map(partial(_figures, level), seeds)))


def par_rows() -> Iterator[Row]:
    first = secrets.randbelow(10**9)
    seeds = range(first, first + _PAR_MAZES)
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            pars, medians, wins = zip(*pool.map(partial(_by_both, level), seeds), strict=True)
            low, *_, high = sorted(par / turns for par, turns in zip(pars, medians, strict=True))
            par, turns = mean(pars), mean(medians)
            yield Row(
                f"Fresh {level}: mean par {par:.1f}",
                f"The plain player's {turns:.1f}, with {mean(wins):.1%} wins",
                f"{par / turns:.2f}×, and {low:.2f}× to {high:.2f}× for one maze",
                "0.92× to 1.08×",
                abs(par / turns - 1) <= 0.08,
            )


def seed_rows() -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            for finishes, seeds in ((1, _SEEDS), (4, _SEEDS[:200])):
                met = list(pool.map(partial(_succeeds, level, finishes), seeds, chunksize=10))
                work = f"Seeds 1 to {seeds[-1]:,}, {level}" + ", four FINISH marks" * (finishes > 1)
                yield _count(work, "No shortfall", met, len(seeds))
        playable = list(pool.map(_comes_out_playable, painted_initials(each=7)))
        yield _count("Painted initials after `--from`", "90% wins or more", playable, 50)


def _against_the_table(level: str, mazes: list[_Figures]) -> Iterator[Row]:
    _, routes, top_share, wins, pars, slow = TABLE[level]
    limits = {
        "routes": ("routes", "d", routes, None),
        "top_share": ("top route's share", ".0%", None, top_share),
        "wins": ("good player wins", ".1%", wins, None),
        "novice_wins": ("novice wins", ".0%", 0.97 if level == "easy" else 0, None),
        "par": ("par", "d", pars[0], pars[-1]),
        "slow": ("9 wins in 10 within", "d", None, slow),
        "on_routes": ("dominoes on a route", ".0%", 0.55, None),
        "false_corners": ("false corners a domino", ".2f", None, 0.1),
        "cover": ("grid covered", ".0%", 0.48, None),
    }
    against = f"{_FRESH_MAZES} mazes, {_GAMES:,} games each"
    for figure, (words, form, least, most) in limits.items():
        low, *_, high = sorted(getattr(maze, figure) for maze in mazes)
        bounds = [f"≥ {least:{form}}"] if least else []
        bounds += [f"≤ {most:{form}}"] if most else []
        is_met = (least or low) <= low and high <= (most or high)
        measured = f"{low:{form}} to {high:{form}}"
        yield Row(f"Fresh {level}: {words}", against, measured, ", ".join(bounds) or "None", is_met)
    well_built = [maze.is_well_built for maze in mazes]
    yield _count(f"Fresh {level}: built by the rules", against, well_built, _FRESH_MAZES)
    true_par = [maze.has_true_par for maze in mazes]
    yield _count(f"Fresh {level}: par within 8% or one turn", against, true_par, 27)


def _count(work: str, against: str, passed: list[bool], least: int) -> Row:
    measured = f"{sum(passed):,} of {len(passed):,}"
    return Row(work, against, measured, f"≥ {least:,}", sum(passed) >= least)


def _figures(level: str, seed: int) -> _Figures:
    layout = generate_maze(level=level, seed=seed)
    maze, built = maze_of(layout.map), Structure(layout.map)
    # Not the dice that the generator saw.
    played = simulate(maze, find_routes(maze), _GAMES, f"benchmark {seed}")
    novice = simulate(maze, find_routes(maze), _GAMES, f"benchmark {seed}", novice=True)
    routes, par = built.routes(), played.percentile(50)
    try:
        built.assert_is_well_built()
        built.assert_has_choices(level, maze.columns * maze.rows)
        is_well_built = True
    except AssertionError:
        is_well_built = False
    return _Figures(
        routes=len(routes),
        top_share=played.top_share,
        wins=played.win_rate,
        novice_wins=novice.win_rate,
        par=par,
        slow=played.percentile(90),
        on_routes=len(frozenset().union(*routes)) / len(built.dominoes),
        false_corners=built.false_corners() / len(built.dominoes),
        cover=len(built.piece) / (maze.columns * maze.rows),
        is_well_built=is_well_built,
        has_true_par=abs(layout.par - par) <= max(0.08 * par, 1),
    )


def _by_both(level: str, seed: int) -> tuple[int, float, float]:
    """Return a new maze's par, and the plain player's median turns and share of wins."""
    layout = generate_maze(level=level, seed=seed)
    turns = turns_of_wins(maze_of(layout.map), _PAR_GAMES, seed)
    return layout.par, median(turns), len(turns) / _PAR_GAMES


def _succeeds(level: str, finishes: int, seed: int) -> bool:
    return not generate_layout(MazeOptions.parse(level, finishes=finishes), seed).falls_short


def _comes_out_playable(drawing: Layout) -> bool:
    return check(generate_maze(from_=drawing, seed=1)).win_rate >= 0.9
