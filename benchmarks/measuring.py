"""Timing whole processes against each other."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
RUNS = 5

_ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}

Command = list[str]


class MissingProgramError(Exception):
    pass


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: float


@dataclass(frozen=True)
class Row:
    work: str
    against: str
    measured: str
    target: str
    is_met: bool

    def __str__(self) -> str:
        cells = (
            self.work,
            self.against,
            self.measured,
            self.target,
            "yes" if self.is_met else "no",
        )
        return f"| {' | '.join(cells)} |"


def ratio(work: str, against: str, ours: float, theirs: float, most: float) -> Row:
    return Row(work, against, f"{ours / theirs:.2f}×", f"≤ {most:g}×", ours / theirs <= most)


def tenfold(work: str, large: Cost, small: Cost) -> Iterator[Row]:
    yield ratio(f"{work}, wall time", "A tenth as many", large.wall, small.wall, 11)
    yield ratio(f"{work}, memory", "A tenth as many", large.memory, small.memory, 11)


def rollsheet(line: str) -> Command:
    return [sys.executable, "-m", "rollsheet", *line.split()]


def program(name: str, package: str) -> str:
    if not (path := shutil.which(name) or shutil.which(name, path="/usr/games")):
        raise MissingProgramError(f"sudo apt-get install {package}")
    return path


def race(*commands: Command, runs: int = RUNS) -> list[Cost]:
    """Each command's median cost. They take turns, after one run to fill the caches."""
    rounds = [[cost(command) for command in commands] for _ in range(runs + 1)][1:]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def cost(command: Command) -> Cost:
    timed = [sys.executable, "-S", str(HERE / "stopwatch.py"), *command]
    return Cost(*map(float, subprocess.check_output(timed, env=_ENVIRONMENT).split()))
