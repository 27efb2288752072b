"""Real Chromium and Firefox for the editor's page, and for the page that plays."""

import base64
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from tests.support.browsers import Firefox
from tests.support.editor import Tab
from tests.support.programs import need
from tests.support.running_browsers import (
    Marionette,
    chromium_launcher,
    chromium_options,
    chromium_window,
    end_at,
    sharing_compiled_code,
    sleep_until,
    until,
)

BROWSERS = ("chromium", "firefox")

_LIFETIME = 600  # seconds


@contextmanager
def browser(name="chromium", width=1400, height=900, keeps_storage=False):
    """Gives a function that opens a tab. The page must raise no error.

    With `keeps_storage`, the next browser in this folder finds what this one has stored.
    """
    need(name)
    profile, downloads = Path(f"{name}-profile").resolve(), Path("downloads").resolve()
    for folder in (profile, downloads):
        folder.mkdir(exist_ok=True)
    if name == "firefox":
        started = _firefox(profile, downloads, width, height)
    else:
        started = _chromium(profile if keeps_storage else None, downloads, width, height)
    with started as open_tab:
        yield open_tab


@contextmanager
def _chromium(profile, downloads, width, height):
    options, errors = {"viewport": {"width": width, "height": height}, "has_touch": True}, []
    if profile:
        window = chromium_launcher().launch_persistent_context(
            profile, **chromium_options(), **options
        )
    else:
        window = chromium_window(time.monotonic() + _LIFETIME, **options)
    with window as context:
        context.on("weberror", lambda error: errors.append(error.error))

        def open_tab(address, is_ready=None):
            tab = ChromiumTab(context.new_page(), downloads)
            tab.page.goto(address)
            return tab.ready(is_ready)

        yield open_tab
    assert errors == []


class ChromiumTab(Tab):
    def __init__(self, page, downloads):
        self.page, self.downloads = page, downloads
        self.devtools = page.context.new_cdp_session(page)
        self._downloaded_at = 0

    def run(self, function, argument=None):
        if len(self.page.context.pages) > 1:
            self.page.bring_to_front()  # as a person would; behind another it draws once a second
        return self.page.evaluate(function, argument)

    def reload(self):
        self.page.reload()
        self.ready()

    def close(self):
        self.page.close()

    def click(self, point, times=1):
        self.page.mouse.click(*point, click_count=times)

    def drag(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point, steps=2)
        self.page.mouse.up()

    def touch(self, *moments):
        """Each moment has the point of every finger that is down. All lift at the end."""
        for before, fingers in pairwise([[], *moments, []]):
            kind = "Start" if len(fingers) > len(before) else "Move" if fingers else "End"
            points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
            event = {"type": f"touch{kind}", "touchPoints": points}
            self.devtools.send("Input.dispatchTouchEvent", event)

    def keys(self, *keys):
        for key in keys:
            (self.page.keyboard.type if len(key) == 1 else self.page.keyboard.press)(key)

    def upload(self, path):
        with self.page.expect_file_chooser() as dialog:
            self.press("A layout file")
        dialog.value.set_files(path)

    def download(self, button):
        sleep_until(self._downloaded_at + 0.1)  # Chromium drops downloads beyond ten a second
        with self.page.expect_download() as coming:
            self.press(button)
        self._downloaded_at = time.monotonic()
        coming.value.save_as(path := self.downloads / coming.value.suggested_filename)
        return path

    def tab_opened_by(self, button):
        with self.page.context.expect_page() as coming:
            self.press(button)
        coming.value.wait_for_url(lambda url: url.startswith("http"))
        return ChromiumTab(coming.value, self.downloads).ready()

    def screenshot(self):
        return self.page.screenshot()

    @contextmanager
    def holding_back(self, route):
        """A slow editor: the next answer from this route comes only when the block ends."""
        held = []
        self.page.route(f"**/api/{route}", lambda request: held.append(request), times=1)
        yield lambda: until(lambda: self.run("() => 1") and held, f"a request for {route}")
        held[0].continue_()
        self.pause(1)


@contextmanager
def _firefox(profile, downloads, width, height):
    prefs = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
        "security.fileuri.strict_origin_policy": True,  # as for a person; the driver turns it off
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    # Its toolbars would keep the window wider than a phone.
    (profile / "chrome").mkdir(exist_ok=True)
    (profile / "chrome" / "userChrome.css").write_text(":root { min-width: 0 !important; }")
    with sharing_compiled_code(profile), ExitStack() as stack:
        firefox = Marionette(profile, prefs, stack)
        end_at(time.monotonic() + _LIFETIME, firefox.process.pid, stack)
        firefox.send("SetWindowRect", width=width, height=height + 90)
        firefox.in_front = None

        def open_tab(address, is_ready=None):
            tab = FirefoxTab(firefox, firefox.send("NewWindow", type="tab")["handle"], downloads)
            tab.send("Navigate", url=address)
            return tab.ready(is_ready)

        yield open_tab
        firefox.send("Marionette:Quit", flags=["eForceQuit"])
        firefox.process.wait()


class FirefoxTab(Tab):
    KEYS: ClassVar = Firefox.KEYS | {
        "Backspace": "\ue003",
        "Tab": "\ue004",
        "Enter": "\ue006",
        "Shift": "\ue008",
        "Control": "\ue009",
        "Escape": "\ue00c",
        "Space": " ",
        "End": "\ue010",
        "Home": "\ue011",
        "PageDown": "\ue00f",
        "ArrowRight": "\ue014",
        "ArrowDown": "\ue015",
    }
    DOWN, UP = ({"type": step, "button": 0} for step in ("pointerDown", "pointerUp"))

    def __init__(self, firefox, handle, downloads):
        self.firefox, self.handle, self.downloads = firefox, handle, downloads

    def send(self, command, **arguments):
        if self.firefox.in_front is not self:
            self.firefox.send("SwitchToWindow", handle=self.handle, focus=True)
            self.firefox.in_front = self
        return self.firefox.send(command, **arguments)

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0]);"
        return self.send("ExecuteScript", script=script, args=[argument])

    def reload(self):
        self.send("Refresh")
        self.ready()

    def close(self):
        others = self.send("CloseWindow")
        self.firefox.send("SwitchToWindow", handle=others[0])

    def _point(self, kind, *each_pointer):
        pointers = [
            {"type": "pointer", "id": f"{kind}{index}", "parameters": {"pointerType": kind}}
            | {"actions": steps}
            for index, steps in enumerate(each_pointer)
        ]
        self.send("PerformActions", actions=pointers)

    @staticmethod
    def _to(point):
        return {"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}

    def click(self, point, times=1):
        self._point("mouse", [self._to(point), *[self.DOWN, self.UP] * times])

    def drag(self, points):
        self._point("mouse", [self._to(points[0]), self.DOWN, *map(self._to, points[1:]), self.UP])

    def touch(self, *moments):
        def steps(finger):
            path = [self._to(moment[finger]) for moment in moments if len(moment) > finger]
            waiting = [{"type": "pause"}] * (len(moments) - len(path))
            return [*waiting, path[0], self.DOWN, *path[1:], self.UP]

        self._point("touch", *map(steps, range(len(moments[-1]))))

    def keys(self, *keys):
        steps = []
        for key in keys:
            held = [self.KEYS.get(each, each) for each in (key.split("+") if key[1:] else [key])]
            steps += [{"type": "keyDown", "value": each} for each in held]
            steps += [{"type": "keyUp", "value": each} for each in reversed(held)]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def upload(self, path):
        """WebDriver's stand-in for the system's file dialog."""
        self.find("button", "A layout file")
        (chooser,) = self.send("FindElement", using="css selector", value="#upload").values()
        self.send("ElementSendKeys", id=chooser, text=str(Path(path).resolve()))

    def download(self, button):
        before = set(self.downloads.iterdir())
        self.press(button)

        def sizes():
            with suppress(FileNotFoundError):
                return {
                    path: path.stat().st_size for path in set(self.downloads.iterdir()) - before
                }
            return {}

        def finished():  # a download begins under a passing name, which may have the right ending
            new = sizes()
            if not new or any(path.suffix == ".part" or not size for path, size in new.items()):
                return None
            time.sleep(0.15)
            return next(iter(new)) if new == sizes() else None

        return until(finished, "the download")

    def screenshot(self):
        return base64.b64decode(self.send("TakeScreenshot", full=False))
