"""What a text file or one sheet of a workbook shows: its rows, with their numbers."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.layout.decode import tidy
from rollsheet.wording.phrases import is_control

LAST_ROW = 2**20  # a spreadsheet has no more
_LONGEST_CELL = 1_000  # no name or result is nearly so long


class Row(NamedTuple):
    number: int  # from 1, as an editor or a spreadsheet counts
    cells: list[str]  # those of hidden columns are empty
    is_after_a_gap: bool = False  # an empty row is above it
    # In these columns a merged cell goes on from the left, or from the row above.
    from_left: frozenset[int] = frozenset()
    from_above: frozenset[int] = frozenset()
    sums_a_column: bool = False  # one of its formulas works on other rows of its own column

    @property
    def filled(self) -> list[int]:
        """List the columns that hold something. A merged cell counts once."""
        return [n for n, cell in enumerate(self.cells) if cell and n not in self.from_left]

    @property
    def texts(self) -> list[str]:
        return [self.cells[column] for column in self.filled]

    @property
    def width(self) -> int:
        return len(self.filled)

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column]


class Grid(NamedTuple):
    rows: Sequence[Row]  # without the empty and the hidden ones
    hidden: Sequence[int] = ()  # the numbers of hidden rows that hold something
    sheet: str | None = None
    other_sheets: Sequence[str] = ()
    encoding: str | None = None  # unless it is Unicode


def letter_of(column: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    rest, last = divmod(column, len(ascii_uppercase))
    return (letter_of(rest - 1) if rest else "") + ascii_uppercase[last]


def cleaned(cell: str) -> str:
    """Put a cell's text on one line, with single spaces and no control characters."""
    text = cell[:_LONGEST_CELL]
    spaced = " ".join((text if text.isascii() else tidy(text)).split())
    return spaced if spaced.isprintable() else "".join(c for c in spaced if not is_control(c))


def check_size(rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    """Readers call this as they go, so that a list past its limits is refused at once."""
    if rows > limits.LIST_ROWS:
        raise over_the_limit(f"{limits.NAMES:,} names, in {limits.LIST_ROWS:,} rows")
    if columns > limits.LIST_COLUMNS:
        raise over_the_limit(f"{limits.LIST_COLUMNS:,} columns")
    if cells > limits.LIST_CELLS:
        raise over_the_limit(f"{limits.LIST_CELLS:,} cells")


def over_the_limit(limit: str) -> RollsheetError:
    return RollsheetError(
        f"this list is over the limit of {limit}. Copy what you need into a new file."
    )
