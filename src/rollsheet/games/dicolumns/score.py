"""Scoring a played DiColumns board."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import gcd

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Shape, figure
from rollsheet.errors import RollsheetError
from rollsheet.games.dicolumns import art
from rollsheet.games.dicolumns.check import score_ceiling
from rollsheet.games.dicolumns.coach.figures import figures, par_with
from rollsheet.games.dicolumns.layout import (
    DiColumnsLayout,
    is_standard,
    reroll_names,
    scoring_table,
    variant,
)
from rollsheet.games.dicolumns.rules import Run, Table, counts, is_supported, runs
from rollsheet.games.dicolumns.series import impossible_roll
from rollsheet.games.interface import Contest, Context, PaperResult, Score, Standing, State
from rollsheet.locale.language import Language, Plural, message
from rollsheet.playing.grid import all_cells
from rollsheet.playing.values import Remark, Total, Values, places_of, wrong_dice
from rollsheet.wording.phrases import counted

_POINTS = Plural("{count} point", "{count} points")
# Translators: in a ranking. {par} is what the computer's player scored with the same dice.
_BESIDE_THE_COACH = Plural("{count} point (coach: {par})", "{count} points (coach: {par})")
# Translators: in a report. {text} is what the player wrote, and {value} is right.
_WRONG_COUNT = message('The sheet says "{text}" for the count of lines of {length}; it is {value}.')
_WRONG_POINTS = message(
    'The sheet says "{text}" for the points for lines of {length}; it is {value}.'
)
_WRONG_TOTAL = message('The sheet says "{text}" for {TOTAL}; it is {value}.')


@dataclass(frozen=True)
class ScoreDetails:
    score: int | None  # None once a rule is broken
    runs: list[Run]
    par: int | None  # the coach's score with the same series of dice


def score(layout: DiColumnsLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    board, table = layout.board, scoring_table(layout)
    cells, language = all_cells(board.columns, board.rows), context.language
    places = places_of(cells, language)
    for number, name in enumerate(reroll_names(layout), 1):
        places[name] = language.say("Box {number} of the {REROLLS}", number=number)
    numbers, problems = values.spaces(places, range(1, board.die + 1), language)
    filled = {cell for cell in cells if values.text(cell.name)}
    floating = message("The number at row {row}, column {column} has an empty space under it.")
    for cell in sorted(filled):
        if not is_supported(cell, filled, board.rows):
            text = language.say(floating, **cell.from_one)
            problems.append(Remark("floating", [cell.name], text))
    if context.dice is not None and not problems:
        roll = impossible_roll(layout, context.dice, numbers)
        problems = wrong_dice(roll, context.dice, language)
    written = {cell: numbers[cell.name] for cell in cells if cell.name in numbers}
    scored = runs(written, board.columns, board.rows, table)
    points = sum(run.points for run in scored)
    tally = {} if problems else _tally(scored, table)

    state: State = "playing" if numbers else "empty"
    if problems:
        state = "invalid"
    elif len(written) == len(cells):
        state = "finished"
    par = _par(layout, context)
    # Half a game is not held against the coach's whole one.
    result = _result(points, par if state == "finished" else None, language)
    standing = Fraction(-points) if state == "finished" else None
    return Score(
        state=state,
        contest=_contest(layout, language),
        standings=[Standing(values.text("name") or None, standing)],
        details=ScoreDetails(None if problems else points, scored, par),
        result="" if problems else result,
        short_result="" if problems else _result(points, None, language),
        explanation=[] if problems else _explanation(scored, table),
        comparison=partial(_comparison, layout, points, par) if state == "finished" else list,
        problems=problems,
        notes=values.wrong_totals(tally, language),
        totals={name: total.value for name, total in tally.items()},
    )


def score_on_paper(
    layout: DiColumnsLayout, context: Context, result: PaperResult
) -> Score[ScoreDetails]:
    assert isinstance(result, int)
    most = score_ceiling(layout)
    step = gcd(*layout.scoring.values()) or 1
    if result > most or result % step:
        why = f"is at most {most:,}" if result > most else f"is a multiple of {step:,}"
        raise RollsheetError(
            f"no game can end with {result:,} points, as a score on this board {why}. Correct it."
        )
    par = _par(layout, context)
    return Score(
        state="finished",
        contest=_contest(layout, context.language),
        standings=[Standing(None, Fraction(-result))],
        details=ScoreDetails(result, [], par),
        result=_result(result, par, context.language),
        short_result=_result(result, None, context.language),
        comparison=partial(_comparison, layout, result, par),
    )


def highlights(
    layout: DiColumnsLayout, language: Language, details: ScoreDetails, boxes: Mapping[str, Box]
) -> list[Shape]:
    description = art.describe_circled(details.runs, layout.labels.line, language)
    return [figure(description, *art.circled(details.runs, boxes))] if details.runs else []


def _par(layout: DiColumnsLayout, context: Context) -> int | None:
    return None if context.dice is None else par_with(layout, context.dice)


def _result(points: int, par: int | None, language: Language) -> str:
    if par is None:
        return language.say(_POINTS, count=points)
    return language.say(_BESIDE_THE_COACH, count=points, par=par)


def _comparison(layout: DiColumnsLayout, points: int, par: int | None) -> list[str]:
    """Hold a score against the coach's with the same dice, or else against its usual ones."""
    if par is not None:
        if points == par:
            return ["You scored as much as the coach did with the same rolls."]
        if points > par:
            return [f"You beat the coach, which scored {par:,} with the same rolls."]
        return [f"The coach scored {par:,} with the same rolls."]
    coach = figures(layout)
    if coach.p90 == 0:  # then there is nothing to live up to
        return []
    if points > coach.p90:
        verdict = "Outstanding!"
    elif points >= max(coach.par, 1):
        verdict = "Excellent!"
    else:
        verdict = "Good." if points > coach.p10 else "Keep at it."
    return [
        f"{verdict} The coach usually scores about {coach.par:,} on this board.",
        f"In 8 games of 10, it scores {coach.p10:,} to {coach.p90:,}.",
    ]


def _tally(scored: list[Run], table: Table) -> dict[str, Total]:
    tally = {}
    for length, count in counts(scored, table).items():
        tally[f"count{length}"] = Total(count, _WRONG_COUNT, {"length": length})
        tally[f"points{length}"] = Total(count * table[length], _WRONG_POINTS, {"length": length})
    return tally | {"total": Total(sum(run.points for run in scored), _WRONG_TOTAL)}


def _explanation(scored: list[Run], table: Table) -> list[str]:
    rows = [
        f"{length:>2} in a row  {count:>3} x {table[length]:>5} = {count * table[length]:>6}"
        for length, count in counts(scored, table).items()
    ]
    rows.append(f"{'Total':<26} {sum(run.points for run in scored):>6}")
    if scored:
        rows.append("")
    for run in scored:
        points, cells = counted(run.points, "point"), " ".join(run.cells)
        rows.append(f"{run.length} in a row of {run.value}s, {points}: {cells}")
    return rows


def _contest(layout: DiColumnsLayout, language: Language) -> Contest:
    key = (layout.game, variant(layout))
    if is_standard(layout):
        # Translators: the heading of a ranking.
        return Contest(key, language.say("DiColumns, by score"))
    table = ", ".join(f"{length}={points}" for length, points in layout.scoring.items())
    wording = Plural(
        "DiColumns {columns} x {rows}, {die}-sided die, {count} re-roll, table {table}, by score",
        "DiColumns {columns} x {rows}, {die}-sided die, {count} re-rolls, table {table}, by score",
    )
    heading = language.say(wording, **dict(layout.board), count=layout.board.rerolls, table=table)
    return Contest(key, heading)
