"""Versions of the layout format.

A later format only adds keys, games and room. So a file means the same whichever format it names,
or if it names none. A layout is written in the lowest format that holds it, so that an older
release opens what it can, and says "newer" for the rest.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rollsheet.layout.keys import LongerSince, Table, annotated_with, defaults, tables_in

FIRST = 1
NEWEST = 3


class Since(NamedTuple):
    """Annotates a key that a later format added. On `game`, it stands for the whole game."""

    format: int


class PatternSince(NamedTuple):
    """Annotates a text that needs a later format if this pattern is found in it."""

    format: int
    pattern: str


def is_known(version: object) -> bool:
    return type(version) is int and FIRST <= version <= NEWEST


def is_newer(version: object) -> bool:
    return type(version) is int and version > NEWEST


def lowest_format(data: Mapping[str, Any], model: type[Table]) -> int:
    """The oldest format that holds all that this data uses."""
    used = [since.format for _, _, since, is_used in _later_keys(data, model) if is_used]
    used += [
        longer.format
        for _, table, inner in tables_in(data, model)
        for name, longer in annotated_with(inner, LongerSince).items()
        if isinstance(table.get(name), str) and len(table[name]) > longer.length
    ]
    used += [
        since.format
        for _, table, inner in tables_in(data, model)
        for name, since in annotated_with(inner, PatternSince).items()
        if re.search(since.pattern, unicodedata.normalize("NFKC", str(table.get(name))))
    ]
    return max(used, default=FIRST)


def drop_unused_later_keys(data: dict[str, Any], model: type[Table]) -> None:
    """An older release would refuse them, though they only hold their defaults."""
    for table, name, _, is_used in list(_later_keys(data, model)):
        if not is_used:
            del table[name]


def _later_keys(
    data: Mapping[str, Any], model: type[Table]
) -> Iterator[tuple[Any, str, Since, bool]]:
    for _, table, inner in tables_in(data, model):
        for name, since in annotated_with(inner, Since).items():
            if name in table:
                yield table, name, since, table[name] not in (defaults(inner).get(name), "")
