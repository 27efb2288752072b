"""`rollsheet rolls`."""

from pathlib import Path
from typing import Any

import click

from rollsheet.api.load import open_layout
from rollsheet.api.outputs import is_picture
from rollsheet.api.rolls import series_of, write_rolls
from rollsheet.cli.destination import destination
from rollsheet.cli.options import (
    dice_option,
    font_option,
    force_option,
    format_option,
    lang_option,
    layout_argument,
    output_option,
    paper_option,
    parse_options,
)
from rollsheet.cli.terminal import print_json, print_lines, print_message
from rollsheet.errors import RollsheetError
from rollsheet.wording.phrases import counted


@click.command("rolls")
@layout_argument
@dice_option("The series, as given to `rollsheet build`.", required=True)
@output_option(
    "A .pdf, a .png of page 1, or - for standard output.  [default: named after the layout]"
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
    options = parse_options(dice=dice, **others)
    loaded = open_layout(layout)
    series = series_of(loaded, dice)
    is_json = output_format == "json"
    if is_json and output == "-":
        raise RollsheetError("-o - and --format json both take standard output. Leave one out.")
    if output or not is_json:
        output = output or f"{Path(layout).stem}-rolls-{dice}.pdf"
        result = write_rolls(loaded, destination(output), options, force)
        print_message(*result.notes)
        content = f"{counted(len(series), 'roll')}, {counted(result.pages, 'page')}"
        if is_picture(output):
            content = "a picture of page 1"
        say = print_message if is_json else print_lines  # JSON has standard output to itself
        say(*(f"Wrote {file}: {content}" for file in result.files))
    if is_json:
        print_json({"rolls": series})
