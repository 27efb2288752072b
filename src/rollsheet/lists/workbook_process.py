"""Run as a program of its own: a workbook's bytes in, and its sheets with their rows out, as JSON.

The library sets aside memory for every cell up to the last, and ends its process if it can't.
"""

import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 2**30


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system can set a limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for each in book.sheets_metadata:
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
            numbered = [(n, [*map(_text, row)]) for n, row in enumerate(rows, 1) if set(row) - {""}]
            sheets[each.name] = numbered
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
