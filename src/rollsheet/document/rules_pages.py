"""A game's rules as pages of numbered cards."""

from collections.abc import Iterable, Iterator
from functools import partial

from rollsheet.document.model import Page
from rollsheet.drawing import parts
from rollsheet.drawing.full_page import full_page
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Text, disc
from rollsheet.drawing.sheet import Sheet
from rollsheet.game import HasRules, Rules
from rollsheet.games import GAMES
from rollsheet.layout.model import Layout

_CARDS_ON_A_PAGE = 6
_LINE_HEIGHT = 4.1


def rules_pages(layouts: Iterable[Layout]) -> Iterator[Page]:
    """Each set of rules once, in the color of the first layout that has it."""
    seen = set()
    for layout in layouts:
        game = GAMES[layout.game]
        if isinstance(game, HasRules) and (layout.game, rules := game.rules(layout)) not in seen:
            seen.add((layout.game, rules))
            for first in range(0, len(rules.cards), _CARDS_ON_A_PAGE):
                bookmark = "" if first else f"Rules: {game.title}"
                yield Page(partial(_draw, layout, rules, first), bookmark=bookmark)


def _draw(layout: Layout, rules: Rules, first: int, room: Size) -> Sheet:
    game = GAMES[layout.game]
    sheet, body = full_page(
        room, layout.accent, game.title, rules.subtitle, rules.dice, game.credit
    )
    boxes = body.grid(*((3, 2) if body.width > body.height else (2, 3)), gap=4)
    for number, (card, box) in enumerate(zip(rules.cards[first:], boxes, strict=False), first + 1):
        top, rest = box.inset(4).cut_top(6.5, gap=2.5)
        badge, heading = top.cut_left(6.5, gap=2.2)
        words, picture = rest.cut_bottom(card.lines * _LINE_HEIGHT, gap=2.5)
        sheet.draw(
            Rect(box, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE),
            disc(badge, Paint.ACCENT),
            Text(badge, str(number), 10, Paint.ON_ACCENT, "bold", "center"),
            Text(heading, card.heading, 13, Paint.ACCENT, "title"),
            parts.panel(picture),
            *card.diagram(picture.inset(1.5)),
            Text(words, card.text, 9, from_top=True),
        )
    return sheet
