"""How wide the numbers in a pad's cells can get."""

import math
from collections.abc import Hashable
from functools import lru_cache

from rollsheet.formulas.bounds import NOTHING, Bounds, bounds_of
from rollsheet.pads.pad import Cell, Pad

_LIKELY_DIGITS = 4
# In ems of the fields' font.
_DIGIT, _MINUS, _POINT, _LETTER = 0.556, 0.333, 0.278, 0.75


@lru_cache(maxsize=32)
def widest_entries(pad: Pad) -> list[float]:
    """Measure each cell's widest entry in ems. Cells that stand in a column get the same."""
    bounds = bounds_of_cells(pad)
    widest: dict[Hashable, float] = {}
    for cell in pad.cells:
        kind = _kind(pad, cell)
        widest[kind] = max(widest.get(kind, 0), _widest_entry(cell, bounds[cell.place]))
    return [widest[_kind(pad, cell)] for cell in pad.cells]


def likely_entry(pad: Pad, cell: Cell) -> float:
    """Measure in ems what a cell must have room for. One without limits seldom gets more."""
    return min(widest_entries(pad)[cell.place], _DIGIT * (_LIKELY_DIGITS + cell.decimals))


def bounds_of_cells(pad: Pad) -> dict[int, Bounds]:
    """Bound the number in each cell, by its place. A blank is 0."""
    bounds: dict[int, Bounds] = {}
    for cell in pad.order:
        if cell.is_left_out:
            own = NOTHING
        elif cell.formula is not None:
            own = bounds_of(cell.formula, bounds)
        else:
            own = Bounds(math.floor(cell.least), math.ceil(cell.most))
            for worth in cell.symbols.values():
                own = own.joined(bounds_of(worth, bounds))
        if cell.carries is not None:
            own = own.joined(bounds[cell.carries])
        bounds[cell.place] = own.joined(NOTHING)
    return bounds


def _kind(pad: Pad, cell: Cell) -> Hashable:
    is_plain_box = cell.is_box and not cell.is_tick and not pad.lines[cell.line].has_parts
    return "plain boxes" if is_plain_box else cell.key


def _widest_entry(cell: Cell, bounds: Bounds) -> float:
    if cell.is_tick:
        return _LETTER
    if cell.is_box:  # a symbol is shown as itself, whatever it is worth
        bounds = Bounds(math.floor(cell.least), math.ceil(cell.most))
    number = max(map(_width_in_ems, bounds))
    if cell.decimals:
        number += _POINT + _DIGIT * cell.decimals
    return max([number, *(len(sign) * _LETTER for sign in cell.symbols)])


def _width_in_ems(number: int) -> float:
    digits = _DIGIT * len(str(abs(number)))
    return digits + _MINUS if number < 0 else digits
