"""What a box holds, what a column comes to, and who leads. play.js has the same."""

from collections.abc import Mapping, Sequence

from rollsheet.games.scorepad.formula.evaluate import Cell, evaluate
from rollsheet.games.scorepad.pad import Line
from rollsheet.playing.typed_numbers import is_cross, is_dash, number_in

TOO_LARGE = "#NUM!"  # as spreadsheets say it, in any language


def points_in(text: str) -> int | None:
    """A dash or an x is another way to write 0."""
    return 0 if is_dash(text) or is_cross(text) else number_in(text)


def cell_of(text: str, line: Line) -> Cell | None:
    """Read what was typed into a box. Give None if the line doesn't allow it."""
    if not text:
        return Cell(0)
    number = points_in(text)
    allowed = line.values or range(line.least, line.most + 1)
    if number is None or number not in allowed:
        return None
    return Cell(number, is_used=True)


def worked_out(lines: Sequence[Line], boxes: Mapping[str, Cell]) -> list[Cell]:
    """Work out one player's column from their boxes, which are given by id."""
    column: list[Cell] = []
    for line in lines:
        formula = line.formula
        column.append(boxes[line.id] if formula is None else Cell(evaluate(formula, column)))
    return column


def leaders(totals: Mapping[int, int | None], winner: str) -> list[int]:
    """List the players who have the best total. Nobody leads while a total is unknown."""
    known = [total for total in totals.values() if total is not None]
    if not known or len(known) < len(totals):
        return []
    best = max(known) if winner == "highest" else min(known)
    return [player for player, total in totals.items() if total == best]
