"""Results as a file for a spreadsheet or for another program."""

import json
from collections.abc import Iterable
from pathlib import Path

from rollsheet.api.outputs import check_result, writing_outputs
from rollsheet.errors import RollsheetError, WrongTypeError
from rollsheet.lists.write import Rows, as_csv, as_xlsx
from rollsheet.results.find_files import is_paper_table
from rollsheet.system.files import is_path, user_path

_ENDINGS = (".xlsx", ".csv", ".json")


def export_path(output: object) -> Path:
    if not is_path(output):
        raise WrongTypeError.of("output", "the path of an .xlsx, .csv or .json file", output)
    path = user_path(output)
    if is_paper_table(path):
        raise RollsheetError(f"{path}: this name is for games on paper. Choose another name.")
    return path


def export(
    path: Path, title: str, rows: Rows, as_json: object, read: Iterable[str], force: bool
) -> None:
    """Write the kind of file that the path ends in. It never replaces a file that was `read`."""
    check_result(path, _ENDINGS, read, force)
    if path.suffix.lower() == ".json":
        data = f"{json.dumps(as_json, indent=2)}\n".encode()
    else:
        data = as_spreadsheet(path, title, rows)
    with writing_outputs(force) as batch:
        batch.write(path, data)


def as_spreadsheet(path: Path, title: str, rows: Rows) -> bytes:
    return as_xlsx(rows, title) if path.suffix.lower() == ".xlsx" else as_csv(rows, for_excel=True)
