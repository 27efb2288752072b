"""Pictures typed as rows of characters, such as a map."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from rollsheet import limits
from rollsheet.layout.keys import Table, annotated_with, tables_in
from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.playing.grid import Cell
from rollsheet.wording.phrases import character_name

NOTHING = "."

_TYPING_TRAPS = {
    "\t": "a tab has no fixed width. Type a dot for each empty space instead.",
    "…": 'the editor turned three dots into one ellipsis character, "…". '
    "Type the dots again with automatic corrections switched off.",
}


@dataclass(frozen=True)
class PictureKey:
    """Marks a key that holds a picture. `read` gives its rows as drawn, without repairs."""

    read: Callable[[str], list[str]]


class PictureText(str):
    """Text of this class is written to a file with each row on a line of its own."""


class Picture(NamedTuple):
    """`top` and `indent` say how much blank space stood above the rows and to their left."""

    rows: tuple[str, ...]
    top: int
    indent: int


def pictures_in(
    data: dict[str, Any], model: type[Table]
) -> Iterator[tuple[dict[str, Any], str, PictureKey]]:
    """Yield each table that has a picture, at any level, with its key as it is written."""
    for _, table, its_model in tables_in(data, model):
        for written in table:
            if picture := annotated_with(its_model, PictureKey).get(written.strip().lower()):
                yield table, written, picture


def with_picture_texts(data: Mapping[str, Any], model: type[Table]) -> dict[str, Any]:
    """Copy the keys, with pictures as `PictureText`. In a table, one of one row stays as it is."""
    copy = deepcopy(dict(data))
    for table, name, _ in pictures_in(copy, model):
        if isinstance(table[name], str) and (table is copy or "\n" in table[name]):
            table[name] = PictureText(table[name])
    return copy


def trimmed(text: str) -> Picture:
    lines = [line.rstrip() for line in text.split("\n")]
    drawn = [number for number, line in enumerate(lines) if line]
    if not drawn:
        return Picture((), 0, 0)
    margins = {line.removesuffix(line.lstrip()) for line in lines if line}
    indent = 0
    for column in zip(*margins, strict=False):
        if len(set(column)) > 1:
            break
        indent += 1
    rows = tuple(line[indent:] for line in lines[drawn[0] : drawn[-1] + 1])
    return Picture(rows, drawn[0], indent)


def read_rows(text: str) -> list[str]:
    """Read the picture as a rectangle, with dots for nothing."""
    rows = trimmed(text).rows
    if not rows:
        raise FaultsError([Finding("this picture is empty. Draw in it, a line for each row.")])
    width, side = max(map(len, rows)), limits.MAP_SIDE
    if width > side or len(rows) > side:
        message = f"this picture is {width} × {len(rows)} spaces; the limit is {side} × {side}."
        raise FaultsError([Finding(message)])
    return [row.replace(" ", NOTHING).ljust(width, NOTHING) for row in rows]


def characters(rows: Sequence[str]) -> Iterator[tuple[Cell, str]]:
    for row, line in enumerate(rows):
        for column, character in enumerate(line):
            if character != NOTHING:
                yield Cell(row, column), character


def strange_characters(rows: Sequence[str], allowed: str, advice: str) -> list[Finding]:
    return [
        Finding(
            _TYPING_TRAPS.get(found, f"{character_name(found)} means nothing here. {advice}"),
            cell=cell,
            on_page=f"{character_name(found)} at {cell.place} means nothing here. Erase it.",
        )
        for cell, found in characters(rows)
        if found not in allowed
    ]
