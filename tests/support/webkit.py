"""Real WebKit: WebKitGTK's own small browser, on a virtual screen, through its WebDriver.

The driver turns a touch into a click of the mouse, and its window is at least 447 px wide.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from tests.support.editor_browsers import FirefoxTab
from tests.support.programs import need
from tests.support.running_browsers import PATIENCE, ReaderError, end_at, kill, until

_LIFETIME = 600  # seconds
# By the names that Firefox's protocol has for the standard's commands.
_ROUTES = {
    "Navigate": "POST /url",
    "Refresh": "POST /refresh",
    "ExecuteScript": "POST /execute/sync",
    "PerformActions": "POST /actions",
    "SetWindowRect": "POST /window/rect",
    "TakeScreenshot": "GET /screenshot",
}


class WebKitTab(FirefoxTab):
    def __init__(self, port, downloads):
        self.port, self.downloads = port, downloads
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        session = self._ask("POST", "/session", {"capabilities": {"alwaysMatch": options}})
        self.session = f"/session/{session['sessionId']}"

    def send(self, command, **arguments):
        method, path = _ROUTES[command].split()
        return self._ask(method, self.session + path, arguments)

    def _ask(self, method, path, arguments):
        link = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        link.request(method, path, json.dumps(arguments) if method == "POST" else None)
        with link.getresponse() as response:
            answer = json.load(response)["value"]
        if response.status != 200:
            raise ReaderError(f"WebKit: {path}: {answer}")
        return answer


@contextmanager
def webkit(width, height):
    """Gives a function that opens an address in its one tab."""
    home = Path("webkit-home").resolve()
    home.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [need("xvfb-run"), "--auto-servernum", "-s", "-screen 0 1200x1200x24 -nolisten tcp"]
    driver = [need("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
    own = {"HOME": str(home), "XDG_CONFIG_HOME": str(home), "NO_AT_BRIDGE": "1"}
    environment = os.environ | own | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        process = subprocess.Popen(
            [*screen, *driver], env=environment, start_new_session=True, **quiet
        )
        stack.callback(process.wait)
        stack.callback(kill, process.pid, signal.SIGTERM)  # so that the screen tidies up
        end_at(time.monotonic() + _LIFETIME, process.pid, stack)

        def started():
            with suppress(ConnectionError):
                return WebKitTab(port, home)

        tab = until(started, "WebKit")
        tab.send("SetWindowRect", width=width, height=height + 38)

        def open_tab(address, is_ready):
            tab.send("Navigate", url=address)
            return tab.ready(is_ready)

        yield open_tab
