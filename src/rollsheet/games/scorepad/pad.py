"""A layout's rows as they stand on the pad: repeated, with their ids, and with parsed formulas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollsheet.games.scorepad.formula.parse import parse
from rollsheet.games.scorepad.formula.tokens import FormulaError
from rollsheet.games.scorepad.formula.tree import Rows, Tree
from rollsheet.games.scorepad.formula.two_meanings import two_meanings
from rollsheet.games.scorepad.row import MOST_IN_A_BOX, MOST_ROWS, Row, faults_of
from rollsheet.layout.messages import FaultsError, Finding


class Heading(NamedTuple):
    label: str
    hint: str


class Line(NamedTuple):
    """A row with a value for each player."""

    id: str
    label: str
    hint: str
    source: int  # the index of its row in the layout
    number: int  # from the top of the pad, from 1, without the headings
    formula: Tree | None
    least: int
    most: int
    values: tuple[int, ...]  # if only these are allowed

    def field(self, player: int) -> str:
        return f"p{player}_{self.id}"

    def allows(self, number: int) -> bool:
        return number in self.values if self.values else self.least <= number <= self.most


class Pad(NamedTuple):
    printed: list[Heading | Line]
    lines: list[Line]
    total: Line | None  # the last with a formula, which decides the game


def pad_of(rows: Sequence[Row], refuses_two_meanings: bool = False) -> Pad:
    """Raises `FaultsError`, with keys that start at a row's index."""
    faults = [*_too_many(rows)]
    if faults:
        raise FaultsError(faults)
    faults += [fault for index, row in enumerate(rows) for fault in faults_of(row, index)]
    names = _names(rows, faults)
    ids = _ids(rows, names)
    labels = {name: rows[index].label or "" for index, name in names.items()}
    printed: list[Heading | Line] = []
    lines: list[Line] = []
    for index, row in enumerate(rows):
        if row.heading is not None:
            printed.append(Heading(row.heading, row.hint or ""))
            continue
        formula = None
        try:
            if row.formula is not None:
                formula = parse(row.formula, ids, labels, len(lines))
                if refuses_two_meanings and (fault := two_meanings(row.formula, formula)):
                    faults.append(replace(fault, key=(index, "formula")))
        except FormulaError as error:
            faults.append(Finding(str(error), (index, "formula"), span=error.span))
        new = [*_repeated(row, names[index], index, len(lines), formula)]
        printed += new
        lines += new
    if not faults and all(line.formula is not None for line in lines):
        faults.append(Finding("no row has boxes to write in. Add one with only a label."))
    if faults:
        raise FaultsError(faults)
    computed = [line for line in lines if line.formula is not None]
    return Pad(printed, lines, computed[-1] if computed else None)


def sum_of(rows: Sequence[Row], lines: Sequence[Line]) -> str:
    """How a formula says the sum of these lines, which all come from one row."""
    if len(lines) == 1:
        return lines[0].id
    if len(lines) == rows[lines[0].source].repeat:
        return f"sum({lines[0].id.removesuffix('1')})"
    return f"sum({', '.join(line.id for line in lines)})"


def _too_many(rows: Sequence[Row]) -> Iterator[Finding]:
    counts = [row.repeat or 1 for row in rows]
    if sum(counts) > MOST_ROWS:
        fault = Finding(
            f"with its repeats and headings, this pad has {sum(counts):,} rows; the limit is "
            f"{MOST_ROWS}. Remove some, or repeat them less."
        )
        longest = counts.index(max(counts))
        yield replace(fault, key=(longest, "repeat")) if counts[longest] > 1 else fault


def _all_ids(name: str, row: Row) -> list[str]:
    return [name, *(f"{name}{n}" for n in range(1, (row.repeat or 0) + 1))]


def _names(rows: Sequence[Row], faults: list[Finding]) -> dict[int, str]:
    """Each row's id, by index. editor/ids.js gives the same."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    # One that was given comes first, so that a layout without ids is never refused for them.
    by_right = sorted(enumerate(rows), key=lambda pair: (not pair[1].id, bool(pair[1].repeat)))
    for index, row in by_right:
        if row.heading is not None:
            continue
        name = row.id or f"row{index + 1}"
        while not row.id and taken.intersection(_all_ids(name, row)):
            name += "_"
        if twice := next((each for each in _all_ids(name, row) if each in taken), None):
            problem = f"two rows have the id {twice}"
            problem += ", as a repeated row's are numbered" * (twice != name)
            faults.append(Finding(f"{problem}. Give this one another.", (index, "id")))
        taken.update(_all_ids(name, row))
        names[index] = name
    return names


def _ids(rows: Sequence[Row], names: dict[int, str]) -> dict[str, Rows]:
    """What each id stands for in a formula."""
    ids: dict[str, Rows] = {}
    start = 0
    for index, name in sorted(names.items()):
        end = start + (rows[index].repeat or 1)
        ids.setdefault(name, Rows(start, end))
        for place, each in enumerate(_all_ids(name, rows[index])[1:], start):
            ids.setdefault(each, Rows(place, place + 1))
        start = end
    return ids


def _repeated(row: Row, name: str, index: int, above: int, formula: Tree | None) -> Iterator[Line]:
    values = tuple(sorted(set(row.values or ())))
    least = -MOST_IN_A_BOX if row.min is None else row.min
    most = MOST_IN_A_BOX if row.max is None else row.max
    bounds = (values[0], values[-1]) if values else (least, most)
    for n, own in enumerate(_all_ids(name, row)[bool(row.repeat) :], 1):
        label, hint = ((text or "").replace("{n}", str(n)) for text in (row.label, row.hint))
        yield Line(own, label, hint, index, above + n, formula, *bounds, values)
