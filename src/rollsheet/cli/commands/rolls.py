"""`rollsheet rolls`."""

from pathlib import Path
from typing import Any

import click

from rollsheet.api.load import open_layout
from rollsheet.api.rolls import series_of, write_rolls
from rollsheet.cli.destination import destination
from rollsheet.cli.options import (
    complete_layout,
    dice_option,
    font_option,
    force_option,
    format_option,
    lang_option,
    one_matching,
    paper_option,
    parse_options,
)
from rollsheet.cli.terminal import print_json, print_lines, print_message
from rollsheet.errors import RollsheetError
from rollsheet.wording.phrases import counted


@click.command("rolls")
@click.argument("layout", callback=one_matching, shell_complete=complete_layout)
@dice_option("The series, as given to `rollsheet build`.", required=True)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="A .pdf, a .png of page 1, or - for standard output.  [default: named after the layout]",
)
@format_option("pdf", "json")
@paper_option
@lang_option("the layout's")
@font_option
@force_option
def command(
    layout: str, dice: int, output: str | None, output_format: str, force: bool, **others: Any
) -> None:
    """List the rolls of --dice N, to call them out to a room.

    \b
    Examples:
      rollsheet rolls dicolumns --dice 1
      rollsheet rolls domidice-easy --dice 2 --format json
    """
    options, loaded = parse_options(dice=dice, **others), open_layout(layout)
    series, is_json = series_of(loaded, dice), output_format == "json"
    if is_json and output == "-":
        raise RollsheetError("-o - and --format json both take standard output. Leave one out.")
    if output or not is_json:
        output = output or f"{Path(layout).stem}-rolls-{dice}.pdf"
        result = write_rolls(loaded, destination(output), options, force)
        print_message(*result.notes)
        for file in result.files:
            held = f"{counted(len(series), 'roll')}, {counted(result.pages, 'page')}"
            held = "a picture of page 1" if file.lower().endswith(".png") else held
            (print_message if is_json else print_lines)(f"Wrote {file}: {held}")
    if is_json:
        print_json({"rolls": series})
