"""`rollsheet list`."""

import click

from rollsheet.api.load import load
from rollsheet.cli.options import format_option
from rollsheet.cli.tables import print_table
from rollsheet.cli.terminal import print_json, print_lines
from rollsheet.games.interface import Puzzle
from rollsheet.games.registry import GAMES
from rollsheet.layout.model import Layout
from rollsheet.locale.bundled import LANGUAGES
from rollsheet.system.resources import built_in_layouts, built_in_shapes


@click.command("list")
@format_option("table", "json")
def command(output_format: str) -> None:
    """Show the built-in layouts, maze shapes and languages.

    \b
    Example:
      rollsheet list
    """
    found = {name: load(name) for name in built_in_layouts()}
    layouts = dict(sorted(found.items(), key=lambda item: list(GAMES).index(item[1].game)))
    if output_format == "json":
        rows = [
            {"name": name, "game": each.game, "title": each.title, "subtitle": each.subtitle}
            for name, each in layouts.items()
        ]
        print_json({"layouts": rows, "shapes": built_in_shapes(), "languages": list(LANGUAGES)})
        return
    table = [(name, each.title, _level(each), each.subtitle) for name, each in layouts.items()]
    print_table([("Layout", "Title", "Level", "Subtitle"), *table])
    print_lines("", f"Shapes for `rollsheet maze --shape`: {', '.join(built_in_shapes())}")
    print_lines(f"Languages for `--lang`: {', '.join(LANGUAGES)}")


def _level(layout: Layout) -> str:
    game = GAMES[layout.game]
    level = game.level(layout) if isinstance(game, Puzzle) else None
    return level or ""
