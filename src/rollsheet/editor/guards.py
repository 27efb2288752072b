"""Keeps other web pages, open in the same browser, away from the editor."""

from flask import Flask, Response, abort, request

from rollsheet import limits
from rollsheet.system.ports import LOOPBACK

ADDRESS = LOOPBACK

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask, port: int) -> None:
    # Browsers leave port 80 out.
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (ADDRESS, "localhost")}
    app.config["MAX_CONTENT_LENGTH"] = 2 * limits.LAYOUT_BYTES  # a draft, and its file's text

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host", "").lower()
        if host not in hosts:  # a stranger's name can be made to point at this computer
            abort(403, f"The editor answers only at http://{ADDRESS}:{port}/.")
        if request.method in ("GET", "HEAD"):
            return
        own = {"Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        if any(request.headers.get(header, value) != value for header, value in own.items()):
            abort(403, "The editor takes changes only from its own page.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
