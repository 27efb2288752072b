"""Page 1 of a PDF in real Chromium or Firefox, with real mouse and key events.

Both run headless with name lookups off. Saving clicks the viewer's own button, and only the
system's file dialog is stood in for. That, and the page's position, go through each viewer's
private script objects, so a browser upgrade can break this file without the PDF being at fault.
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
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, ClassVar

Box = tuple[float, float, float, float]  # left, top, width and height in the window
WIDTH, HEIGHT = 1400, 1100
PATIENCE = 60.0  # seconds that any one step may take


class ReaderError(RuntimeError):
    """The reader is missing, did not load the file, or did not answer."""


def _which(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise ReaderError(f"none of {', '.join(names)} is on PATH")


def until(probe: Callable[[], Any], what: str) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise ReaderError(f"timed out waiting for {what}")
        time.sleep(0.02)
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


def _saved_file(run: Callable[[str], Any]) -> bytes:
    """What the viewer handed to the file dialog."""
    code = """return window.savedFile && new Promise((done) => {
        const reader = new FileReader();
        reader.onload = () => done(reader.result);
        reader.readAsDataURL(window.savedFile); });"""
    return base64.b64decode(until(lambda: run(code), "the saved file").split(",")[1])


class Chromium:
    """Chromium's built-in viewer (PDFium with V8), driven by Playwright."""

    VIEWER = "document.querySelector('pdf-viewer')"
    KEYS: ClassVar = {"\t": "Tab", "\n": "Enter", "\b": "Backspace", "\x1b": "Escape"}
    FILE_DIALOG = """chrome.fileSystem.chooseEntry = (options, chosen) => chosen({
        createWriter: (made) => made({ write: (blob) => { window.savedFile = blob; } }) });"""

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
        self.downloads: list[Any] = []
        self.page.on("download", lambda download: self.downloads.append(download))
        self.page.goto(pdf.as_uri() + "#navpanes=0&view=Fit", timeout=PATIENCE * 1000)
        self.frame = until(self._viewer_frame, "Chromium's PDF viewer")
        state = f"{self.VIEWER}?.loadState_"
        until(lambda: self.frame.evaluate(state) in ("success", "failed"), "the PDF to load")
        if self.frame.evaluate(state) == "failed":
            raise ReaderError(f"Chromium could not open {pdf}")
        self.frame.evaluate(f"() => {{ {self.FILE_DIALOG} }}")
        self.page.screenshot()  # clicks reach the plugin only once it has painted
        self.page.wait_for_timeout(300)

    def _accept(self, dialog: Any) -> None:
        self.alerts.append(dialog.message)
        dialog.accept()

    def _viewer_frame(self) -> Any:
        self.page.wait_for_timeout(10)  # lets Playwright notice new frames
        return next((f for f in self.page.frames if f.url.startswith("chrome-extension:")), None)

    def settle(self) -> None:
        """Return once the plugin has answered, so its scripts and their timers have run."""
        self.frame.evaluate(f"""async () => {{
            await {self.VIEWER}.pluginController_.getSelectedText();
            await new Promise((done) => setTimeout(done, 10));
            await {self.VIEWER}.pluginController_.getSelectedText(); }}""")

    def page_box(self) -> Box:
        box = self.frame.evaluate(f"{self.VIEWER}.viewport.getPageScreenRect(0)")
        corner = self.frame.locator("#plugin").bounding_box()
        return corner["x"] + box["x"], corner["y"] + box["y"], box["width"], box["height"]

    def click(self, across: float, down: float, times: int = 1) -> None:
        left, top, width, height = self.page_box()
        self.page.mouse.click(left + across * width, top + down * height, click_count=times)
        self.settle()

    def press(self, key: str, control: bool = False) -> None:
        if key.isascii():
            self.page.keyboard.press(("Control+" if control else "") + self.KEYS.get(key, key))
        else:  # Playwright knows only a US keyboard
            keys = self.page.context.new_cdp_session(self.page)
            keys.send("Input.dispatchKeyEvent", {"type": "char", "text": key})
        self.settle()

    def is_in_a_text_field(self) -> bool:
        return bool(self.frame.evaluate(f"{self.VIEWER}.formFieldFocus_ === 'text'"))

    def screenshot(self) -> bytes:
        self.page.wait_for_timeout(200)
        return self.page.screenshot()

    def save(self, with_keys: bool = False) -> bytes:
        """Click Download, and choose "With your changes" if Chromium offers that."""
        self.frame.evaluate("window.savedFile = null")
        self.downloads.clear()
        offer = self.frame.get_by_role("menuitem", name="With your changes")
        if with_keys:
            # Playwright's keys stop short of Chromium's menus. This is what Ctrl+S sends the page.
            self.frame.evaluate(
                f"{self.VIEWER}.onSave_({self.VIEWER}.browserApi.getStreamInfo().streamUrl)"
            )
        else:
            self.frame.get_by_role("button", name="Download").click()
        until(
            lambda: offer.is_visible() or self.downloads or self.frame.evaluate("!!savedFile"),
            "a menu or a file",
        )
        if self.downloads:
            return Path(self.downloads[0].path()).read_bytes()
        if offer.is_visible():
            offer.click()
        return _saved_file(lambda code: self.frame.evaluate(f"async () => {{ {code} }}"))


class Marionette:
    """A running Firefox, and the link over which it takes WebDriver commands."""

    PREFS: ClassVar = {
        "marionette.port": 0,  # any free loopback port, reported in the profile
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }

    def __init__(
        self, profile: Path, prefs: dict[str, Any], stack: ExitStack, deadline: float
    ) -> None:
        program = _which("firefox-esr", "firefox")
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in (self.PREFS | prefs).items())
        (profile / "user.js").write_text("".join(lines))
        port_file = profile / "MarionetteActivePort"
        port_file.unlink(missing_ok=True)
        size = {"MOZ_HEADLESS_WIDTH": str(WIDTH), "MOZ_HEADLESS_HEIGHT": str(HEIGHT)}
        self.process = process = subprocess.Popen(
            [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)],
            env={**os.environ, **size, "HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        stack.callback(process.wait)
        stack.callback(_kill, process.pid)
        _watch(process.pid, deadline, stack)
        port = until(lambda: port_file.exists() and port_file.read_text().strip(), "Firefox")
        link = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), PATIENCE))
        self.stream = stack.enter_context(link.makefile("rwb"))
        self.alerts: list[str] = []
        self._receive()  # the greeting
        self.send("NewSession", unhandledPromptBehavior="ignore")

    def _receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)) != b":":
            if not byte:
                raise ReaderError("Firefox closed the connection")
            length += byte
        return json.loads(self.stream.read(int(length)))

    def send(self, command: str, **arguments: Any) -> Any:
        """One WebDriver command; an alert in its way is accepted and the command repeated."""
        body = json.dumps(
            [0, 1, command if ":" in command else f"WebDriver:{command}", arguments]
        ).encode()
        self.stream.write(b"%d:%s" % (len(body), body))
        self.stream.flush()
        _, _, error, result = self._receive()
        if error and error["error"] == "unexpected alert open":
            self.alerts.append(self.send("GetAlertText"))
            self.send("AcceptAlert")
            return self.send(command, **arguments)
        if error:
            raise ReaderError(f"Firefox: {command}: {error['message']}")
        return result.get("value", result) if isinstance(result, dict) else result


class Firefox(Marionette):
    """Firefox's built-in viewer (pdf.js with scripting), driven over Marionette."""

    KEYS: ClassVar = {"\t": "\ue004", "\n": "\ue006", "\b": "\ue003", "\x1b": "\ue00c"}
    FILE_DIALOG = """app.downloadManager.download = (data) => {
        window.savedFile = new Blob([data]); };"""
    CONTROL = "\ue009"

    def __init__(self, pdf: Path, stack: ExitStack, deadline: float) -> None:
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        prefs = {"pdfjs.defaultZoomValue": "page-fit", "pdfjs.sidebarViewOnLoad": 0}
        super().__init__(profile, prefs, stack, deadline)
        self.send("Navigate", url=pdf.as_uri())
        ready = """if (!app?.pdfDocument || !document.querySelector(
                       '.page[data-page-number="1"] .annotationLayer section')) return false;
                   return app.pdfScriptingManager.ready || !await app.pdfDocument.hasJSActions();"""
        until(lambda: self.run(ready), "pdf.js to show the form and start its scripts")
        self.run(self.FILE_DIALOG)
        self.settle()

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

    def _box_of(self, selector: str) -> Box:
        box = self.run(f"return document.querySelector('{selector}').getBoundingClientRect();")
        return box["x"], box["y"], box["width"], box["height"]

    def page_box(self) -> Box:
        return self._box_of('.page[data-page-number="1"] .canvasWrapper')

    def shown(self, name: str) -> tuple[str, bool]:
        """The text in a field on the screen, and whether all of it can be seen."""
        text, is_whole = self.run(f"""const box = document.getElementsByName("{name}")[0];
            return [box.value, box.scrollWidth <= box.clientWidth
                && box.scrollHeight <= box.clientHeight];""")
        return text, is_whole

    def click(self, across: float, down: float, times: int = 1) -> None:
        self._click_in(self.page_box(), across, down, times)

    def _click_in(self, box: Box, across: float, down: float, times: int = 1) -> None:
        if not self.run("return document.hasFocus();"):  # Tab can leave for the address bar
            self.send("SwitchToWindow", handle=self.send("GetWindowHandle"), focus=True)
            self.run("window.focus();")
        x, y = round(box[0] + across * box[2]), round(box[1] + down * box[3])
        buttons = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *buttons * times])

    def press(self, key: str, control: bool = False) -> None:
        keys = [self.CONTROL] * control + [self.KEYS.get(key, key)]
        down = [{"type": "keyDown", "value": k} for k in keys]
        self._perform("key", down + [{"type": "keyUp", "value": k} for k in reversed(keys)])

    def is_in_a_text_field(self) -> bool:
        return bool(self.run("return !!document.activeElement.closest('.textWidgetAnnotation');"))

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("TakeScreenshot", full=False))

    def save(self, with_keys: bool = False) -> bytes:
        """Click Save. Ctrl+S differs in leaving the focus, and any typing, where it is."""
        self.run("window.savedFile = null;")
        if with_keys:
            # Marionette's keys stop short of Firefox's menus. This is what Ctrl+S sends the page.
            self.run("window.dispatchEvent(new CustomEvent('save'));")
        else:
            self._click_in(self._box_of("#downloadButton"), 0.5, 0.5)
        return _saved_file(self.run)
