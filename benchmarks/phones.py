"""The web page: its size, a move among many boards, a hint, and a class that loads it at once."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from threading import Barrier
from urllib.parse import urlsplit

import rollsheet
from benchmarks.measuring import Row, program, ratio
from rollsheet.locale.bundled import LANGUAGES
from tests.support.phone import phone
from tests.support.playing_server import serving

_BOARDS, _MOVES, _PHONES, _MAZES, _MOST_BYTES = 100, 60, 40, 20, 200_000
_HINTS = 20
# From the click until the page has handled it and is laid out again.
_STOPWATCH = """() => {
  let start;
  window.times = [];
  addEventListener("click", () => (start = performance.now()), true);
  const stop = () => app.offsetHeight && times.push(performance.now() - start);
  addEventListener("click", stop);
}"""
# The longest time between two turns of a timer, while the view after a game is worked out.
_LONGEST_HOLD = """() => new Promise((resolve) => {
  let last = performance.now(), longest = 0;
  const look = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (document.querySelector("#review .working")) setTimeout(look);
    else resolve(longest);
  };
  document.querySelector("#show-review").click();
  look();
})"""


def rows() -> Iterator[Row]:
    program("chromium", "chromium")
    mazes = [rollsheet.generate_maze(level="hard", seed=seed) for seed in range(_MAZES)]
    sizes = [_size(hard, "uk", players) for hard in mazes for players in (1, 4)]
    yield _largest(f"{_MAZES} hard mazes, for 1 and 4 players in Ukrainian", sizes)
    board = rollsheet.load("dicolumns")
    yield _largest("DiColumns, in any language", [_size(board, code, 1) for code in LANGUAGES])

    large = rollsheet.load({"game": "dicolumns", "board": {"columns": 12, "rows": 16}})
    hinted = {"DiColumns": board, "12 × 16 DiColumns": large, "a hard maze": mazes[0]}
    for name, layout in hinted.items():
        yield ratio(f"A hint in {name}, Chromium", "A move there", *_hint_and_move(layout), 5)
    work = "The longest that the view after a game of 12 × 16 DiColumns holds up the page"
    hold = _longest_hold(large)
    yield Row(work, "The target alone", f"{hold:.0f} ms", "≤ 100 ms", hold <= 100)

    maze = rollsheet.load("domidice-hard")
    rollsheet.build([maze.replace(title=str(n)) for n in range(_BOARDS)], "many.html")
    rollsheet.build(maze, "one.html")
    work = f"A move in a web page of {_BOARDS} hard mazes, Chromium"
    yield ratio(work, "A page of one", _move("many.html"), _move("one.html"), 2)

    served = _served()
    work = f"{_PHONES} phones loading `play` at once"
    yield Row(work, "The whole page", f"{served} of {_PHONES}", f"≥ {_PHONES}", served == _PHONES)


def _size(layout: rollsheet.Layout, lang: str, players: int) -> int:
    rollsheet.build(layout, "size.html", lang=lang, players=players if players > 1 else None)
    return Path("size.html").stat().st_size


def _largest(what: str, sizes: list[int]) -> Row:
    work, most = f"The largest web page of {what}", max(sizes)
    return Row(work, "The target alone", f"{most / 1000:.0f} kB", "< 200 kB", most < _MOST_BYTES)


def _hint_and_move(layout: rollsheet.Layout) -> tuple[float, float]:
    """Follow the hints from the start of a game, and give the median time of each."""
    rollsheet.build(layout, "hint.html")
    hints: list[float] = []
    moves: list[float] = []
    with phone() as open_page:
        thumbs = open_page("hint.html")
        thumbs.tab.run(_STOPWATCH)

        def timed(name: str) -> float:
            thumbs.tab.click(thumbs.middle(name))
            return float(thumbs.tab.run("() => times.at(-1)"))

        while len(hints) < _HINTS and not thumbs.all(".over"):
            thumbs.tab.keys("r")
            if not thumbs.all(".main[aria-disabled=true]"):  # the roll was a pass
                continue
            hints.append(timed("#hint"))
            while "Zero" in thumbs.status:
                thumbs.tab.keys("z")
            moves.append(timed(".starred"))
    return median(hints), median(moves)


def _longest_hold(layout: rollsheet.Layout) -> float:
    rollsheet.build(layout, "review.html")
    with phone() as open_page:
        thumbs = open_page("review.html")
        while not thumbs.all(".complete"):
            thumbs.tab.keys("r", "PageDown", "Enter")
        return float(thumbs.tab.run(_LONGEST_HOLD))


def _move(file: str) -> float:
    with phone() as open_page:
        thumbs = open_page(file)
        thumbs.tap("roll")
        thumbs.tab.run(_STOPWATCH)
        for _ in range(_MOVES):
            thumbs.tap(".fits", "undo")
        if "Move taken back" not in thumbs.status:
            raise RuntimeError("the page did not make the move")
        return median(thumbs.tab.run("() => times")[::2])


def _served() -> int:
    """Each phone keeps its connection open, and reads slowly."""
    rollsheet.build(None, "pack.html")
    together = Barrier(_PHONES)

    def load(port: int | None) -> bytes:
        link, page = HTTPConnection("127.0.0.1", port, timeout=30), b""
        together.wait()
        link.request("GET", "/")
        response = link.getresponse()
        while part := response.read(16_384):
            page += part
            time.sleep(0.05)
        together.wait()
        return page

    with serving("--port 0") as address, ThreadPoolExecutor(_PHONES) as phones:
        pages = [*phones.map(load, [urlsplit(address).port] * _PHONES)]
    return pages.count(Path("pack.html").read_bytes())
