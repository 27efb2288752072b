"""Which files are meant by the names, folders, wildcards and open files given to `score`."""

import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from rollsheet import limits
from rollsheet.errors import RollsheetError, WrongTypeError
from rollsheet.files import StrPath, exists, is_path, matching, read_limited, read_open_file

_TAKES = "paths, or files opened with 'rb', such as io.BytesIO(data)"
_NO_PDFS = "there are no PDFs in this folder. Name the folder that holds the played sheets."


@dataclass(frozen=True)
class InputFile:
    name: str  # its path, unless it is already open
    opened: BinaryIO | None = None

    def read(self) -> bytes:
        """An error from here doesn't name the file."""
        path = Path(self.name)
        try:
            if self.opened is not None:
                return read_open_file(self.opened, path, limits.PDF_BYTES, "a PDF")
            if exists(path) and path.is_dir():
                raise RollsheetError(_NO_PDFS)
            return read_limited(path, limits.PDF_BYTES, "a PDF")
        except RollsheetError as error:
            raise RollsheetError(str(error).removeprefix(f"{path}: ")) from None


def find_files(wanted: StrPath | BinaryIO | Iterable[StrPath | BinaryIO]) -> list[InputFile]:
    """Each file once, in the order given."""
    is_several = isinstance(wanted, Iterable) and not (
        isinstance(wanted, str | bytes | bytearray | os.PathLike) or hasattr(wanted, "read")
    )
    given: Any = wanted if is_several else [wanted]
    found: dict[object, InputFile] = {}
    for number, each in enumerate(given, 1):
        if is_path(each):
            for file in (file for match in matching(each) for file in _pdfs_in(match)):
                found.setdefault(file if "\0" in file else os.path.realpath(file), InputFile(file))
        elif hasattr(each, "read") and not isinstance(each, io.TextIOBase):
            name = getattr(each, "name", None)
            name = os.fspath(name) if name and is_path(name) else f"<file {number}>"
            found.setdefault(id(each), InputFile(name, each))
        else:
            raise WrongTypeError.of("files", _TAKES, each)
    return list(found.values())


def _pdfs_in(name: str) -> list[str]:
    try:
        inside = sorted(Path(name).iterdir())
    except (OSError, ValueError):
        return [name]
    # macOS leaves a hidden ._name.pdf beside each file on a stick or in a zip.
    pdfs = [p for p in inside if p.suffix.lower() == ".pdf" and not p.name.startswith(".")]
    return [str(path) for path in pdfs if path.is_file()] or [name]
