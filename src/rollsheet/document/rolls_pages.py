"""A series of dice as pages, for whoever calls the rolls to a room."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from rollsheet.document.compose import Composition, subject_of
from rollsheet.document.editions import editions_of
from rollsheet.document.imposition import Imposition
from rollsheet.document.model import Document, Page
from rollsheet.drawing.fonts import load_fonts
from rollsheet.drawing.full_page import FullPage
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Text, figure
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.interface import CalledDie, Context, DiceGame
from rollsheet.layout.source import LoadedLayout
from rollsheet.locale.language import Language, message
from rollsheet.options import SheetOptions
from rollsheet.playing.dice_series import Roll
from rollsheet.wording.phrases import in_one_line

_LARGEST_CELL = 40.0
_LINE = 5.0  # of the words at the top
_HOW = message(
    "Call the rolls in this order, row by row, and tick each one off. Everyone plays every roll. "
    "Keep this page from the players. If a game outlasts the list, go on with real dice."
)
# Translators: on the page of rolls, for a game in which dice may be rolled again.
_FURTHER_THROWS = message(
    "Each box is one turn. Call its lines one by one, and wait after each. Whoever rolls a die "
    "again takes that die's face from the next line."
)
# Translators: on the page of rolls. {dice} is such as "White (2), Red (1)".
_KINDS = message("The dice, from left to right: {dice}.")


class _Turn(NamedTuple):
    number: int
    throws: Sequence[Roll]


class _Plan(NamedTuple):
    """What all the pages share."""

    page: FullPage
    dice: Sequence[CalledDie]
    advice: Sequence[str]  # under the first two lines
    columns: Sequence[int]  # each page takes whichever count gives the largest dice
    per_page: int


def compose_rolls(
    loaded: LoadedLayout, game: DiceGame[Any], series: int, options: SheetOptions
) -> Composition:
    [(_, layout, style)], notes = editions_of([loaded], options)
    language, rolls, dice = style.language, game.rolls(layout), game.called_dice(layout)
    # Translators: the title of the page from which someone calls out the rolls.
    title, name = language.say("Rolls to call"), Context(style=style, dice=series).series_name
    subtitle = in_one_line(name, layout.title, layout.subtitle)
    page = FullPage(layout.accent, title, subtitle, (), language.say(game.credit), style)
    rolled, throws = rolls.of(series), rolls.throws
    turns = [_Turn(n + 1, rolled[n * throws : (n + 1) * throws]) for n in range(rolls.turns)]
    columns, rows = _most_cells(dice, throws)
    page_count = math.ceil(len(turns) / (columns[-1] * rows))
    per_page = math.ceil(len(turns) / page_count / columns[-1]) * columns[-1]  # in whole rows
    plan = _Plan(page, dice, _advice(dice, throws, language), columns, per_page)
    pages = [
        Page(partial(_draw, plan, turns[first : first + per_page]), bookmark="" if first else title)
        for first in range(0, len(turns), per_page)
    ]
    subject, code = subject_of([layout], language), language.code
    document = Document(
        in_one_line(title, name), subject, pages, load_fonts(), language=code, is_report=True
    )
    return Composition(document, Imposition(options.paper.size, 1, 1), notes)


def _most_cells(dice: Sequence[CalledDie], throws: int) -> tuple[list[int], int]:
    """Give the counts of columns in which these dice can be read, and the most rows."""
    has_words = any(isinstance(face, str) for die in dice for face in die.faces)
    dice_across, dice_down = (15, 16) if has_words else (20, 21)
    most = max(dice_across // len(dice), 1)
    columns = [count for count in (5, 10) if count <= most] or [most]
    return columns, max(int(dice_down / (throws + 0.75)), 1)  # the rest is for the number


def _advice(dice: Sequence[CalledDie], throws: int, language: Language) -> list[str]:
    kinds = [f"{kind} ({len([*same])})" for kind, same in groupby(die.kind for die in dice) if kind]
    advice = [language.say(_FURTHER_THROWS)] if throws > 1 else []
    return advice + ([language.say(_KINDS, dice=", ".join(kinds))] if kinds else [])


def _draw(plan: _Plan, turns: Sequence[_Turn], room: Size) -> Sheet:
    language, throws = plan.page.style.language, len(turns[0].throws)
    shapes: list[Shape] = []
    area = plan.page.body(room)
    for words in (language.say(_HOW), *plan.advice):
        lines, area = area.cut_top(2 * _LINE)
        shapes.append(Text(lines.inset(1, 0), words, 10))
    area = area.cut_top(3)[1]

    def cell_in(across: int) -> Size:
        height = area.height / math.ceil(plan.per_page / across)
        return Size(area.width / across, min(height, _LARGEST_CELL * throws))

    def die_side(across: int) -> float:
        width, height = cell_in(across)
        return min(width / len(plan.dice) - 2, (height - 7) / throws)

    across = max(plan.columns, key=die_side)
    down = math.ceil(plan.per_page / across)
    boxes = area.cut_top(cell_in(across).height * down)[0].grid(across, down, gap=1.6)
    shapes += [_cell(*pair, plan.dice, language) for pair in zip(turns, boxes, strict=False)]
    return plan.page.draw(room, shapes, goes_on=turns[0].number > 1)


def _cell(turn: _Turn, box: Box, dice: Sequence[CalledDie], language: Language) -> Shape:
    label, rest = box.inset(1.2, 0.9).cut_top(min(box.height * 0.26, 6.5))
    tick = label.cut_right(label.height)[0].inset(0.4)
    across, down = len(dice), len(turn.throws)
    side = min(rest.width / across, rest.height / down)
    squares = iter(rest.centered(side * across, side * down).grid(across, down))
    thrown = [list(zip(dice, roll, strict=True)) for roll in turn.throws]
    faces = [[f"{die.kind} {die.faces[n - 1]}".strip() for die, n in roll] for roll in thrown]
    # Translators: screen readers say this. {dice} is such as "3 and 5".
    said = language.say(
        "Roll {number}: {dice}", number=turn.number, dice="; ".join(map(language.listed, faces))
    )
    return figure(
        said,
        Rect(box, 2, Paint.TINT, Paint.TINT, HAIRLINE),
        Text(label.inset(0.4, 0), str(turn.number), 13, Paint.ACCENT, "bold"),
        Rect(tick, tick.width / 2, Paint.PAPER, Paint.FAINT, HAIRLINE),
        *(die.draw(next(squares), n) for roll in thrown for die, n in roll),
    )
