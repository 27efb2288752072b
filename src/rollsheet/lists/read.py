"""From a file's bytes to its rows, whichever kind of file it is. No error here names the file."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.layout.decode import LINE_BREAKS, RICH_TEXT, as_text
from rollsheet.lists.headings import TOP_ROWS, heading_row
from rollsheet.lists.rows import LAST_ROW, Grid, Row, check_size, cleaned, over_the_limit
from rollsheet.wording.option_names import option

_SEPARATORS = "\t;,|"
_WHOLE_LINES = "\x1f"  # a separator that no list has
_NOTHING = f' "\n\0{_SEPARATORS}'
_LONGEST_LINE = 100_000
_MOST_LINES_IN_A_ROW = 50
_ZIP = b"PK\x03\x04"
_SAVE_AS = "Save the list as plain text, CSV, .xlsx or .ods."
_NOT_LISTS = {
    re.escape(RICH_TEXT): "rich text (RTF), not a list",
    rb"%PDF": "a PDF, not a list",
    rb"\x89PNG|\xff\xd8\xff": "a picture, not a list",
    rb"(?i)<(\?xml|!doctype|html|table)": "a web page or XML, not a list",
    rb"\xd0\xcf\x11\xe0": "an old .xls or .doc file, or one that is locked with a password",
}


def read_grid(data: bytes, sheet: str | None = None) -> Grid:
    """Read a text file, or a workbook's `sheet`, or else the sheet that was left open."""
    if data.startswith(_ZIP):
        return _read_workbook(data, sheet)
    for start, kind in _NOT_LISTS.items():
        if re.match(start, data):
            raise RollsheetError(f"this is {kind}. {_SAVE_AS}")
    if sheet is not None:
        raise RollsheetError(
            f"this is a text file, with no sheets. Leave out {option(sheet=None)}."
        )
    decoded = as_text(data)
    if not decoded:
        raise RollsheetError(f"this file is not text. {_SAVE_AS}")
    return Grid(rows_in_text(decoded.text), encoding=decoded.old_encoding)


def _read_workbook(data: bytes, sheet: str | None) -> Grid:
    # These are imported here, so that a text file doesn't load openpyxl.
    from rollsheet.lists.ods import read_ods
    from rollsheet.lists.workbook import as_shown, opened
    from rollsheet.lists.xlsx import read_xlsx

    try:
        archive = opened(data)
        is_ods = "content.xml" in archive.namelist()
        return as_shown(read_ods(archive, sheet) if is_ods else read_xlsx(archive, data, sheet))
    except (RollsheetError, MemoryError):
        raise
    except Exception:  # the libraries fail in their own ways on a damaged file
        raise RollsheetError(
            f"this file can't be read as a spreadsheet: it is damaged, or another kind. {_SAVE_AS}"
        ) from None


def rows_in_text(text: str) -> list[Row]:
    """Split a plain list or a CSV file into rows."""
    text = LINE_BREAKS.sub("\n", text).rstrip("\n\0")
    if text.count("\n") > LAST_ROW:
        check_size(rows=LAST_ROW)
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise over_the_limit(f"{_LONGEST_LINE:,} characters in a line")
    if re.fullmatch(r'(?i)"?sep=."?', lines[0]):  # a hint for Excel
        lines[0] = ""
    with_anything = (place for place, line in enumerate(lines) if line.strip(_NOTHING))
    # Even if each row took the most lines, so many would be over the limit of rows.
    filled = list(islice(with_anything, (limits.LIST_ROWS + 1) * _MOST_LINES_IN_A_ROW))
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
    """Choose the separator that shows headings, or else the one that most lines have."""
    top_rows, headings = {}, {}
    for separator in (_WHOLE_LINES, *_SEPARATORS):
        rows = map(_tidied, islice(_split(lines, filled, separator), TOP_ROWS))
        top_rows[separator] = [row for row in rows if any(row.cells)]
        if heading := heading_row(top_rows[separator]):
            headings[separator] = heading
    if headings:
        return max(headings, key=lambda separator: len(headings[separator].cells))
    whole = [row.cells[0] for row in top_rows[_WHOLE_LINES]]
    has_commas_in_names = len(whole) > 1 and all(map(_may_be_one_name, whole))
    for separator in _SEPARATORS:
        is_in_most = 2 * sum(len(row.cells) > 1 for row in top_rows[separator]) >= len(whole)
        if is_in_most and not (separator == "," and has_commas_in_names):
            return separator
    return _WHOLE_LINES


def _may_be_one_name(line: str) -> bool:
    """Tell whether a line's commas are like those in "Lee, Anna" and "King, Martin, Jr."."""
    _, *others = line.split(",")
    if len(others) > 1 and not re.fullmatch(r" ([JS]r|[IV]+)\.?", others[-1]):
        return False
    return all(each.startswith(" ") and not re.search(r"[\d@]", each) for each in others)


def _split(lines: Sequence[str], filled: Sequence[int], separator: str) -> Iterator[Row]:
    """Read a row from each `filled` line. A stray quote never swallows the lines below it."""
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
