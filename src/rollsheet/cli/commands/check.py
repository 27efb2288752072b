"""`rollsheet check`."""

from typing import Any

import click

from rollsheet import limits
from rollsheet.api.check import CheckResult, as_json, check_and_analyze
from rollsheet.cli.options import format_option, layouts_argument, number_option
from rollsheet.cli.terminal import print_json, print_lines, print_message, progress_bar
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import Analysis
from rollsheet.layout.messages import Finding, with_place
from rollsheet.wording.phrases import counted


@click.command("check")
@layouts_argument(required=True)
@number_option(
    "--games",
    "How many games to simulate. "
    f"The default is {limits.USUAL_GAMES} of a maze, and of other games as many as are quick.",
    most=limits.GAMES,
)
@number_option("--seed", "For the simulated dice.", least=0, most=limits.SEED, default=0)
@format_option("table", "json")
def command(layouts: list[str], games: int | None, seed: int, output_format: str) -> None:
    """Find a layout's faults, and see how it plays.

    \b
    Example:
      rollsheet check domidice-medium
    """
    results: list[CheckResult] = []
    for layout in layouts:
        try:
            with progress_bar(games or limits.USUAL_GAMES, "Playing") as watch:
                result, analysis = check_and_analyze(layout, games, seed, watch)
        except RollsheetError as error:
            problem = Finding(str(error).removeprefix(f"{layout}: "))
            result, analysis = CheckResult(layout, None, False, [problem]), None
        if output_format == "table":
            if results:
                print_lines("")
            _show(result, analysis)
        results.append(result)
    if output_format == "json":
        print_json({"layouts": [as_json(result) for result in results]})
    if not all(result.ok for result in results):
        raise click.exceptions.Exit(1)


def _show(result: CheckResult, analysis: Analysis[Any] | None) -> None:
    outcome = "ok" if result.ok else counted(len(result.problems), "fault")
    print_lines(f"{result.file}: {outcome}", bold=True)
    print_message(*(with_place(result.file, problem) for problem in result.problems))
    if analysis:
        print_lines(*(f"  {line}".rstrip() for line in analysis.summary))
    if result.notes:
        print_lines("", *(with_place(result.file, note) for note in result.notes))
