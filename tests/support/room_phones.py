"""People in a room: players at their phones, and the host at the screen."""

import io
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import Error as PlaywrightError

import rollsheet
from tests.support.editor_browsers import ChromiumTab, browser
from tests.support.phone import Thumbs, phone
from tests.support.programs import need
from tests.support.running_browsers import ReaderError, chromium_launcher, chromium_options, until

# With --dice 124, rounds 1 and 2 both roll a pair and then another number.
THREE_SPACES = """
game = "dicolumns"
board = { columns = 3, rows = 1 }
scoring = { 2 = 10 }
"""
TWO_ROWS = """
game = "scorepad"
rows = [
  { id = "a", label = "Apples" },
  { id = "b", label = "Beans" },
  { id = "total", label = "Total", formula = "a + b" },
]
"""
CONNECTED = "Your moves go to the host."
OFFLINE = "No connection. Play on, and your moves are sent later."

_MADE_UP_HOST = "teachers-laptop.test"
_SCREEN_IS_READY = "() => document.querySelector('#address')?.textContent"
_TEXTS = "[...each.children].map((part) => part.textContent)"


class Guest(Thumbs):
    """Only in Chromium can a phone lose its network."""

    def names(self, which="button"):
        return self.all(f"#lobby:not([hidden]) #names {which}", "each.textContent")

    def tap_name(self, name):
        until(lambda: name in self.names(), f"{name} in the lobby")
        self.tap(f"#names button:nth-child({self.names().index(name) + 1})")

    def join(self, name):
        """Tap the name if the lobby has it, or else type it."""
        until(lambda: self.names() or self.sizes("#own-name"), "the lobby")
        if name in self.names():
            self.tap_name(name)
        else:
            self.type("#own-name input", name)
            self.tap("#own-name button")
        self.wait_for_line(name)
        return self

    @property
    def line(self):
        """What stands under the title, without the marks that keep a name's direction."""
        # Firefox gives None for a page that is being replaced.
        text = "".join(self.all("#app:not([hidden]) #room-line", "each.textContent") or [])
        return text.replace("\u2068", "").replace("\u2069", "")

    def wait_for_line(self, text):
        self.wait_for(lambda: text in self.line, text)

    def wait_for(self, probe, what):
        """The page may load itself anew meanwhile, and that ends a script that is looking at it."""

        def look():
            try:
                return probe()
            except (PlaywrightError, ReaderError) as error:
                if not re.search("context was destroyed|Document was unloaded", str(error)):
                    raise
                return False

        until(look, what)

    def go_offline(self):
        self.tab.page.context.set_offline(True)
        self.wait_for_line(OFFLINE)

    def go_online(self):
        self.tab.page.context.set_offline(False)

    def smallest_type(self):
        size = "each.offsetWidth && parseFloat(getComputedStyle(each).fontSize)"
        return min(filter(None, self.all("body *", size)))

    def notices(self):
        return self.all("#notices span", "each.textContent")

    def written(self, *names):
        values = self.values()
        return [values.get(name) for name in names]

    def standings(self):
        """Open the standings, and give each rank, name and number of points."""
        if not self.all("#standings[open]"):
            self.tap("#show-standings")
        rows = self.all("#results > ul:first-child li", _TEXTS)
        return [(int(rank.rstrip(".")), name, int(points)) for rank, name, points in rows]


@contextmanager
def _among_others(window):
    """Close a window as if all had gone well, and only then let a failure through.

    A failure in a window ends the shared browser. The other windows would then fail to close, and
    their errors would hide the test's.
    """
    stack = ExitStack()
    try:
        yield stack.enter_context(window)
    finally:
        stack.close()


@contextmanager
def guest(host, engine="chromium", **size):
    """A phone of its own that has just scanned the code."""
    with _among_others(phone(engine, **size)) as open_page:
        yield Guest(open_page(host.address).tab)


@contextmanager
def guest_at_an_insecure_address(host):
    """Browsers trust 127.0.0.1, but not the address at which real phones find a room."""
    need("chromium")
    options, errors = chromium_options(), []
    rule = f"MAP {_MADE_UP_HOST} 127.0.0.1, MAP *"
    options["args"] = [flag.replace("MAP *", rule) for flag in options["args"]]
    with chromium_launcher().launch(**options) as chromium:
        page = chromium.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(host.address.replace("127.0.0.1", _MADE_UP_HOST))
        assert page.evaluate("isSecureContext") is False
        tab = ChromiumTab(page, Path("downloads").resolve())
        yield Guest(tab.ready("() => document.querySelector('#not-running')?.hidden"))
    assert errors == []


class HostsScreen(Thumbs):
    def names(self):
        return self.all("#games .name", "each.textContent")

    def standings(self):
        rows = self.all("#league:not([hidden]) #standings li", _TEXTS)
        return [(int(rank), name, int(points)) for rank, name, points in rows]

    def free(self, name):
        self.tab.page.locator("#games").get_by_role("button", name=name, exact=True).click()
        self.tap("#yes")

    def scan(self):
        """Read the codes in a picture of the whole screen."""
        until(lambda: self.all("#qr", "each.naturalWidth > 0") == [True], "the QR code")
        picture = Image.open(io.BytesIO(self.tab.screenshot()))
        return [code.text for code in zxingcpp.read_barcodes(picture)]


@contextmanager
def hosts_screen(host):
    with _among_others(browser(width=1280, height=720)) as open_tab:
        yield HostsScreen(open_tab(host.screen, _SCREEN_IS_READY))


def games_in(folder):
    """The boards that `score` finds in a round's folder, which has no file before a move."""
    return rollsheet.score(folder).boards if any(Path(folder).glob("*.json")) else []
