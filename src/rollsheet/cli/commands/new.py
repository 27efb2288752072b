"""`rollsheet new`."""

from pathlib import Path

import click

from rollsheet.api.load import open_layout
from rollsheet.api.save import save_copy
from rollsheet.cli.options import force_option, layout_argument
from rollsheet.cli.terminal import print_lines, print_message
from rollsheet.system.files import user_path


@click.command("new")
@layout_argument
@click.option("-o", "--output", metavar="FILE.toml", help="[default: named after the layout]")
@force_option
def command(layout: str, output: str | None, force: bool) -> None:
    """Write a commented copy of a layout, for you to change.

    \b
    Examples:
      rollsheet new dicolumns -o league.toml
      rollsheet new categories -o my-pad.toml
    """
    output = output or f"{Path(layout).stem}.toml"
    save_copy(open_layout(layout), user_path(output), force)
    print_lines(f"Wrote {output}")
    print_message(
        "Change it in a text editor or with `rollsheet edit`, then give it to `rollsheet build`."
    )
