"""The files that a layout names. People pass layouts around, so these stay within its folder."""

import os
import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from rollsheet.errors import RollsheetError, nearest
from rollsheet.layout.keys import Table, annotated_with
from rollsheet.layout.messages import BadValueError
from rollsheet.wording.phrases import is_control, listed, shown

_RULE = "must lie in the layout's folder or below"


class Folder:
    """Holds a layout's folder. All are equal, so that it doesn't make layouts differ."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path  # None: the current folder

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Folder)


class FileKey(NamedTuple):
    """Marks a key that names a file."""

    kind: str
    endings: tuple[str, ...]

    def checked(self, name: str | None) -> str | None:
        """Check the name without looking for the file."""
        name = (name or "").strip()
        if not name:
            return None
        if any(map(is_control, name)):
            raise BadValueError("this name holds a control character. Write / between folders.")
        normalized = posixpath.normpath(name.replace("\\", "/"))
        if re.match(r"/|~/|\.\./|.*:", normalized):  # It starts outside the folder.
            raise BadValueError(
                f'{self.kind} {_RULE}. Copy it there, and name it as in "mine{self.endings[0]}".'
            )
        if not name.lower().endswith(self.endings):
            raise BadValueError(f"{self.kind} must be a {listed(self.endings, 'or')} file.")
        return name


def named_files(data: Mapping[str, Any], model: type[Table]) -> dict[str, str]:
    """Collect the files' names by key, leaving out those that are invalid."""
    names = {}
    for key, file_key in annotated_with(model, FileKey).items():
        with suppress(BadValueError):
            if isinstance(data.get(key), str) and (name := file_key.checked(data[key])):
                names[key] = name
    return names


def place_in(folder: Path, name: str) -> Path:
    """Give the file's path with all links resolved. The file need not exist."""
    folder = Path(os.path.realpath(folder))
    try:
        path = Path(os.path.realpath(folder / name.replace("\\", "/")))
    except UnicodeError:
        raise RollsheetError(
            f"{shown(name, 200)}: this system has no such letters in names."
        ) from None
    if not path.is_relative_to(folder):
        raise RollsheetError(
            f"{shown(name, 200)}: a link leads elsewhere, but the file {_RULE}. Copy it there."
        )
    return path


def find_in(folder: Path, name: str) -> Path:
    path = place_in(folder, name)
    if os.path.isfile(path):  # noqa: PTH113 (a pipe would wait forever)
        return path
    close = None
    with suppress(OSError):
        beside = [file for file in path.parent.iterdir() if file != path and file.suffix != ".toml"]
        others = {file.name.lower(): file.name for file in beside}
        close = others.get(nearest(path.name, others) or "")
    advice = f"Did you mean {shown(close)}?" if close else "Copy it there."
    raise RollsheetError(
        f"{shown(name, 200)}: there is no such file in the layout's folder. {advice}"
    )
