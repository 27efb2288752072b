"""The one table in a list: its headings, its columns of names, and whose each row is."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from rollsheet.lists.columns import (
    UnclearError,
    asked_for,
    samples,
    under_headings,
    without_headings,
)
from rollsheet.lists.headings import heading_row, with_second_row
from rollsheet.lists.people import Entry, Why, sorted_out
from rollsheet.lists.rows import Grid, Row, letter_of
from rollsheet.lists.words import is_a_remark, is_surely_a_heading
from rollsheet.wording.phrases import counted, listed, shown

# A name may follow a number, a bullet, or the apostrophe that keeps it from being run as a formula.
_BEFORE_A_NAME = re.compile(r"^(\d{1,4}[.)]|[-*•–☐]|\[[ x]\]) (?=[^\W\d])|^'(?=[=+\-@])")
_ADDRESS = re.compile(r" ?<[^<> ]+@[^<> ]+>$")  # as mail programs put it after a name
_FEWEST_IN_A_CLASS = 4  # one row above so many is more likely a form than the list
_MOST_QUOTED = 5  # more rows that are left out for one reason go by their numbers alone


class Table(NamedTuple):
    grid: Grid
    heading: Row | None
    columns: Sequence[int]  # of the names
    entries: Sequence[Entry]  # every row but the headings


def find_table(
    grid: Grid,
    wanted: Sequence[str] = (),
    is_a_table: bool = True,
    other_columns: Callable[[Row], Collection[int]] = lambda heading: (),
) -> Table:
    """Find the table in a grid, or raise `UnclearError`.

    `wanted` are the columns of the names, if someone chose them. `is_a_table` is false for typed
    text. Given the headings, `other_columns` tells which columns surely hold no names.
    """
    titles, heading, chosen = _top_of_the_table(grid.rows, wanted)
    below = [row for row in grid.rows if not heading or row.number > heading.number]
    end, is_sure = _end_of_the_table(heading, below) if heading else (len(below), True)
    if end == 1 and len(below) > _FEWEST_IN_A_CLASS and is_sure and not wanted:
        raise UnclearError("it is unclear which table has the names.", samples(below[end:]))
    rows = below[:end] if is_sure else below
    body = [row for row in rows if not heading or row.cells != heading.cells]
    if not body:
        chosen = []
    elif heading and not chosen:
        chosen = under_headings(heading, body, other_columns(heading))
    elif not chosen:
        chosen = without_headings(body, is_a_table)
    if body and not chosen:
        raise _unclear([heading, *body] if heading else body)
    entries = sorted_out([_entry(row, heading, chosen) for row in rows], heading, chosen)
    # Any past the end are under headings that may or may not start another table.
    unsure = [entry._replace(why_not=entry.why_not or Why.NEW_HEADINGS) for entry in entries[end:]]
    above = [Entry(row, _start_of(row), Why.TITLE) for row in titles]
    beyond = [Entry(row, _start_of(row), Why.OTHER_TABLE) for row in below[len(rows) :]]
    return Table(grid, heading, chosen, above + entries[:end] + unsure + beyond)


def _top_of_the_table(
    rows: Sequence[Row], wanted: Sequence[str]
) -> tuple[list[Row], Row | None, list[int]]:
    """Return the rows above the headings, the headings, and the columns that were asked for."""
    heading = heading_row(rows)
    top = heading.number if heading else 0
    rest = [row for row in rows if row.number > top]
    if heading and rest:
        heading = with_second_row(heading, rest[0])
    chosen: list[int] = []
    if wanted:
        found, chosen = asked_for(wanted, rows, heading)
        if found is not heading:
            heading = found
            top = found.number if found else 0
    return [row for row in rows if row.number < top], heading, chosen


def _unclear(rows: Sequence[Row]) -> UnclearError:
    columns = samples(rows)
    doubt = "which columns have the names"
    if len(columns) == 1:
        doubt = f'whether "{shown(_start_of(rows[0]))}" is a heading or a name'
    return UnclearError(f"it is unclear {doubt}.", columns)


def _end_of_the_table(heading: Row, below: Sequence[Row]) -> tuple[int, bool]:
    """Return how many of the rows `below` are this table's, and whether that is sure.

    Headings after a title or an empty row start another table. But the same headings with no title
    of their own may only start the next printed page.
    """
    for place, row in enumerate(below[1:], 1):
        above = below[place - 1]
        has_a_title = above.width == 1 and row.width > 1 and place > 1
        if not (row.is_after_a_gap or has_a_title):
            continue
        end = place - 1 if has_a_title else place
        if row.cells == heading.cells:
            return end, has_a_title and not is_a_remark(_start_of(above))
        if row.width > 1 and any(map(is_surely_a_heading, row.cells)):
            return end, True
    return len(below), True


def _entry(row: Row, heading: Row | None, columns: Sequence[int]) -> Entry:
    if heading and row.cells == heading.cells:
        return Entry(row, _start_of(row), Why.HEADINGS)
    is_merged = row.from_above.issuperset(columns)
    return Entry(row, _name_in(row, columns), Why.SAME_NAME if is_merged else None)


def _name_in(row: Row, columns: Sequence[int]) -> str:
    repeats = {column for column in row.from_left if column - 1 in columns}  # of a merged cell
    parts = [row.cell(column) for column in columns if row.cell(column) and column not in repeats]
    # A Name column beside a part of the name may hold all of it.
    whole = max(parts, key=len, default="")
    has_all = parts.count(whole) == 1 and all(f" {each} " in f" {whole} " for each in parts)
    name = _ADDRESS.sub("", whole if has_all else " ".join(parts))
    return _BEFORE_A_NAME.sub("", name)


def _start_of(row: Row) -> str:
    return next(filter(None, row.cells))


def what_was_read(
    file: str, table: Table, noun: str, taken: Sequence[Entry], left_out: Sequence[Entry]
) -> list[str]:
    """Say how many rows were taken and from where, and why each of the others was left out."""
    grid, source = table.grid, [file]
    if grid.sheet is not None:
        source.append(f'sheet "{shown(grid.sheet)}"')
    if table.columns and (table.heading or any(len(row.cells) > 1 for row in grid.rows)):
        source.append(_columns_in_words(table))
    span = ""
    if len(taken) == 1:
        span = f': "{shown(taken[0].name)}"'
    elif taken:
        span = f': from "{shown(taken[0].name)}" to "{shown(taken[-1].name)}"'
    lines = [f"Read {counted(len(taken), noun)} from {', '.join(source)}{span}."]
    if grid.encoding:
        lines.append(
            f"{file} is not UTF-8, and was read as {grid.encoding}. To be sure of every accent, "
            "save it as .xlsx or as CSV UTF-8."
        )
    if grid.hidden:
        lines.append(f"{file}: left out {_rows_in_words(grid.hidden)}: hidden.")
    return [*lines, *(f"{file}: left out {each}." for each in _left_out_in_words(left_out))]


def note_on_a_namesake(place: str, name: str, numbered: str) -> str:
    again = f'"{shown(name)}" is in the list already'
    return f'{place}: {again}, so this one is "{shown(numbered, 50)}".'


def _columns_in_words(table: Table) -> str:
    def described(column: int) -> str:
        title = table.heading.cell(column) if table.heading else ""
        return f"{letter_of(column)} ({shown(title)})" if title else letter_of(column)

    word = "columns" if len(table.columns) > 1 else "column"
    return f"{word} {listed([described(column) for column in table.columns])}"


def _left_out_in_words(entries: Sequence[Entry]) -> Iterator[str]:
    for why in dict.fromkeys(entry.why_not for entry in entries if entry.why_not):
        alike = [entry for entry in entries if entry.why_not is why]
        if len(alike) > _MOST_QUOTED:
            yield f"{_rows_in_words([each.row.number for each in alike])}: {why.value}"
            continue
        for row, name, _ in alike:
            yield f'row {row.number}, "{shown(name or _start_of(row))}": {why.value}'


def _rows_in_words(numbers: Sequence[int]) -> str:
    """Write the numbers as in "rows 3 and 7 to 9"."""
    present = set(numbers)
    firsts = [number for number in numbers if number - 1 not in present]
    lasts = [number for number in numbers if number + 1 not in present]
    ends = zip(firsts, lasts, strict=True)
    runs = [f"{first} to {last}" if last > first else str(first) for first, last in ends]
    return f"{'rows' if len(numbers) > 1 else 'row'} {listed(runs)}"
