"""`rollsheet table`."""

from typing import Any

import click

from rollsheet.api.table import table
from rollsheet.cli.options import (
    dice_option,
    force_option,
    layout_argument,
    list_options,
    output_option,
)
from rollsheet.cli.terminal import print_lines, print_message


@click.command("table")
@layout_argument
@list_options("A row for each name in a .txt, .csv, .xlsx or .ods list.", required=True)
@dice_option("The series, as given to `rollsheet build`.")
@output_option("An .xlsx or a .csv. Put it in the round's folder.", default="paper.xlsx")
@force_option
def command(layout: str, output: str, **options: Any) -> None:
    """Make the table for a round that is played on paper.

    It has the names, the layout and the dice, so that only the results are left to type. `score`
    and `league` then read it with the sheets in its folder.

    \b
    Examples:
      rollsheet table dicolumns --names class.xlsx --dice 3 -o term/week3/paper.xlsx
      rollsheet table my-maze.toml --names class.txt
    """
    print_message(*table(layout, output, **options))
    print_lines(f"Wrote {output}")
