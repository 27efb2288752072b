"""The server for phones, and the app that serves one page and nothing else."""

import logging
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from rollsheet.system.ports import bound

# Browsers store games by the port, so it should be the same each time.
_USUAL_PORTS = range(8742, 8762)
_CONNECTIONS = 400  # a phone opens several, and Windows can wait for 512
_HEADERS = [
    ("Allow", "GET, HEAD"),
    ("Cache-Control", "no-cache"),
    ("Content-Security-Policy", "frame-ancestors 'none'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]


class Listening(NamedTuple):
    server: Any  # Waitress's, ready for `run`
    port: int


def ports_to_try(wanted: int | None, first: int | None = None) -> list[int]:
    """Port 0 is any free one. Unless a certain port is wanted, `first` comes before the others."""
    if wanted:
        return [wanted]
    others = [0] if wanted == 0 else list(_USUAL_PORTS)
    return [first, *others] if first else others


def listen(
    app: WSGIApplication, addresses: Sequence[str], ports: Sequence[int], most_bytes: int = 0
) -> Listening:
    """Listen on these addresses and no others. A longer body is refused before it is read."""
    logging.getLogger("waitress").setLevel(logging.ERROR)  # a whole class at once is no warning
    sockets = bound(addresses, ports)
    server = create_server(
        app,
        sockets=sockets,
        connection_limit=_CONNECTIONS,
        channel_timeout=30,
        max_request_body_size=most_bytes + 1,
        ident="Rollsheet",
    )
    return Listening(server, sockets[0].getsockname()[1])


def one_page(page: bytes, addresses: Sequence[str]) -> WSGIApplication:
    hosts = {*addresses, "localhost"}

    def answer(request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, method = "200 OK", request["REQUEST_METHOD"]
        # A stranger's name can be made to point at this computer.
        if request.get("HTTP_HOST", "").lower().partition(":")[0] not in hosts:
            status = "403 Forbidden"
        elif method not in ("GET", "HEAD"):
            status = "405 Method Not Allowed"
        elif request["PATH_INFO"] != "/":
            status = "404 Not Found"
        if status == "200 OK":
            body, kind = page, "text/html; charset=utf-8"
        else:
            body, kind = status.encode(), "text/plain; charset=utf-8"
        start(status, [("Content-Type", kind), ("Content-Length", str(len(body))), *_HEADERS])
        return [] if method == "HEAD" else [body]

    return answer
