"""The web page: its size, a move among many boards, and a class that loads it at once."""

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
from tests.support.phone import phone
from tests.support.playing_server import serving

_BOARDS, _MOVES, _PHONES, _MAZES, _MOST_BYTES = 100, 60, 40, 20, 150_000
# From the click until the page has handled it and is laid out again.
_STOPWATCH = """() => {
  let start;
  window.times = [];
  addEventListener("click", () => (start = performance.now()), true);
  const stop = () => app.offsetHeight && times.push(performance.now() - start);
  addEventListener("click", stop);
}"""


def rows() -> Iterator[Row]:
    program("chromium", "chromium")
    sizes = []
    for seed in range(_MAZES):
        hard = rollsheet.generate_maze(level="hard", seed=seed)
        rollsheet.build(hard, "hard.html", lang="uk", players=4, dice=1)
        sizes.append(Path("hard.html").stat().st_size)
    work = f"The largest web page of {_MAZES} hard mazes, for 4 players in Ukrainian"
    yield Row(
        work,
        "The target alone",
        f"{max(sizes) / 1000:.0f} kB",
        "≤ 150 kB",
        max(sizes) <= _MOST_BYTES,
    )

    maze = rollsheet.load("domidice-hard")
    rollsheet.build([maze.replace(title=str(n)) for n in range(_BOARDS)], "many.html")
    rollsheet.build(maze, "one.html")
    work = f"A move in a web page of {_BOARDS} hard mazes, Chromium"
    yield ratio(work, "A page of one", _move("many.html"), _move("one.html"), 2)

    served = _served()
    work = f"{_PHONES} phones loading `play` at once"
    yield Row(work, "The whole page", f"{served} of {_PHONES}", f"≥ {_PHONES}", served == _PHONES)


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
