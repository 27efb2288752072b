"""Scored boards as a ranking for the terminal, or as CSV."""

import csv
import io
from collections.abc import Sequence

import click

from rollsheet.api.score import Entry, in_ranking_order, remarks_on, tables
from rollsheet.cli.terminal import print_lines, print_table
from rollsheet.phrases import shortened, without_controls

_CSV_COLUMNS = (
    "file", "page", "board", "game", "title", "player",
    "state", "rank", "score", "turns", "par", "problems",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def show_ranking(entries: Sequence[Entry]) -> None:
    for number, (contest, table) in enumerate(tables(entries).items()):
        if number:
            print_lines("")
        print_lines(contest.heading, bold=True)
        print_table([("Rank", "Player", "Result", "Sheet"), *map(_row, table)])
    played = in_ranking_order(entries)
    if len(played) == 1 and played[0].played.verdict.details:
        print_lines("", *played[0].played.verdict.details)
    for heading, remarks in remarks_on(entries).items():
        _show_list(heading, [f"{_whose(entry)}: {each.message}" for entry, each in remarks])
    if played:
        _show_list("Nothing played yet", _unplayed(entries))


def _row(entry: Entry) -> tuple[str, ...]:
    rank = str(entry.scored.rank or "-")
    return rank, shortened(entry.who), shortened(entry.outcome, 200), _where(entry)


def _where(entry: Entry) -> str:
    return f"{entry.scored.file}, board {entry.scored.board}"


def _whose(entry: Entry) -> str:
    return f"{shortened(entry.who)} ({_where(entry)})"


def _unplayed(entries: Sequence[Entry]) -> list[str]:
    """Boards with a name and nothing else, then the files that nobody has touched."""
    named = [each for each in entries if each.scored.state == "empty" and each.scored.player]
    touched = {each.scored.file for each in entries if each.scored.state != "empty"}
    touched |= {each.scored.file for each in named}
    files = dict.fromkeys(each.scored.file for each in entries)
    return [*map(_whose, named), *(file for file in files if file not in touched)]


def _show_list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print_lines("")
        print_lines(heading, bold=True)
        print_lines(*lines)


def show_csv(entries: Sequence[Entry]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for entry in entries:
        if entry.scored.state != "empty":
            row = {column: getattr(entry.scored, column) for column in _CSV_COLUMNS}
            row["problems"] = " ".join(problem.message for problem in entry.scored.problems)
            row["player"] = entry.who if any(entry.scored.players or []) else row["player"]
            writer.writerow(
                _as_text(cell) if isinstance(cell, str) else cell for cell in row.values()
            )
    click.echo(text.getvalue().encode(), nl=False)  # UTF-8, whatever the terminal takes


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    # Some spreadsheets split at semicolons, which would start a new cell.
    parts = without_controls(cell).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
