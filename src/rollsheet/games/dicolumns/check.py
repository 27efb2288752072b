"""Checking a DiColumns layout: its highest score, and table rows that are out of reach."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby, product

from rollsheet.games.dicolumns.layout import DiColumnsLayout, scoring_table
from rollsheet.games.dicolumns.rules import lines, points
from rollsheet.games.interface import Analysis, Watch
from rollsheet.layout.messages import Finding
from rollsheet.playing.grid import Cell, all_cells
from rollsheet.playing.seeded_random import SeededRandom
from rollsheet.wording.phrases import article

_SEARCH_STEPS = 40_000


@dataclass(frozen=True)
class CheckDetails:
    max_score: int


def check(layout: DiColumnsLayout, games: int, seed: int, watch: Watch) -> Analysis[CheckDetails]:
    board, table = layout.board, scoring_table(layout)
    longest = max(board.columns, board.rows)
    notes = [
        Finding(
            f"{length} in a row can never be scored: the longest line on this board is {longest}. "
            "Remove this row, or make the board larger.",
            ("scoring", str(length)),
        )
        for length in table
        if length > longest
    ]
    ceiling = ceiling_of(layout)
    best = _best_found(layout, _worth(layout), ceiling)
    summary = f"Highest possible score: {best:,}"
    if best < ceiling:
        summary = f"Highest score found: {best:,}"
        message = (
            "several short lines can beat one long one with this table, so the highest score comes "
            f"from a search: {best:,} can be reached, and more than {ceiling:,} can't."
        )
        notes.append(Finding(message, ("scoring",)))
    size = f"{board.columns} x {board.rows} spaces, {article(board.die)} {board.die}-sided die"
    return Analysis(CheckDetails(best), [size, summary], notes)


def _worth(layout: DiColumnsLayout) -> list[int]:
    """Of a line of each length."""
    longest, table = max(layout.board.columns, layout.board.rows), scoring_table(layout)
    return [points(length, table) for length in range(longest + 1)]


def ceiling_of(layout: DiColumnsLayout) -> int:
    """The score if every line could be cut up in its own best way."""
    worth = _worth(layout)
    best = [0]
    for length in range(1, len(worth)):
        best.append(max(worth[first] + best[length - first] for first in range(1, length + 1)))
    return sum(best[len(line)] for line in lines(layout.board.columns, layout.board.rows))


def _best_found(layout: DiColumnsLayout, worth: list[int], ceiling: int) -> int:
    """The best board of equal blocks, improved by changing one space at a time."""
    board = layout.board
    cells, every = all_cells(board.columns, board.rows), lines(board.columns, board.rows)

    def score(written: Mapping[Cell, int], some: tuple[tuple[Cell, ...], ...] = every) -> int:
        return sum(worth[len([*run])] for line in some for _, run in groupby(line, written.get))

    def blocks(height: int, width: int) -> dict[Cell, int]:
        shift = 2 if board.die >= 4 else 1
        return {c: (c.row // height * shift + c.column // width) % min(board.die, 4) for c in cells}

    sizes = product(range(board.rows, 0, -1), range(board.columns, 0, -1))
    written = max((blocks(*size) for size in sizes), key=score)
    best = current = score(written)
    through = {cell: tuple(line for line in every if cell in line) for cell in cells}
    random = SeededRandom(0)
    for step in range(_SEARCH_STEPS):
        if best == ceiling:
            break
        cell = random.pick(cells)
        old, before = written[cell], score(written, through[cell])
        written[cell] = random.below(min(board.die, 4))
        gain = score(written, through[cell]) - before
        # Early on a small loss is accepted, to get off a local peak.
        if gain >= -max(worth) * (1 - step / _SEARCH_STEPS) * 2 * random.fraction() ** 4:
            current += gain
            best = max(best, current)
        else:
            written[cell] = old
    return best
