"""From a file's bytes to its rows, whichever kind of file it is. No error here names the file."""

import re

from rollsheet.errors import RollsheetError
from rollsheet.layout.decode import RICH_TEXT, as_text
from rollsheet.lists.rows import Grid
from rollsheet.lists.text import rows_in_text
from rollsheet.wording.option_names import option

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
    """Of a workbook it reads this sheet, or else the one that was left open."""
    if data.startswith(_ZIP):
        return _read_workbook(data, sheet)
    for start, kind in _NOT_LISTS.items():
        if re.match(start, data):
            raise RollsheetError(f"this is {kind}. {_SAVE_AS}")
    if sheet is not None:
        raise RollsheetError(
            f"this is a text file, with no sheets. Leave out {option(sheet=None)}."
        )
    if not (decoded := as_text(data)):
        raise RollsheetError(f"this file is not text. {_SAVE_AS}")
    return Grid(rows_in_text(decoded.text), encoding=decoded.old_encoding)


def _read_workbook(data: bytes, sheet: str | None) -> Grid:
    # Here, as a text file needs none of this.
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
