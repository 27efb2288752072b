"""The rules of DiColumns."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from rollsheet.playing.grid import Cell, all_cells

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))

Table = Mapping[int, int]  # points by the length of a line


@dataclass(frozen=True)
class Run:
    """Equal numbers in an unbroken straight line."""

    length: int
    value: int
    points: int
    cells: list[str]


def lines(columns: int, rows: int) -> list[list[Cell]]:
    """List every row, column and diagonal of two spaces or more, from edge to edge."""
    cells = all_cells(columns, rows)
    inside = set(cells)
    found = []
    for down, across in _DIRECTIONS:
        for first in cells:
            if first.step(-down, -across) not in inside:
                ray = (first.step(down * n, across * n) for n in range(max(columns, rows)))
                found.append([cell for cell in ray if cell in inside])
    return [line for line in found if len(line) > 1]


def scores_as(length: int, table: Table) -> int | None:
    """Find the longest length in the table that a line of this length reaches."""
    return max((listed for listed in table if listed <= length), default=None)


def points(length: int, table: Table) -> int:
    listed = scores_as(length, table)
    return 0 if listed is None else table[listed]


def runs(written: Mapping[Cell, int], columns: int, rows: int, table: Table) -> list[Run]:
    """Find the lines that score, longest first. Each counts once, at its full length."""
    found = []
    for line in lines(columns, rows):
        for value, group in groupby(line, key=written.get):
            cells = [cell.name for cell in group]
            if value is not None and scores_as(len(cells), table):
                found.append(Run(len(cells), value, points(len(cells), table), cells))
    return sorted(found, key=lambda run: -run.length)


def counts(scored: Iterable[Run], table: Table) -> dict[int, int]:
    """Count the lines that go into each row of the scoring table."""
    rows = [scores_as(run.length, table) for run in scored]
    return {length: rows.count(length) for length in table}


def is_supported(cell: Cell, filled: Collection[Cell], rows: int) -> bool:
    return cell.row == rows - 1 or cell.step(1, 0) in filled


def open_spaces(filled: Collection[Cell], columns: int, rows: int) -> list[Cell]:
    """List the spaces where the next number may go."""
    empty = (cell for cell in all_cells(columns, rows) if cell not in filled)
    return [cell for cell in empty if is_supported(cell, filled, rows)]
