"""Named boards against blank ones, and a year's league against a month's."""

import os
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Row, race, ratio, rollsheet, tenfold
from rollsheet import load
from tests.support.leagues import write
from tests.support.legal_games import legal_game
from tests.support.pdfs import built, fill

_FIRST = ("Zoë", "José", "Łukasz", "Иван", "Anna", "Ben", "Maximiliane", "Mia")
_PUPILS, _ROUNDS, _FEW_ROUNDS = 30, 40, 4


def name_rows() -> Iterator[Row]:
    write("names.txt", "\n".join(f"{_FIRST[n % len(_FIRST)]} Pupil-{n}" for n in range(1000)))
    named, blank = race(
        rollsheet("build dicolumns --names names.txt -o named.pdf"),
        rollsheet("build dicolumns --boards 1000 -o blank.pdf"),
        runs=11,
    )
    yield ratio("1,000 named boards, wall time", "1,000 blank ones", named.wall, blank.wall, 1.5)
    sizes = (Path(name).stat().st_size for name in ("named.pdf", "blank.pdf"))
    yield ratio("1,000 named boards, bytes", "1,000 blank ones", *sizes, 1.5)


def league_rows() -> Iterator[Row]:
    for week in range(_ROUNDS):
        layout = load("domidice-easy" if week % 2 else "dicolumns")
        sheet, chance = built(layout, dice=week, names=["Nobody"]), random.Random(week)
        Path(f"year/{week}").mkdir(parents=True)
        for pupil in range(_PUPILS):
            game = legal_game(layout, week, chance) | {"name": f"Pupil {pupil}"}
            fill(sheet, f"year/{week}/{pupil}.pdf", {f"b1.{k}": v for k, v in game.items()})
    month = " ".join(f"year/{week}" for week in range(_FEW_ROUNDS))
    lines = ("league year", f"league {month}", "league year --jobs 1")
    year, few, alone = race(*map(rollsheet, lines), runs=3)
    work, cores = f"A league of {_ROUNDS} rounds of {_PUPILS} files", os.cpu_count() or 1
    yield from tenfold(work, year, few)
    most = round(0.2 + 1 / cores, 2)
    yield ratio(f"{work}, on {cores} cores", "`--jobs 1`", year.wall, alone.wall, most)
