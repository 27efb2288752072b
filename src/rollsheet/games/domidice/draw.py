"""The DomiDice board: the maze, with the tally below it or beside it."""

from dataclasses import dataclass

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import HAIRLINE, PLAYER_PAINTS, Paint, Rect, Text, disc
from rollsheet.drawing.sheet import Sheet
from rollsheet.game import Board, Context
from rollsheet.games.domidice import art, words
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.masks import cells_inside
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.script import script
from rollsheet.layout.model import fill_in
from rollsheet.runtime.controls import controls

_TALLY_HEIGHT = 12.4
_TALLY_WIDTH = 22.5
_LARGEST_SPACE = 16.0
_CAPTION = 3.8
_SIGN = 5.0  # the room for + and =


@dataclass(frozen=True)
class Plan:
    frame: parts.Frame
    panel: Box
    tally: Box
    grid: art.Grid


def plan(layout: DomiDiceLayout, context: Context) -> Plan:
    frame = parts.frame(context.room, dice=2, name_rows=1 if context.players == 1 else 2)
    maze = maze_of(layout.map)

    def side(panel: Box) -> float:
        return min(art.largest_side(panel, maze), _LARGEST_SPACE)

    below, beside = frame.body.cut_bottom(_TALLY_HEIGHT, 1.2), frame.body.cut_right(_TALLY_WIDTH, 2)
    tally, panel = max(below, beside, key=lambda option: side(option[1]))
    return Plan(frame, panel, tally, art.Grid.centered(panel, maze, side(panel)))


def space_mm(layout: DomiDiceLayout, context: Context) -> float:
    planned = plan(layout, context)
    # Spaces larger than this are no reason to turn the paper.
    return min(planned.frame.printed_mm(planned.grid.side), 12)


def draw(layout: DomiDiceLayout, context: Context) -> Board:
    planned, players = plan(layout, context), context.players
    frame, grid, labels, maze = planned.frame, planned.grid, layout.labels, maze_of(layout.map)
    sheet = Sheet(frame.size, frame.scale, layout.accent)
    seed = "" if layout.seed is None else fill_in(labels.seed, seed=layout.seed)
    sheet.draw(
        *parts.banner(frame.banner, frame.heading, layout.title, _subtitle(layout)),
        *parts.tumbling_dice(frame.dice, [3, 5]),
        parts.reminder(frame.reminder, labels.reminder),
        art.backdrop(grid, maze, cells_inside(layout.shape))
        if layout.shape
        else parts.panel(planned.panel),
        *art.maze_shapes(grid, maze, labels.start, labels.finish),
        *parts.credit(frame.credit, words.CREDIT, layout.author, seed),
    )
    if players == 1:
        parts.add_name_and_date(sheet, frame.names, labels.name, labels.date)
    else:
        _add_players(sheet, layout, frame.names, players)
    _add_spaces(sheet, grid, maze, shared=players > 1)
    _add_tally(sheet, layout, planned.tally)
    on_screen = controls(
        frame, labels, words.STATUS["goal"], {"zero": (labels.zero, words.ZERO_TIP)}
    )
    return Board(sheet, frame.reminder, on_screen, script(layout, players))


def owner_name(maze: Maze, index: int) -> str:
    return f"owner_{maze.dominoes[index].halves[0].name}"


def _subtitle(layout: DomiDiceLayout) -> str:
    level = layout.level and getattr(layout.labels, layout.level)
    par = layout.par and fill_in(layout.labels.par, par=layout.par)
    return " · ".join(str(part) for part in (layout.subtitle, level, par) if part)


def _add_spaces(sheet: Sheet, grid: art.Grid, maze: Maze, shared: bool) -> None:
    size = parts.digit_size(Box(0, 0, grid.side, grid.side))
    for index, domino in enumerate(maze.dominoes):
        # Readers tint a field, which must not hide a double's heavy outline.
        whole = grid.domino(domino).inset(grid.side * (0.14 if domino.double else 0.1))
        spot = art.owner_spot(grid, domino)
        gap = spot.width + 2 * parts.SEAM if shared else parts.SEAM
        lying = whole.width > whole.height
        halves = whole.columns(2, gap) if lying else whole.rows(2, gap)
        for half, box in zip(domino.halves, halves, strict=True):
            tooltip = half.place.capitalize() + (", doubles only" if domino.double else "")
            sheet.fields.append(Field(half.name, box, tooltip, size, Role.SPACE, max_length=1))
        if shared:
            sheet.draw(Rect(spot, spot.width / 2, Paint.PAPER, Paint.FAINT, HAIRLINE))
            tooltip = f"Number of the player who wrote the domino at {domino.place}"
            band = spot.centered(
                *((spot.width, whole.height) if lying else (whole.width, spot.height))
            )
            sheet.fields.append(
                Field(
                    owner_name(maze, index),
                    band,
                    tooltip,
                    size * 0.45,
                    Role.MARK,
                    max_length=1,
                    stands_for=domino.halves[0].name,
                )
            )


def _add_players(sheet: Sheet, layout: DomiDiceLayout, box: Box, players: int) -> None:
    labels = layout.labels
    side, rest = box.cut_right(32, gap=2)
    across = 1 if players == 2 else 2
    slots = [slot for row in rest.rows(2) for slot in row.columns(across, 3)]
    for number, (slot, paint) in enumerate(zip(slots[:players], PLAYER_PAINTS, strict=False), 1):
        badge, line = slot.cut_left(5.2, gap=1)
        badge = badge.centered(5.2, 5.2)
        sheet.draw(
            disc(badge, paint), Text(badge, str(number), 9, Paint.ON_ACCENT, "bold", "center")
        )
        tolls, line = line.cut_right(15, gap=0.5)
        parts.add_blank(
            sheet, line, f"player{number}", f"Name of player {number}", Role.PLAYER_NAME
        )
        _add_small_box(
            sheet, tolls, labels.tolls, f"tolls{number}", f"Tolls of player {number}", Role.RESULT
        )
    date, winner = side.rows(2)
    parts.add_line(sheet, date, "date", labels.date, "The date")
    _add_small_box(
        sheet, winner, labels.winner, "winner", "Number of who completed the chain", Role.MARK
    )


def _add_small_box(sheet: Sheet, box: Box, label: str, name: str, tooltip: str, role: Role) -> None:
    square, caption = box.inset(0, 0.4).cut_right(7.5, gap=0.8)
    sheet.draw(Text(caption, label, 7, Paint.MUTED, "bold", "right"))
    parts.add_box(sheet, square, name, tooltip, role, 2)


def _add_tally(sheet: Sheet, layout: DomiDiceLayout, box: Box) -> None:
    """Dominoes + passes = turns. The passes box is the largest, for tally marks."""
    upright = box.width < box.height
    if upright:
        lengths = [15, min(max(box.height - 73, 12), 60), 18]
        sums, tip = box.cut_top(sum(lengths) + 2 * _SIGN, gap=3)
    else:
        lengths = [17, 34, 21]
        sums, tip = box.cut_right(sum(lengths) + 2 * _SIGN, gap=2)
        tip = tip.cut_top(2)[1]
    cut = Box.cut_top if upright else Box.cut_left
    room = tip.inset(0.8, 0)
    sheet.draw(Text(room, layout.labels.tip, 8, Paint.ACCENT, "bold", from_top=upright))
    boxes = [
        ("dominoes", "How many dominoes are written", "+"),
        ("passes", "How many passes", "="),
        ("turns", "Turns: dominoes plus passes", ""),
    ]
    for (name, tooltip, operator), length in zip(boxes, lengths, strict=True):
        slot, sums = cut(sums, length)
        between, sums = cut(sums, _SIGN)
        caption, blank = slot.cut_top(_CAPTION)
        sheet.draw(Text(caption, getattr(layout.labels, name), 7.5, face="bold", align="center"))
        if operator:
            between = between if upright else between.cut_top(_CAPTION)[1]
            sheet.draw(Text(between, operator, 11, Paint.MUTED, "bold", "center"))
        role = Role.MARK if name == "passes" else Role.RESULT
        parts.add_box(sheet, blank, name, tooltip, role, 3, stands_out=name == "turns")
