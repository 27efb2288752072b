"""Building DiColumns pages, against the obvious ReportLab script with as many fields."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import HERE, Command, Row, cost, race, ratio, rollsheet, tenfold
from tests.support.pdfs import built, reader, widgets

_BASELINE = "`baseline.py`, as many fields"


def rows() -> Iterator[Row]:
    fields = len(widgets(reader(built("dicolumns"))))

    def ours(pages: int) -> Command:
        return rollsheet(f"build dicolumns --boards {2 * pages} -o ours-{pages}.pdf")

    def theirs(pages: int) -> Command:
        return [sys.executable, str(HERE / "baseline.py"), str(pages), str(fields), "theirs.pdf"]

    one, baseline = race(ours(1), theirs(1), runs=21)
    yield ratio("One two-up DiColumns page, CPU time", _BASELINE, one.cpu, baseline.cpu, 3.5)
    hundred, baseline, thousand = race(ours(100), theirs(100), ours(1000))
    sizes = (Path(name).stat().st_size for name in ("ours-100.pdf", "theirs.pdf"))
    yield ratio("100 pages, CPU time", _BASELINE, hundred.cpu, baseline.cpu, 0.25)
    yield ratio("100 pages, bytes", _BASELINE, *sizes, 0.12)
    yield ratio("100 pages, memory", _BASELINE, hundred.memory, baseline.memory, 1)
    yield from tenfold("1,000 pages", thousand, hundred)


def largest_book_rows() -> Iterator[Row]:
    counts = (5000, 500)
    building = [cost(rollsheet(f"build domidice-4 --boards {n} -o {n}.pdf")) for n in counts]
    scoring = [cost(rollsheet(f"score {n}.pdf")) for n in counts]
    for work, (large, small), most in (
        ("`build domidice-4 --boards 5000`", building, 400),
        ("`score` of that file", scoring, 1000),
    ):
        megabytes = large.memory / 1024
        measured, is_met = f"{megabytes:.0f} MB", megabytes <= most
        yield Row(f"{work}, peak memory", "The target alone", measured, f"≤ {most:,} MB", is_met)
        yield from tenfold(work, large, small)
