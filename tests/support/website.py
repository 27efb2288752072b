"""The built website on a plain web host, and a visitor's way into it."""

import gzip
import io
import shutil
import threading
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.axe import violations
from tests.support.editor import Tab, eventually
from tests.support.editor_browsers import ChromiumTab
from tests.support.phone import Thumbs
from tests.support.programs import ROOT

SITE = ROOT / "build" / "site"
PATH = "/static/games/"  # The site's own folders have these names, and must not be mixed up.
IS_GALLERY = "() => document.querySelector('#gallery')?.checkVisibility()"
IS_EDITOR = f"""() => document.querySelector("main")?.checkVisibility() && ({Tab.is_ready})()"""

_ALREADY_COMPRESSED = {".pdf", ".png", ".xz", ".zip"}


class Host(ThreadingHTTPServer):
    """It serves a folder under PATH, with gzip and 304, as GitHub Pages does.

    `requests` has each method and path, and `sent` counts the bodies' bytes. A test may change
    `folder` or `caching`, list the names of files that are `missing` or `cut_short`, or clear
    `is_letting_python_through`.
    """

    def __init__(self, folder, port):
        super().__init__(("127.0.0.1", port), partial(_Handler, self))
        self.folder, self.caching = folder, "max-age=600"
        self.missing, self.cut_short = [], []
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
        if self.path.endswith((".wasm", ".tar.xz")):  # More could take up all its connections.
            self.host.is_letting_python_through.wait()
        file = Path(self.translate_path("/" + self.path.removeprefix(PATH)))
        file = file / "index.html" if file.is_dir() else file
        if not self.path.startswith(PATH) or not file.is_file() or file.name in self.host.missing:
            return self.send_error(404)
        size = file.stat().st_size // (2 if file.name in self.host.cut_short else 1)
        tag = f'"{file.stat().st_mtime_ns}-{size}"'
        is_known = self.headers["If-None-Match"] == tag
        body = b"" if is_known else _as_sent(file, size, tag)
        self.send_response(304 if is_known else 200)
        self.send_header("Content-Type", self.guess_type(file))
        if file.suffix not in _ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", self.host.caching)
        self.send_header("ETag", tag)
        self.end_headers()
        self.host.sent += len(body)
        return shutil.copyfileobj(io.BytesIO(body), self.wfile)

    def log_message(self, *_):
        pass


@cache
def _as_sent(file, size, tag):
    content = file.read_bytes()[:size]
    return content if file.suffix in _ALREADY_COMPRESSED else gzip.compress(content, 6)


def built_site():
    if not SITE.exists():
        pytest.skip("needs the website: run `make site`")
    return SITE


@contextmanager
def hosting(folder=None, port=0):
    host = Host(folder or built_site(), port)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.go_offline()


def ready_made(name):
    return (SITE / "sheets" / name).read_bytes()


def sees_gallery(tab):
    tab.ready(IS_GALLERY)


def sees_editor(tab):
    tab.ready(IS_EDITOR)


def change(tab, title):
    """From the gallery, open a built-in layout in the editor."""
    tab.press(f"Change {title}")
    sees_editor(tab)


def follow(tab, link):
    tab.click(tab.find("a", link))


def play(tab, title):
    with tab.page.expect_navigation() if isinstance(tab, ChromiumTab) else nullcontext():
        follow(tab, f"Play {title}")
    return Thumbs(tab.ready("() => document.querySelector('#not-running')?.hidden"))


def roll(thumbs):
    """Give what the page then shows."""
    before = thumbs.values()
    thumbs.tap("roll")
    eventually(lambda: thumbs.values() != before, True)
    return thumbs.values()


def download_from(tab, link):
    """`Tab.download` presses a button, and the gallery's PDFs are links."""
    tab.press = partial(follow, tab)
    try:
        return tab.download(link).read_bytes()
    finally:
        del tab.press


def spare_width(tab):
    """It is below 0 if the page, or the dialog over it, scrolls sideways."""
    return tab.run("""() => Math.min(...[...document.querySelectorAll("html, dialog[open]")]
        .map((each) => each.clientWidth - each.scrollWidth))""")


def assert_accessible(tab, what):
    """In Chromium, at a phone's width and at a desk's."""
    for width, height in ((360, 740), (1440, 900)):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert (what, width, violations(tab, "html"), spare_width(tab)) == (what, width, [], 0)
