"""A pad for a web page: a table that the page sets by itself, so that no paper limits it."""

from collections.abc import Iterator
from fractions import Fraction

from rollsheet.dice.tray import with_dice_on_screen
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.frame import FrameWords, plan_frame
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.screen_table import (
    COLUMN,
    Keys,
    ScreenTable,
    TableColumn,
    TablePart,
    TableRow,
)
from rollsheet.games.interface import Board, Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, pad_of, rolls_in
from rollsheet.games.scorepad.reminder import reminder_of
from rollsheet.games.scorepad.script import script_of
from rollsheet.locale.language import Language
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import TICK, written
from rollsheet.pads.pad import Cell, Heading, Line, Pad, name_fields
from rollsheet.runtime.controls import controls

_SHORT_RANGE = 21  # so many numbers fill three rows of buttons on a phone
_NOWHERE = Box(0, 0, 0, 0)


def draw_for_screen(layout: ScorePadLayout, context: Context) -> Board:
    pad, language = pad_of(layout), context.language
    goal = words.WINNER[layout.winner] if pad.total else words.GOAL
    reminder = reminder_of(layout, language)
    if pad.total and language.say(goal) not in reminder:
        reminder = f"{reminder}\n{language.say(goal)}".strip()
    credit, roll = language.say(words.CREDIT), layout.labels.roll
    around = FrameWords(layout.title, layout.subtitle, reminder, credit, layout.author, roll)
    frame = plan_frame(context.room, around, context.style, name_rows=0)
    frame = with_dice_on_screen(frame, rolls_in(layout).cup)
    table = ScreenTable(
        layout.labels.name,
        [_column(player, layout.team_size, language) for player in range(1, context.players + 1)],
        [_row(row, pad, language) for row in pad.printed if isinstance(row, Heading) or row.cells],
    )
    sheet = frame.new_sheet(layout.accent, dice=[])
    sheet.table = table
    for field in _fields(table, pad, language):
        sheet.add_field(field)
    on_screen = controls(frame, layout.labels, goal)
    return Board(sheet, frame.reminder, on_screen, script_of(layout, context))


def _fields(table: ScreenTable, pad: Pad, language: Language) -> Iterator[Field]:
    """List the fields. A page's id depends on their order, and stored games on that id."""
    yield Field("date", _NOWHERE, language.say("The date"))
    for column in table.columns:
        for name, description in column.names.items():
            yield Field(name, _NOWHERE, description, role=Role.PLAYER_NAME)
    for line in pad.lines:
        cells = [cell for cell in line.cells if cell.has_field]
        places = [(cell, 1) for cell in cells if cell.is_shared]
        for player in range(1, len(table.columns) + 1):
            places += [(cell, player) for cell in cells if not cell.is_shared]
        for cell, player in places:
            role = Role.SPACE if cell.is_box else Role.RESULT
            yield Field(cell.field(player), _NOWHERE, "", role=role)


def _column(player: int, team_size: int | None, language: Language) -> TableColumn:
    fields = name_fields(player, team_size)
    if len(fields) == 1:
        description = language.say("Name of player {number}", number=player)
        return TableColumn(language.say(words.PLAYER, number=player), {fields[0]: description})
    team = language.say(words.TEAM, number=player)
    names = {
        field: f"{team}, {language.say('Name of player {number}', number=number)}"
        for number, field in enumerate(fields, 1)
    }
    return TableColumn(team, names)


def _row(row: Heading | Line, pad: Pad, language: Language) -> TableRow:
    if isinstance(row, Heading):
        return TableRow(row.label, row.hint, row.color)
    point = pad_words.decimal_point(language)
    parts = tuple(_part(cell, pad, point) for cell in row.cells)
    return TableRow(row.label or pad_words.name_of_line(row, language), row.hint, row.color, parts)


def _part(cell: Cell, pad: Pad, point: str) -> TablePart:
    part = TablePart("", cell.label, cell.hint, cell.color, is_shared=cell.is_shared)
    if cell.printed is not None:
        return part._replace(printed=written(cell.printed, cell.decimals, point))
    return part._replace(
        field=cell.id if cell.is_shared else f"p{COLUMN}_{cell.id}",
        keys=_keys(cell, pad, point) if cell.is_box else None,
        is_total=cell is pad.total,
    )


def _keys(cell: Cell, pad: Pad, point: str) -> Keys:
    if cell.is_tick:
        return Keys((TICK,), is_tick=True, may_skip=True)
    numbers = cell.values or _short_range(cell)
    choices = (*(written(number, cell.decimals, point) for number in numbers), *cell.symbols)
    if numbers:
        return Keys(choices, may_skip=cell.place in pad.optional)
    return Keys(choices, has_digits=True, point=point if cell.decimals else "")


def _short_range(cell: Cell) -> tuple[Fraction, ...]:
    """List all the numbers that a box takes, or none if they are too many for buttons."""
    step = Fraction(1, 10**cell.decimals)
    count = (cell.most - cell.least) // step + 1
    if count > _SHORT_RANGE:
        return ()
    return tuple(cell.least + step * index for index in range(count))
