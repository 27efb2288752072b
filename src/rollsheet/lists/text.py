"""The rows of a plain list or a CSV file."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from rollsheet import limits
from rollsheet.layout.decode import LINE_BREAKS
from rollsheet.lists.headings import HEAD, heading_row
from rollsheet.lists.rows import Row, check_size, cleaned, over_the_limit

_SEPARATORS = "\t;,|"
_WHOLE_LINES = "\x1f"  # a separator that no list has
_NOTHING = f' "\n\0{_SEPARATORS}'
_LONGEST_LINE = 100_000
_MOST_LINES_IN_A_ROW = 50
_LAST_LINE = 2**20  # a spreadsheet has no more


def rows_in_text(text: str) -> list[Row]:
    text = LINE_BREAKS.sub("\n", text).rstrip("\n\0")
    if text.count("\n") > _LAST_LINE:
        check_size(rows=_LAST_LINE)
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise over_the_limit(f"{_LONGEST_LINE:,} characters in a line")
    if re.fullmatch(r'(?i)"?sep=."?', lines[0]):  # a hint for Excel
        lines[0] = ""
    with_anything = (place for place, line in enumerate(lines) if line.strip(_NOTHING))
    # Even if each row took the most lines, so many would be over the limit of rows.
    filled = [*islice(with_anything, (limits.LIST_ROWS + 1) * _MOST_LINES_IN_A_ROW)]
    rows: list[Row] = []
    cells = 0
    for row in _split(lines, filled, _separator(lines, filled)):
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        rows.append(row)
        cells += len(row.cells) - row.cells.count("")
        check_size(len(rows), len(row.cells), cells)
    return [row for row in map(_tidied, rows) if any(row.cells)]


def _separator(lines: Sequence[str], filled: Sequence[int]) -> str:
    """The one that shows headings, or else the one that most lines have."""
    heads = {}
    for each in (_WHOLE_LINES, *_SEPARATORS):
        rows = map(_tidied, islice(_split(lines, filled, each), HEAD))
        heads[each] = [row for row in rows if any(row.cells)]
    headings = {each: row for each, rows in heads.items() if (row := heading_row(rows))}
    if headings:
        return max(headings, key=lambda each: len(headings[each].cells))
    whole = [row.cells[0] for row in heads[_WHOLE_LINES]]
    has_commas_in_names = len(whole) > 1 and all(map(_may_be_one_name, whole))
    for each in _SEPARATORS:
        is_in_most = 2 * sum(len(row.cells) > 1 for row in heads[each]) >= len(whole)
        if is_in_most and not (each == "," and has_commas_in_names):
            return each
    return _WHOLE_LINES


def _may_be_one_name(line: str) -> bool:
    """As "Lee, Anna" and "King, Martin, Jr." are."""
    _, *others = line.split(",")
    if len(others) > 1 and not re.fullmatch(r" ([JS]r|[IV]+)\.?", others[-1]):
        return False
    return all(each.startswith(" ") and not re.search(r"[\d@]", each) for each in others)


def _split(lines: Sequence[str], filled: Sequence[int], separator: str) -> Iterator[Row]:
    """Quotes that aren't a spreadsheet's stay in their line, and never swallow the next."""
    end = 0
    for first in filled:
        if first < end:
            continue
        rest = (line + "\n" for line in lines[first : first + _MOST_LINES_IN_A_ROW])
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, count = next(reader), reader.line_num
        except csv.Error:
            cells, count = lines[first].split(separator), 1
        yield Row(first + 1, cells, is_after_a_gap=first > end)
        end = first + count


def _tidied(row: Row) -> Row:
    cells = row.cells[: limits.LIST_COLUMNS]
    return row._replace(cells=[cleaned(cell) if cell else "" for cell in cells])
