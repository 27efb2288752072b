"""Where a pad's rows go: in one table, or in several side by side if there are many."""

import math
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.frame import Frame, FrameWords, plan_frame
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE, LargePrint
from rollsheet.games.interface import Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Heading, Line, Pad, pad_of
from rollsheet.limits import COMFORTABLE_SPACE_MM

PADDING = 2.0  # inside a table's panel
GAP = 1.0  # between the players' columns
WORDS_INSET = 1.6

_DATE_WIDTH, _LARGE_DATE_WIDTH = 29, 44
# Heights, before they are stretched to fit.
_ROW, _HEADING, _RESULT, _TOTAL, _NAMES, _NUMBERS = 8.4, 6.2, 9.2, 10.4, 10.5, 5.2
_MOST_STRETCH = 1.9
_LABEL_LETTER, _HINT_LETTER = 1.85, 1.2  # about how wide they are
_LEAST_WORDS, _MOST_WORDS = 22, 75
_USUAL_BOX, _WIDEST_BOX = 13, 36
_NARROWEST_TABLE_MM = 80  # of several
_MOST_TABLES = 3
_AMPLE_SPACE_MM = 10
_LEAST_NOTES = 22
_ONE_LINE = 90  # letters of the reminder


class _Need(NamedTuple):
    height: float
    hint_share: float


class Slot(NamedTuple):
    row: Heading | Line
    box: Box
    hint_share: float  # of the height that its words take; 0 if there is no hint, or no room


class Table(NamedTuple):
    panel: Box
    head: Box
    slots: list[Slot]


class Plan(NamedTuple):
    frame: Frame
    pad: Pad
    names: Box | None  # a panel above several tables. A single one has them in its head
    tables: list[Table]
    words_width: float  # at the left of each table
    notes: Box | None  # lines to write on, where few rows leave room
    space: float  # on paper


def space_mm(layout: ScorePadLayout, context: Context) -> float:
    planned = plan(layout, context)
    # Larger spaces are no reason to turn the paper, still less to split the table.
    return min(planned.space, COMFORTABLE_SPACE_MM if len(planned.tables) > 1 else _AMPLE_SPACE_MM)


def plan(layout: ScorePadLayout, context: Context) -> Plan:
    pad, say = pad_of(layout.rows), context.language.say
    who_wins = say(words.WINNER[layout.winner]) if pad.total else ""
    between = "\n" if len(layout.labels.reminder) < _ONE_LINE and not context.large else " "
    reminder = between.join(filter(None, [layout.labels.reminder, who_wins]))
    frame = plan_frame(
        context.room,
        FrameWords(layout.title, layout.subtitle, reminder, say(words.CREDIT), layout.author),
        context.style,
        name_rows=0,
        beside_title=_LARGE_DATE_WIDTH if context.large else _DATE_WIDTH,
    )
    best = _in_tables(1, frame, pad, context.players)
    side_by_side = int(frame.printed_mm(frame.body.width) / _NARROWEST_TABLE_MM)
    for count in range(2, min(side_by_side, len(pad.lines), _MOST_TABLES) + 1):
        if best.space < COMFORTABLE_SPACE_MM:
            best = max(best, _in_tables(count, frame, pad, context.players), key=lambda p: p.space)
    return best


def columns_of(row: Box, words_width: float, players: int) -> tuple[Box, list[Box]]:
    """Cut a row into the room for its words, and a box for each player."""
    left, right = row.cut_left(words_width)
    return left.inset(WORDS_INSET, 0), right.columns(players, GAP)


def _in_tables(count: int, frame: Frame, pad: Pad, players: int) -> Plan:
    body, large, names = frame.body, frame.style.large, None
    head = LINE * 2 + 1 if large else _NAMES
    if count > 1:
        names, body = body.cut_top(head + PADDING, parts.GAP / 2)
        head = LINE + 1 if large else _NUMBERS
    inner = body.columns(count, parts.GAP)[0].inset(PADDING)
    words_width = _words_width(pad, inner.width, players, large)
    # Large print can't shrink the hints, so it leaves them out if the rows don't fit.
    for has_hints in (True, False):
        needs = [_need(row, pad, words_width, large, has_hints) for row in pad.printed]
        heights = [need.height for need in needs]
        cuts = _cuts(pad, heights, count)
        longest = max(sum(heights[cut]) for cut in cuts)
        if head + longest <= inner.height or not large:
            break
    head *= min(max(inner.height / (head + longest), 1 if large else 0.85), 1.3)
    stretch, notes = (inner.height - head) / longest, None
    spare = (stretch - _MOST_STRETCH) * longest
    if spare > _LEAST_NOTES:
        notes, body = body.cut_bottom(spare - parts.GAP, parts.GAP)
        stretch = _MOST_STRETCH

    tables = []
    _, boxes = columns_of(inner, words_width, players)
    space = boxes[0].width
    for panel, cut in zip(body.columns(count, parts.GAP), cuts, strict=True):
        top, rest = panel.inset(PADDING).cut_top(head)
        slots = []
        for row, need in zip(pad.printed[cut], needs[cut], strict=True):
            box, rest = rest.cut_top(need.height * stretch)
            slots.append(Slot(row, box, need.hint_share))
            if isinstance(row, Line):
                space = min(space, box.height)
        tables.append(Table(panel, top, slots))
    return Plan(frame, pad, names, tables, words_width, notes, frame.printed_mm(space))


def _words_width(pad: Pad, width: float, players: int, large: LargePrint | None) -> float:
    """Give the words the width they want, if the boxes get neither too narrow nor too wide."""

    def width_of(line: Line) -> float:
        if large:
            return max(large.width(line.label, "title"), large.width(line.hint))
        return max(len(line.label) * _LABEL_LETTER, len(line.hint) * _HINT_LETTER)

    wanted = 2 * WORDS_INSET + max(width_of(line) for line in pad.lines)
    wanted = min(max(wanted, _LEAST_WORDS), _MOST_WORDS * (1.6 if large else 1))
    beside_usual_boxes = width - players * (_USUAL_BOX + GAP) + GAP
    beside_widest_boxes = width - players * (_WIDEST_BOX + GAP) + GAP
    fair_share = max(width * (0.36 if large else 0.24), _LEAST_WORDS)
    return max(min(wanted, max(beside_usual_boxes, fair_share)), beside_widest_boxes)


def _need(
    row: Heading | Line, pad: Pad, words_width: float, large: LargePrint | None, has_hints: bool
) -> _Need:
    """Measure a row's height, and the share of it that its hint takes."""
    if isinstance(row, Heading):
        height = large.line(row.label, row.hint) + 1 if large else 0
        return _Need(max(height, _HEADING), hint_share=0)
    usual = _ROW if row.formula is None else _RESULT
    if row is pad.total:
        usual = _TOTAL
    width = max(words_width - 2 * WORDS_INSET, 1)
    hint = row.hint if has_hints else ""
    if large:
        label = large.height(row.label, width, "title" if row is pad.total else "bold")
        below = large.height(hint, width)
    else:  # small type shrinks a little before it wraps
        label = 3.9 * min(math.ceil(len(row.label) * _LABEL_LETTER * 0.7 / width), 3)
        below = 2.9 * min(math.ceil(len(hint) * _HINT_LETTER * 0.8 / width), 4)
    height = max(usual, label + below + (0.1 if large else 1))
    return _Need(height, hint_share=below / (label + below) if below else 0)


def _cuts(pad: Pad, heights: Sequence[float], count: int) -> list[slice]:
    """Share the rows out among tables of about one height, none of which ends in a heading."""
    rows, above = pad.printed, [0.0, *accumulate(heights)]

    def penalty(start: int) -> float:
        """A table had best start with a heading, or else after a result. The unit is a row."""
        row, before = rows[start], rows[start - 1]
        if isinstance(row, Heading) or isinstance(before, Heading):
            return 0
        if row.formula is not None:
            return 2
        return 1.25 if before.formula is None else 0.5

    def cost(starts: tuple[int, ...]) -> float:
        tallest = max(above[end] - above[start] for start, end in pairwise([0, *starts, len(rows)]))
        return tallest + sum(penalty(start) for start in starts) * _ROW

    after_lines = [n for n in range(1, len(rows)) if isinstance(rows[n - 1], Line)]
    starts = min(combinations(after_lines, count - 1), key=cost)
    return [slice(start, end) for start, end in pairwise([0, *starts, len(rows)])]
