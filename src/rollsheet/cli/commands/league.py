"""`rollsheet league`."""

from dataclasses import asdict
from typing import Any

import click

from rollsheet.api.exports import export_path
from rollsheet.api.league import (
    League,
    export_league,
    read_league,
    write_league_report,
)
from rollsheet.cli.options import (
    export_option,
    font_option,
    force_option,
    format_option,
    jobs_option,
    lang_option,
    number_option,
    paper_option,
    parse_options,
)
from rollsheet.cli.tables import print_table
from rollsheet.cli.terminal import print_csv, print_json, print_message, with_progress
from rollsheet.results.summary import error_lines, standings_table


@click.command("league")
@click.argument(
    "folders", nargs=-1, required=True, metavar="FOLDER...", type=click.Path(readable=False)
)
@number_option("--best", "Count each player's N best rounds.")
@format_option("table", "json", "csv", "excel")
@export_option
@click.option("--report", metavar="FILE.pdf", help="Also write the standings, with a chart.")
@number_option("--top", "The report names only the first N.")
@click.option("--title", metavar="TEXT", help="For the report.")
@paper_option
@lang_option("the boards'")
@font_option
@jobs_option
@force_option
def command(
    folders: tuple[str, ...],
    best: int | None,
    output_format: str,
    output: str | None,
    report: str | None,
    top: int | None,
    jobs: int | None,
    force: bool,
    **for_report: Any,
) -> None:
    """Add up a league's rounds.

    Each FOLDER is a round of played sheets; or name one folder that holds a folder for each round.
    Games on paper go in a round's paper.xlsx, which `rollsheet table` makes. A finished game earns
    1 point, and 1 more for each player that it beats.

    \b
    Examples:
      rollsheet league term
      rollsheet league week1 week2 week3 --best 2 -o standings.xlsx
      rollsheet league term --report wall.pdf --top 10 --title "Class 3B"
    """
    options = parse_options(**for_report)
    path = export_path(output) if output else None
    only_for_report = {"top": top} | {name: for_report[name] for name in ("title", "lang", "font")}
    for name, value in only_for_report.items():
        if value and not report:
            print_message(f"--{name} changes nothing here: it is for --report.")
    found = read_league(
        folders, best, jobs, lambda files, count: with_progress(files, count, "Scoring")
    )
    try:
        _show(found, output_format)
    finally:  # also when the table goes to a program that stops reading
        if path:
            export_league(found, path, force)
            print_message(f"Wrote {output}")
        if report:
            notes = write_league_report(found, report, top, options, force)
            print_message(*notes, f"Wrote {report}")
    if found.result.errors:
        raise click.exceptions.Exit(1)


def _show(found: League, output_format: str) -> None:
    result = found.result
    if output_format == "json":
        print_json(asdict(result))
    else:
        print_message(*result.read)
        if output_format != "table":
            print_csv(found.as_rows(), for_excel=output_format == "excel")
        elif result.players:
            print_table(standings_table(result.rounds, result.players, found.best))
        print_message(*result.notes)
    print_message(*error_lines(result.errors))
