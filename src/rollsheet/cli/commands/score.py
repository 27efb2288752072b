"""`rollsheet score`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from rollsheet.api.score import Entry, FileError, find_pdfs, score_files, tables
from rollsheet.cli.options import force_option, format_option, usual_paper
from rollsheet.cli.ranking import show_csv, show_ranking
from rollsheet.cli.terminal import print_json, print_lines, print_message, with_progress
from rollsheet.errors import RollsheetError
from rollsheet.files import exists, user_path, written_to
from rollsheet.output import check_target, write_output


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
        print_json({"boards": boards, "errors": [asdict(error) for error in errors]})
    else:
        (show_csv if output_format == "csv" else show_ranking)(entries)
    print_message(*(f"{error.file}: {error.message}" for error in errors))
    if entries and not tables(entries) and not errors and output_format != "json":
        (print_lines if output_format == "table" else print_message)(
            "Nothing has been played yet: every board is empty. Fill one in, save, and score again."
        )
    if report:
        _write_report(user_path(report), entries, errors, force)
    if errors or any(entry.scored.problems for entry in entries):
        raise click.exceptions.Exit(1)


def _write_report(
    path: Path, entries: Sequence[Entry], errors: Sequence[FileError], force: bool
) -> None:
    from rollsheet.results.report import make_report, unprintable_names

    read = [entry.scored.file for entry in entries] + [error.file for error in errors]
    target = written_to(path)
    if exists(target) and any(exists(Path(file)) and target.samefile(file) for file in read):
        raise RollsheetError(f"{path}: this is one of the files to score. Choose another name.")
    check_target(path, (".pdf",), force)
    if not tables(entries):
        print_message("With no board played, there is no report.")
        return
    write_output(make_report(entries, errors, usual_paper()), path, force)
    for name in unprintable_names(entries):
        print_message(f"The report's fonts lack characters of the name {name}; they print as ?.")
    print_message(f"Wrote {path}")
