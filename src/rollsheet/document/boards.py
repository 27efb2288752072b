"""A layout's boards as pages of a document."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rollsheet.document.editions import Edition
from rollsheet.document.hidden_layout import write_hidden_layout
from rollsheet.document.model import Page
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import FieldSpot, Shape, flattened
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.interface import Context, DiceGame, Puzzle
from rollsheet.games.registry import GAMES
from rollsheet.limits import COMFORTABLE_SPACE_MM
from rollsheet.options import SheetOptions

_WORTH_TURNING = 1.1
_NAME_LINES = ("name", "player1")


def smallest_space(editions: Sequence[Edition], options: SheetOptions, room: Size) -> float:
    """In mm, when each board gets this room."""
    if min(room) <= 0:
        return 0
    return min(
        GAMES[each.layout.game].space_mm(each.layout, _context(each, options, room))
        for each in editions
    )


def better_way_up(edition: Edition, options: SheetOptions, room: Size) -> tuple[float, bool]:
    """Its smallest space, and whether it lies sideways. It does only if that is worth it."""
    upright = smallest_space([edition], options, room)
    if upright >= COMFORTABLE_SPACE_MM:
        return upright, False
    turned = smallest_space([edition], options, room.turned)
    is_worth_it = turned >= COMFORTABLE_SPACE_MM or turned > upright * _WORTH_TURNING
    return (turned, True) if is_worth_it else (upright, False)


def versions_of(edition: Edition, options: SheetOptions) -> list[Edition]:
    """Its copies take turns among these."""
    stored, layout, style = edition
    if options.mirror and isinstance(game := GAMES[layout.game], Puzzle):
        return [edition, Edition(game.mirror(stored), game.mirror(layout), style)]
    return [edition]


def board_pages(
    versions: Sequence[Edition], options: SheetOptions, per_page: int, may_turn: bool = False
) -> list[Page]:
    """As many copies as were asked for, or else a page's worth."""
    layout, copies = versions[0].layout, options.boards or max(per_page, len(versions))
    draw = _draw_either_way if may_turn else _draw
    pages = [Page(partial(draw, each, options), is_board=True) for each in versions]
    bookmark = ": ".join(filter(None, [layout.title, layout.subtitle])) or GAMES[layout.game].title
    others = [pages[copy % len(pages)] for copy in range(1, copies)]
    return [pages[0]._replace(bookmark=bookmark), *others]


def _context(edition: Edition, options: SheetOptions, room: Size) -> Context:
    game = GAMES[edition.layout.game]
    usual = game.usual_players(edition.layout)
    dice = options.dice if isinstance(game, DiceGame) else None
    return Context(min(options.players or usual, game.most_players), room, edition.style, dice)


def _draw_either_way(edition: Edition, options: SheetOptions, room: Size) -> Sheet:
    is_turned = better_way_up(edition, options, room)[1]
    return replace(_draw(edition, options, room.turned if is_turned else room), is_turned=is_turned)


def _draw(edition: Edition, options: SheetOptions, room: Size) -> Sheet:
    context = _context(edition, options, room)
    board = GAMES[edition.layout.game].draw(edition.layout, context)
    name_line = next((each for each in board.sheet.fields if each.name in _NAME_LINES), None)
    sheet = replace(board.sheet, name_line=name_line)
    if options.form == "none":
        return replace(sheet, fields=[])
    # Hidden widgets must not overlap others either, so they sit in a row on the credit line.
    spots = Box(1, sheet.size.height - 2, 3, 1).columns(2, gap=1)
    # Nobody meets their tooltips, but a field must have one.
    hidden_layout = write_hidden_layout(edition.stored, context.players, context.dice)
    fields = [
        *sheet.fields,
        Field("layout", spots[0], "layout", 1, Role.HIDDEN, value=hidden_layout),
    ]
    if options.form == "plain" or board.script is None:
        return replace(sheet, fields=fields)
    # Tab must reach a die box before the name, in which R would be a letter and not a roll.
    # A control that stands for a space is meant for the mouse, so it comes last.
    first = [control for control in board.controls if not control.stands_for]
    last = [control for control in board.controls if control.stands_for]
    series = {} if context.dice is None else {"series": context.dice}
    state = Field("state", spots[1], "state", 1, Role.HIDDEN)
    return replace(
        sheet,
        shapes=_with_spots(sheet, first, last),
        fields=[*first, *fields, *last, state],
        script=board.script._replace(data={**board.script.data, **series}),
    )


def _with_spots(sheet: Sheet, first: Sequence[Field], last: Sequence[Field]) -> list[Shape]:
    """The sheet's shapes, with some controls read before its own fields and some after."""
    spots = [
        index
        for index, shape in enumerate(sheet.shapes)
        if any(isinstance(each, FieldSpot) for each, _ in flattened([shape]))
    ]
    start, end = spots[0], spots[-1] + 1
    return [
        *sheet.shapes[:start],
        *(FieldSpot(control.name) for control in first),
        *sheet.shapes[start:end],
        *(FieldSpot(control.name) for control in last),
        *sheet.shapes[end:],
    ]
