"""Listening on this computer alone."""

import errno
import logging
import socket
import threading
from importlib import import_module

from werkzeug.serving import BaseWSGIServer, make_server

from rollsheet.editor.app import create_app
from rollsheet.editor.document import Document
from rollsheet.editor.guards import ADDRESS
from rollsheet.errors import RollsheetError
from rollsheet.files import reason

# Browsers keep unsaved work by port, so the same one is taken whenever it is free.
_USUAL_PORTS = range(8642, 8662)


def listen(document: Document, port: int | None, paper: str = "letter") -> BaseWSGIServer:
    """A server that is ready for `serve_forever`. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # not a line for every stroke
    # Given a port, Werkzeug would print its own message and exit.
    with _bound(port) as listener:
        port = listener.getsockname()[1]
        app = create_app(document, port, paper)
        server = make_server(ADDRESS, port, app, threaded=True, fd=listener.fileno())
    # The first stroke should not have to wait for the tiling library.
    threading.Thread(target=import_module, args=["networkx"], daemon=True).start()
    return server


def _bound(port: int | None) -> socket.socket:
    for candidate in _USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((ADDRESS, candidate))
        except OSError as error:
            why = (
                "another program is using it" if error.errno == errno.EADDRINUSE else reason(error)
            )
    raise RollsheetError(
        f"Can't listen on port {candidate}: {why}. Choose another with --port, or leave that out."
    )
