"""`rollsheet score`."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from rollsheet.api.score import as_json, score_files
from rollsheet.cli.csv_output import show_csv
from rollsheet.cli.options import (
    font_option,
    force_option,
    format_option,
    lang_option,
    parse_options,
    usual_paper,
)
from rollsheet.cli.ranking import show_ranking
from rollsheet.cli.terminal import print_json, print_lines, print_message, with_progress
from rollsheet.files import user_path
from rollsheet.options import SheetOptions
from rollsheet.output import check_report, write_output
from rollsheet.results.find_files import entries_of, find_files, is_paper_table
from rollsheet.results.played_board import FileError
from rollsheet.results.ranking import RankedBoard, by_contest


@click.command("score")
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=click.Path(readable=False))
@click.option("--recursive", is_flag=True, help="Look in the folders within a folder too.")
@format_option("table", "json", "csv", "excel")
@click.option("--report", metavar="FILE.pdf", help="Also write the ranking and the marked boards.")
@lang_option("the boards'")
@font_option
@force_option
def command(
    pdfs: tuple[str, ...],
    recursive: bool,
    output_format: str,
    report: str | None,
    lang: str | None,
    font: list[str],
    force: bool,
) -> None:
    """Score played sheets, and rank them.

    PDF is a sheet or a saved web page, a folder of them, or a wildcard. A .csv, .xlsx or .ods that
    is named holds games played on paper. --lang and --font are for the report.

    \b
    Examples:
      rollsheet score dicolumns.pdf
      rollsheet score class --report results.pdf
      rollsheet score downloads --recursive --format excel > results.csv
    """
    if report:
        options = parse_options(paper=usual_paper(), lang=lang, font=font)
    elif lang or font:
        SheetOptions.parse(lang=lang)  # an unknown language is refused all the same
        print_message(f"{'--lang' if lang else '--font'} changes nothing here: it is for --report.")
    files = find_files(pdfs, recursive)
    boards, errors = score_files(with_progress(files, len(files), "Scoring"))
    if output_format == "json":
        rows = [as_json(board) for board in boards]
        print_json({"boards": rows, "errors": [asdict(error) for error in errors]})
    elif output_format == "table":
        show_ranking(boards)
    else:
        show_csv(boards, for_excel=output_format == "excel")
    print_message(*(f"{error.file}: {error.message}" for error in errors))
    if not any(file.is_table for file in files):
        tables = (x for each in pdfs for x in entries_of(user_path(each)) if is_paper_table(x))
        print_message(
            *(f"{table} was not read. Name it too, to rank its games." for table in tables)
        )
    if boards and not by_contest(boards) and not errors and output_format != "json":
        (print_lines if output_format == "table" else print_message)(
            "Nothing has been played yet: every board is empty. Fill one in, save, and score again."
        )
    if report:
        _write_report(user_path(report), boards, errors, options, force)
    if errors or any(board.score.problems for board in boards):
        raise click.exceptions.Exit(1)


def _write_report(
    path: Path,
    boards: Sequence[RankedBoard],
    errors: Sequence[FileError],
    options: SheetOptions,
    force: bool,
) -> None:
    # Here, so that scoring without a report need not load ReportLab.
    from rollsheet.pdf.write import write_pdf
    from rollsheet.results.report import compose_report

    check_report(path, {each.file for each in boards} | {each.file for each in errors}, force)
    if not by_contest(boards):
        print_message("With no board played, there is no report.")
        return
    document, imposition, notes = compose_report(boards, errors, options)
    write_output(partial(write_pdf, document, imposition), path, force)
    print_message(*notes, f"Wrote {path}")
