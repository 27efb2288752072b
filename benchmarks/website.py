"""The website in real browsers, against the same routes in this process."""

import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks.measuring import MissingProgramError, Row, program, ratio
from benchmarks.playing import BROWSER_PACKAGES
from rollsheet.editor.app import create_app
from rollsheet.editor.drafts import built_in_drafts
from rollsheet.editor.layout_file import LayoutFile
from tests.support.editor import Tab, serving
from tests.support.editor_browsers import browser
from tests.support.website import SITE, hosting

_TURNS = 11
_MOST_TIMES = 5
_MOST_MEGABYTES = 20
_HAS_STARTED = "() => document.querySelector('#editor-state')?.textContent.includes('is ready')"
# This gives the seconds until Python's whole answer is there. Firefox keeps a driver's modules
# apart from the page's, so this starts a worker of its own.
_STOPWATCH = """async ([route, body]) => {
  const { Python } = await import(new URL("site/python.js", document.baseURI).href);
  window.python ??= new Python();
  const headers = { "Content-Type": "application/json" };
  const asking = { method: "POST", headers, body: JSON.stringify(body) };
  const start = performance.now();
  const response = await window.python.fetch(`/api/${route}`, asking);
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
  return (performance.now() - start) / 1000;
}"""


def rows() -> Iterator[Row]:
    if not SITE.is_dir():
        raise MissingProgramError("make site")
    for name, package in BROWSER_PACKAGES.items():
        program(package, package)
        yield from _rows_in(name)


def _rows_in(name: str) -> Iterator[Row]:
    shown = name.title()
    with hosting() as host, browser(name) as open_tab:
        start = time.perf_counter()
        with serving() as address:
            tab = open_tab(address)
            installed = time.perf_counter() - start
            tab.close()

        for visit in ("first", "later"):
            start = time.perf_counter()
            tab = open_tab(host.address, _HAS_STARTED)
            took = time.perf_counter() - start
            measured = f"{took / installed:.1f}× ({took:.1f} s)"
            work = f"Starting the site on a {visit} visit, {shown}"
            yield Row(work, "Starting `rollsheet edit`", measured, "None", True)
            if visit == "first":
                yield from _rows_once_loaded(tab, shown)
                sent = host.sent / 1e6
                work, most = f"A first visit with a PDF, {shown}", _MOST_MEGABYTES
                yield Row(work, "The target alone", f"{sent:.1f} MB", f"≤ {most} MB", sent <= most)
                tab.close()


def _rows_once_loaded(tab: Tab, shown: str) -> Iterator[Row]:
    pages = [{"data": built_in_drafts()["layouts"]["dicolumns"]}] * (_TURNS + 1)
    mazes = [{"level": "hard", "seed": seed} for seed in range(_TURNS + 1)]
    for work, route, bodies in (("A page", "pdf", pages), ("A hard maze", "generate", mazes)):
        there, here = _race(tab, route, bodies)
        yield ratio(f"{work} on the site, {shown}", "A warm process", there, here, _MOST_TIMES)


def _race(tab: Tab, route: str, bodies: list[dict[str, Any]]) -> tuple[float, float]:
    """The median seconds in the browser and here. They take turns, after one to warm up."""
    client = create_app(LayoutFile(None), port=80, backups=None).test_client()
    there, here = [], []
    for body in bodies:
        there.append(tab.run(_STOPWATCH, [route, body]))
        start = time.perf_counter()
        response = client.post(f"/api/{route}", json=body)
        here.append(time.perf_counter() - start)
        if response.status_code != 200:
            raise RuntimeError(response.text)
    return median(there[1:]), median(here[1:])
