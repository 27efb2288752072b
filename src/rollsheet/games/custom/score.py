"""Scoring a played sheet of a custom game. Every result is worked out again from its entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rollsheet.dice.cup import TURNS
from rollsheet.errors import RollsheetError
from rollsheet.formulas.tree import Cells
from rollsheet.games.custom import words
from rollsheet.games.custom.design import NAME_FIELD, Design
from rollsheet.games.custom.judging.ending import names_behind
from rollsheet.games.custom.judging.remarks import SENTENCES, STILL_BLANK, Inspection
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.rules import is_over
from rollsheet.games.custom.sameness import board_key
from rollsheet.games.interface import BLOCKED, Contest, Context, PaperResult, Score, Standing, State
from rollsheet.locale.language import Language, Plural, message
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import written
from rollsheet.pads.numbers import bounds_of_cells
from rollsheet.pads.pad import Pad
from rollsheet.pads.remarks import Remarks, for_python
from rollsheet.pads.tally import Tally
from rollsheet.playing.values import Remark, Values

_POINTS = Plural("{count} point", "{count} points")
# Translators: a score with decimals, such as "12.5".
_WITH_DECIMALS = message("{number} points")
# Translators: the heading of a ranking.
_RANKED = message("{title}, by score")
_NOT_RANKED = message("{title}, not ranked")
_LONGEST_LABEL = 28


@dataclass(frozen=True)
class ScoreDetails:
    score: int | float | None  # None once a rule is broken


def score(layout: CustomLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    design, language = design_of(layout), context.language
    sheet = Inspection(design, context, values)
    position, pad = sheet.position, design.pad
    tally = position.tally(values)
    rows = Remarks(tally, values, language, SENTENCES)
    rows.require_boxes()
    problems, notes = [*sheet.problems, *rows.problems()], sheet.notes

    state: State = "playing"
    if problems:
        state = "invalid"
    elif not (position.written() or position.turns or tally.begun_lines):
        state = "empty"
    elif is_over(position, tally):
        notes += _blank_boxes(tally, language)
        lacks_turns = _scores_turns(design) and not sheet.tells_its_turns
        state = "finished" if tally.is_full and not lacks_turns else "playing"
    is_scored = state in ("playing", "finished")
    total = tally.total(1) if is_scored else None
    standing = -total if state == "finished" and total is not None else None
    return Score(
        state=state,
        contest=_contest(layout, language),
        standings=[Standing(values.text(NAME_FIELD) or None, standing)],
        details=ScoreDetails(None if problems else for_python(tally.total(1), _decimals(pad))),
        result=_result(total, pad, language),
        explanation=_explanation(pad, rows, language) if is_scored else [],
        problems=problems,
        notes=[*notes, *rows.wrong_results()] if is_scored else notes,
        totals=rows.results() if is_scored else {},
    )


def is_ranked(layout: CustomLayout) -> bool:
    return design_of(layout).pad.total is not None


def paper_decimals(layout: CustomLayout) -> int:
    return _decimals(design_of(layout).pad)


def score_on_paper(
    layout: CustomLayout, context: Context, result: PaperResult
) -> Score[ScoreDetails]:
    pad = design_of(layout).pad
    assert result != BLOCKED and pad.total
    total, decimals = Fraction(result), _decimals(pad)
    least, most = bounds_of_cells(pad)[pad.total.place]
    why = ""
    if not least <= total <= most:
        why = f"is at most {most:,}" if total > most else f"is at least {least:,}"
    elif (total * 10**decimals).denominator != 1:
        why = "has only one decimal"
    if why:
        points = f"{for_python(total, decimals):,} points"
        raise RollsheetError(f"no game can end with {points}, as its score {why}. Correct it.")
    return Score(
        state="finished",
        contest=_contest(layout, context.language),
        standings=[Standing(None, -total)],
        details=ScoreDetails(for_python(total, decimals)),
        result=_result(total, pad, context.language),
    )


def _decimals(pad: Pad) -> int:
    return pad.total.decimals if pad.total else 0


def _scores_turns(design: Design) -> bool:
    total = design.pad.total
    return total is not None and TURNS in names_behind(design, Cells((total.place,)))


def _blank_boxes(tally: Tally, language: Language) -> Iterator[Remark]:
    for cell in tally.pad.cells:
        is_needed = cell.is_box and cell.has_field and cell.place not in tally.pad.optional
        if is_needed and not tally.text(cell, 1) and cell.field(1) not in tally.closed:
            row, rule = pad_words.name_of(tally.pad, cell, language), language.say(STILL_BLANK)
            text = language.say(pad_words.STATUS["refused"], row=row, rule=rule)
            yield Remark("blank-box", [cell.field(1)], text)


def _result(total: Fraction | None, pad: Pad, language: Language) -> str:
    if total is None:
        return ""
    if not _decimals(pad):
        return language.say(_POINTS, count=int(total))
    number = written(total, _decimals(pad), pad_words.decimal_point(language))
    return language.say(_WITH_DECIMALS, number=number)


def _explanation(pad: Pad, rows: Remarks, language: Language) -> list[str]:
    lines = [
        (pad_words.name_of(pad, cell, language, _LONGEST_LABEL), rows.text(cell, 1))
        for line in pad.lines
        for cell in line.cells
    ]
    left, right = (max((len(line[side]) for line in lines), default=0) for side in (0, 1))
    return [f"{label:<{left}}  {text:>{right}}".rstrip() for label, text in lines]


def _contest(layout: CustomLayout, language: Language) -> Contest:
    title = layout.title or language.say(words.TITLE)
    heading = language.say(_RANKED if is_ranked(layout) else _NOT_RANKED, title=title)
    return Contest((layout.game, board_key(layout)), heading, is_ranked(layout))
