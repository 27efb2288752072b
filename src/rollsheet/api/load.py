"""Layouts from built-in names and from files."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from rollsheet import limits
from rollsheet.errors import RollsheetError, did_you_mean
from rollsheet.files import StrPath, exists, no_such_file, read_limited, user_path
from rollsheet.games import read_layout
from rollsheet.layout.decode import decode
from rollsheet.layout.messages import Finding, LayoutError, LayoutMessage, with_place
from rollsheet.layout.model import Layout
from rollsheet.layout.source import Source
from rollsheet.resources import LAYOUTS, built_in_layouts

AnyLayout = Layout | StrPath

_ALIASES = {"domidice": "domidice-1"}


@dataclass(frozen=True)
class LoadedLayout:
    """A layout, and the file that it came from, if any."""

    layout: Layout
    source: Source | None = None
    repairs: list[LayoutMessage] = field(default_factory=list)

    def locate(self, faults: Iterable[LayoutMessage]) -> list[Finding]:
        if self.source:
            return self.source.locate(faults)
        return [Finding(fault.message) for fault in faults]

    def with_place(self, faults: Iterable[LayoutMessage]) -> list[str]:
        file = self.source.file if self.source else None
        return [with_place(file, finding) for finding in self.locate(faults)]


def load(layout: StrPath) -> Layout:
    """Read a layout, given a built-in name or the path of a file."""
    return open_layout(layout).layout


def open_layout(layout: AnyLayout) -> LoadedLayout:
    if isinstance(layout, Layout):
        return LoadedLayout(layout)
    source = read_source(layout)
    reading = read_layout(source.parse())
    if reading.layout is None:
        raise LayoutError(source.file, source.locate(reading.faults))
    return LoadedLayout(reading.layout, source, reading.notes)


def open_layouts(layouts: Iterable[AnyLayout]) -> list[LoadedLayout]:
    """All of them, or one error that holds the faults of all."""
    loaded, errors = [], []
    for layout in layouts:
        try:
            loaded.append(open_layout(layout))
        except RollsheetError as error:
            errors.append(str(error))
    if errors:
        raise RollsheetError("\n".join(errors))
    return loaded


def built_in_name(layout: StrPath) -> str | None:
    name = _ALIASES.get(layout.lower(), layout.lower()) if isinstance(layout, str) else None
    return name if name in built_in_layouts() else None


def read_source(layout: StrPath) -> Source:
    name = os.fspath(layout)
    content = read_limited(layout_path(layout), limits.LAYOUT_BYTES, "a layout file")
    return Source(name, decode(content, name))


def layout_path(layout: StrPath) -> Path:
    name, path = os.fspath(layout), user_path(layout)
    if built_in := built_in_name(layout):
        return LAYOUTS / f"{built_in}.toml"
    if not exists(path):
        # Notepad adds .txt unseen, and people leave out endings that they don't see.
        if near := next(
            (name + end for end in (".toml", ".txt") if exists(user_path(name + end))), None
        ):
            raise RollsheetError(f"{name}: there is no such file. Did you mean {near}?")
        if not path.suffix:
            advice = did_you_mean(name, built_in_layouts())
            raise RollsheetError(f"{name}: there is no such file or built-in layout. {advice}")
        raise no_such_file(name)
    return path
