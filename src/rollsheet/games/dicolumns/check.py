"""Checking a DiColumns layout: its highest score, the coach's scores, and rows out of reach."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby, product

from rollsheet.games.dicolumns.coach.figures import figures
from rollsheet.games.dicolumns.layout import DiColumnsLayout, scoring_table
from rollsheet.games.dicolumns.rules import lines, points
from rollsheet.games.interface import Analysis, Watch
from rollsheet.layout.messages import Finding
from rollsheet.playing.grid import Cell, all_cells
from rollsheet.playing.seeded_random import SeededRandom
from rollsheet.wording.phrases import article, counted

_SEARCH_STEPS = 40_000
_ENOUGH_NUMBERS = 4  # to keep every block of equal numbers apart from all that touch it


@dataclass(frozen=True)
class CheckDetails:
    max_score: int
    # The rest describe the coach's games.
    games: int
    mean: float
    p10: int
    par: int
    p90: int


def check(
    layout: DiColumnsLayout, games: int | None, seed: int, watch: Watch
) -> Analysis[CheckDetails]:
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
    ceiling = score_ceiling(layout)
    best = _search_for_best_score(layout, ceiling)
    summary = f"Highest possible score: {best:,}"
    if best < ceiling:
        summary = f"Highest score found: {best:,}"
        message = (
            "several short lines can beat one long one with this table, so the highest score comes "
            f"from a search: {best:,} can be reached, and more than {ceiling:,} can't."
        )
        notes.append(Finding(message, ("scoring",)))
    size = f"{board.columns} x {board.rows} spaces, {article(board.die)} {board.die}-sided die"
    coach = figures(layout, games, seed, watch)
    by_coach = [
        f"The coach played {counted(coach.games, 'game')}",
        f"Par {coach.par:,}: 8 games in 10 score {coach.p10:,} to {coach.p90:,}; "
        f"the mean is {coach.mean:,.0f}",
    ]
    return Analysis(CheckDetails(best, *coach), [size, summary, *by_coach], notes)


def _points_by_length(layout: DiColumnsLayout) -> list[int]:
    longest = max(layout.board.columns, layout.board.rows)
    return [points(length, scoring_table(layout)) for length in range(longest + 1)]


def score_ceiling(layout: DiColumnsLayout) -> int:
    """Work out a score that no board can beat, by cutting up every line in its own best way."""
    worth = _points_by_length(layout)
    best = [0]
    for length in range(1, len(worth)):
        best.append(max(worth[first] + best[length - first] for first in range(1, length + 1)))
    return sum(best[len(line)] for line in lines(layout.board.columns, layout.board.rows))


def _search_for_best_score(layout: DiColumnsLayout, ceiling: int) -> int:
    """Start from the best board of equal blocks, and change one space at a time."""
    board, worth = layout.board, _points_by_length(layout)
    cells, all_lines = all_cells(board.columns, board.rows), lines(board.columns, board.rows)
    numbers = min(board.die, _ENOUGH_NUMBERS)

    def score(written: Mapping[Cell, int], along: Iterable[Iterable[Cell]] = all_lines) -> int:
        return sum(worth[len(list(run))] for line in along for _, run in groupby(line, written.get))

    def blocks(height: int, width: int) -> dict[Cell, int]:
        shift = 2 if numbers == _ENOUGH_NUMBERS else 1
        return {
            cell: (cell.row // height * shift + cell.column // width) % numbers for cell in cells
        }

    sizes = product(range(board.rows, 0, -1), range(board.columns, 0, -1))
    written = max((blocks(height, width) for height, width in sizes), key=score)
    best = current = score(written)
    lines_through = {cell: [line for line in all_lines if cell in line] for cell in cells}
    random = SeededRandom(0)
    for step in range(_SEARCH_STEPS):
        if best == ceiling:
            break
        cell = random.pick(cells)
        old_number, old_score = written[cell], score(written, lines_through[cell])
        written[cell] = random.below(numbers)
        gain = score(written, lines_through[cell]) - old_score
        # Early on a small loss is accepted, to get off a local peak.
        accepted_loss = max(worth) * (1 - step / _SEARCH_STEPS) * 2 * random.fraction() ** 4
        if gain >= -accepted_loss:
            current += gain
            best = max(best, current)
        else:
            written[cell] = old_number
    return best
