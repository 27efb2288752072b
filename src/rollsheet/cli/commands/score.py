"""`rollsheet score`."""

from collections.abc import Sequence
from pathlib import Path

import click

from rollsheet.api.exports import export_path
from rollsheet.api.outputs import check_result
from rollsheet.api.score import Scores, export_scores, score_files
from rollsheet.cli.options import (
    export_option,
    font_option,
    force_option,
    format_option,
    lang_option,
    parse_options,
    usual_paper,
)
from rollsheet.cli.tables import print_table
from rollsheet.cli.terminal import (
    print_csv,
    print_json,
    print_lines,
    print_message,
    with_progress,
)
from rollsheet.options import SheetOptions
from rollsheet.results.find_files import find_files
from rollsheet.results.ranking import RankedBoard, by_contest
from rollsheet.results.summary import error_lines, ranking_sections, why_no_ranking
from rollsheet.system.files import user_path


@click.command("score")
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=click.Path(readable=False))
@click.option("--recursive", is_flag=True, help="Look in the folders within a folder too.")
@format_option("table", "json", "csv", "excel")
@export_option
@click.option("--report", metavar="FILE.pdf", help="Also write the ranking and the marked boards.")
@lang_option("the boards'")
@font_option
@force_option
def command(
    pdfs: tuple[str, ...],
    recursive: bool,
    output_format: str,
    output: str | None,
    report: str | None,
    lang: str | None,
    font: list[str],
    force: bool,
) -> None:
    """Score played sheets, and rank them.

    PDF is a sheet or a saved web page, a folder of them, or a wildcard. Games on paper come from a
    folder's paper.xlsx, or from any table that is named. --lang and --font are for the report.

    \b
    Examples:
      rollsheet score dicolumns.pdf
      rollsheet score class --report results.pdf
      rollsheet score downloads --recursive -o results.xlsx
    """
    if report:
        options = parse_options(paper=usual_paper(), lang=lang, font=font)
    elif lang or font:
        SheetOptions.parse(lang=lang)  # an unknown language is refused all the same
        print_message(f"{'--lang' if lang else '--font'} changes nothing here: it is for --report.")
    path = export_path(output) if output else None
    files = find_files(pdfs, recursive)
    scores = score_files(with_progress(files, len(files), "Scoring"))
    boards, errors = scores.boards, scores.errors
    if output_format == "json":
        print_json(scores.as_json())
    else:
        print_message(*scores.read)
        if output_format == "table":
            _show_ranking(boards)
        else:
            print_csv(scores.as_rows(), for_excel=output_format == "excel")
    print_message(*error_lines(errors))
    if output_format != "json":
        say = print_lines if output_format == "table" else print_message
        say(*why_no_ranking(boards, errors))
    if path:
        export_scores(scores, files, path, force)
        print_message(f"Wrote {output}")
    if report:
        _write_report(user_path(report), scores, options, force)
    if errors or any(board.score.problems for board in boards):
        raise click.exceptions.Exit(1)


def _write_report(path: Path, scores: Scores, options: SheetOptions, force: bool) -> None:
    # These are imported here, so that scoring without a report need not load ReportLab.
    from rollsheet.api.build import write_composition
    from rollsheet.results.report import NO_REPORT, compose_report

    read = {board.file for board in scores.boards} | {error.file for error in scores.errors}
    check_result(path, [".pdf"], read, force)
    if not by_contest(scores.boards):
        print_message(NO_REPORT)
        return
    result = write_composition(compose_report(scores.boards, scores.errors, options), path, force)
    print_message(*result.notes, f"Wrote {path}")


def _show_ranking(boards: Sequence[RankedBoard]) -> None:
    for index, section in enumerate(ranking_sections(boards)):
        if index > 0:
            print_lines("")
        if section.heading:
            print_lines(section.heading, bold=True)
        if section.table:
            print_table(section.table)
        print_lines(*section.lines)
