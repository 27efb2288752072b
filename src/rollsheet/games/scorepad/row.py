"""The keys of one of a pad's [[rows]], and which of them go together."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rollsheet.layout.keys import AnyCase, Table, Words
from rollsheet.layout.messages import Finding
from rollsheet.wording.phrases import shown

MOST_ROWS = 60
MOST_IN_A_BOX = 999_999

_LONGEST_ID = 40
_LONGEST_FORMULA = 500
_MOST_VALUES = 100
_ID = re.compile("[a-z_][a-z0-9_]*")  # it becomes part of a field's name
# A key, what it makes of a row, and the keys that such a row can't have.
_CLASHES = [
    ("heading", "a heading", ("id", "label", "values", "min", "max", "repeat", "formula")),
    ("formula", "a row with a formula", ("values", "min", "max", "repeat")),
    ("values", "a row with a list of values", ("min", "max")),
]

Number = Annotated[int, Field(ge=-MOST_IN_A_BOX, le=MOST_IN_A_BOX)]


class Row(Table):
    """A heading, a row of boxes, or a row that a formula works out."""

    heading: Words | None = None
    id: Annotated[str | None, AnyCase] = Field(None, max_length=_LONGEST_ID)
    label: Words | None = None
    hint: Words | None = None
    values: list[Number] | None = Field(None, min_length=1, max_length=_MOST_VALUES)
    min: Number | None = None
    max: Number | None = None
    repeat: int | None = Field(None, ge=1, le=MOST_ROWS)
    formula: str | None = Field(None, max_length=_LONGEST_FORMULA)


def faults_of(row: Row, index: int) -> Iterator[Finding]:
    """Find what is wrong with a row by itself. `index` is its place in the layout."""
    for key, kind, others in _CLASHES:
        clashing = [other for other in others if getattr(row, other) is not None]
        if getattr(row, key) is not None and clashing:
            remedy = "Remove one of the two"
            if key == "heading":  # most likely, a line is missing
                remedy = "Remove it, or start a new row with [[rows]] above it"
            problem = f"{kind} can't also have {clashing[0]}."
            yield Finding(
                f"{problem} {remedy}.",
                (index, clashing[0]),
                on_page=f"{problem} Remove one of the two.",
            )
            return
    if row.min is not None and row.max is not None and row.min > row.max:
        yield Finding(
            f"min is {row.min:,}, which is more than max, {row.max:,}. Swap them.",
            (index, "min"),
            on_page=f"this is more than the most, {row.max:,}. Swap them.",
        )
    if row.id is not None and not _ID.fullmatch(row.id):
        plain = re.sub("[^a-z0-9]+", "_", row.id).strip("_")
        example = plain if _ID.fullmatch(plain) else "full_house"
        yield Finding(
            f'the id "{shown(row.id)}" can have only the letters a to z, digits and _, and no '
            f"digit first. Use one like {example}; the label can be any text.",
            (index, "id"),
        )
