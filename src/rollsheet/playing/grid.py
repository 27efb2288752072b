"""Spaces on a square grid."""

from collections.abc import Iterable
from typing import NamedTuple


class Cell(NamedTuple):
    """A space, counted from 0 at the top left. People and field names count from 1."""

    row: int
    column: int

    @classmethod
    def named(cls, name: str) -> "Cell":
        row, column = name[1:].split("c")
        return cls(int(row) - 1, int(column) - 1)

    @property
    def name(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"

    @property
    def place(self) -> str:
        return f"row {self.row + 1}, column {self.column + 1}"

    @property
    def from_one(self) -> dict[str, int]:
        """Give the values for a message's {row} and {column}."""
        return {"row": self.row + 1, "column": self.column + 1}

    def step(self, down: int, across: int) -> "Cell":
        return Cell(self.row + down, self.column + across)

    def around(self) -> tuple["Cell", ...]:
        """List the four spaces that share an edge with this one."""
        row, column = self
        return (
            Cell(row - 1, column),
            Cell(row, column - 1),
            Cell(row, column + 1),
            Cell(row + 1, column),
        )


def cell_names(cells: Iterable[Cell]) -> list[str]:
    return [cell.name for cell in cells]


def all_cells(columns: int, rows: int) -> list[Cell]:
    return [Cell(row, column) for row in range(rows) for column in range(columns)]


def pieces(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Split the cells into groups that are joined by edges, the largest first."""
    unseen = set(cells)
    found = []
    for first in sorted(unseen):
        if first not in unseen:
            continue
        unseen.remove(first)
        piece = [first]
        for cell in piece:  # the list grows as it is walked
            reached = [other for other in cell.around() if other in unseen]
            unseen.difference_update(reached)
            piece += reached
        found.append(piece)
    return sorted(found, key=len, reverse=True)
