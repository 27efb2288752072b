"""A shape once it is on a grid."""

from dataclasses import dataclass, field

from rollsheet.playing.grid import Cell

Dimensions = tuple[int, int]  # columns, rows


@dataclass(frozen=True)
class GridShape:
    columns: int
    rows: int
    inside: tuple[Cell, ...]
    notes: list[str] = field(default_factory=list)
    crossings: tuple[Cell, ...] = ()  # where a corridor may pass from one letter to the next
