"""Copying a request's files into a temporary folder, where the commands' own code can read them."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from werkzeug.datastructures import FileStorage

from rollsheet.editor.scoring.request import ScoringRequest, Source
from rollsheet.errors import OptionError, RollsheetError
from rollsheet.results.find_files import TABLES
from rollsheet.system.files import reason
from rollsheet.wording.phrases import shown

_FONTS = (".ttf", ".otf", ".ttc")
_LAYOUT = ".toml"
# Each of these could lead out of the folder, or can't be in a name.
_NOT_IN_A_NAME = r"[/\0]|^\.{0,2}\Z"
_NOT_ON_WINDOWS = r'(?i)[\\/:*?"<>|\0-\x1f]|[. ]\Z|^\Z|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|\Z))'


class Copies:
    """The files and folders of one request."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.base = f"{folder}{os.sep}"  # the start of every path, which nobody is to see
        self.to_score: list[Path] = []
        self.fonts: list[Path] = []  # for the report
        self._layouts: list[Path] = []  # for games on paper
        self.notes: list[str] = []  # on names that were changed, and files that are not scored

    def without_base(self, text: str) -> str:
        return text.replace(self.base, "")

    def add(self, source: Source, contents: Iterator[FileStorage]) -> None:
        if source.files is None:
            self._add_file(source.name, next(contents))
            return
        folder = self._free_path(self._folder, source.name, is_folder=True)
        folder.mkdir()
        self.to_score.append(folder)
        for steps in source.empty_folders:
            _made(folder, steps)
        for *steps, name in source.files:
            next(contents).save(self._free_path(_made(folder, steps), name))

    def _add_file(self, name: str, content: FileStorage) -> None:
        path = self._free_path(self._folder, name)
        content.save(path)
        if path.suffix.lower() in _FONTS:
            self.fonts.append(path)
            self.notes.append(f"{path.name} is a font, and is used only for the report.")
        elif path.suffix.lower() == _LAYOUT:
            self._layouts.append(path)
            self.notes.append(f"{path.name} is a layout, and is used only for games on paper.")
        else:
            self.to_score.append(path)

    def spread_layouts(self) -> None:
        """Put each single layout beside every table, as a table looks only in its own folder."""
        tables = [path for path in self._folder.rglob("*") if path.suffix.lower() in TABLES]
        for layout in self._layouts:
            for table in tables:
                if not table.with_name(layout.name).exists():
                    shutil.copy(layout, table.parent)

    def _free_path(self, folder: Path, name: str, is_folder: bool = False) -> Path:
        """Number a second file of one name as a browser would, so that both count."""
        first = path = folder / _usable(name)
        number = 1
        while path.exists():
            number += 1
            if is_folder:
                path = first.with_name(f"{first.name} ({number})")
            else:
                path = first.with_stem(f"{first.stem} ({number})")
        if path.name != name:
            why = "that name is taken" if number > 1 else "no file can have that name"
            new = self.without_base(str(path))
            self.notes.append(f"“{shown(name, 200)}” is called “{new}” here, as {why}.")
        return path


@contextmanager
def copied(request: ScoringRequest) -> Iterator[Copies]:
    """Give the copies, and remove them afterwards. No error from within names their folder."""
    with TemporaryDirectory(prefix="rollsheet-") as folder:
        copies, contents = Copies(Path(folder).resolve()), iter(request.contents)
        for source in request.wanted.sources:
            try:
                copies.add(source, contents)
            except OSError as error:
                name = shown(source.name, 200)
                raise RollsheetError(f"{name}: can't take this in: {reason(error)}.") from None
        copies.spread_layouts()
        try:
            yield copies
        except RollsheetError as error:
            # An option's other words, for the page, are about the layout's boxes.
            message = copies.without_base(str(error))
            if isinstance(error, OptionError):
                raise OptionError(error.option, message) from None
            raise RollsheetError(message) from None


def _made(folder: Path, steps: Sequence[str]) -> Path:
    inner = folder.joinpath(*map(_usable, steps))
    inner.mkdir(parents=True, exist_ok=True)
    return inner


def _usable(name: str) -> str:
    """Make one step of a path from a name that the browser sent."""
    return re.sub(_NOT_ON_WINDOWS if os.name == "nt" else _NOT_IN_A_NAME, "_", name)
