"""A page of a PDF in real Chromium or Firefox, with real mouse and key events.

Saving clicks the viewer's own button, and only the system's file dialog is stood in for. That, and
the page's position, go through each viewer's private script objects, so a browser upgrade can
break this file without the PDF being at fault.
"""

import base64
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, ClassVar

from tests.support.running_browsers import (
    HEIGHT,
    PATIENCE,
    WIDTH,
    ReaderError,
    chromium_window,
    firefox_tab,
    until,
)

Box = tuple[float, float, float, float]  # left, top, width and height in the window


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

    def __init__(self, pdf: Path, stack: ExitStack, deadline: float, number: int = 1) -> None:
        self.number = number
        size = {"width": WIDTH, "height": HEIGHT}
        self.page = stack.enter_context(chromium_window(deadline, viewport=size)).new_page()
        self.alerts: list[str] = []
        self.page.on("dialog", self._accept)
        self.downloads: list[Any] = []
        self.page.on("download", lambda download: self.downloads.append(download))
        self.page.goto(
            pdf.as_uri() + f"#navpanes=0&page={number}&view=Fit", timeout=PATIENCE * 1000
        )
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

    def wait_for_page(self, number: int) -> None:
        shown = f"{self.VIEWER}.viewport.getMostVisiblePage() + 1"
        until(lambda: self.frame.evaluate(shown) == number, f"page {number}")
        self.number = number
        self.screenshot()

    def page_box(self) -> Box:
        """The viewer's frame fills the window, so a place in one is the same in the other."""
        left, top, width, height = self.frame.evaluate(f"""() => {{
            const viewer = {self.VIEWER};
            const box = viewer.viewport.getPageScreenRect({self.number - 1});
            const corner = viewer.shadowRoot.querySelector("#plugin").getBoundingClientRect();
            return [corner.x + box.x, corner.y + box.y, box.width, box.height]; }}""")
        return left, top, width, height

    def click(self, across: float, down: float, times: int = 1) -> None:
        left, top, width, height = self.page_box()
        self.page.mouse.click(left + across * width, top + down * height, click_count=times)
        self.settle()

    def press(self, key: str, control: bool = False, shift: bool = False) -> None:
        if key.isascii():
            held = "Control+" * control + "Shift+" * shift
            self.page.keyboard.press(held + self.KEYS.get(key, key))
        else:  # Playwright knows only a US keyboard
            keys = self.page.context.new_cdp_session(self.page)
            keys.send("Input.dispatchKeyEvent", {"type": "char", "text": key})
        self.settle()

    def hold(self, key: str, repeats: int) -> None:
        for _ in range(1 + repeats):
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)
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


class Firefox:
    """Firefox's built-in viewer (pdf.js with scripting), driven over Marionette."""

    KEYS: ClassVar = {"\t": "\ue004", "\n": "\ue006", "\b": "\ue003", "\x1b": "\ue00c"}
    FILE_DIALOG = """app.downloadManager.download = (data) => {
        window.savedFile = new Blob([data]); };"""
    SHIFT, CONTROL = "\ue008", "\ue009"

    def __init__(self, pdf: Path, stack: ExitStack, deadline: float, number: int = 1) -> None:
        firefox = stack.enter_context(firefox_tab(deadline))
        self.send, self.alerts = firefox.send, firefox.alerts
        self.send("Navigate", url=f"{pdf.as_uri()}#page={number}&zoom=page-fit")
        self.wait_for_page(number)
        ready = "return app.pdfScriptingManager.ready || !await app.pdfDocument.hasJSActions();"
        until(lambda: self.run(ready), "pdf.js to start the form's scripts")
        self.run(self.FILE_DIALOG)
        self.settle()

    def wait_for_page(self, number: int) -> None:
        form = f'.page[data-page-number="{number}"] .annotationLayer section'
        shown = f"""return app?.pdfDocument && app.page === {number}
            && !!document.querySelector('{form}');"""
        until(lambda: self.run(shown), f"pdf.js to show page {number}")
        self.number = number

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
        return self._box_of(f'.page[data-page-number="{self.number}"] .canvasWrapper')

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

    def press(self, key: str, control: bool = False, shift: bool = False) -> None:
        keys = [self.CONTROL] * control + [self.SHIFT] * shift + [self.KEYS.get(key, key)]
        down = [{"type": "keyDown", "value": k} for k in keys]
        self._perform("key", down + [{"type": "keyUp", "value": k} for k in reversed(keys)])

    def hold(self, key: str, repeats: int) -> None:
        down = [{"type": "keyDown", "value": key}] * (1 + repeats)
        self._perform("key", [*down, {"type": "keyUp", "value": key}])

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
