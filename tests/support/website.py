"""The built website on a plain web host, and a visitor's way into it."""

import gzip
import io
import shutil
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.programs import ROOT

SITE = ROOT / "build" / "site"
PATH = "/static/games/"  # The site's own folders have these names, and must not be mixed up.
IS_GALLERY = "() => document.querySelector('#gallery')?.checkVisibility()"

_ALREADY_COMPRESSED = {".pdf", ".png", ".xz", ".zip"}


class Host(ThreadingHTTPServer):
    """It serves a folder under PATH, with gzip and 304, as GitHub Pages does.

    `requests` has each method and path, and `sent` counts the bodies' bytes. A test may change
    `folder`, list the names of files that are `missing`, or clear `is_letting_python_through`.
    """

    def __init__(self, folder, port):
        super().__init__(("127.0.0.1", port), partial(_Handler, self))
        self.folder, self.missing = folder, []
        self.requests, self.sent = [], 0
        self.is_letting_python_through = threading.Event()
        self.is_letting_python_through.set()
        self.address = f"http://127.0.0.1:{self.server_port}{PATH}"

    def go_offline(self):
        self.is_letting_python_through.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser may hang up in the middle of a file."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def parse_request(self):
        is_understood = super().parse_request()
        self.host.requests.append((self.command, self.path))
        return is_understood

    def do_GET(self):
        if "/python/" in self.path:
            self.host.is_letting_python_through.wait()
        file = Path(self.translate_path("/" + self.path.removeprefix(PATH)))
        file = file / "index.html" if file.is_dir() else file
        if not self.path.startswith(PATH) or not file.is_file() or file.name in self.host.missing:
            return self.send_error(404)
        tag = f'"{file.stat().st_mtime_ns}"'
        is_known = self.headers["If-None-Match"] == tag
        body = b"" if is_known else _as_sent(file, tag)
        self.send_response(304 if is_known else 200)
        self.send_header("Content-Type", self.guess_type(file))
        if file.suffix not in _ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        self.end_headers()
        self.host.sent += len(body)
        return shutil.copyfileobj(io.BytesIO(body), self.wfile)

    def log_message(self, *_):
        pass


@cache
def _as_sent(file, tag):
    content = file.read_bytes()
    return content if file.suffix in _ALREADY_COMPRESSED else gzip.compress(content, 6)


@contextmanager
def hosting(folder=SITE, port=0):
    host = Host(folder, port)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.go_offline()
