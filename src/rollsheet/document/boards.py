"""A layout's boards as pages of a document: blank, or each with a name from a list."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rollsheet.document.editions import Edition
from rollsheet.document.hidden_layout import write_hidden_layout
from rollsheet.document.model import Page
from rollsheet.document.players import count_players, with_names
from rollsheet.document.printable import is_large_enough
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import FieldSpot, Shape, flattened
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.interface import Board, Context, Puzzle
from rollsheet.games.registry import GAMES
from rollsheet.limits import COMFORTABLE_SPACE_MM
from rollsheet.options import SheetOptions
from rollsheet.wording.option_names import SOME_PLAYERS, option
from rollsheet.wording.phrases import at_most, shown

if TYPE_CHECKING:
    from rollsheet.lists.names import Name

_WORTH_TURNING = 1.1
_NAME_LINES = ("name", "player1")


def smallest_space(editions: Sequence[Edition], options: SheetOptions, room: Size) -> float:
    """Measure the smallest space on any of the boards, in mm, when each board gets this room."""
    if min(room) <= 0:
        return 0
    return min(
        GAMES[each.layout.game].space_mm(each.layout, context_of(each, options, room))
        for each in editions
    )


def better_way_up(edition: Edition, options: SheetOptions, room: Size) -> tuple[float, bool]:
    """Return the board's smallest space, and whether it is worth laying the board sideways."""
    upright = smallest_space([edition], options, room)
    if upright >= COMFORTABLE_SPACE_MM:
        return upright, False
    turned = smallest_space([edition], options, room.turned)
    is_worth_it = turned >= COMFORTABLE_SPACE_MM or turned > upright * _WORTH_TURNING
    return (turned, True) if is_worth_it else (upright, False)


def versions_of(edition: Edition, options: SheetOptions) -> list[Edition]:
    """List the versions that a board's copies take turns with: itself, and perhaps its mirror."""
    stored, layout, style = edition
    game = GAMES[layout.game]
    if options.mirror and isinstance(game, Puzzle):
        return [edition, Edition(game.mirror(stored), game.mirror(layout), style)]
    return [edition]


def board_pages(
    versions: Sequence[Edition], options: SheetOptions, per_page: int, may_turn: bool = False
) -> list[Page]:
    """Make as many copies as were asked for, or else enough to fill a page.

    Players who are named on a board play on it together, so they get no spare copies.
    """
    layout = versions[0].layout
    least = 1 if options.player_names else per_page
    copies = options.boards or max(least, len(versions))
    draw = _draw_either_way if may_turn else _draw
    pages = [Page(partial(draw, version, options), is_board=True) for version in versions]
    bookmark = ": ".join(filter(None, [layout.title, layout.subtitle])) or GAMES[layout.game].title
    others = [pages[copy % len(pages)] for copy in range(1, copies)]
    return [pages[0]._replace(bookmark=bookmark), *others]


def named_pages(
    versions: Sequence[Edition], options: SheetOptions, names: Sequence["Name"]
) -> list[Page]:
    """Make each name's boards. The versions take turns down the whole list, even across files."""
    blanks = board_pages(versions, replace(options, boards=None), per_page=1)
    copies = options.boards or 1
    pages = []
    for name in names:
        for copy in range(copies):
            blank = blanks[(name.number * copies + copy) % len(blanks)]
            bookmark = name.text if copy == 0 else ""
            pages.append(
                blank._replace(player=name.text, section=blanks[0].bookmark, bookmark=bookmark)
            )
    return pages


def notes_on_names(sheets: Iterable[Sheet], names: Sequence["Name"]) -> list[str]:
    """Given a sheet of each layout, say where the names won't print as the user expects."""
    distinct = {(sheet.name_line, sheet.style.fonts): sheet for sheet in sheets}
    notes = [note for sheet in distinct.values() for note in _notes_on_name_line(sheet, names)]
    return at_most(list(dict.fromkeys(notes)))


def _notes_on_name_line(sheet: Sheet, names: Sequence["Name"]) -> Iterator[str]:
    line = sheet.name_line
    if not line:
        yield f"{option(names=None)} changes nothing on a board that has no line for a name."
        return
    if line.name != "name":
        yield (
            "On a board for several players, each name is the first player's. "
            f"To put them all on one board, use {option(players=SOME_PLAYERS)} instead."
        )
    for name in names:
        if sheet.large and not is_large_enough(line.showing(name.text), sheet.large, sheet.scale):
            which = f'{name.place}: "{shown(name.text)}"'
            yield f"{which} is too long for large print, and prints smaller."


def context_of(edition: Edition, options: SheetOptions, room: Size) -> Context:
    game = GAMES[edition.layout.game]
    dice = options.dice if game.has_series(edition.layout) else None
    return Context(count_players(edition.layout, options), room, edition.style, dice)


def _draw_either_way(edition: Edition, options: SheetOptions, room: Size) -> Sheet:
    _, is_turned = better_way_up(edition, options, room)
    return replace(_draw(edition, options, room.turned if is_turned else room), is_turned=is_turned)


def _draw(edition: Edition, options: SheetOptions, room: Size) -> Sheet:
    context = context_of(edition, options, room)
    board = GAMES[edition.layout.game].draw(edition.layout, context)
    return sheet_of(board, edition, options, context)


def sheet_of(board: Board, edition: Edition, options: SheetOptions, context: Context) -> Sheet:
    """Give what a game has drawn its names, its hidden fields, its controls and its script."""
    name_line = next((field for field in board.sheet.fields if field.name in _NAME_LINES), None)
    sheet = with_names(replace(board.sheet, name_line=name_line), edition.layout, options)
    if options.form == "none":
        return replace(sheet, fields=[])
    # Hidden widgets must not overlap others either, so they sit in a row on the credit line.
    layout_box, state_box = Box(1, sheet.size.height - 2, 3, 1).columns(2, gap=1)
    stored = write_hidden_layout(edition.stored, context.players, context.dice)
    # Nobody meets the tooltip of a hidden field, but every field must have one.
    fields = [*sheet.fields, Field("layout", layout_box, "layout", 1, Role.HIDDEN, value=stored)]
    if options.form == "plain" or board.script is None:
        return replace(sheet, fields=fields)
    # Tab must reach a die box before the name, in which R would be a letter and not a roll.
    # A control that stands for a space is meant for the mouse, so it comes last.
    first = [control for control in board.controls if not control.stands_for]
    last = [control for control in board.controls if control.stands_for]
    series = {} if context.dice is None else {"series": context.dice}
    state = Field("state", state_box, "state", 1, Role.HIDDEN)
    return replace(
        sheet,
        shapes=_with_spots(sheet, first, last),
        fields=[*first, *fields, *last, state],
        script=board.script._replace(data={**board.script.data, **series}),
    )


def _with_spots(sheet: Sheet, first: Sequence[Field], last: Sequence[Field]) -> list[Shape]:
    """Return the sheet's shapes, with some controls read before its own fields and some after."""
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
