"""Listening on this computer alone."""

import logging
import threading
from importlib import import_module
from pathlib import Path

from werkzeug.serving import BaseWSGIServer, make_server

from rollsheet.editor.app import create_app
from rollsheet.editor.backups import Backups
from rollsheet.editor.layout_file import LayoutFile
from rollsheet.games.registry import GAMES
from rollsheet.locale.language import ENGLISH, Language
from rollsheet.system.ports import LOOPBACK, bound

_USUAL_PORTS = range(8642, 8662)


def listen(
    layout_file: LayoutFile,
    port: int | None,
    backups_folder: Path,
    paper: str = "letter",
    lang: Language = ENGLISH,
) -> BaseWSGIServer:
    """Make a server that is ready for `serve_forever`. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # It would log every request.
    backups = Backups(backups_folder, layout_file.key)
    backups.drop_old()
    # Tabs that are still open look for the editor where it last was.
    last_port = backups.last_port()
    last_port_first = sorted(_USUAL_PORTS, key=lambda usual: usual != last_port)
    ports = last_port_first if port is None else [port]
    # Given a port, Werkzeug would print its own message and exit.
    with bound([LOOPBACK], ports)[0] as listener:
        port = listener.getsockname()[1]
        app = create_app(layout_file, port, backups, paper, lang)
        server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
    for game in GAMES.values():
        if controls := game.editor():
            for module in controls.slow_imports:
                threading.Thread(target=import_module, args=[module], daemon=True).start()
    return server
