"""Page 1 of a PDF in real Chromium or Firefox, with real mouse and key events.

Both run headless with name lookups off. Page position and saving go through each viewer's private
script objects, so a browser upgrade can break this file without the PDF being at fault.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

from pypdf import PdfReader

from tests.support.pdfs import values_in

StrPath = str | os.PathLike[str]
WIDTH, HEIGHT = 1400, 1100
PATIENCE = 60.0  # seconds that any one step may take


class ReaderError(RuntimeError):
    """The reader is missing, did not load the file, or did not answer."""


def _which(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise ReaderError(f"none of {', '.join(names)} is on PATH")


def _until(probe: Callable[[], Any], what: str) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise ReaderError(f"timed out waiting for {what}")
        time.sleep(0.1)
    return result


def _kill(leader: int) -> None:
    """End a browser started here, with its children: it leads its own process group."""
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def _watch(leader: int, deadline: float, stack: ExitStack) -> None:
    """End the browser at the deadline, so a script that never returns cannot hang a test."""
    timer = threading.Timer(deadline - time.monotonic(), _kill, [leader])
    stack.callback(timer.cancel)
    timer.start()


def widget_centers(pdf: StrPath) -> dict[str, tuple[float, float]]:
    """Centers of page 1's visible widgets, as fractions of the page from its top left."""
    page = PdfReader(Path(pdf)).pages[0]
    if page.rotation % 360:
        raise ValueError("page 1 is rotated")
    left, bottom, right, top = map(float, page.cropbox)
    centers: dict[str, tuple[float, float]] = {}
    for ref in page.annotations or []:
        widget = node = ref.get_object()
        if widget.get("/Subtype") != "/Widget" or widget.get("/F", 0) & (2 | 32):
            continue
        parts: list[str] = []
        while node is not None:
            parts[:0] = [node["/T"]] if "/T" in node else []
            node = node.get("/Parent") and node["/Parent"]
        x0, y0, x1, y1 = map(float, widget["/Rect"])
        center = ((x0 + x1) / 2 - left) / (right - left), (top - (y0 + y1) / 2) / (top - bottom)
        centers.setdefault(".".join(parts), center)
    return centers


class Chromium:
    """Chromium's built-in viewer (PDFium with V8), driven by Playwright."""

    VIEWER = "document.querySelector('pdf-viewer')"
    KEYS: ClassVar = {"\t": "Tab", "\n": "Enter", "\b": "Backspace"}

    def __init__(self, pdf: Path, stack: ExitStack, deadline: float) -> None:
        from playwright.sync_api import sync_playwright

        program = _which("chromium", "chromium-browser", "google-chrome")
        flags = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=program, args=flags, timeout=PATIENCE * 1000
        )
        stack.callback(browser.close)
        running = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        _watch(next(p["id"] for p in running if p["type"] == "browser"), deadline, stack)
        self.alerts: list[str] = []
        self.page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        self.page.on("dialog", self._accept)
        self.page.goto(pdf.as_uri() + "#toolbar=0&view=Fit", timeout=PATIENCE * 1000)
        self.frame = _until(self._viewer_frame, "Chromium's PDF viewer")
        state = f"{self.VIEWER}?.loadState_"
        _until(lambda: self.frame.evaluate(state) in ("success", "failed"), "the PDF to load")
        if self.frame.evaluate(state) == "failed":
            raise ReaderError(f"Chromium could not open {pdf}")
        self.page.screenshot()  # clicks reach the plugin only once it has painted
        self.page.wait_for_timeout(300)

    def _accept(self, dialog: Any) -> None:
        self.alerts.append(dialog.message)
        dialog.accept()

    def _viewer_frame(self) -> Any:
        self.page.wait_for_timeout(10)  # lets Playwright notice new frames
        return next((f for f in self.page.frames if f.url.startswith("chrome-extension:")), None)

    def settle(self) -> None:
        """Return once the plugin has answered a message, so its scripts have run."""
        self.frame.evaluate(f"{self.VIEWER}.pluginController_.getSelectedText()")

    def click(self, across: float, down: float) -> None:
        box = self.frame.evaluate(f"{self.VIEWER}.viewport.getPageScreenRect(0)")
        self.page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])
        self.settle()

    def press(self, key: str, control: bool = False) -> None:
        if key.isascii():
            self.page.keyboard.press(("Control+" if control else "") + self.KEYS.get(key, key))
        else:  # Playwright knows only a US keyboard
            keys = self.page.context.new_cdp_session(self.page)
            keys.send("Input.dispatchKeyEvent", {"type": "char", "text": key})
        self.settle()

    def screenshot(self) -> bytes:
        self.page.wait_for_timeout(200)
        return self.page.screenshot()

    def save(self) -> bytes:
        return base64.b64decode(
            self.frame.evaluate(
                f"{self.VIEWER}.pluginController_.save('EDITED')"
                ".then(r => btoa(Array.from(new Uint8Array(r.dataToSave),"
                " b => String.fromCharCode(b)).join('')))"
            )
        )


class Firefox:
    """Firefox's built-in viewer (pdf.js with scripting), driven over Marionette."""

    KEYS: ClassVar = {"\t": "\ue004", "\n": "\ue006", "\b": "\ue003"}
    CONTROL = "\ue009"
    PREFS: ClassVar = {
        "marionette.port": 0,  # any free loopback port, reported in the profile
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "pdfjs.defaultZoomValue": "page-fit",
        "pdfjs.sidebarViewOnLoad": 0,
    }

    def __init__(self, pdf: Path, stack: ExitStack, deadline: float) -> None:
        program = _which("firefox-esr", "firefox")
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (profile / "user.js").write_text(
            "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in self.PREFS.items())
        )
        size = {"MOZ_HEADLESS_WIDTH": str(WIDTH), "MOZ_HEADLESS_HEIGHT": str(HEIGHT)}
        process = subprocess.Popen(
            [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)],
            env={**os.environ, **size, "HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        stack.callback(process.wait)
        stack.callback(_kill, process.pid)
        _watch(process.pid, deadline, stack)
        port_file = profile / "MarionetteActivePort"
        port = _until(lambda: port_file.exists() and port_file.read_text().strip(), "Firefox")
        link = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), PATIENCE))
        self.stream = stack.enter_context(link.makefile("rwb"))
        self.alerts: list[str] = []
        self._receive()  # the greeting
        self.send("NewSession", unhandledPromptBehavior="ignore")
        self.send("Navigate", url=pdf.as_uri())
        ready = """if (!app?.pdfDocument || !document.querySelector(
                       '.page[data-page-number="1"] .annotationLayer section')) return false;
                   return app.pdfScriptingManager.ready || !await app.pdfDocument.hasJSActions();"""
        _until(lambda: self.run(ready), "pdf.js to show the form and start its scripts")
        self.settle()

    def _receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)) != b":":
            if not byte:
                raise ReaderError("Firefox closed the connection")
            length += byte
        return json.loads(self.stream.read(int(length)))

    def send(self, command: str, **arguments: Any) -> Any:
        """One WebDriver command; an alert in its way is accepted and the command repeated."""
        body = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%s" % (len(body), body))
        self.stream.flush()
        _, _, error, result = self._receive()
        if error and error["error"] == "unexpected alert open":
            self.alerts.append(self.send("GetAlertText"))
            self.send("AcceptAlert")
            return self.send(command, **arguments)
        if error:
            raise ReaderError(f"Firefox: {command}: {error['message']}")
        return (result or {}).get("value")

    def run(self, body: str) -> Any:
        """Run the body of an async function in the viewer; `app` is pdf.js's application."""
        script = f"const app = window.PDFViewerApplication; return (async () => {{{body}}})();"
        return self.send("ExecuteScript", script=script, args=[])

    def settle(self) -> None:
        """pdf.js passes events to its script sandbox and back through timers: drain them."""
        self.run("for (let i = 0; i < 8; i++) await new Promise(r => setTimeout(r, 4));")

    def _perform(self, kind: str, steps: list[dict[str, Any]]) -> None:
        self.send("PerformActions", actions=[{"type": kind, "id": kind, "actions": steps}])
        self.settle()

    def click(self, across: float, down: float) -> None:
        if not self.run("return document.hasFocus();"):  # Tab can leave for the address bar
            self.send("SwitchToWindow", handle=self.send("GetWindowHandle"), focus=True)
            self.run("window.focus();")
        box = self.run("""return document.querySelector(
            '.page[data-page-number="1"] .canvasWrapper').getBoundingClientRect().toJSON();""")
        x, y = round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])
        buttons = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *buttons])

    def press(self, key: str, control: bool = False) -> None:
        keys = [self.CONTROL] * control + [self.KEYS.get(key, key)]
        down = [{"type": "keyDown", "value": k} for k in keys]
        self._perform("key", down + [{"type": "keyUp", "value": k} for k in reversed(keys)])

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("TakeScreenshot", full=False))

    def save(self) -> bytes:
        return base64.b64decode(
            self.run("""
            const doc = app.pdfDocument;
            const data = await (doc.annotationStorage.size ? doc.saveDocument() : doc.getData());
            return btoa(Array.from(data, b => String.fromCharCode(b)).join(''));""")
        )


READERS = {"chromium": Chromium, "firefox": Firefox}


class Hands:
    """What a player does with an open PDF, by field name."""

    def __init__(self, viewer: Chromium | Firefox, centers: dict[str, tuple[float, float]]) -> None:
        self.viewer = viewer
        self._centers = centers

    def click(self, name: str) -> None:
        self.viewer.click(*self._centers[name])

    def type(self, name: str, text: str) -> None:
        """Replace what the field holds, and click beside it to commit."""
        self.click(name)
        self.viewer.press("a", control=True)
        for key in text or "\b":
            self.viewer.press(key)
        self.click_away()

    def click_away(self) -> None:
        self.viewer.click(0.005, 0.005)

    def values(self) -> dict[str, str]:
        """Every field, from the file that the reader itself saves."""
        return values_in(self.viewer.save())

    def save(self, path: StrPath) -> None:
        self.click_away()
        Path(path).write_bytes(self.viewer.save())


@contextmanager
def opened(reader: str, pdf: StrPath, timeout: float = 240) -> Iterator[Hands]:
    with ExitStack() as stack:
        viewer = READERS[reader](Path(pdf).resolve(strict=True), stack, time.monotonic() + timeout)
        yield Hands(viewer, widget_centers(pdf))
