"""`rollsheet edit`."""

import threading
import webbrowser
from pathlib import Path

import click

from rollsheet.cli.options import (
    complete_layout,
    one_matching,
    port_option,
    usual_language,
    usual_paper,
)
from rollsheet.cli.terminal import print_lines, print_message


@click.command("edit")
@click.argument("layout", required=False, callback=one_matching, shell_complete=complete_layout)
@port_option("this layout's last, or the first free from 8642")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(layout: str | None, port: int | None, no_browser: bool) -> None:
    """Draw a maze or tune a sheet in your browser.

    LAYOUT is a built-in name or a layout file. A .toml file that doesn't exist yet is made when
    you first click Save.

    \b
    Example:
      rollsheet edit my-maze.toml
    """
    # These are imported here, so that `rollsheet --help` need not load Flask.
    from rollsheet.editor.layout_file import LayoutFile
    from rollsheet.editor.server import listen

    backups = Path(click.get_app_dir("rollsheet"), "editor")
    server = listen(LayoutFile(layout), port, backups, usual_paper(), usual_language())
    address = f"http://{server.host}:{server.port}/"
    print_lines(f"The editor is at {address}")
    print_message("Leave this window open while you work. Ctrl-C stops the editor.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()
