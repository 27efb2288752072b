"""One sheet of an Excel workbook.

openpyxl reads its values. Only in its read-only mode does it leave the other sheets alone, and it
then tells nothing of hidden or merged cells. So those come from a first look at the sheet's XML,
which also refuses a sheet that is too large before any time is spent on it.
"""

import io
import posixpath
import warnings
from contextlib import closing
from datetime import datetime, time
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import column_index_from_string, range_boundaries

from rollsheet.lists.rows import LAST_ROW, check_size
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

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_YES = ("1", "true")
_LAST_COLUMN = 2**14  # a spreadsheet has no more, even empty ones


def read_xlsx(archive: ZipFile, data: bytes, wanted: str | None) -> Worksheet:
    sheet, part = _chosen_sheet(archive, wanted)
    width = _look_over(archive, part, sheet)
    if sheet.cells:
        _read_values(data, sheet, width)
    return sheet


def _chosen_sheet(archive: ZipFile, wanted: str | None) -> tuple[Worksheet, str]:
    """Return the chosen sheet, still empty, and the name of its part in the zip."""
    found = [(tag, each) for _, tag, each in elements(archive, "xl/workbook.xml", "end")]
    sheets = [each for tag, each in found if tag == "sheet"]
    visible = [each for each in sheets if each.get("state", "visible") == "visible"]
    names = [each.attrib["name"] for each in visible]
    if wanted is None:
        views = (each for tag, each in found if tag == "workbookView")
        active = next((int(view.get("activeTab", 0)) for view in views), 0)
        chosen = next((each for each in sheets[active : active + 1] if each in visible), visible[0])
    else:
        matches = [each for each in visible if is_called(each.attrib["name"], wanted)]
        if not matches:
            raise no_such_sheet(wanted, names)
        chosen = matches[0]
    relations = elements(archive, "xl/_rels/workbook.xml.rels", "end")
    targets = {each.get("Id"): each.get("Target", "") for _, _, each in relations}
    part = posixpath.join("/xl", targets[chosen.attrib[_RELATION]]).lstrip("/")
    name = chosen.attrib["name"]
    return Worksheet(name, [other for other in names if other != name]), part


def _look_over(archive: ZipFile, part: str, sheet: Worksheet) -> int:
    """Note what is hidden and merged, and which cells hold anything. Return the sheet's width."""
    number = column = width = count = 0
    cells: dict[int, str] = {}  # of the row so far
    formula: str | None = None
    has_value = is_a_sum = False
    for _, tag, element in elements(archive, part, "end"):
        if tag == "f":
            formula = element.text or ""
        elif tag in ("v", "t"):
            has_value = has_value or bool(element.text)
        elif tag == "c":
            letters = element.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            if column > _LAST_COLUMN:
                check_size(columns=column)
            # A formula whose result is an empty text has the type "str".
            if has_value or (formula is not None and element.get("t") != "str"):
                cells[column - 1] = "" if has_value else NO_RESULT_STORED
                width = max(width, column)
                is_a_sum = is_a_sum or bool(formula and sums_its_column(formula, column - 1))
            formula, has_value = None, False
        elif tag == "row":
            number, column = int(element.get("r", number + 1)), 0
            if is_a_sum:
                sheet.summing_rows.add(number)
                is_a_sum = False
            if cells:
                sheet.cells[number] = cells
                count += len(cells)
                cells = {}
                if element.get("hidden") in _YES or float(element.get("ht", 1)) == 0:
                    sheet.hidden_rows.add(number)
                check_size(number if number > LAST_ROW else sheet.rows_shown, width, count)
        elif tag == "col":
            if element.get("hidden") in _YES or float(element.get("width", 1)) == 0:
                sheet.hide_columns(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            if left and top and right and bottom:
                sheet.merges.append(Merge(range(top, bottom + 1), range(left - 1, right)))
        element.clear()
    return width


def _read_values(data: bytes, sheet: Worksheet, width: int) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about looks that it doesn't know
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            rows = book[sheet.name].iter_rows(1, max(sheet.cells), 1, width, values_only=True)
            for number, values in enumerate(rows, 1):
                cells = sheet.cells.get(number, {})
                for column, text in cells.items():
                    cells[column] = text or _as_text(values[column])


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return number_as_text(value)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)
