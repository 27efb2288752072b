"""The keys of a DiColumns layout."""

from collections.abc import Hashable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, WithJsonSchema

from rollsheet.layout.keys import AnyCase, Sentences, Table, Words
from rollsheet.layout.messages import BadValueError
from rollsheet.layout.model import DiceLabels, Layout, Standard
from rollsheet.playing.grid import Cell

_MOST_ROWS = 16
_LENGTHS = [str(length) for length in range(2, _MOST_ROWS + 1)]
_STANDARD_TABLE = {"6": 200, "5": 150, "4": 100, "3": 50}
_REMINDER = (
    "Roll a {die}-sided die. Write the number right above {START} or above a filled space; "
    "no erasing. Equal numbers in a line score across, up and diagonally, each line once, "
    "at its full length."
)


def _line_length(key: str) -> str:
    if key not in _LENGTHS:
        rule = f"Each key there is a line's length from 2 to {_MOST_ROWS}, as in"
        raise BadValueError(f"{rule} 3 = 50.", in_python=f"{rule} {{3: 50}}.")
    return key


def _longest_first(table: dict[str, int]) -> dict[str, int]:
    if not table:
        raise BadValueError(
            "the scoring table is empty. Add a line such as 3 = 50, or remove it.",
            "nothing scores yet. Add a row.",
            "the table is empty. Give points by length, as in {3: 50}, or None.",
        )
    return dict(sorted(table.items(), key=lambda row: -int(row[0])))


Length = Annotated[str, AfterValidator(_line_length), WithJsonSchema({"enum": list(_LENGTHS)})]
Points = Annotated[int, Field(ge=0, le=99_999)]


class Board(Table):
    columns: int = Field(default=4, ge=1, le=12, description="1 to 12")
    rows: int = Field(default=6, ge=1, le=_MOST_ROWS, description=f"1 to {_MOST_ROWS}")
    rerolls: int = Field(default=3, ge=0, le=9, description="Re-Roll boxes, 0 to 9")
    die: int = Field(default=6, ge=2, le=20, description="The die's sides, 2 to 20")


class DiColumnsLabels(DiceLabels):
    start: Annotated[Words, Standard("Under each column. Up to 8 letters.")] = "Start"
    rerolls: Annotated[Words, Standard("Over the boxes for unwanted rolls.")] = "Re-Rolls"
    scoring: Annotated[Words, Standard("Over the table of points.")] = "Scoring"
    line: Annotated[Words, Standard("A line of 2 to 16 equal numbers. Short.")] = (
        "{length} in a row"
    )
    total: Annotated[Words, Standard("Beside the final score. Up to 7 letters.")] = "Total"
    reminder: Annotated[Sentences, Standard("The rules in three lines.", _REMINDER)] = (
        _REMINDER.replace("{START}", "Start")
    )
    reroll_tip: Annotated[Sentences, Standard("One short line, up to 36 letters.")] = (
        "Don't want a roll? Put it here."
    )


class DiColumnsLayout(Layout):
    """A DiColumns board."""

    game: Annotated[Literal["dicolumns"], AnyCase]
    title: Words = Field("DiColumns", description="Printed large at the top")
    board: Board = Field(default_factory=Board, description="The size of the game")
    scoring: Annotated[dict[Length, Points], AfterValidator(_longest_first)] = Field(
        _STANDARD_TABLE,
        description="Line length = points. A line scores as the longest length that it reaches.",
    )
    labels: DiColumnsLabels = Field(default_factory=DiColumnsLabels)


def scoring_table(layout: DiColumnsLayout) -> dict[int, int]:
    """Give the points for each length of line, longest first."""
    return {int(length): points for length, points in layout.scoring.items()}


def variant(layout: DiColumnsLayout) -> Hashable:
    """Give a value that is equal for layouts that differ only in words and color."""
    return layout.board, tuple(layout.scoring.items())


def is_standard(layout: DiColumnsLayout) -> bool:
    return layout.board == Board() and layout.scoring == _STANDARD_TABLE


def column_names(layout: DiColumnsLayout) -> list[list[str]]:
    """List the names of each column's spaces, from the bottom up."""
    upward = range(layout.board.rows - 1, -1, -1)
    return [[Cell(row, column).name for row in upward] for column in range(layout.board.columns)]


def reroll_names(layout: DiColumnsLayout) -> list[str]:
    return [f"reroll{number}" for number in range(1, layout.board.rerolls + 1)]
