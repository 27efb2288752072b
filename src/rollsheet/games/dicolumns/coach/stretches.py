"""A board's scoring, restated so that a line that is only begun can be given a worth.

A stretch is some spaces in a straight line. It earns its points once they all hold one number.
The standard table is just 50 points for each stretch of three: a line of four holds two of them,
and a line of five holds three. Any table can be put so, though some stretches then cost points.
"""

from typing import NamedTuple

from rollsheet.games.dicolumns.layout import DiColumnsLayout, scoring_table
from rollsheet.games.dicolumns.rules import Table, lines, points


class Stretch(NamedTuple):
    spaces: list[str]
    is_upright: bool
    points: int


def stretches(layout: DiColumnsLayout) -> list[Stretch]:
    table, found = scoring_table(layout), []
    for line in lines(layout.board.columns, layout.board.rows):
        names, is_upright = [cell.name for cell in line], line[0].column == line[1].column
        for length in range(2, len(line) + 1):
            if earned := stretch_points(length, table):
                starts = range(len(line) - length + 1)
                found += [Stretch(names[at : at + length], is_upright, earned) for at in starts]
    return found


def stretch_points(length: int, table: Table) -> int:
    """Find what a line of this length scores beyond the shorter stretches that lie within it."""
    return points(length, table) - 2 * points(length - 1, table) + points(length - 2, table)
