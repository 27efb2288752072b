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
    """Where a layout came from. Two layouts are equal wherever that was."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path  # None: the current folder

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Folder)


class FileKey(NamedTuple):
    """Annotates a key that names a file."""

    kind: str
    endings: tuple[str, ...]

    def checked(self, name: str | None) -> str | None:
        """As far as the name alone tells."""
        if not (name := (name or "").strip()):
            return None
        if any(map(is_control, name)):
            raise BadValueError("this name holds a control character. Write / between folders.")
        steps = posixpath.normpath(name.replace("\\", "/"))
        if re.match(r"/|~/|\.\./|.*:", steps):
            raise BadValueError(
                f'{self.kind} {_RULE}. Copy it there, and name it as in "mine{self.endings[0]}".'
            )
        if not name.lower().endswith(self.endings):
            raise BadValueError(f"{self.kind} must be a {listed(self.endings, 'or')} file.")
        return name


def named_files(data: Mapping[str, Any], model: type[Table]) -> dict[str, str]:
    """By key. The data may be invalid; names that are, are left out."""
    names = {}
    for key, file_key in annotated_with(model, FileKey).items():
        with suppress(BadValueError):
            if isinstance(data.get(key), str) and (name := file_key.checked(data[key])):
                names[key] = name
    return names


def place_in(folder: Path, name: str) -> Path:
    """With all links resolved. It need not exist."""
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
        beside = (each for each in path.parent.iterdir() if each != path and each.suffix != ".toml")
        others = {each.name.lower(): each.name for each in beside}
        close = others.get(nearest(path.name, others) or "")
    advice = f"Did you mean {shown(close)}?" if close else "Copy it there."
    raise RollsheetError(
        f"{shown(name, 200)}: there is no such file in the layout's folder. {advice}"
    )
