"""Scored boards and standings as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

import click

from rollsheet.api.score import scored_board
from rollsheet.phrases import without_controls
from rollsheet.results.ranking import RankedBoard

# These are permanent. Each is an attribute of ScoredBoard.
_CSV_COLUMNS = (
    "file", "page", "board", "game", "title", "player",
    "state", "rank", "score", "turns", "par", "problems", "totals", "winners", "notes",
    "date", "dice",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def show_csv(boards: Sequence[RankedBoard], for_excel: bool) -> None:
    print_csv([_CSV_COLUMNS, *(_row(board) for board in boards if board.counts)], for_excel)


def _row(board: RankedBoard) -> Iterable[object]:
    scored = scored_board(board)
    row = {column: getattr(scored, column) for column in _CSV_COLUMNS}
    row["problems"] = " ".join(problem.message for problem in scored.problems)
    row["notes"] = " ".join(note.message for note in scored.notes)
    row["player"] = board.names
    return (row | dict(board.score.csv_cells)).values()


def print_csv(rows: Iterable[Iterable[object]], for_excel: bool) -> None:
    """In UTF-8, whatever the terminal takes. Excel believes that only after a byte order mark."""
    text = io.StringIO()
    cells = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    click.echo(text.getvalue().encode("utf-8-sig" if for_excel else "utf-8", "replace"), nl=False)


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    # Some spreadsheets split at semicolons, which would start a new cell.
    parts = without_controls(cell).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
