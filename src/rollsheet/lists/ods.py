"""One sheet of an OpenDocument workbook, as LibreOffice saves it.

It is read as a stream, since a few bytes can stand for a million rows that are all alike.
"""

from xml.etree.ElementTree import Element
from zipfile import ZipFile

from rollsheet.lists.rows import check_size
from rollsheet.lists.words import NO_RESULT_STORED
from rollsheet.lists.workbook import (
    Merge,
    Worksheet,
    elements,
    is_called,
    no_such_sheet,
    number_as_text,
    sums_its_column,
)

_OFFICE, _TABLE, _TEXT, _STYLE, _CONFIG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "config")
)
_CELLS = ("table-cell", "covered-table-cell")
_SPACES = ("s", "tab", "line-break")


def read_ods(archive: ZipFile, wanted: str | None) -> Worksheet:
    sought = wanted or _sheet_left_open(archive)
    names: list[str] = []
    hidden_styles: set[str | None] = set()
    reader: _SheetReader | None = None
    is_reading = False
    for event, tag, element in elements(archive, "content.xml", "start", "end"):
        if event == "start":
            if tag == "table" and element.get(f"{_TABLE}style-name", "") not in hidden_styles:
                name = element.get(f"{_TABLE}name", "")
                names.append(name)
                is_reading = reader is None and (sought is None or is_called(name, sought))
                if is_reading:
                    reader = _SheetReader(name)
        elif tag == "style":
            if any(each.get(f"{_TABLE}display") == "false" for each in element):
                hidden_styles.add(element.get(f"{_STYLE}name"))
        elif tag == "table":
            if reader and reader.sheet.cells:
                break  # the sheets after it may be long
            is_reading = False
        elif tag in _SPACES:
            element.text = " "
        elif tag in (*_CELLS, "table-row", "table-column"):
            if reader and is_reading:
                reader.take(tag, element)
            element.clear()
    if not names:
        raise ValueError("it has no sheets")
    if reader is None:
        raise no_such_sheet(str(sought), names)
    reader.sheet.others = [name for name in names if name != reader.sheet.name]
    return reader.sheet


def _sheet_left_open(archive: ZipFile) -> str | None:
    if "settings.xml" not in archive.namelist():
        return None
    for _, _, setting in elements(archive, "settings.xml", "end"):
        if setting.get(f"{_CONFIG}name") == "ActiveTable":
            return setting.text
    return None


class _SheetReader:
    """Fills a `Worksheet` from the elements for columns, cells and rows, as each one ends."""

    def __init__(self, name: str) -> None:
        self.sheet = Worksheet(name)
        self._row = 1
        self._column = self._columns_described = self._cell_count = 0
        self._cells: dict[int, str] = {}  # of the row so far

    def take(self, tag: str, element: Element) -> None:
        is_hidden = element.get(f"{_TABLE}visibility") in ("collapse", "filter")
        if tag == "table-row":
            self._end_row(_count(element, "rows-repeated"), is_hidden)
        elif tag == "table-column":
            first = self._columns_described
            self._columns_described += _count(element, "columns-repeated")
            if is_hidden:
                self.sheet.hide_columns(first, self._columns_described)
        else:
            self._add_cell(element, _text_of(element) if tag == "table-cell" else "")

    def _add_cell(self, cell: Element, text: str) -> None:
        first = self._column
        self._column += _count(cell, "columns-repeated")
        if not text.strip():
            return
        check_size(columns=self._column)
        self._cells.update(dict.fromkeys(range(first, self._column), text))
        formula = cell.get(f"{_TABLE}formula")
        if formula and sums_its_column(formula, first):
            self.sheet.summing_rows.add(self._row)
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down > 1 or across > 1:
            rows = range(self._row, self._row + down)
            self.sheet.merges.append(Merge(rows, range(first, first + across)))

    def _end_row(self, repeats: int, is_hidden: bool) -> None:
        numbers = range(self._row, self._row + repeats)
        if self._cells:
            self._cell_count += repeats * len(self._cells)
            rows_shown = self.sheet.rows_shown + (0 if is_hidden else repeats)
            check_size(rows=rows_shown, cells=self._cell_count)
            self.sheet.cells.update(dict.fromkeys(numbers, self._cells))
            if is_hidden:
                self.sheet.hidden_rows.update(numbers)
        self._row, self._column, self._cells = numbers.stop, 0, {}


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _text_of(cell: Element) -> str:
    """Only the cell's own paragraphs count, and not those of a comment on it."""
    text = " ".join("".join(each.itertext()) for each in cell.findall(f"{_TEXT}p"))
    kind = cell.get(f"{_OFFICE}value-type")
    is_an_error = text.startswith(("#", "Err:"))
    if kind == "float" and not is_an_error:
        return number_as_text(float(cell.attrib[f"{_OFFICE}value"]))
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", text)
    if cell.get(f"{_TABLE}formula") and not kind and len(cell) == 0:
        return NO_RESULT_STORED
    return text
