"""Scored boards as CSV."""

import csv
import io
from collections.abc import Sequence

import click

from rollsheet.api.score import scored_board
from rollsheet.phrases import without_controls
from rollsheet.results.ranking import RankedBoard

# These are permanent. Each is an attribute of ScoredBoard.
_CSV_COLUMNS = (
    "file", "page", "board", "game", "title", "player",
    "state", "rank", "score", "turns", "par", "problems", "totals", "winners", "notes",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def show_csv(boards: Sequence[RankedBoard]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for board in boards:
        if board.is_played:
            scored = scored_board(board)
            row = {column: getattr(scored, column) for column in _CSV_COLUMNS}
            row["problems"] = " ".join(problem.message for problem in scored.problems)
            row["notes"] = " ".join(note.message for note in scored.notes)
            row["player"] = board.names
            row |= board.score.csv_cells
            writer.writerow(
                _as_text(cell) if isinstance(cell, str) else cell for cell in row.values()
            )
    click.echo(text.getvalue().encode(), nl=False)  # UTF-8, whatever the terminal takes


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    # Some spreadsheets split at semicolons, which would start a new cell.
    parts = without_controls(cell).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
