"""A series of dice as pages, for whoever calls the rolls to a room."""

import math
from collections.abc import Sequence
from functools import partial

from rollsheet.document.compose import Composition
from rollsheet.document.editions import editions_of
from rollsheet.document.imposition import Imposition
from rollsheet.document.model import Document, Page, unofficial_sheets
from rollsheet.drawing import parts
from rollsheet.drawing.fonts import load_fonts
from rollsheet.drawing.full_page import FullPage
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Text, figure
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.interface import Context
from rollsheet.games.registry import GAMES
from rollsheet.layout.source import LoadedLayout
from rollsheet.locale.language import Language, message
from rollsheet.options import SheetOptions
from rollsheet.playing.dice_series import Roll
from rollsheet.wording.phrases import in_one_line

_MOST_ON_A_PAGE = 120
_LARGEST_CELL = 40.0
_HOW = message(
    "Call the rolls in this order, row by row, and tick each one off. Everyone plays every roll. "
    "Keep this page from the players. If a game outlasts the list, go on with real dice."
)


def compose_rolls(
    loaded: LoadedLayout, rolls: Sequence[Roll], options: SheetOptions
) -> Composition:
    [(_, layout, style)], notes = editions_of([loaded], options)
    game, say = GAMES[layout.game], style.language.say
    # Translators: the title of the page from which someone calls out the rolls.
    title, series = say("Rolls to call"), Context(style=style, dice=options.dice).series_name
    subtitle = in_one_line(series, layout.title, layout.subtitle)
    page = FullPage(layout.accent, title, subtitle, (), say(game.credit), style)
    numbered = list(enumerate(rolls, 1))
    page_count = math.ceil(len(rolls) / _MOST_ON_A_PAGE)
    per_page = math.ceil(len(rolls) / page_count / 10) * 10  # in whole rows of ten
    pages = []
    for first in range(0, len(rolls), per_page):
        draw = partial(_draw, page, numbered[first : first + per_page], per_page)
        pages.append(Page(draw, bookmark=title if first == 0 else ""))
    subject, code = unofficial_sheets(True, style.language), style.language.code
    document = Document(
        in_one_line(title, series), subject, pages, load_fonts(), language=code, is_report=True
    )
    return Composition(document, Imposition(options.paper.size, 1, 1), notes)


def _draw(page: FullPage, rolls: Sequence[tuple[int, Roll]], most: int, room: Size) -> Sheet:
    language = page.style.language
    first_number, first_roll = rolls[0]
    top, area = page.body(room).cut_top(10, gap=3)

    def cell_in(across: int) -> Size:
        height = min(area.height / math.ceil(most / across), _LARGEST_CELL)
        return Size(area.width / across, height)

    def die_side(across: int) -> float:
        return min(cell_in(across).width / len(first_roll) - 2, cell_in(across).height - 7)

    across = max((5, 10), key=die_side)
    down = math.ceil(most / across)
    boxes = area.cut_top(cell_in(across).height * down)[0].grid(across, down, gap=1.6)
    shapes: list[Shape] = [Text(top.inset(1, 0), language.say(_HOW), 10)]
    for (number, roll), box in zip(rolls, boxes, strict=False):
        shapes.append(_cell(number, roll, box, language))
    return page.draw(room, shapes, goes_on=first_number > 1)


def _cell(number: int, roll: Roll, box: Box, language: Language) -> Shape:
    label, rest = box.inset(1.2, 0.9).cut_top(min(box.height * 0.26, 6.5))
    tick = label.cut_right(label.height)[0].inset(0.4)
    side = min(rest.width / len(roll), rest.height)
    dice = rest.centered(side * len(roll), side).columns(len(roll))
    values = language.listed([str(value) for value in roll])
    # Translators: screen readers say this. {dice} is such as "3 and 5".
    said = language.say("Roll {number}: {dice}", number=number, dice=values)
    return figure(
        said,
        Rect(box, 2, Paint.TINT, Paint.TINT, HAIRLINE),
        Text(label.inset(0.4, 0), str(number), 13, Paint.ACCENT, "bold"),
        Rect(tick, tick.width / 2, Paint.PAPER, Paint.FAINT, HAIRLINE),
        *(parts.die(each, value, stroke=Paint.INK) for each, value in zip(dice, roll, strict=True)),
    )
