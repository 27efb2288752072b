"""A layout's rows as they stand on the pad: repeated, with their ids, and with parsed formulas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollsheet.games.scorepad.formula.parse import FormulaError, parse
from rollsheet.games.scorepad.formula.tree import Rows, Tree
from rollsheet.games.scorepad.formula.two_meanings import two_meanings
from rollsheet.games.scorepad.row import MOST_IN_A_BOX, MOST_ROWS, Row, faults_of
from rollsheet.layout.messages import FaultsError, Finding


class Heading(NamedTuple):
    label: str
    hint: str


class Line(NamedTuple):
    """A row of the pad that has a value for each player."""

    id: str
    label: str
    hint: str
    source: int  # the index of its row in the layout
    place: int  # its index among the pad's lines
    formula: Tree | None
    least: int
    most: int
    values: tuple[int, ...]  # if only these are allowed

    @property
    def number(self) -> int:
        return self.place + 1

    def field(self, player: int) -> str:
        return f"p{player}_{self.id}"


class Pad(NamedTuple):
    printed: list[Heading | Line]
    lines: list[Line]
    total: Line | None  # the last with a formula, which decides the game


def pad_of(rows: Sequence[Row], refuses_two_meanings: bool = False) -> Pad:
    """Lay out the rows, or raise `FaultsError`. Each fault's key starts at a row's index."""
    _refuse_too_many(rows)
    faults = [fault for index, row in enumerate(rows) for fault in faults_of(row, index)]
    names = _name_rows(rows, faults)
    ids = _places_by_id(rows, names)
    labels = {name: rows[index].label or "" for index, name in names.items()}
    printed: list[Heading | Line] = []
    lines: list[Line] = []
    for index, row in enumerate(rows):
        if row.heading is not None:
            printed.append(Heading(row.heading, row.hint or ""))
            continue
        formula = None
        if row.formula is not None:
            try:
                formula = parse(row.formula, ids, labels, place=len(lines))
                fault = two_meanings(row.formula, formula) if refuses_two_meanings else None
            except FormulaError as error:
                fault = Finding(str(error), span=error.span)
            if fault:
                faults.append(replace(fault, key=(index, "formula")))
        new = list(_lines_of(row, names[index], index, len(lines), formula))
        printed += new
        lines += new
    if not faults and all(line.formula is not None for line in lines):
        faults.append(Finding("no row has boxes to write in. Add one with only a label."))
    if faults:
        raise FaultsError(faults)
    computed = [line for line in lines if line.formula is not None]
    return Pad(printed, lines, computed[-1] if computed else None)


def _refuse_too_many(rows: Sequence[Row]) -> None:
    counts = [row.repeat or 1 for row in rows]
    if sum(counts) > MOST_ROWS:
        key = (counts.index(max(counts)), "repeat") if max(counts) > 1 else ()
        message = (
            f"with its repeats and headings, this pad has {sum(counts):,} rows; the limit is "
            f"{MOST_ROWS}. Remove some, or repeat them less."
        )
        raise FaultsError([Finding(message, key)])


def _numbered_ids(name: str, row: Row) -> list[str]:
    """List the ids of a repeated row's lines. A row that is not repeated has none."""
    return [f"{name}{number}" for number in range(1, (row.repeat or 0) + 1)]


def _name_rows(rows: Sequence[Row], faults: list[Finding]) -> dict[int, str]:
    """Give each row's id by its index, and add any clash to `faults`. editor/ids.js agrees."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    # Ids that were given come first, so that a layout is never refused for one that is made up.
    for index in sorted(range(len(rows)), key=lambda n: (not rows[n].id, bool(rows[n].repeat))):
        row = rows[index]
        if row.heading is not None:
            continue
        name = row.id or f"row{index + 1}"
        while not row.id and taken.intersection([name, *_numbered_ids(name, row)]):
            name += "_"
        ids = [name, *_numbered_ids(name, row)]
        clashes = [row_id for row_id in ids if row_id in taken]
        if clashes:
            problem = f"two rows have the id {clashes[0]}"
            if clashes[0] != name:
                problem += ", as a repeated row's are numbered"
            faults.append(Finding(f"{problem}. Give this one another.", (index, "id")))
        taken.update(ids)
        names[index] = name
    return names


def _places_by_id(rows: Sequence[Row], names: dict[int, str]) -> dict[str, Rows]:
    """Work out which lines each id stands for in a formula."""
    ids: dict[str, Rows] = {}
    start = 0
    for index, name in sorted(names.items()):
        end = start + (rows[index].repeat or 1)
        ids.setdefault(name, Rows(start, end))
        for place, line_id in enumerate(_numbered_ids(name, rows[index]), start):
            ids.setdefault(line_id, Rows(place, place + 1))
        start = end
    return ids


def _lines_of(row: Row, name: str, index: int, place: int, formula: Tree | None) -> Iterator[Line]:
    values = tuple(sorted(set(row.values or ())))
    least = -MOST_IN_A_BOX if row.min is None else row.min
    most = MOST_IN_A_BOX if row.max is None else row.max
    if values:
        least, most = values[0], values[-1]
    for offset, line_id in enumerate(_numbered_ids(name, row) or [name]):
        label = (row.label or "").replace("{n}", str(offset + 1))
        hint = (row.hint or "").replace("{n}", str(offset + 1))
        yield Line(line_id, label, hint, index, place + offset, formula, least, most, values)
