"""How soon the editor's page answers an edit, in real Chromium."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import rollsheet
from benchmarks.measuring import Row, program
from rollsheet.games.domidice.maze.parse import parse_map
from rollsheet.playing.grid import Cell, all_cells
from tests.support.editor import serving
from tests.support.editor_browsers import browser
from tests.support.layouts import maze_file

_EDITS = 15
_PAUSE_MS = 250  # so that the last edit's games are still being simulated
# Started before an edit, this gives the milliseconds until its remarks and its picture are shown.
_STOPWATCH = """() => {
  let start;
  addEventListener("pointerdown", (event) => (start = event.timeStamp), { once: true });
  const until = (selector, change) => new Promise((done) => {
    const stop = () => done(performance.now() - start);
    new MutationObserver(stop).observe(document.querySelector(selector), change);
  });
  window.times = Promise.all([
    until("#remarks", { childList: true }),
    until("#picture", { attributeFilter: ["src"] }),
  ]);
}"""


def rows() -> Iterator[Row]:
    corridors = re.sub(r"[^SF.\n]", "#", rollsheet.load("domidice-2").map)
    Path("maze.toml").write_text(maze_file(corridors))
    program("chromium", "chromium")
    with serving("maze.toml") as address, browser() as open_tab:
        tab = open_tab(address)
        page = tab.page
        page.wait_for_selector("#figures dd")
        times = []
        for cell in list(_clear_spaces(corridors)):
            page.evaluate(_STOPWATCH)
            tab.click(tab.space(cell.row + 1, cell.column + 1))
            times.append(page.evaluate("window.times"))
            page.wait_for_timeout(_PAUSE_MS)
    medians = map(median, zip(*times, strict=True))
    for work, took, most in zip(("tiling and faults", "preview"), medians, (100, 500), strict=True):
        yield Row(f"Editor, {work}", "The clock", f"{took:.0f} ms", f"≤ {most} ms", took <= most)


def _clear_spaces(drawing: str) -> Iterator[Cell]:
    """Where painting one more space gives a new maze that can still be printed."""
    rows = [list(row) for row in drawing.split()]
    painted = 0
    for cell in all_cells(len(rows[0]), len(rows)):
        if rows[cell.row][cell.column] == "." and painted < _EDITS:
            rows[cell.row][cell.column] = "#"
            if parse_map("\n".join(map("".join, rows))).faults:
                rows[cell.row][cell.column] = "."
            else:
                painted += 1
                yield cell
