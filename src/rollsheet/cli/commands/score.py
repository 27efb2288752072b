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
from rollsheet.games.interface import Contest
from rollsheet.options import SheetOptions
from rollsheet.results.find_files import find_files
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.system.files import user_path
from rollsheet.wording.phrases import shortened

_NOTHING_PLAYED = (
    "Nothing has been played yet: every board is empty. Fill one in, save, and score again."
)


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
    print_message(*(f"{error.file}: {error.message}" for error in errors))
    if boards and not by_contest(boards) and not errors and output_format != "json":
        say = print_lines if output_format == "table" else print_message
        say(_NOTHING_PLAYED)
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
    from rollsheet.results.report import compose_report

    read = {board.file for board in scores.boards} | {error.file for error in scores.errors}
    check_result(path, [".pdf"], read, force)
    if not by_contest(scores.boards):
        print_message("With no board played, there is no report.")
        return
    result = write_composition(compose_report(scores.boards, scores.errors, options), path, force)
    print_message(*result.notes, f"Wrote {path}")


def _show_ranking(boards: Sequence[RankedBoard]) -> None:
    for index, (contest, table) in enumerate(by_contest(boards).items()):
        if index > 0:
            print_lines("")
        print_lines(contest.heading, bold=True)
        print_table([("Rank", "Player", "Result", "Sheet"), *map(_row, table)])
    played = in_ranking_order(boards)
    if len(played) == 1 and played[0].score.explanation:
        print_lines("", *played[0].score.explanation)
    for heading, remarks in remarks_on(boards).items():
        _show_list(heading, [f"{_whose(board)}: {each.message}" for board, each in remarks])
    if played:
        _show_list("Nothing played yet", _unplayed(boards))


def _row(board: RankedBoard) -> tuple[str, ...]:
    rank = str(board.rank or "-")
    return rank, shortened(board.who), shortened(board.outcome, 200), _where(board)


def _where(board: RankedBoard) -> str:
    return board.with_title(board.place)


def _whose(about: RankedBoard | Contest) -> str:
    if isinstance(about, Contest):
        return about.heading
    return f"{shortened(about.who)} ({_where(about)})"


def _unplayed(boards: Sequence[RankedBoard]) -> list[str]:
    """List the boards that have a name and nothing else, then the files that nobody has touched."""
    named = [each for each in boards if not each.is_played and each.names]
    touched = {each.file for each in boards if each.is_played or each.names}
    files = dict.fromkeys(each.file for each in boards)
    return [*map(_whose, named), *(file for file in files if file not in touched)]


def _show_list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print_lines("")
        print_lines(heading, bold=True)
        print_lines(*lines)
