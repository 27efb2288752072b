"""Named boards against blank ones, and large leagues against small ones."""

import os
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Row, race, ratio, rollsheet, tenfold
from rollsheet import load
from tests.support.leagues import paper_round, write
from tests.support.legal_games import legal_game
from tests.support.pdfs import built, fill

_FIRST = ("Zoë", "José", "Łukasz", "Иван", "Anna", "Ben", "Maximiliane", "Mia")
_PUPILS, _ROUNDS, _FEW_ROUNDS = 30, 40, 4
_CROWD = 3000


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


def crowd_rows() -> Iterator[Row]:
    """Names that share a word are the most work to compare."""
    for kind in ("many last names", "one last name"):
        chance = random.Random(0)
        for players in (_CROWD, _CROWD // 10):
            names = [
                f"{_made_up(chance)} {'Lee' if kind == 'one last name' else _made_up(chance)}"
                for _ in range(players)
            ]
            for week in range(_FEW_ROUNDS):
                scores = {name: 50 * chance.randrange(13) for name in names}
                paper_round(f"{players}/{week}", scores)
        large, small = race(rollsheet(f"league {_CROWD}"), rollsheet(f"league {_CROWD // 10}"))
        work = f"A league of {_CROWD:,} players with {kind}, wall time"
        yield ratio(work, "A tenth as many", large.wall, small.wall, 11)


def _made_up(chance: random.Random) -> str:
    syllables = (chance.choice("bdfghklmnprstvz") + chance.choice("aeiou") for _ in range(3))
    return "".join(syllables).title()
