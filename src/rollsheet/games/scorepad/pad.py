"""A pad's rows: their keys in a layout, and how they stand on the pad, repeated and parsed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import Field

from rollsheet.games.scorepad.formula.parse import FormulaError, parse
from rollsheet.games.scorepad.formula.tree import Rows, Tree
from rollsheet.games.scorepad.formula.two_meanings import two_meanings
from rollsheet.layout.keys import AnyCase, Table, Words
from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.wording.phrases import shown

MOST_ROWS = 60
MOST_IN_A_BOX = 999_999

_LONGEST_ID = 40
_LONGEST_FORMULA = 500
_MOST_VALUES = 100
_ID = re.compile("[a-z_][a-z0-9_]*")  # it becomes part of a field's name
# A key, what it makes of a row, and the keys that such a row can't have.
_CLASHES = [
    ("heading", "a heading", ("id", "label", "values", "min", "max", "repeat", "formula")),
    ("formula", "a row with a formula", ("values", "min", "max", "repeat")),
    ("values", "a row with a list of values", ("min", "max")),
]

Number = Annotated[int, Field(ge=-MOST_IN_A_BOX, le=MOST_IN_A_BOX)]


class Row(Table):
    """A heading, a row of boxes, or a row that a formula works out."""

    heading: Words | None = None
    id: Annotated[str | None, AnyCase] = Field(None, max_length=_LONGEST_ID)
    label: Words | None = None
    hint: Words | None = None
    values: list[Number] | None = Field(None, min_length=1, max_length=_MOST_VALUES)
    min: Number | None = None
    max: Number | None = None
    repeat: int | None = Field(None, ge=1, le=MOST_ROWS)
    formula: str | None = Field(None, max_length=_LONGEST_FORMULA)


def faults_of(row: Row, index: int) -> Iterator[Finding]:
    """Find what is wrong with a row by itself. `index` is its place in the layout."""
    for key, kind, others in _CLASHES:
        clashing = [other for other in others if getattr(row, other) is not None]
        if getattr(row, key) is not None and clashing:
            remedy = "Remove one of the two"
            if key == "heading":  # most likely, a line is missing
                remedy = "Remove it, or start a new row with [[rows]] above it"
            problem = f"{kind} can't also have {clashing[0]}."
            yield Finding(
                f"{problem} {remedy}.",
                (index, clashing[0]),
                on_page=f"{problem} Remove one of the two.",
            )
            return
    if row.min is not None and row.max is not None and row.min > row.max:
        yield Finding(
            f"min is {row.min:,}, which is more than max, {row.max:,}. Swap them.",
            (index, "min"),
            on_page=f"this is more than the most, {row.max:,}. Swap them.",
        )
    if row.id is not None and not _ID.fullmatch(row.id):
        plain = re.sub("[^a-z0-9]+", "_", row.id).strip("_")
        example = plain if _ID.fullmatch(plain) else "full_house"
        yield Finding(
            f'the id "{shown(row.id)}" can have only the letters a to z, digits and _, and no '
            f"digit first. Use one like {example}; the label can be any text.",
            (index, "id"),
        )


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
