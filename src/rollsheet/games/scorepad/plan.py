"""Where a pad's rows go: in one table, or in several side by side if there are many."""

import math
from collections.abc import Iterator, Sequence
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
_LEAST_NOTES = 22
_ONE_LINE = 90  # letters of the reminder


class Slot(NamedTuple):
    """A row's place."""

    row: Heading | Line
    box: Box
    hint_share: float  # of the height that its words take; 0 if there is no hint, or no room


class Table(NamedTuple):
    panel: Box
    head: Box
    slots: list[Slot]
    words_width: float


class Plan(NamedTuple):
    frame: Frame
    pad: Pad
    names: Box | None  # a panel above several tables. A single one has them in its head
    tables: list[Table]
    notes: Box | None  # lines to write on, where few rows leave room
    space: float  # on paper


def space_mm(layout: ScorePadLayout, context: Context) -> float:
    planned = plan(layout, context)
    # Larger spaces are no reason to turn the paper, still less to split the table.
    return min(planned.space, COMFORTABLE_SPACE_MM if planned.tables[1:] else 10)


def plan(layout: ScorePadLayout, context: Context) -> Plan:
    pad, say = pad_of(layout.rows), context.language.say
    sentences = [layout.labels.reminder, say(words.WINNER[layout.winner]) * bool(pad.total)]
    between = "\n" if len(sentences[0]) < _ONE_LINE and not context.large else " "
    reminder = between.join(filter(None, sentences))
    frame = plan_frame(
        context.room,
        FrameWords(layout.title, layout.subtitle, reminder, say(words.CREDIT), layout.author),
        context.style,
        name_rows=0,
        beside_title=_LARGE_DATE_WIDTH if context.large else _DATE_WIDTH,
    )
    best = _in_tables(1, frame, pad, context.players)
    most = min(int(frame.printed_mm(frame.body.width) / _NARROWEST_TABLE_MM), len(pad.lines), 3)
    for count in range(2, most + 1):
        if best.space < COMFORTABLE_SPACE_MM:
            best = max(best, _in_tables(count, frame, pad, context.players), key=lambda p: p.space)
    return best


def columns_of(row: Box, words_width: float, players: int) -> tuple[Box, list[Box]]:
    """The room for its words, and each player's."""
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
    for has_hints in (True, False):  # large print can't shrink them, but can do without
        needs = [_need(row, pad, words_width, large, has_hints) for row in pad.printed]
        cuts = _cuts(pad, [height for height, _ in needs], count)
        longest = max(sum(height for height, _ in needs[start:end]) for start, end in cuts)
        if head + longest <= inner.height or not large:
            break
    head *= min(max(inner.height / (head + longest), 1 if large else 0.85), 1.3)
    stretch, notes = (inner.height - head) / longest, None
    if (stretch - _MOST_STRETCH) * longest > _LEAST_NOTES:
        notes, body = body.cut_bottom((stretch - _MOST_STRETCH) * longest - parts.GAP, parts.GAP)
        stretch = _MOST_STRETCH

    tables = []
    for panel, (start, end) in zip(body.columns(count, parts.GAP), cuts, strict=True):
        top, rest = panel.inset(PADDING).cut_top(head)
        tables.append(Table(panel, top, [], words_width))
        for row, (need, hint_share) in zip(pad.printed[start:end], needs[start:end], strict=True):
            box, rest = rest.cut_top(need * stretch)
            tables[-1].slots.append(Slot(row, box, hint_share))
    heights = (s.box.height for table in tables for s in table.slots if isinstance(s.row, Line))
    width = columns_of(inner, words_width, players)[1][0].width
    return Plan(frame, pad, names, tables, notes, frame.printed_mm(min(width, *heights)))


def _words_width(pad: Pad, width: float, players: int, large: LargePrint | None) -> float:
    """What the words want, as far as that leaves the boxes wide enough, and not too wide."""
    wanted = 2 * WORDS_INSET + max(
        max(large.width(line.label, "title"), large.width(line.hint))
        if large
        else max(len(line.label) * _LABEL_LETTER, len(line.hint) * _HINT_LETTER)
        for line in pad.lines
    )
    wanted = min(max(wanted, _LEAST_WORDS), _MOST_WORDS * (1.6 if large else 1))
    usual, widest = (width - players * (box + GAP) + GAP for box in (_USUAL_BOX, _WIDEST_BOX))
    least = min(wanted, max(width * (0.36 if large else 0.24), _LEAST_WORDS))
    return max(min(wanted, usual), least, widest)


def _need(
    row: Heading | Line, pad: Pad, words_width: float, large: LargePrint | None, has_hints: bool
) -> tuple[float, float]:
    """A row's height, and the share of it that its hint takes."""
    if isinstance(row, Heading):
        return max(_HEADING, large.line(row.label, row.hint) + 1 if large else 0), 0
    usual = _ROW if row.formula is None else _TOTAL if row is pad.total else _RESULT
    width, hint = max(words_width - 2 * WORDS_INSET, 1), row.hint * has_hints
    if large:
        label = large.height(row.label, width, "title" if row is pad.total else "bold")
        below = large.height(hint, width)
    else:  # small type shrinks a little before it wraps
        label = 3.9 * min(math.ceil(len(row.label) * _LABEL_LETTER * 0.7 / width), 3)
        below = 2.9 * min(math.ceil(len(hint) * _HINT_LETTER * 0.8 / width), 4)
    return max(usual, label + below + (0.1 if large else 1)), below and below / (label + below)


def _cuts(pad: Pad, heights: Sequence[float], count: int) -> list[tuple[int, int]]:
    """Tables of about one height. None ends in a heading."""
    rows, above = pad.printed, [0.0, *accumulate(heights)]

    def tear(start: int) -> float:
        """A table had best start with a heading, or else after a result, and not with one."""
        row, before = rows[start], rows[start - 1]
        if isinstance(row, Heading) or isinstance(before, Heading):
            return 0
        return 4 if row.formula is not None else 1 if before.formula is not None else 2.5

    def cost(spans: list[tuple[int, int]]) -> float:
        torn = sum(tear(start) for start, _ in spans[1:]) / 2
        return max(above[end] - above[start] for start, end in spans) + torn * _ROW

    def ways() -> Iterator[list[tuple[int, int]]]:
        after_lines = [n for n in range(1, len(rows)) if isinstance(rows[n - 1], Line)]
        for places in combinations(after_lines, count - 1):
            yield [*pairwise([0, *places, len(rows)])]

    return min(ways(), key=cost)
