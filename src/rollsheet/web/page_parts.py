"""The files and data that games add to a web page, each only once however many boards use it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rollsheet.drawing.sheet import PagePart, Sheet


def page_files(sheets: Iterable[Sheet], suffix: str) -> list[Path]:
    files = [file for sheet in sheets for part in _parts(sheet) for file in part.files]
    return [file for file in dict.fromkeys(files) if file.suffix == suffix]


def page_data(sheets: Iterable[Sheet]) -> dict[str, list[Any]]:
    """List the distinct `values`, and for each of the `kinds` of board the index of its own."""
    values: list[Any] = []
    kinds = []
    for sheet in sheets:
        value = next((part.data() for part in _parts(sheet) if part.data), None)
        if value not in values:
            values.append(value)
        kinds.append(values.index(value))
    return {"values": values, "kinds": kinds}


def _parts(sheet: Sheet) -> tuple[PagePart, ...]:
    return sheet.script.on_page if sheet.script else ()
