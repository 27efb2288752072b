"""Small changes to a drawing that dominoes don't fit. Each is tiled before it is offered."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rollsheet.games.domidice.advice.flaws import find_flaws
from rollsheet.games.domidice.maze.model import thick_spot
from rollsheet.games.domidice.maze.notation import CORRIDOR, drawn_rows, write_grid
from rollsheet.games.domidice.maze.parse import ParsedMap, parse_map
from rollsheet.layout.picture import NOTHING, characters
from rollsheet.playing.grid import Cell, all_cells, pieces

_MARKS = {"S": "START", "F": "FINISH"}
_SPACES_TILED = 12_000  # in all, so that a large drawing gets fewer tries
_KINDS, _TRIES_OF_A_KIND = 3, 24  # at each step

Spaces = dict[Cell, str]  # each space of the grid, with its character


class Repair(NamedTuple):
    drawing: str
    steps: list[str]  # such as "erase the space at row 2, column 3"


class _Change(NamedTuple):
    words: str
    spaces: Spaces


def fit_dominoes(drawing: str) -> Repair | None:
    """Look for a few small changes that leave no space over, and bring no new fault."""
    rows = drawn_rows(drawing)
    spaces = dict.fromkeys(all_cells(len(rows[0]), len(rows)), NOTHING) | dict(characters(rows))
    parsed, steps = parse_map(drawing), []
    if not parsed.left_over:
        return None
    corridors = list(spaces.values()).count(CORRIDOR)
    tries_in_all = _SPACES_TILED // corridors
    tries = min(tries_in_all // (len(parsed.left_over) * _KINDS), _TRIES_OF_A_KIND)
    while parsed.left_over:
        change = _best_change(spaces, parsed, tries)
        if change is None:
            return None
        spaces |= change.spaces
        steps.append(change.words)
        parsed = parse_map(_written(spaces))
    return Repair(_written(spaces), steps)


def _best_change(spaces: Spaces, before: ParsedMap, tries: int) -> _Change | None:
    """Pick the change that leaves the fewest spaces over, and then the fewest flaws."""
    near = sorted(spaces, key=lambda cell: _distance(cell, before.left_over[0]))
    helpful: dict[tuple[bool, int, int], _Change] = {}  # the first change of each rank
    # The order settles ties: the first kind leaves the drawing's look alone, and the last cuts it.
    for kind in (_moved_marks, _painted_spaces, _erased_spaces):
        for change in islice(kind(spaces, near), tries):
            changed = spaces | change.spaces
            after = parse_map(_written(changed))
            helps = len(after.left_over) < len(before.left_over)
            if helps and _breaks_nothing(spaces, before, changed, after):
                is_cut = kind is _erased_spaces
                rank = is_cut, len(after.left_over), len(find_flaws(after.maze))
                helpful.setdefault(rank, change)
    return helpful[min(helpful)] if helpful else None


def _breaks_nothing(old: Spaces, before: ParsedMap, new: Spaces, after: ParsedMap) -> bool:
    corridors = {cell for cell, character in new.items() if character == CORRIDOR}
    if len(_parts(new)) > len(_parts(old)) or thick_spot(corridors):
        return False
    allowed = len(before.faults) - len(before.left_over)
    # That there is no way through is told only once every other fault is gone.
    is_joined = any({"S", "F"} <= {old[cell] for cell in part} for part in _parts(old))
    if not allowed and not is_joined and not after.left_over:
        allowed = 1
    return len(after.faults) - len(after.left_over) <= allowed


def _moved_marks(spaces: Spaces, near: list[Cell]) -> Iterator[_Change]:
    for mark in (cell for cell in near if spaces[cell] in _MARKS):
        for cell in mark.around():
            is_free = spaces.get(cell) == NOTHING and _touched(spaces, cell) == [mark]
            if is_free or spaces.get(cell) == CORRIDOR:
                words = f"move {_MARKS[spaces[mark]]} to {cell.place}"
                yield _Change(words, {mark: CORRIDOR, cell: spaces[mark]})


def _painted_spaces(spaces: Spaces, near: list[Cell]) -> Iterator[_Change]:
    for cell in near:
        # On a checkerboard, only a space of the other color can pair with the one left over.
        if spaces[cell] == NOTHING and _distance(cell, near[0]) % 2:
            touched = _touched(spaces, cell)
            if len(touched) == 1 and spaces[touched[0]] == CORRIDOR:
                yield _Change(f"paint the space at {cell.place}", {cell: CORRIDOR})


def _erased_spaces(spaces: Spaces, near: list[Cell]) -> Iterator[_Change]:
    for cell in near:
        if spaces[cell] == CORRIDOR:
            yield _Change(f"erase the space at {cell.place}", {cell: NOTHING})


def _touched(spaces: Spaces, cell: Cell) -> list[Cell]:
    return [other for other in cell.around() if spaces.get(other, NOTHING) != NOTHING]


def _parts(spaces: Spaces) -> list[list[Cell]]:
    return pieces(cell for cell, character in spaces.items() if character != NOTHING)


def _distance(one: Cell, other: Cell) -> int:
    return abs(one.row - other.row) + abs(one.column - other.column)


def _written(spaces: Spaces) -> str:
    last = max(spaces)
    return write_grid(spaces, last.column + 1, last.row + 1)
