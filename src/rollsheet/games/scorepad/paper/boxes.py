"""A pad's boxes and results: their outlines, and their fields."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.drawing.large_print import LEAST_POINTS
from rollsheet.drawing.shapes import BOLD_LINE, OUTLINE, Line, Paint, Rect, Shape, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.scorepad.paper.setting import Setting
from rollsheet.games.scorepad.paper.spread import Spot
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import TICK, written
from rollsheet.pads.numbers import likely_entry, widest_entries
from rollsheet.pads.pad import Cell
from rollsheet.pads.rows import MOST_IN_A_BOX, MOST_PARTS

CORNER = 1.6
APART = 0.45  # above and below boxes of one kind

_SMALL_TYPE = 9  # in points. Where the widest number would need less, the reader sizes each
_TICK_SHARE, _LARGEST_TICK = 0.62, 6


class _Block(NamedTuple):
    """Boxes that touch share an outline, which leaves the most room to write. So do results."""

    is_box: bool
    box: Box
    # These say where the lines between its boxes are.
    across: tuple[float, ...] = ()
    down: tuple[float, ...] = ()


def line_under(box: Box, paint: Paint = Paint.FAINT) -> Line:
    return Line(((box.x, box.bottom), (box.right, box.bottom)), paint)


def band(box: Box, is_total: bool) -> Rect:
    """Draw what lies behind a line of results."""
    paint = Paint.ACCENT_AREA if is_total else Paint.DEEP_TINT
    return Rect(box, CORNER + 0.4, paint, paint)


def outlines(spots: Sequence[Spot]) -> Iterator[Shape]:
    """Outline one player's spots, which come line by line. Results get the bolder line."""
    written_in = [spot for spot in spots if spot.cell.has_field]
    singles = []
    for _, group in groupby(written_in, key=lambda spot: spot.cell.line):
        in_line = list(group)
        if _is_a_frame(in_line):
            yield from _frame(in_line)
        else:
            singles += [_Block(cell.is_box, box) for cell, box in in_line]
    for block in _joined(_joined(singles, is_downward=False), is_downward=True):
        stroke, weight = (Paint.INK, OUTLINE) if block.is_box else (Paint.ACCENT, BOLD_LINE)
        yield Rect(block.box, CORNER, Paint.PAPER, stroke, weight)
        inner = block.box.inset(weight + 0.1)
        yield from (Line(((x, inner.y), (x, inner.bottom))) for x in block.across)
        yield from (Line(((inner.x, y), (inner.right, y))) for y in block.down)
    for cell, box in written_in:
        if cell.is_tick:
            yield Rect(_square_in(box), 0.6, None, Paint.INK)


def _is_a_frame(spots: Sequence[Spot]) -> bool:
    """Say whether boxes stand on results and fill a rectangle with them, as in bowling."""
    whole = reduce(Box.joined, (box for _, box in spots))
    covered = math.fsum(math.prod(box.size) for _, box in spots)
    is_full = math.isclose(covered, math.prod(whole.size))
    is_sorted = all(cell.is_box == math.isclose(box.y, whole.y) for cell, box in spots)
    return is_full and is_sorted and not all(cell.is_box for cell, _ in spots)


def _frame(spots: Sequence[Spot]) -> Iterator[Shape]:
    whole = reduce(Box.joined, (box for _, box in spots))
    inner = whole.inset(BOLD_LINE)
    middle = next(box.bottom for cell, box in spots if cell.is_box)
    yield Rect(whole, CORNER, Paint.PAPER, Paint.ACCENT, BOLD_LINE)
    yield Line(((inner.x, middle), (inner.right, middle)), Paint.INK, OUTLINE)
    for cell, box in spots:
        if box.x > inner.x and cell.is_box:
            yield Line(((box.x, inner.y), (box.x, middle)), Paint.INK, OUTLINE)
        elif box.x > inner.x:
            yield Line(((box.x, middle), (box.x, inner.bottom)))


def _joined(blocks: Iterable[_Block], is_downward: bool) -> list[_Block]:
    joined: list[_Block] = []
    for block in blocks:
        recent = range(max(len(joined) - MOST_PARTS, 0), len(joined))
        index = next((n for n in recent if _follows(block, joined[n], is_downward)), None)
        if index is None:
            joined.append(block)
            continue
        grown = joined[index]._replace(box=joined[index].box.joined(block.box))
        if is_downward:
            joined[index] = grown._replace(down=(*grown.down, block.box.y))
        else:
            joined[index] = grown._replace(across=(*grown.across, block.box.x))
    return joined


def _follows(block: _Block, before: _Block, is_downward: bool) -> bool:
    a, b = before.box, block.box
    ends, starts = [a.right, a.y, a.height], [b.x, b.y, b.height]
    if is_downward:
        ends, starts = [a.bottom, a.x, a.width, *before.across], [b.y, b.x, b.width, *block.across]
    is_alike = block.is_box == before.is_box and len(ends) == len(starts)
    return is_alike and all(map(math.isclose, ends, starts))


def _square_in(box: Box) -> Box:
    side = min(min(box.size) * _TICK_SHARE, _LARGEST_TICK)
    return box.centered(side, side)


def add_cells(sheet: Sheet, setting: Setting, spots: Iterable[Spot], player: int | None) -> None:
    """Add one cell of a table: a player's fields in one line, or else those that all share."""
    pad = setting.pad
    with sheet.tagging("TD"):
        for cell, box in spots:
            if cell.printed is None:
                sheet.add_field(_field(sheet, setting, cell, player, box.inset(OUTLINE, 0.1)))
                continue
            number = written(cell.printed, cell.decimals, pad_words.decimal_point(sheet.language))
            paint = Paint.ON_ACCENT if pad.total in pad.lines[cell.line].cells else Paint.INK
            sheet.draw(Text(box.inset(OUTLINE, 0), number, 9.5, paint, "regular", "center"))


def _field(sheet: Sheet, setting: Setting, cell: Cell, player: int | None, box: Box) -> Field:
    pad = setting.pad
    # A reader cuts off what is too wide, and half a number reads as a wrong one.
    fitting = (box.width - 1.2) / widest_entries(pad)[cell.place] * POINTS_PER_MM
    size = min(parts.digit_size(box), max(fitting, _SMALL_TYPE), 18 if cell is pad.total else 14)
    role = Role.SPACE if cell.is_box else Role.RESULT
    shrinks = fitting < _SMALL_TYPE
    if sheet.large:  # a part may be too narrow even for what is likely, and results add up
        ems = likely_entry(pad, cell) if cell.is_box else widest_entries(pad)[cell.place]
        needed = ems * LEAST_POINTS / POINTS_PER_MM
        shrinks = pad.lines[cell.line].has_parts and box.width - 0.6 < needed
    tooltip = _tooltip(sheet, setting, cell, player)
    return Field(cell.field(player or 1), box, tooltip, size, role, shrinks=shrinks)


def _tooltip(sheet: Sheet, setting: Setting, cell: Cell, player: int | None) -> str:
    pad, language = setting.pad, sheet.language
    row = pad_words.name_of(pad, cell, language)
    if player is None:
        # Translators: screen readers say this of a box on a score pad that all players share.
        sentences = [language.say("{row}, for all players.", row=row)]
    elif setting.team_size > 1:
        # Translators: screen readers say this of a box in a team's column on a score pad.
        sentences = [language.say("{row}, team {number}.", row=row, number=player)]
    else:
        # Translators: screen readers say this of a box on a score pad.
        sentences = [language.say("{row}, player {number}.", row=row, number=player)]
    for hint in filter(None, [pad.lines[cell.line].hint, cell.hint]):
        sentences.append(f"{hint}." if hint[-1].isalnum() else hint)
    has_limits = cell.values or cell.most - cell.least < 2 * MOST_IN_A_BOX
    if cell.is_tick:
        # Translators: screen readers say this of a box to tick. {sign} is an X.
        sentences.append(language.say("Type {sign} to tick it, or leave it empty.", sign=TICK))
    elif cell.is_box and (has_limits or cell.symbols or cell.decimals):
        sentences.append(pad_words.rule_of(cell, language))
    return " ".join(sentences)
