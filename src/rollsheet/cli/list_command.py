"""`rollsheet list`."""

import click

from rollsheet.api.loading import load
from rollsheet.cli.shared import format_option
from rollsheet.cli.terminal import say, say_json, say_table
from rollsheet.resources import built_in_layouts, built_in_shapes


@click.command("list")
@format_option("table", "json")
def command(output_format: str) -> None:
    """Show the built-in layouts and maze shapes.

    \b
    Example:
      rollsheet list
    """
    layouts = {name: load(name) for name in built_in_layouts()}
    if output_format == "json":
        rows = [
            {"name": name, "game": each.game, "title": each.title, "subtitle": each.subtitle}
            for name, each in layouts.items()
        ]
        say_json({"layouts": rows, "shapes": built_in_shapes()})
        return
    table = [
        (n, each.title, getattr(each, "level", ""), each.subtitle) for n, each in layouts.items()
    ]
    say_table([("Layout", "Title", "Level", "Subtitle"), *table])
    say("", f"Shapes for `rollsheet maze --shape`: {', '.join(built_in_shapes())}")
