"""Scoring a played sheet of a custom game. Every result is worked out again from its entries."""

from dataclasses import dataclass
from fractions import Fraction

from rollsheet.dice.cup import TURNS
from rollsheet.games.custom import words
from rollsheet.games.custom.design import NAME_FIELD
from rollsheet.games.custom.entries import entry_in, is_blank
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.order_search import verdict_on
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import is_over
from rollsheet.games.custom.sameness import board_key
from rollsheet.games.interface import BLOCKED, Contest, Context, PaperResult, Score, Standing, State
from rollsheet.pads.entries import written
from rollsheet.pads.words import decimal_point
from rollsheet.playing.values import Remark, Values


@dataclass(frozen=True)
class ScoreDetails:
    score: int | None  # None once a rule is broken


def score(layout: CustomLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    design, language, problems = design_of(layout), context.language, []
    position = Position(design)
    for space in design.open_spaces:
        area, text = design.area_of(space), values.text(space.field)
        position.entries[space.index] = entry_in(text, area, space)
        if not position.has(space.index) and not is_blank(text, area, space):
            problems.append(Remark("bad-value", [space.field], words.entries_taken(area, language)))
    moves = sum(not design.area_of(space).is_free for space in position.written())
    at_least = 0 if design.cup.is_loose else moves // design.cup.moves
    position.turns = max(values.tally(TURNS) or 0, at_least)
    for space, rule in [] if problems else verdict_on(position).breaches:
        text = words.rule_of(rule, design.area_of(space), language)
        problems.append(Remark("broken-rule", [space.field], text))
    tally = position.tally(values)
    total = None if problems else tally.total(1)
    state: State = "playing" if position.written() else "empty"
    if problems:
        state = "invalid"
    elif is_over(position, tally) and tally.is_full:
        state = "finished"
    standing = -total if state == "finished" and total is not None else None
    return Score(
        state=state,
        contest=_contest(layout),
        standings=[Standing(values.text(NAME_FIELD) or None, standing)],
        details=ScoreDetails(None if total is None else int(total)),
        problems=problems,
        totals={
            cell.field(1): written(tally.number(cell, 1), cell.decimals, decimal_point(language))
            for cell in design.pad.cells
            if not problems and tally.is_shown(cell, 1)
        },
    )


def score_on_paper(
    layout: CustomLayout, context: Context, result: PaperResult
) -> Score[ScoreDetails]:
    assert result != BLOCKED
    standing = Standing(None, Fraction(-result))
    return Score("finished", _contest(layout), [standing], ScoreDetails(result))


def _contest(layout: CustomLayout) -> Contest:
    return Contest((layout.game, board_key(layout)), layout.title)
