"""`rollsheet league`."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

from rollsheet.api.league import LeagueResult, read_league, write_league_report
from rollsheet.cli.csv_output import print_csv
from rollsheet.cli.options import (
    font_option,
    force_option,
    format_option,
    jobs_option,
    lang_option,
    paper_option,
    parse_options,
)
from rollsheet.cli.terminal import print_json, print_message, print_table, with_progress
from rollsheet.phrases import shortened
from rollsheet.results.league.standings import round_cells


@click.command("league")
@click.argument(
    "folders", nargs=-1, required=True, metavar="FOLDER...", type=click.Path(readable=False)
)
@click.option(
    "--best", type=click.IntRange(min=1), metavar="N", help="Count each player's N best rounds."
)
@format_option("table", "json", "csv", "excel")
@click.option("--report", metavar="FILE.pdf", help="Also write the standings, with a chart.")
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
    report: str | None,
    jobs: int | None,
    force: bool,
    **for_report: Any,
) -> None:
    """Add up a league's rounds.

    Each FOLDER is a round of played sheets; or name one folder that holds a folder for each round.
    Games on paper go in a round's paper.csv, .xlsx or .ods, with the columns player, and score or
    turns. A finished game earns 1 point, and 1 more for each player that it beats.

    \b
    Examples:
      rollsheet league term
      rollsheet league week1 week2 week3 --best 2
      rollsheet league term --report wall.pdf --title "Class 3B"
    """
    options = parse_options(**for_report)
    for name in ("title", "lang", "font"):
        if for_report[name] and not report:
            print_message(f"--{name} changes nothing here: it is for --report.")
    found = read_league(
        folders, best, jobs, lambda files, count: with_progress(files, count, "Scoring")
    )
    try:
        _show(found.result, best, output_format)
    finally:  # also when the table goes to a program that stops reading
        if report:
            print_message(*write_league_report(found, report, options, force), f"Wrote {report}")
    if found.result.errors:
        raise click.exceptions.Exit(1)


def _show(result: LeagueResult, best: int | None, output_format: str) -> None:
    if output_format == "json":
        print_json(asdict(result))
    elif output_format != "table":
        rows = ([each.player, each.rank, each.points, *each.rounds] for each in result.players)
        print_csv([["player", "rank", "points", *result.rounds], *rows], output_format == "excel")
    elif result.players:
        print_table([*_table(result, best)])
    if output_format != "json":
        print_message(*result.notes)
    print_message(*(f"{error.file}: {error.message}" for error in result.errors))


def _table(result: LeagueResult, best: int | None) -> Iterator[list[str]]:
    yield ["Rank", "Player", "Points", *map(shortened, result.rounds)]
    for each in result.players:
        rounds = round_cells(each, best, "-")
        yield [str(each.rank), shortened(each.player), str(each.points), *rounds]
