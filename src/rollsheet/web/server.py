"""Serving one page, and nothing else."""

import logging
from collections.abc import Collection, Iterable, Sequence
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


def listen(page: bytes, addresses: Sequence[str], port: int | None) -> Listening:
    """Listen on these addresses and no others. Port 0 is any free one."""
    logging.getLogger("waitress").setLevel(logging.ERROR)  # a whole class at once is no warning
    sockets = bound(addresses, _USUAL_PORTS if port is None else [port])
    server = create_server(
        _app(page, {*addresses, "localhost"}),
        sockets=sockets,
        connection_limit=_CONNECTIONS,
        channel_timeout=30,
        max_request_body_size=1,  # any body at all is refused, before it is read
        ident="Rollsheet",
    )
    return Listening(server, sockets[0].getsockname()[1])


def _app(page: bytes, hosts: Collection[str]) -> WSGIApplication:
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
