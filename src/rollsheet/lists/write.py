"""Rows as a CSV file or a workbook. Whatever is text in them stays text in a spreadsheet."""

import csv
import hashlib
import io
import re
import zlib
from collections.abc import Sequence
from zipfile import BadZipFile, ZipFile

from rollsheet import limits
from rollsheet.wording.phrases import without_controls

Rows = Sequence[Sequence[object]]  # the headings first

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_PROPERTIES = "docProps/core.xml"
_NARROWEST, _WIDEST = 10, 50  # columns, in characters


def as_csv(rows: Rows, for_excel: bool) -> bytes:
    """Write the rows in UTF-8, which Excel recognizes only by a byte order mark."""
    text = io.StringIO()
    cells = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8", "replace")


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    # Some spreadsheets split at semicolons, which would start a new cell.
    parts = []
    for part in without_controls(cell).split(";"):
        parts.append(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part)
    return ";".join(parts)


def as_xlsx(rows: Rows, title: str) -> bytes:
    """Write a workbook with a digest of its content, by which `is_untouched_xlsx` knows it."""
    draft = ZipFile(io.BytesIO(_workbook(rows, title, identifier="")))
    return _workbook(rows, title, _digest(draft))


def _workbook(rows: Rows, title: str, identifier: str) -> bytes:
    # openpyxl is imported here, as it is slow to load.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, int):
                sheet.cell(number, column, value)
            elif value:
                text = _NOT_IN_XML.sub("?", without_controls(str(value)))
                sheet.cell(number, column, text).data_type = "s"  # also if it starts with =
    for column, cells in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
        longest = max(len(str(cell or "")) for cell in cells)
        width = min(max(longest + 3, _NARROWEST), _WIDEST)
        sheet.column_dimensions[get_column_letter(column)].width = width
    book.properties.creator, book.properties.identifier = "Rollsheet", identifier
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def is_untouched_xlsx(data: bytes) -> bool:
    """Tell whether Rollsheet wrote this workbook, and no spreadsheet has saved it since."""
    try:
        archive = ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            return False
        return _digest(archive).encode() in archive.read(_PROPERTIES)
    except (BadZipFile, KeyError, RuntimeError, EOFError, zlib.error):
        return False


def _digest(archive: ZipFile) -> str:
    parts = (archive.read(name) for name in archive.namelist() if name != _PROPERTIES)
    return hashlib.sha256(b"".join(parts)).hexdigest()
