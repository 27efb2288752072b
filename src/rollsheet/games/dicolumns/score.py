"""Scoring a played DiColumns board."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Shape, figure
from rollsheet.game import Contest, Context, Score, Standing, State
from rollsheet.games.dicolumns import art
from rollsheet.games.dicolumns.layout import (
    DiColumnsLayout,
    is_standard,
    reroll_names,
    scoring_table,
    variant,
)
from rollsheet.games.dicolumns.rules import Run, counts, is_supported, runs
from rollsheet.grid import all_cells
from rollsheet.phrases import counted
from rollsheet.values import Remark, Values

# The 99th, 90th, 50th and 10th percentiles of a greedy simulated player on the standard board.
_PRAISE = [
    (600, "Outstanding: a careful player does this well about once in 100 games."),
    (450, "Excellent: a careful player does this well about once in 10 games."),
    (300, "Good: at or above a careful player's usual 300."),
    (200, "Fair: a careful player usually makes about 300."),
    (0, "A start: placing at random averages 61, and a careful player makes about 300."),
]


@dataclass(frozen=True)
class ScoreDetails:
    score: int | None  # None once a rule is broken
    runs: list[Run]


def score(layout: DiColumnsLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    board, table = layout.board, scoring_table(layout)
    cells = all_cells(board.columns, board.rows)
    places = {cell.name: cell.place for cell in cells}
    places |= {name: f"box {n} of the Re-Rolls" for n, name in enumerate(reroll_names(layout), 1)}
    numbers, problems = values.spaces(places, range(1, board.die + 1))
    filled = {cell for cell in cells if values.text(cell.name)}
    problems += [
        Remark("floating", [cell.name], f"The number at {cell.place} has an empty space under it.")
        for cell in sorted(filled)
        if not is_supported(cell, filled, board.rows)
    ]
    written = {cell: numbers[cell.name] for cell in cells if cell.name in numbers}
    scored = runs(written, board.columns, board.rows, table)
    points = sum(run.points for run in scored)
    tally = {} if problems else _tally(scored, table)

    state: State = "finished" if len(written) == len(cells) else "playing" if numbers else "empty"
    state = "invalid" if problems else state
    explanation = [] if problems else _scoring_table(scored, table)
    if state == "finished" and is_standard(layout):
        explanation += ["", next(words for least, words in _PRAISE if points >= least)]
    standing = Fraction(-points) if state == "finished" else None
    return Score(
        state=state,
        contest=Contest((layout.game, variant(layout)), _heading(layout)),
        standings=[Standing(values.text("name") or None, standing)],
        details=ScoreDetails(None if problems else points, scored),
        result="" if problems else counted(points, "point"),
        explanation=explanation,
        problems=problems,
        notes=values.wrong_totals(tally),
        totals={name: value for name, (_, value) in tally.items()},
    )


def highlights(details: ScoreDetails, boxes: Mapping[str, Box]) -> list[Shape]:
    rings = art.circled(details.runs, boxes)
    return [figure(art.circled_in_words(details.runs), *rings)] if rings else []


def _tally(scored: list[Run], table: Mapping[int, int]) -> dict[str, tuple[str, int]]:
    tally = {}
    for length, count in counts(scored, table).items():
        tally[f"count{length}"] = (f"the count of lines of {length}", count)
        tally[f"points{length}"] = (f"the points for lines of {length}", count * table[length])
    return tally | {"total": ("the total", sum(run.points for run in scored))}


def _scoring_table(scored: list[Run], table: Mapping[int, int]) -> list[str]:
    rows = [
        f"{length:>2} in a row  {count:>3} x {table[length]:>5} = {count * table[length]:>6}"
        for length, count in counts(scored, table).items()
    ]
    rows.append(f"{'Total':<26} {sum(run.points for run in scored):>6}")
    lines = [
        f"{run.length} in a row of {run.value}s, {counted(run.points, 'point')}: "
        + " ".join(run.cells)
        for run in scored
    ]
    return [*rows, "", *lines] if lines else rows


def _heading(layout: DiColumnsLayout) -> str:
    if is_standard(layout):
        return "DiColumns, by score"
    board = layout.board
    table = ", ".join(f"{length}={points}" for length, points in layout.scoring.items())
    return (
        f"DiColumns {board.columns} x {board.rows}, {board.die}-sided die, "
        f"{counted(board.rerolls, 're-roll')}, table {table}, by score"
    )
