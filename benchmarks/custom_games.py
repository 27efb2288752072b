"""A custom game of 400 spaces against a hard maze, and playtests against a medium maze's."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import HERE, Row, program, race, ratio, rollsheet
from benchmarks.playing import BROWSER_PACKAGES, seconds_for_a_move
from rollsheet import load
from rollsheet.system.resources import built_in_layouts
from tests.support.pdfs import built, fill

_LARGE = HERE / "large-board.toml"
_HARD = "`domidice-hard`"
_BESIDE_START = "r16c1"
_SIDE = 20


def command_rows() -> Iterator[Row]:
    Path("large.toml").write_bytes(_LARGE.read_bytes())
    large, hard = race(
        rollsheet("build large.toml --boards 1"), rollsheet("build domidice-hard --boards 1")
    )
    yield ratio("Building a board of 400 spaces, wall time", _HARD, large.wall, hard.wall, 2)
    names = [name for name in built_in_layouts() if load(name).game == "custom"]
    medium, *games = race(*(rollsheet(f"check {name}") for name in ["domidice-medium", *names]))
    for name, game in zip(names, games, strict=True):
        yield ratio(f"`check {name}`, wall time", "`domidice-medium`", game.wall, medium.wall, 3)


def move_rows() -> Iterator[Row]:
    chance = random.Random(1)
    Path("hard.pdf").write_bytes(built("domidice-hard", boards=1))
    upper_half = {
        f"b1.land_r{row + 1}c{column + 1}": chance.randint(1, 6) + chance.randint(1, 6)
        for row in range(_SIDE // 2)
        for column in range(_SIDE)
    }
    # Without its rule, the roll fits all the empty spaces, and each move puts out 200 lights.
    boards = {"": _LARGE.read_text()}
    boards[" that all fit"] = boards[""].replace('rules = ["touching"]', "")
    for browser, package in BROWSER_PACKAGES.items():
        program(package, package)
        in_maze = seconds_for_a_move(browser, "hard.pdf", _BESIDE_START)
        for which, text in boards.items():
            Path("large.toml").write_text(text)
            fill(built("large.toml", boards=1), "large.pdf", upper_half)
            seconds = seconds_for_a_move(browser, "large.pdf", f"land_r{_SIDE // 2 + 1}c1")
            yield ratio(
                f"A move among 400 spaces{which}, {browser.title()}", _HARD, seconds, in_maze, 3
            )
