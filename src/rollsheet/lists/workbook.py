"""What .xlsx and .ods files have in common: a zip of XML, and cells that are hidden or merged."""

import io
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.lists.rows import Grid, Row, check_size, cleaned, letter_of, over_the_limit
from rollsheet.lists.spelling import name_key
from rollsheet.wording.phrases import listed, shown

# A limit on one part of the zip. An .ods has all its sheets there, and empty cells count too.
_MOST_ELEMENTS = 750_000


class Merge(NamedTuple):
    rows: range
    columns: range


@dataclass
class Worksheet:
    """Holds a sheet as its file stores it. Rows count from 1, and columns from 0."""

    name: str
    others: Sequence[str] = ()
    cells: dict[int, dict[int, str]] = field(default_factory=dict)  # by row, and then by column
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    summing_rows: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)

    @property
    def rows_shown(self) -> int:
        return len(self.cells) - len(self.hidden_rows)

    def hide_columns(self, first: int, end: int) -> None:
        self.hidden_columns.update(range(first, min(end, limits.LIST_COLUMNS)))


def opened(data: bytes) -> ZipFile:
    """Open a workbook's zip, and make sure that no part can unpack or expand past the limit."""
    archive = ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
        raise over_the_limit(f"{limits.WORKBOOK_BYTES // limits.MEGABYTE} MB once it is unpacked")
    for part in parts:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        with archive.open(part) as file:
            if b"<!ENTITY" in file.read(part.file_size + 1).replace(b"\0", b""):
                raise BadZipFile
    return archive


def elements(
    archive: ZipFile, part: str, *events: Literal["start", "end"]
) -> Iterator[tuple[str, str, Element]]:
    """Yield each event, its tag without the namespace, and its element, for the caller to clear."""
    with archive.open(part) as file:
        for count, (event, element) in enumerate(iterparse(file, events)):
            if count > _MOST_ELEMENTS * len(events):
                raise over_the_limit(f"{_MOST_ELEMENTS // 3:,} cells, counting the empty ones")
            yield event, element.tag.rpartition("}")[2], element


def is_called(name: str, wanted: str) -> bool:
    return name_key(name) == name_key(wanted)


def no_such_sheet(wanted: str, names: Sequence[str]) -> RollsheetError:
    choices = listed([f'"{shown(name)}"' for name in names[:20]], "or")
    return RollsheetError(f'there is no sheet "{shown(wanted)}". Choose {choices}.')


def sums_its_column(formula: str, column: int) -> bool:
    """Look for a range such as B2:B9 in the formula's own column. An .ods writes [.B2:.B9].

    One that grows as it is filled down, such as A$1:A4, only numbers the rows.
    """
    letter = rf"\.?\$?{letter_of(column)}"
    return bool(re.search(rf"(?<![\w!.$']){letter}(\$?)\d+:{letter}\1\d+", formula))


def number_as_text(number: float) -> str:
    text = f"{number:.9f}".rstrip("0").rstrip(".")
    # Three decimals get a fourth, or 1.125 would be read as 1125.
    return f"{text}0" if len(text.partition(".")[2]) == 3 else text


def as_shown(sheet: Worksheet) -> Grid:
    """Fill in the merged cells, and leave out the hidden rows and columns."""
    cells = {}
    for number, stored in sorted(sheet.cells.items()):
        row = {column: text for column, cell in stored.items() if (text := cleaned(cell))}
        if row:
            cells[number] = row
    from_left, from_above = _fill_merged(sheet, cells)
    rows, previous, has_a_gap = [], 0, False
    for number, row in cells.items():
        has_a_gap = has_a_gap or number > previous + 1
        previous = number
        visible = [column for column in row if column not in sheet.hidden_columns]
        if not visible or number in sheet.hidden_rows:
            continue
        texts = [""] * (max(visible) + 1)
        for column in visible:
            texts[column] = row[column]
        left, above = frozenset(from_left.get(number, ())), frozenset(from_above.get(number, ()))
        rows.append(Row(number, texts, has_a_gap, left, above, number in sheet.summing_rows))
        has_a_gap = False
    hidden = [number for number in cells if number in sheet.hidden_rows]
    return Grid(rows, hidden, sheet.name, sheet.others)


def _fill_merged(
    sheet: Worksheet, cells: dict[int, dict[int, str]]
) -> tuple[dict[int, set[int]], dict[int, set[int]]]:
    """Spread each merged cell's text. Return each row's `from_left` and `from_above` columns."""
    from_left: dict[int, set[int]] = {}
    from_above: dict[int, set[int]] = {}
    numbers, count = list(cells), 0
    width = max((max(row) + 1 for row in cells.values()), default=0)
    for rows, columns in sheet.merges:
        text = cells.get(rows.start, {}).get(columns.start)
        if not text:
            continue
        down = numbers[bisect_left(numbers, rows.start) : bisect_right(numbers, rows.stop - 1)]
        across = range(columns.start, min(columns.stop, width))
        count += len(down) * len(across)
        check_size(cells=count)
        visible = [column for column in across if column not in sheet.hidden_columns]
        for place, number in enumerate(each for each in down if each not in sheet.hidden_rows):
            cells[number].update(dict.fromkeys(visible, text))
            from_left.setdefault(number, set()).update(visible[1:])
            if place > 0:
                from_above.setdefault(number, set()).update(visible)
    return from_left, from_above
