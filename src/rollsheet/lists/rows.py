"""The rows of a text file, a CSV or a workbook, with their numbers. Empty ones are left out."""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.layout.decode import RICH_TEXT, tidy
from rollsheet.lists.encodings import text_of
from rollsheet.lists.headings import HEAD, Row, heading_row
from rollsheet.phrases import is_control, shown

_SEPARATORS = "\t;,|"
_WHOLE_LINES = "\x1f"  # a separator that no list has
_MOST_ROWS = 2 * limits.NAMES
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_SECONDS = 60
_SAVE_AS = "Save the list as plain text, CSV, .xlsx or .ods."
_NOT_LISTS = {
    RICH_TEXT: "rich text (RTF)",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<": "a web page or XML",
}


def rows_in(data: bytes) -> tuple[list[Row], list[str]]:
    """With notes on what had to be guessed. Neither those nor an error names the file."""
    if data.startswith(_WORKBOOKS):
        return _rows_in_workbook(data)
    kind = next((kind for start, kind in _NOT_LISTS.items() if data.startswith(start)), None)
    if kind and (data[:1] != b"<" or re.match(rb"(?i)<(\?xml|!doctype|html|table)", data)):
        raise RollsheetError(f"this is {kind}, not a list. {_SAVE_AS}")
    text, guess = text_of(data)
    if "\0" in text.rstrip("\0"):
        raise RollsheetError(f"this file is not text. {_SAVE_AS}")
    if not guess:
        return rows_in_text(text), []
    example = next((word for word in re.split(r'[\s;,|"]', text) if not word.isascii()), "")
    note = (
        f'this file is not UTF-8, so it was read as {guess}. If "{shown(example)}" is spelled '
        "wrongly, save it as CSV UTF-8 or as .xlsx."
    )
    return rows_in_text(text), [note]


def rows_in_text(text: str) -> list[Row]:
    lines = tidy(text).split("\n")
    if re.fullmatch(r'(?i)"?sep=."?', lines[0]):  # a hint for Excel
        lines[0] = ""
    return _limited(_split(lines, _separator(lines)))


def _separator(lines: Sequence[str]) -> str:
    """The one that shows headings, or else the one that most lines have."""
    heads = {each: [*islice(_split(lines, each), HEAD)] for each in (_WHOLE_LINES, *_SEPARATORS)}
    headings = {each: row for each, rows in heads.items() if (row := heading_row(rows))}
    if headings:
        return max(headings, key=lambda each: len(headings[each].cells))
    whole = [row.cells[0] for row in heads[_WHOLE_LINES]]
    for each in _SEPARATORS:
        # A comma before a space is a part of the name, as in "Lee, Anna".
        is_prose = each == "," and whole[1:] and not any(re.search(r",(\S|$)", x) for x in whole)
        if not is_prose and 2 * sum(len(row.cells) > 1 for row in heads[each]) >= len(whole) > 0:
            return each
    return _WHOLE_LINES


def _split(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Quotes that aren't a spreadsheet's stay in their line, and never swallow the next."""
    place = 0
    while place < len(lines):
        first, place = place, place + 1
        if not lines[first].strip(f' "{_SEPARATORS}'):
            continue
        rest = (lines[each] + "\n" for each in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, place = next(reader), first + reader.line_num
        except csv.Error:
            cells = lines[first].split(separator)
        yield Row(first + 1, [*map(cleaned, cells)])


def _rows_in_workbook(data: bytes) -> tuple[list[Row], list[str]]:
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py"))]
    try:
        done = subprocess.run(
            program, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise RollsheetError(
            "this file can't be read as a spreadsheet: it is another kind of file, or damaged, "
            f"locked with a password or too large. {_SAVE_AS}"
        ) from None
    sheets = {
        name: _limited(Row(number, [cleaned(tidy(x)) for x in cells]) for number, cells in rows)
        for name, rows in json.loads(done.stdout).items()
    }
    filled = [name for name, rows in sheets.items() if rows]
    if not filled:
        return [], []
    first = next((name for name in filled if heading_row(sheets[name])), filled[0])
    note = f'only the sheet "{shown(first)}" was read, of the {len(filled)} in this file.'
    note += " For another, move it to the front."
    return sheets[first], [note] * (len(filled) > 1)


def _limited(rows: Iterator[Row]) -> list[Row]:
    kept = [*islice((row for row in rows if any(row.cells)), _MOST_ROWS + 1)]
    if kept[_MOST_ROWS:]:
        raise RollsheetError(f"this list is over the limit of {limits.NAMES:,} names.")
    return kept


def cleaned(cell: str) -> str:
    """On one line, with single spaces."""
    spaced = " ".join(cell.split())
    return spaced if spaced.isprintable() else "".join(c for c in spaced if not is_control(c))
