"""Telling rows that were copied from a built-in layout from rows that merely share a word."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import tomli

from rollsheet.layout.keys import Printed, Table, annotated_with
from rollsheet.system.resources import LAYOUTS, built_in_layouts

Row = Mapping[str, Any]


def has_built_in_rows(name: str, rows: Sequence[Table]) -> bool:
    """Whether this list of tables has a whole row of a built-in layout, or two by id and words.

    One id and its word are not enough, as many a pad has a row `total` that says "Total".
    """
    if not rows:
        return False
    own = [row.model_dump(exclude_defaults=True) for row in rows]
    keys = ["id", *annotated_with(type(rows[0]), Printed)]

    def id_and_words(row: Row) -> list[object]:
        return [row.get(key) for key in keys]

    own_words = [id_and_words(row) for row in own]
    for built_in in _built_in_rows(name):
        alike = [row for row in built_in if "id" in row and id_and_words(row) in own_words]
        if len(alike) >= 2 or any(row in own for row in alike):
            return True
    return False


@cache
def _built_in_rows(name: str) -> list[list[Row]]:
    texts = ((LAYOUTS / f"{each}.toml").read_text("utf-8") for each in built_in_layouts())
    return [tomli.loads(text).get(name, []) for text in texts]
