"""What a player does with a PDF in a real reader, by field name."""

import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.agreement import board_values
from tests.support.browsers import Chromium, Firefox
from tests.support.desktop import MuPdfViewer, Okular
from tests.support.mupdf import MuPdf
from tests.support.pdfs import reader, values_in
from tests.support.programs import need
from tests.support.running_browsers import sleep_until

BROWSERS = {"chromium": Chromium, "firefox": Firefox}
_OTHERS = {"mutool": MuPdf, "okular": Okular, "mupdf-gl": MuPdfViewer}
# A sheet takes these for one press if they come twice in quick succession.
_PRESSED_ONCE = ("roll", "new", *"rnRNктКТ")
_SECONDS_TO_THINK = 0.8


def annotation_centers(pdf, number):
    """Of a page's visible widgets by name, and its links by description: fractions of the page."""
    page = reader(pdf).pages[number - 1]
    left, bottom, right, top = map(float, page.cropbox)
    centers = {}
    for widget in (each.get_object() for each in page.annotations):
        if not widget.get("/F", 0) & 2 or widget.get("/FT") == "/Btn":  # a light may come on
            x0, y0, x1, y1 = map(float, widget["/Rect"])
            across, down = (x0 + x1) / 2 - left, top - (y0 + y1) / 2
            name = widget["/Contents" if widget["/Subtype"] == "/Link" else "/NM"]
            x, y = across / (right - left), down / (top - bottom)
            centers[name] = (1 - y, x) if page.rotation == 90 else (x, y)
    return centers


class Hands:
    """A field's own name, like "roll", stands for the first board's."""

    def __init__(self, viewer, pdf, page):
        self.viewer, self._pdf = viewer, pdf
        self._centers = annotation_centers(pdf, page)
        self._latest, self._latest_at = None, 0

    @contextmanager
    def _after_thinking(self, button_or_key):
        """As a person does, who reads the status line before pressing Roll or New again."""
        if button_or_key in _PRESSED_ONCE and self._latest in _PRESSED_ONCE:
            sleep_until(self._latest_at + _SECONDS_TO_THINK)
        yield
        self._latest, self._latest_at = button_or_key, time.monotonic()

    def follow(self, link, to_page):
        self.viewer.click(*self._centers[link])
        self.viewer.wait_for_page(to_page)
        self._centers = annotation_centers(self._pdf, to_page)

    def click(self, name, times=1):
        """Twice is a double click."""
        with self._after_thinking(name.rpartition(".")[2]):
            self.viewer.click(*self._centers[name if "." in name else f"b1.{name}"], times)

    def press(self, keys):
        """Type wherever the focus is."""
        for key in keys:
            with self._after_thinking(key):
                self.viewer.press(key)

    def hold(self, key):
        """Long enough for it to repeat a few times. Only in a browser."""
        with self._after_thinking(key):
            self.viewer.hold(key, repeats=3)

    def type(self, name, text):
        """Replace what the field holds, and click beside it."""
        self.click(name)
        self.viewer.press("a", control=True)
        self.press(text or "\b")
        self.click_away()

    def click_away(self):
        self.viewer.click(0.005, 0.005)

    def values(self, **how):
        """The first board's fields, from the file that the reader's own Save gives."""
        return board_values(values_in(self.viewer.save(**how)))

    def save(self, path, **how):
        Path(path).write_bytes(self.viewer.save(**how))


@contextmanager
def opened(name, pdf, timeout=400, page=1):
    """Only a browser opens at another page than the first."""
    need(name)
    path = Path(pdf).resolve(strict=True)
    with ExitStack() as stack:
        if name in BROWSERS:
            viewer = BROWSERS[name](path, stack, time.monotonic() + timeout, page)
        else:
            viewer = _OTHERS[name](path, stack)
        yield Hands(viewer, pdf, page)
