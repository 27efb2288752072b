"""Which files are meant by the names, folders, wildcards and open files given to `score`."""

import io
import os
import re
import stat
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO, Literal

from rollsheet import limits
from rollsheet.errors import RollsheetError, WrongTypeError
from rollsheet.system.files import (
    StrPath,
    exists,
    is_path,
    matching,
    read_limited,
    read_open_file,
    reason,
)
from rollsheet.web.stored import GAMES_FILE_START, is_games_file
from rollsheet.wording.option_names import option

_TAKES = "paths, or files opened with 'rb', such as io.BytesIO(data)"
TABLES = (".csv", ".xlsx", ".ods")
_PAGES = (".html", ".htm")
_JSON = (".json", ".json.txt")  # some phones add the second ending
_ARCHIVES = (".zip", ".7z", ".rar")
# macOS leaves ._name.pdf beside each file on a stick, and Excel ~$name.xlsx beside an open one.
_HIDDEN = (".", "__MACOSX", "~$")
_NO_PDFS = (
    "there are no PDFs or saved pages in this folder. Name the folder that holds the played sheets."
)


@dataclass(frozen=True)
class InputFile:
    name: str  # its path, unless it is already open
    opened: BinaryIO | None = None
    is_named: bool = True  # and not just found in a folder
    fault: str = ""  # why it can't be read, where its folder has shown that already
    base: str = ""  # the start of its path, if that is kept out of its name and of all messages

    @property
    def path(self) -> Path:
        return Path(self.base + self.name)

    def named_from(self, base: str) -> "InputFile":
        """Give the same file, but with a name that leaves out this start of its path."""
        return replace(self, name=self.name.removeprefix(base), base=base)

    @property
    def kind(self) -> Literal["table", "page", "PDF"]:
        """Tell by its name what it should be. The games that a page saves as JSON are a page."""
        name = self.name.lower()
        if name.endswith(TABLES):
            return "table"
        return "page" if name.endswith(_PAGES + _JSON) else "PDF"

    @property
    def is_html(self) -> bool:
        return self.name.lower().endswith(_PAGES)

    def read(self) -> bytes:
        """Return the file's bytes. An error from here doesn't name the file."""
        if self.fault:
            raise RollsheetError(self.fault)
        path = self.path
        limit = limits.LIST_BYTES if self.kind == "table" else limits.PDF_BYTES
        try:
            if self.opened is not None:
                return read_open_file(self.opened, path, limit, f"a {self.kind}")
            if _is_folder(path):
                deeper = f" Or give {option(recursive=True)} for the folders in it."
                raise RollsheetError(_NO_PDFS + (deeper if games_in(path, recursive=True) else ""))
            return read_limited(path, limit, f"a {self.kind}")
        except RollsheetError as error:
            raise RollsheetError(str(error).removeprefix(f"{path}: ")) from None


def find_files(
    wanted: StrPath | BinaryIO | Iterable[StrPath | BinaryIO], recursive: bool = False
) -> list[InputFile]:
    """List each file once, in the order given."""
    is_several = isinstance(wanted, Iterable) and not (
        isinstance(wanted, str | bytes | bytearray | os.PathLike) or hasattr(wanted, "read")
    )
    given: Any = wanted if is_several else [wanted]
    found: dict[object, InputFile] = {}
    for number, source in enumerate(given, 1):
        if is_path(source):
            for file in _meant_by(source, recursive):
                key = os.path.realpath(file.name) if exists(Path(file.name)) else file.name
                # A table that is named counts, whatever its folder made of its name.
                if key not in found or found[key].fault:
                    found[key] = file
        elif hasattr(source, "read") and not isinstance(source, io.TextIOBase):
            name = getattr(source, "name", None)
            name = os.fspath(name) if name and is_path(name) else f"<file {number}>"
            found.setdefault(id(source), InputFile(name, source))
        else:
            raise WrongTypeError.of("files", _TAKES, source)
    return list(found.values())


def _meant_by(pattern: StrPath, recursive: bool) -> Iterator[InputFile]:
    """A folder with no games is given as a file, so that reading it says what is wrong."""
    for name in matching(pattern):
        games = games_in(Path(name), recursive) if _is_folder(Path(name)) else []
        yield from games or [InputFile(name)]


def _is_folder(path: Path) -> bool:
    return exists(path) and path.is_dir()


def games_in(folder: Path, recursive: bool) -> list[InputFile]:
    """List a folder's sheets and its table. Anything else that may hold games has a fault."""
    found = []
    for path, fault in files_in(folder, recursive):
        if fault or _is_sheet(path) or is_paper_table(path):
            found.append(InputFile(str(path), is_named=False, fault=fault))
    return found


def _is_sheet(path: Path) -> bool:
    if not path.name.lower().endswith(_JSON):
        return path.suffix.lower() in (".pdf", *_PAGES)
    # Other JSON files, such as last time's results, are no business of ours.
    try:
        with path.open("rb") as file:
            start = file.read(limits.PAGE_GAMES_BYTES)
    except OSError:
        return True  # so that reading it says what is wrong
    is_cut_short = GAMES_FILE_START.startswith(start)
    return is_cut_short or is_games_file(start)


def is_paper_table(path: Path) -> bool:
    return path.stem.lower() == "paper" and path.suffix.lower() in TABLES


def files_in(
    folder: Path, recursive: bool, seen: set[Path] | None = None
) -> Iterator[tuple[Path, str]]:
    """Yield each file and any reason why its games can't be read. Links are followed once."""
    real = Path(os.path.realpath(folder))
    seen = set(real.parents) if seen is None else seen  # a link upward would lead to other rounds
    if real in seen:
        return
    seen.add(real)
    try:
        entries = entries_of(folder)
    except OSError as error:
        yield folder, f"can't read this folder: {reason(error)}."
        return
    for path in entries:
        try:
            mode = path.stat().st_mode
        except OSError as error:
            what = "follow this link" if os.path.islink(path) else "read this"  # noqa: PTH114
            yield path, f"can't {what}: {reason(error)}."
            continue
        if stat.S_ISREG(mode):
            yield path, _why_unread(path, recursive)
        elif stat.S_ISDIR(mode) and recursive:
            yield from files_in(path, recursive, seen)


def _why_unread(path: Path, recursive: bool) -> str:
    ending = path.suffix.lower()
    is_like_a_table = re.match(r"(?i)(.*\W)?paper([\W\d_]|$)", path.stem)
    if is_like_a_table and ending in (*TABLES, ".xls", ".numbers") and not is_paper_table(path):
        return (
            "only a table called paper.xlsx, paper.csv or paper.ods counts. Put its games in that "
            "one, and move this file away."
        )
    if ending in _ARCHIVES and recursive:
        return "games in an archive can't be read. Unpack it here, and move the archive away."
    return ""


def entries_of(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if not each.name.startswith(_HIDDEN))
