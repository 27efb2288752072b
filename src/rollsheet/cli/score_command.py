"""`rollsheet score`."""

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from rollsheet.api.output import check_target, deliver
from rollsheet.api.scoring import Entry, find_pdfs, score_files, tables
from rollsheet.cli.shared import force_option, format_option, usual_paper
from rollsheet.cli.terminal import complain, say, say_json, say_table, with_progress
from rollsheet.errors import RollsheetError
from rollsheet.files import exists
from rollsheet.phrases import harmless, shortened

_CSV_COLUMNS = (
    "file", "page", "board", "game", "title", "player",
    "state", "rank", "score", "turns", "par", "problems",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


@click.command("score")
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=click.Path(readable=False))
@format_option("table", "json", "csv")
@click.option("--report", metavar="FILE.pdf", help="Also write the ranking and the marked boards.")
@force_option
def command(pdfs: tuple[str, ...], output_format: str, report: str | None, force: bool) -> None:
    """Score played sheets, and rank them.

    PDF is a file, a folder of them, or a wildcard.

    \b
    Examples:
      rollsheet score dicolumns.pdf
      rollsheet score class --report results.pdf
    """
    files = find_pdfs(pdfs)
    entries, errors = score_files(with_progress(files, len(files), "Scoring"))
    if output_format == "json":
        boards = [entry.as_json() for entry in entries]
        say_json({"boards": boards, "errors": [asdict(error) for error in errors]})
    else:
        (_show_csv if output_format == "csv" else _show_ranking)(entries)
    complain(*(f"{error.file}: {error.message}" for error in errors))
    if entries and not tables(entries) and not errors and output_format != "json":
        (say if output_format == "table" else complain)(
            "Nothing has been played yet: every board is empty. Fill one in, save, and score again."
        )
    if report:
        read = [entry.scored.file for entry in entries] + [error.file for error in errors]
        _protect_input(Path(report), read)
        check_target(Path(report), (".pdf",), force)
        if tables(entries):
            from rollsheet.api.reporting import make_report

            deliver(make_report(entries, errors, usual_paper()), Path(report), force)
        complain(
            f"Wrote {report}" if tables(entries) else "With no board played, there is no report."
        )
    if errors or any(entry.scored.problems for entry in entries):
        raise click.exceptions.Exit(1)


def _protect_input(report: Path, files: Sequence[str]) -> None:
    if exists(report) and any(exists(Path(file)) and report.samefile(file) for file in files):
        raise RollsheetError(f"{report}: this is one of the files to score. Choose another name.")


def _where(entry: Entry) -> str:
    return f"{entry.scored.file}, board {entry.scored.board}"


def _show_ranking(entries: Sequence[Entry]) -> None:
    played: list[Entry] = []
    for contest, table in tables(entries).items():
        say(*[""] * bool(played))
        say(contest.heading, bold=True)
        rows = [
            (str(e.scored.rank or "-"), shortened(e.who), shortened(e.outcome, 200), _where(e))
            for e in table
        ]
        say_table([("Rank", "Player", "Result", "Sheet"), *rows])
        played += table
    if len(played) == 1 and played[0].played.verdict.details:
        say("", *played[0].played.verdict.details)
    for heading, kind in (("Broken rules", "problems"), ("Notes", "notes")):
        remarks = [(entry, each) for entry in played for each in getattr(entry.scored, kind)]
        if remarks:
            say("")
            say(heading, bold=True)
            say(*(f"{shortened(e.who)} ({_where(e)}): {each.message}" for e, each in remarks))
    touched = {entry.scored.file for entry in played}
    if played and (
        idle := [f for f in dict.fromkeys(e.scored.file for e in entries) if f not in touched]
    ):
        say("", f"Nothing played yet in: {', '.join(idle)}")


def _show_csv(entries: Sequence[Entry]) -> None:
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
    parts = harmless(cell).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
