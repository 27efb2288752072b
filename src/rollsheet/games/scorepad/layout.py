"""The keys of a score pad's layout."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo

from rollsheet import limits
from rollsheet.games.scorepad.pad import Row, pad_of
from rollsheet.layout.keys import AnyCase, Sentences, Words
from rollsheet.layout.model import Labels, Layout, Standard

_ROWS = """\
From top to bottom, at most 60. Each [[rows]] is a heading, or else has any of these:
  label, hint        what is printed beside its boxes
  id                 its name in formulas
  values, min, max   what its boxes take: a list, or a least and a most
  repeat             so many rows, with {n} in the label for each one's number
  formula            works it out from the rows above, like "sum(first:last) - penalty"
"""


class ScorePadLabels(Labels):
    reminder: Annotated[Sentences, Standard("Over the table, in up to two lines.")] = (
        "Take a column each, and write your points in its boxes. A dash or an x counts as 0."
    )


def _checked_rows(rows: list[Row], info: ValidationInfo) -> list[Row]:
    # A played sheet's layout is taken as it is, and its formulas mean what they did on screen.
    is_played = info.context is not None and not info.context.allowed
    pad_of(rows, refuses_two_meanings=not is_played)
    return rows


class ScorePadLayout(Layout):
    """A score pad for any game."""

    game: Annotated[Literal["scorepad"], AnyCase]
    title: Words = Field("Score pad", description="Printed large at the top")
    players: int = Field(4, ge=1, le=limits.PLAYERS, description=f"Columns, 1 to {limits.PLAYERS}")
    winner: Annotated[Literal["highest", "lowest"], AnyCase] = Field(
        "highest", description="Or lowest; by the last row that has a formula"
    )
    rows: Annotated[list[Row], AfterValidator(_checked_rows)] = Field(description=_ROWS)
    labels: ScorePadLabels = Field(default_factory=ScorePadLabels)
