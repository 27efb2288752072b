"""`rollsheet build`."""

from pathlib import Path
from typing import Any

import click

from rollsheet.api.build import STARTER_PACK, build
from rollsheet.cli.options import all_matching, complete_layout, destination, sheet_options
from rollsheet.cli.writing import announce


@click.command("build")
@click.argument(
    "layouts",
    nargs=-1,
    metavar="[LAYOUT]...",
    callback=all_matching,
    shell_complete=complete_layout,
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="A .pdf, a .png of page 1, or - for standard output.  [default: named after the layout]",
)
@sheet_options
def command(layouts: list[str], output: str | None, **options: Any) -> None:
    """Make sheets to print, or to play in a PDF reader.

    LAYOUT is a built-in name (see `rollsheet list`) or a layout file. With none, you get the
    starter pack: DiColumns, four mazes and the rules.

    \b
    Examples:
      rollsheet build
      rollsheet build dicolumns --boards 20 --paper a4
      rollsheet build domidice-2 --mirror -o race.pdf
    """
    output = output or (f"{Path(layouts[0]).stem}.pdf" if len(layouts) == 1 else STARTER_PACK)
    announce(output, build(layouts or None, destination(output), **options))
