"""Starting Chromium and Firefox: headless, and with name lookups off.

A start costs more than most tests, so those of one process share a browser, each in its own tabs.
"""

import atexit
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
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

WIDTH, HEIGHT = 1400, 1100
PATIENCE = 60.0  # seconds that any one step may take

# Features to turn off. The address bar's own pages take a second to load in each window.
_ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
# Each window would start a spare process, which is thrown away with it.
_SPARE_PROCESS = "SpareRendererForSitePerProcess"
# Our flag replaces Playwright's. With PaintHolding, a new page would drop its first input.
_PLAYWRIGHTS_OWN = (
    "PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsUpgrades,MediaRouter,OptimizationHints"
)
_CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={_ADDRESS_BAR},{_SPARE_PROCESS},{_PLAYWRIGHTS_OWN}",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

_until_exit = ExitStack()
atexit.register(_until_exit.close)


class ReaderError(RuntimeError):
    """The reader is missing, did not load the file, or did not answer."""


def _which(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise ReaderError(f"none of {', '.join(names)} is on PATH")


def until(probe: Callable[[], Any], what: str) -> Any:
    start = time.monotonic()
    while not (result := probe()):
        waited = time.monotonic() - start
        if waited > PATIENCE:
            raise ReaderError(f"timed out waiting for {what}")
        # Each look takes processor time from what is awaited, so a long wait looks less often.
        time.sleep(0.02 if waited < 1 else 0.1)
    return result


def sleep_until(moment: float) -> None:
    """The moment is one of `time.monotonic`, and may have passed."""
    time.sleep(max(moment - time.monotonic(), 0))


def kill(leader: int, how: int = signal.SIGKILL) -> None:
    """End a browser started here, with its children: it leads its own process group."""
    with suppress(ProcessLookupError):
        os.killpg(leader, how)


def end_at(deadline: float, leader: int, stack: ExitStack) -> None:
    """End the browser at the deadline, so a script that never returns cannot hang a test."""
    timer = threading.Timer(deadline - time.monotonic(), kill, [leader])
    stack.callback(timer.cancel)
    timer.start()


@cache
def chromium_launcher() -> Any:
    from playwright.sync_api import sync_playwright

    return _until_exit.enter_context(sync_playwright()).chromium


def chromium_options() -> dict[str, Any]:
    program = _which("chromium", "chromium-browser", "google-chrome")
    return {"executable_path": program, "args": _CHROMIUM_FLAGS, "timeout": PATIENCE * 1000}


@cache
def _shared_chromium() -> tuple[Any, int]:
    browser = chromium_launcher().launch(**chromium_options())
    running = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return browser, next(each["id"] for each in running if each["type"] == "browser")


@contextmanager
def chromium_window(deadline: float, **options: Any) -> Iterator[Any]:
    """A Playwright context, which has storage of its own."""
    browser, leader = _shared_chromium()
    with ExitStack() as stack:
        stack.push(_ending_on_failure(leader, _shared_chromium))
        end_at(deadline, leader, stack)
        yield stack.enter_context(browser.new_context(**options))


def _ending_on_failure(leader: int, shared: Any) -> Callable[..., None]:
    """After a failure the browser may hang or show a dialog, so the next test gets a new one."""

    def on_exit(failure: object, *_: object) -> None:
        if failure:
            kill(leader)
            shared.cache_clear()

    return on_exit


class Marionette:
    """A running Firefox, and the link over which it takes WebDriver commands."""

    PREFS: ClassVar = {
        "marionette.port": 0,  # any free loopback port, reported in the profile
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        # Firefox would prepare these in the background, and no test uses them.
        "browser.backup.enabled": False,
        "browser.ml.enable": False,
        "browser.newtab.preload": False,
        "browser.newtabpage.enabled": False,
        "browser.pagethumbnails.capturing_disabled": True,
        "browser.preonboarding.enabled": False,
        "browser.translations.enable": False,
        "browser.urlbar.quicksuggest.enabled": False,
        "dom.ipc.processPrelaunch.enabled": False,
    }

    def __init__(self, profile: Path, prefs: dict[str, Any], stack: ExitStack) -> None:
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
        stack.callback(kill, process.pid)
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


def _folder_until_exit() -> Path:
    return Path(_until_exit.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))


@cache
def _firefox_code() -> Path:
    return _folder_until_exit()


@contextmanager
def sharing_compiled_code(profile: Path) -> Iterator[None]:
    """Spare a new profile compiling Firefox's own scripts. They hold nothing of any page.

    Firefox must have quit when the block ends.
    """
    _copy_compiled_code(_firefox_code(), profile)
    yield
    _copy_compiled_code(profile, _firefox_code())


def _copy_compiled_code(source: Path, target: Path) -> None:
    if (source / "startupCache").exists() and not (target / "startupCache").exists():
        shutil.copytree(source / "startupCache", target / "startupCache")
        shutil.copy(source / "compatibility.ini", target)  # or Firefox would discard the code


@cache
def _shared_firefox() -> Marionette:
    prefs = {
        "pdfjs.sidebarViewOnLoad": 0,
        "dom.disable_beforeunload": True,  # a tab closes without asking about its changes
    }
    return Marionette(_folder_until_exit(), prefs, _until_exit)


@contextmanager
def firefox_tab(deadline: float) -> Iterator[Marionette]:
    """Firefox, with a new tab in front."""
    firefox = _shared_firefox()
    with ExitStack() as stack:
        stack.push(_ending_on_failure(firefox.process.pid, _shared_firefox))
        end_at(deadline, firefox.process.pid, stack)
        firefox.alerts.clear()
        firefox.send("SwitchToWindow", handle=firefox.send("NewWindow", type="tab")["handle"])
        yield firefox
        firefox.send("SwitchToWindow", handle=firefox.send("CloseWindow")[0])
