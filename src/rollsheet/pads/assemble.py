"""From a layout's rows to its pad, or to all that is wrong with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from pydantic import TypeAdapter

from rollsheet.formulas.evaluate import can_hold, constant_of
from rollsheet.formulas.scope import NO_NAMES, Names
from rollsheet.formulas.tree import Call, Tree, places_in, uses
from rollsheet.layout.messages import FaultsError, Finding, Key
from rollsheet.pads.formula_reader import FormulaReader
from rollsheet.pads.ids import Ids, PadScope, Series
from rollsheet.pads.pad import Cell, Check, Heading, Line, Pad
from rollsheet.pads.rows import MOST_IN_A_BOX, MOST_ROWS, Part, Row, exact, faults_of, rounds_of

MOST_CELLS = 200  # for each player

_ROWS = TypeAdapter(list[Row])


def assemble(
    rows: Sequence[Row],
    ends: str | None = None,
    tiebreak: Sequence[str] = (),
    is_played: bool = False,
    names: Names = NO_NAMES,
) -> Pad:
    """Lay out the rows, or raise `FaultsError`.

    A fault's key starts at a row's index, or else at "ends" or "tiebreak". A sheet that is played
    already is taken as it is, so its formulas mean what they did on screen. `names` has what
    a game with more than rows lets them name.
    """
    _refuse_too_many(rows)
    as_json = _ROWS.dump_json(list(rows), exclude_none=True)
    return _assembled(_Rows(as_json, rows), ends, tuple(tiebreak), is_played, names)


@dataclass(frozen=True)
class _Rows:
    """Lets a cache find rows, which have no hash of their own."""

    as_json: bytes
    rows: Sequence[Row] = field(compare=False)


@lru_cache(maxsize=32)
def _assembled(
    rows: _Rows, ends: str | None, tiebreak: tuple[str, ...], is_played: bool, names: Names
) -> Pad:
    """One build, or one edit, asks for the same pad many times."""
    return _Assembly(rows.rows, is_played, names).pad(ends, tiebreak)


def _refuse_too_many(rows: Sequence[Row]) -> None:
    counts = [row.repeat or 1 for row in rows]
    cells = [(row.repeat or 1) * len(row.parts or [row]) for row in rows if row.heading is None]
    if sum(counts) > MOST_ROWS:
        message = (
            f"with its repeats and headings, this pad has {sum(counts):,} rows; the limit is "
            f"{MOST_ROWS}. Remove some, or repeat them less."
        )
    elif sum(cells) > MOST_CELLS:
        message = (
            f"with its repeats and parts, this pad has {sum(cells):,} boxes and results for each "
            f"player; the limit is {MOST_CELLS}. Remove some, or repeat them less."
        )
    else:
        return
    key = (counts.index(max(counts)), "repeat") if max(counts) > 1 else ()
    raise FaultsError([Finding(message, key)])


class _Assembly:
    def __init__(self, rows: Sequence[Row], is_played: bool, names: Names) -> None:
        self._rows, self._ids = rows, Ids(rows, names)
        self._stands_alone = names is NO_NAMES
        self._reader = FormulaReader(self._ids, is_played)

    def pad(self, ends: str | None, tiebreak: Sequence[str]) -> Pad:
        self._note_faults_of_keys()
        cells: list[Cell] = []
        checks: list[Check] = []
        for line, (index, round) in enumerate(self._lines()):
            in_line = [each for each in self._ids.series if each.row == index]
            cells += [self._cell(each, round, line) for each in in_line]
            checks += self._checks(in_line, round, line)
        whole = PadScope(self._ids)
        ending = self._reader.read(ends, ("ends",), whole)
        tiebreaks = [
            self._reader.read(text, ("tiebreak", n), whole) for n, text in enumerate(tiebreak)
        ]
        self._reader.raise_faults()

        order = self._reader.in_order(cells)
        cells = [_with_constant(cell) for cell in self._reader.with_decimals(cells, order)]
        has_boxes = any(cell.is_box and cell.has_field and not cell.is_shared for cell in cells)
        if self._stands_alone and not has_boxes:
            problem = "no row has boxes for each player to write in."
            self._reader.note((), f"{problem} Add one with only a label.")
        self._reader.raise_faults()

        printed = list(self._printed(cells))
        results = [cell for cell in cells if not cell.is_box and cell.has_field]
        totals = [cell for cell in results if cell.round is None and not cell.is_shared]
        return Pad(
            printed=printed,
            lines=[line for line in printed if isinstance(line, Line)],
            cells=cells,
            order=[cells[place] for place in order],
            checks=list(_on_fields(checks, cells)),
            total=totals[-1] if totals else None,
            ends=ending,
            tiebreaks=[tree for tree in tiebreaks if tree is not None],
            stands_alone=self._stands_alone,
        )

    def _lines(self) -> list[tuple[int, int | None]]:
        """List the index of each line's row, and its round."""
        rows = [(index, row) for index, row in enumerate(self._rows) if row.heading is None]
        return [(index, round) for index, row in rows for round in rounds_of(row)]

    def _note_faults_of_keys(self) -> None:
        for index, row in enumerate(self._rows):
            tables: dict[Key, Row | Part] = {(index,): row}
            tables |= {(index, "parts", n): part for n, part in enumerate(row.parts or [])}
            for key, keys in tables.items():
                for fault in faults_of(keys):
                    self._reader.note((*key, *fault.key), fault)
                if keys.takes is not None and not self._stands_alone:
                    problem = "in a custom game, a roll is written in an area, and not in a row."
                    self._reader.note((*key, "takes"), f"{problem} Move takes to an area.")
        for fault in self._ids.faults:
            self._reader.note(fault.key, fault)

    def _cell(self, series: Series, round: int | None, line: int) -> Cell:
        keys, key, row = series.keys, series.key, self._rows[series.row]
        scope, is_exact = PadScope(self._ids, series.row, round), keys.decimals is not None

        def read(text: str | None, key: Key, is_exact: bool = False) -> Tree | None:
            tree = self._reader.read(text, key, scope, is_exact)
            if tree is not None and keys.shared and self._reader.differs_by_player(tree):
                self._reader.note(
                    key,
                    "this is not the same for every player, so what is shared can't use it. "
                    "Name only shared rows, or write max(everyone(...)).",
                )
            return tree

        formula = read(keys.formula, (*key, "formula"), is_exact)
        tests = [read(keys.only_if, (*key, "only_if"))]
        if keys is not row:
            tests.append(read(row.only_if, (series.row, "only_if")))
        only_if = _all_of([test for test in tests if test is not None])
        symbols = {}
        for sign, worth in (keys.symbols or {}).items():
            text = worth if isinstance(worth, str) else f"{worth:f}"
            tree = read(text, (*key, "symbols", sign), is_exact)
            symbols[sign] = Fraction(0) if tree is None else tree
        values = tuple(sorted(set(map(exact, keys.values or ()))))
        least = exact(-MOST_IN_A_BOX if keys.min is None else keys.min)
        most = exact(MOST_IN_A_BOX if keys.max is None else keys.max)
        if values:
            least, most = values[0], values[-1]
        elif keys.tick:
            least, most = Fraction(0), Fraction(1)
        is_part = keys is not row
        before = None if round is None else series.places.get(round - 1)
        is_running = formula is not None and before in set(places_in(formula))
        return Cell(
            id=series.id_in(round),
            place=series.places[round],
            line=line,
            part=series.part,
            key=key,
            round=round,
            label=_numbered(_label_of(keys), round) if is_part else "",
            hint=_numbered(keys.hint, round) if is_part else "",
            color=(keys.color or "") if is_part else "",
            formula=formula,
            only_if=only_if,
            least=least,
            most=most,
            values=values,
            symbols=symbols,
            decimals=keys.decimals or 0,
            is_tick=bool(keys.tick),
            may_stay_blank=bool(keys.tick or keys.optional),
            is_shared=bool(keys.shared),
            is_left_out=only_if is not None and not can_hold(only_if),
            carries=before if is_running else None,
            printed=None,
        )

    def _checks(self, in_line: list[Series], round: int | None, line: int) -> Iterator[Check]:
        index = in_line[0].row
        scope = PadScope(self._ids, index, round, sees_all=True)
        about = [(each.key, each.keys, [each]) for each in in_line]
        if self._rows[index].parts:
            about.append(((index,), self._rows[index], in_line))
        for key, keys, series in about:
            test = self._reader.read(keys.check, (*key, "check"), scope)
            if test is None:
                continue
            named = [self._ids.at[place].keys for place in places_in(test)]
            names_an_optional = any(each.tick or each.optional for each in named)
            yield Check(
                test,
                key,
                _numbered(keys.check_message, round),
                line,
                places=tuple(each.places[round] for each in series),
                is_for_all=not self._reader.differs_by_player(test),
                waits_for_its_line=names_an_optional or uses(test, "count", "last"),
            )

    def _printed(self, cells: list[Cell]) -> Iterator[Heading | Line]:
        by_line = groupby(cells, key=lambda cell: cell.line)
        for index, row in enumerate(self._rows):
            if row.heading is not None:
                yield Heading(row.heading, row.hint or "", row.color or "")
                continue
            for round, (line, its_cells) in zip(rounds_of(row), by_line, strict=False):
                yield Line(
                    label=_numbered(row.label, round),
                    hint=_numbered(row.hint, round),
                    color=row.color or "",
                    source=index,
                    number=line + 1,
                    round=round,
                    has_parts=row.parts is not None,
                    cells=tuple(cell for cell in its_cells if not cell.is_left_out),
                )


def _with_constant(cell: Cell) -> Cell:
    if cell.formula is None or cell.only_if is not None or not cell.is_shared:
        return cell
    return replace(cell, printed=constant_of(cell.formula, cell.decimals))


def _on_fields(checks: list[Check], cells: list[Cell]) -> Iterator[Check]:
    """Point each check at fields. That of a printed number is about the fields that it names."""
    for check in checks:
        places = list(check.places)
        if all(cells[place].printed is not None for place in places):
            places = sorted(set(places_in(check.test)))
        if with_fields := tuple(place for place in places if cells[place].has_field):
            yield check._replace(places=with_fields)


def _all_of(tests: list[Tree]) -> Tree | None:
    if len(tests) > 1:
        return Call("and", tuple(tests))
    return tests[0] if tests else None


def _label_of(part: Row | Part) -> str:
    """A part goes by its id, unless it has a label."""
    return (part.id or "").replace("_", " ").capitalize() if part.label is None else part.label


def _numbered(text: str | None, round: int | None) -> str:
    return (text or "").replace("{n}", str(1 if round is None else round))
