"""A figure that is typed in # signs, as the built-in ones are. It is scaled without Pillow."""

import math
from pathlib import Path

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.maze.notation import cells_inside, read_mask
from rollsheet.games.domidice.shapes.grid_shape import (
    INSIDE,
    Dimensions,
    blank_shape,
    centered,
    scale_to_fit,
    scaled_size,
)
from rollsheet.layout.decode import decode
from rollsheet.layout.messages import FaultsError, LayoutError
from rollsheet.layout.picture import trimmed
from rollsheet.playing.grid import Cell, all_cells, pieces

# Weights are whole numbers that add up to about this. The arithmetic is that of Pillow's box and
# bilinear filters down to its rounding, as another space in a shape gives a seed another maze.
_WHOLE = 2**22

_Levels = list[list[int]]


class TypedFigure:
    def __init__(self, data: bytes, path: Path) -> None:
        rows = _read_rows(data, path)
        found = pieces(cells_inside("\n".join(rows)))
        if not found:
            raise blank_shape(path)
        self.piece_count = len(found)
        self._as_typed, self._typed_size = found[0], (len(rows[0]), len(rows))
        self._levels = _cropped_levels(set(found[0]))
        self.size = len(self._levels[0]), len(self._levels)
        # It keeps its margins at its own size, unless they held a dropped piece.
        self.usual_size = self._typed_size if self.piece_count == 1 else self.size

    def cells_on(self, grid: Dimensions) -> list[Cell]:
        if grid == self._typed_size and self.piece_count == 1:
            return self._as_typed
        scale = scale_to_fit(self.size, grid)
        columns, rows = size = scaled_size(self.size, scale)
        widened = _resized_rows(self._levels, columns, scale)
        levels = _turned(_resized_rows(_turned(widened), rows, scale))
        inside = [cell for cell in all_cells(*size) if levels[cell.row][cell.column] > INSIDE / 2]
        return centered(inside, size, grid)


def _read_rows(data: bytes, path: Path) -> list[str]:
    if len(data) > limits.LAYOUT_BYTES:
        raise RollsheetError(f"{path}: this file is over 1 MB, the limit for a typed shape.")
    text = decode(data, str(path))
    try:
        return read_mask(text)
    except FaultsError as error:
        margin, first = trimmed(text), error.faults[0]
        row, column = first.cell or (0, 0)
        finding = first.at(margin.top + row + 1, margin.indent + column + 1)
        raise LayoutError(str(path), [finding]) from None


def _cropped_levels(cells: set[Cell]) -> _Levels:
    rows, columns = [cell.row for cell in cells], [cell.column for cell in cells]
    across = range(min(columns), max(columns) + 1)
    down = range(min(rows), max(rows) + 1)
    return [[INSIDE if (row, column) in cells else 0 for column in across] for row in down]


def _turned(levels: _Levels) -> _Levels:
    return [list(column) for column in zip(*levels, strict=True)]


def _resized_rows(levels: _Levels, length: int, scale: float) -> _Levels:
    blends = [_weights(place, len(levels[0]), length, scale) for place in range(length)]
    return [[_blended(row, weights) for weights in blends] for row in levels]


def _weights(place: int, old_length: int, length: int, scale: float) -> dict[int, int]:
    """Tell how much each space of an old row counts toward this place in the new row."""
    step = old_length / length
    middle = (place + 0.5) * step
    offsets = {old: old - middle + 0.5 for old in range(old_length)}
    if scale < 1:  # The spaces whose middles it covers count alike.
        covered = range(int(middle - step / 2 + 0.5), int(middle + step / 2 + 0.5))
        shares = {old: 1.0 for old in covered if -0.5 < offsets[old] * (1 / step) <= 0.5}
    else:  # The two nearest spaces count, and the nearer one counts more.
        shares = {old: 1 - abs(offset) for old, offset in offsets.items() if abs(offset) < 1}
    total = math.fsum(shares.values())
    return {old: int(share / total * _WHOLE + 0.5) for old, share in shares.items()}


def _blended(row: list[int], weights: dict[int, int]) -> int:
    return (sum(row[old] * weight for old, weight in weights.items()) + _WHOLE // 2) // _WHOLE
