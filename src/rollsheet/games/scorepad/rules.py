"""What a box holds, what a column comes to, and who leads. play.js has the same."""

import re
from collections.abc import Mapping, Sequence

from rollsheet.games.scorepad.formula.evaluate import Cell, evaluate
from rollsheet.games.scorepad.formula.tokens import narrowed
from rollsheet.games.scorepad.pad import Line

TOO_LARGE = "#NUM!"  # as spreadsheets say it, in any language

_CROSSED_OUT = set("-−–—xX×хХ")  # the last two are Cyrillic
_NUMBER = re.compile(
    r"([-−–—+]?) *(?:(\d{1,9})(?:[.,]0{0,2})?|(\d{1,3}(?:[,. \xa0\u202f]\d{3}){1,2}))",
    re.ASCII,  # as in the script, which knows no other digits
)


def number_in(text: str) -> int | None:
    """People write +5, 3.0 and 1,200, and a dash or an x for a box that they give up."""
    text = narrowed(text.strip())
    if text in _CROSSED_OUT:
        return 0
    if not (found := _NUMBER.fullmatch(text)):
        return None
    digits = int(re.sub(r"\D", "", found[2] or found[3]))
    return digits if found[1] in ("", "+") else -digits


def cell_of(text: str, line: Line) -> Cell | None:
    """None if the row doesn't allow it. Any box can be crossed out."""
    if not text:
        return Cell(0)
    number = number_in(text)
    is_crossed_out = number == 0 and not re.search(r"\d", text)
    if number is None or not (is_crossed_out or line.allows(number)):
        return None
    return Cell(number, is_used=True)


def worked_out(lines: Sequence[Line], boxes: Mapping[str, Cell]) -> list[Cell]:
    """One player's column, given their boxes by id."""
    column: list[Cell] = []
    for line in lines:
        formula = line.formula
        column.append(boxes[line.id] if formula is None else Cell(evaluate(formula, column)))
    return column


def leaders(totals: Mapping[int, int | None], winner: str) -> list[int]:
    """Of these players. Nobody leads while a total is unknown."""
    known = [total for total in totals.values() if total is not None]
    if not known or len(known) < len(totals):
        return []
    best = max(known) if winner == "highest" else min(known)
    return [player for player, total in totals.items() if total == best]
