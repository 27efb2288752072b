"""A move in a thick book, against one in a one-page file, in real browsers."""

import time
from collections.abc import Iterator
from statistics import median

import rollsheet
from benchmarks.measuring import Row, program, ratio
from tests.support.readers import opened

BROWSER_PACKAGES = {"chromium": "chromium", "firefox": "firefox-esr"}
_MOVES = 21
_SPACES = {"dicolumns": "r6c1", "domidice-1": "r1c5"}  # any roll fits there


def rows() -> Iterator[Row]:
    for browser, package in BROWSER_PACKAGES.items():
        program(package, package)
        for layout in _SPACES:
            book, page = (_move(browser, layout, pages) for pages in (100, 1))
            work = f"A move in 100 pages of `{layout}`, {browser.title()}"
            yield ratio(work, "A one-page file", book, page, 2)


def _move(browser: str, layout: str, pages: int) -> float:
    rollsheet.build(layout, "book.pdf", boards=2 * pages)
    return seconds_for_a_move(browser, "book.pdf", _SPACES[layout])


def seconds_for_a_move(browser: str, pdf: str, space: str) -> float:
    """The median time from a click until the reader has run its script. Any roll must fit there."""
    times = []
    with opened(browser, pdf) as hands:
        hands.click("roll")
        for _ in range(_MOVES):
            hands.click("undo")
            start = time.perf_counter()
            hands.click(space)
            times.append(time.perf_counter() - start)
        if not hands.values()[space]:
            raise RuntimeError(f"{browser} did not make the move")
    return median(times)
