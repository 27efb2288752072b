"""Which files are meant by the names, folders, wildcards and open files given to `score`."""

import io
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from rollsheet import limits
from rollsheet.errors import RollsheetError, WrongTypeError
from rollsheet.files import StrPath, exists, is_path, matching, read_limited, read_open_file
from rollsheet.option_names import option

_TAKES = "paths, or files opened with 'rb', such as io.BytesIO(data)"
_TABLES = (".csv", ".xlsx", ".ods")
_PAGES = (".html", ".htm")
_NO_PDFS = (
    "there are no PDFs or saved pages in this folder. Name the folder that holds the played sheets."
)


@dataclass(frozen=True)
class InputFile:
    name: str  # its path, unless it is already open
    opened: BinaryIO | None = None
    is_named: bool = True  # and not just found in a folder

    @property
    def is_table(self) -> bool:
        """Of games on paper."""
        return self.name.lower().endswith(_TABLES)

    @property
    def is_html(self) -> bool:
        return self.name.lower().endswith(_PAGES)

    def read(self) -> bytes:
        """An error from here doesn't name the file."""
        path = Path(self.name)
        limit = (
            (limits.LIST_BYTES, "a table")
            if self.is_table
            else (limits.PDF_BYTES, "a page" if self.is_html else "a PDF")
        )
        try:
            if self.opened is not None:
                return read_open_file(self.opened, path, *limit)
            if exists(path) and path.is_dir():
                deeper = f" Or give {option(recursive=True)} for the folders in it."
                raise RollsheetError(_NO_PDFS + deeper * any(map(is_sheet, files_in(path, True))))
            return read_limited(path, *limit)
        except RollsheetError as error:
            raise RollsheetError(str(error).removeprefix(f"{path}: ")) from None


def find_files(
    wanted: StrPath | BinaryIO | Iterable[StrPath | BinaryIO], recursive: bool = False
) -> list[InputFile]:
    """Each file once, in the order given."""
    is_several = isinstance(wanted, Iterable) and not (
        isinstance(wanted, str | bytes | bytearray | os.PathLike) or hasattr(wanted, "read")
    )
    given: Any = wanted if is_several else [wanted]
    found: dict[object, InputFile] = {}
    for number, each in enumerate(given, 1):
        if is_path(each):
            for file in (x for match in matching(each) for x in _sheets_in(match, recursive)):
                found.setdefault(
                    file.name if "\0" in file.name else os.path.realpath(file.name), file
                )
        elif hasattr(each, "read") and not isinstance(each, io.TextIOBase):
            name = getattr(each, "name", None)
            name = os.fspath(name) if name and is_path(name) else f"<file {number}>"
            found.setdefault(id(each), InputFile(name, each))
        else:
            raise WrongTypeError.of("files", _TAKES, each)
    return list(found.values())


def _sheets_in(name: str, recursive: bool) -> list[InputFile]:
    paths = filter(is_sheet, files_in(Path(name), recursive))
    return [InputFile(str(path), is_named=False) for path in paths] or [InputFile(name)]


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in (".pdf", *_PAGES)


def is_paper_table(path: Path) -> bool:
    return path.stem.lower() == "paper" and path.suffix.lower() in _TABLES


def files_in(folder: Path, recursive: bool) -> Iterator[Path]:
    """Links to folders are not followed, as they may lead in a circle."""
    for path in entries_of(folder):
        if path.is_file():
            yield path
        elif recursive and not path.is_symlink():
            yield from files_in(path, recursive)


def entries_of(folder: Path) -> list[Path]:
    """Nothing, if it is no folder."""
    try:
        inside = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    # macOS leaves a hidden ._name.pdf beside each file on a stick, or under __MACOSX in a zip.
    return [each for each in inside if not each.name.startswith((".", "__MACOSX")) and exists(each)]
