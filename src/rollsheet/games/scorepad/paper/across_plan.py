"""Where the lines go if each player has a row: in one table, or in several under each other."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE
from rollsheet.drawing.shapes import Face
from rollsheet.games.scorepad.paper.across_head import (
    LABEL_INSET,
    LABEL_SIZE,
    SHARED_SIZE,
    SMALL_HINT,
    SMALLEST_LABEL,
    Column,
    Head,
    plan_heads,
    sections_of,
)
from rollsheet.games.scorepad.paper.setting import (
    LEAST_NOTES,
    PADDING,
    ROW,
    WORDS_INSET,
    Merit,
    Setting,
    cost_of_a_cut,
    first_comfortable,
    has_band,
)
from rollsheet.games.scorepad.paper.spread import (
    LEAST,
    WANTED,
    Spread,
    Stacking,
    Width,
    at_level,
    exactly,
    level_in,
    own_cells,
    shared_cells,
    together,
    widest,
)
from rollsheet.pads.pad import Line

_GAP = 0.6  # between the rows, and after the names
_AROUND_PARTS, _AROUND_RESULTS = 0.4, 1.1  # on each side of a line's boxes
_NAMES, _LARGE_NAMES = Width(18, 24, 29), Width(26, 32, 40)
_PARTNER, _AROUND_NAMES = 5.4, 1.2  # the least height of a name, and what its plate adds
_LEVEL_OF_NAMES, _LEVEL_OF_LINES = WANTED + 1, WANTED * 2  # at most
_MOST_STRETCH, _MOST_FOR_TWO_TIERS = 1.7, 1.3
_MOST_TABLES = 8
_HALF_A_PAGE_MM = 200  # along its longer side
_USUAL_STACKING = Stacking.RESULTS_BELOW


class Table(NamedTuple):
    panel: Box
    names_width: float
    columns: list[Column]
    head: Head
    # These are rows across the whole table.
    key: Box
    headings: Box
    labels: Box
    hints: Box
    shared: list[Box]
    captions: Box
    players: list[Box]


class AcrossPlan(NamedTuple):
    setting: Setting
    tables: list[Table]
    notes: Box | None  # lines to write on, where few players leave room
    merit: Merit


def plan_across(setting: Setting) -> AcrossPlan:
    return first_comfortable(_plans(setting))


def _plans(setting: Setting) -> Iterator[AcrossPlan]:
    """Yield the ways to lay the pad out, starting with the easiest to read."""
    frame, stackings = setting.frame, [_USUAL_STACKING]
    # On half a page, the usual look on a whole one is the better way out.
    if setting.has_several_parts and frame.printed_mm(max(frame.size)) > _HALF_A_PAGE_MM:
        stackings += [Stacking.HALVES, Stacking.NONE]
    for has_captions in (True, False) if setting.has_several_parts else (True,):
        for stacking in stackings:
            planner = _Planner(setting, stacking, has_captions)
            for count in range(1, min(len(setting.pad.lines), _MOST_TABLES) + 1):
                plan = planner.plan(count)
                yield plan
                # More tables would only make the rows lower.
                if plan.merit.words_fit and _is_limited_by_height(plan):
                    break


class _Planner:
    def __init__(self, setting: Setting, stacking: Stacking, has_captions: bool) -> None:
        self._setting, self._stacking, self._has_captions = setting, stacking, has_captions
        self._pad, self._large = setting.pad, setting.frame.style.large
        self._ruler, self._inner = setting.spreader.ruler, setting.frame.body.inset(PADDING)
        self._spreads = {line: self._spread(line) for line in self._pad.lines}
        self._widths = self._widths_of_lines()
        beside = [setting.name_label, *(cell.label for cell in shared_cells(self._pad.cells))]
        word = max(self._ruler.longest_word(label, SMALLEST_LABEL) for label in beside)
        usual = _LARGE_NAMES if self._large else _NAMES
        self._names = widest([usual, exactly(word + 2 * WORDS_INSET)])

    def plan(self, count: int) -> AcrossPlan:
        setting, groups = self._setting, self._groups(count)
        level = min(_LEVEL_OF_LINES, *map(self._level_of, groups))
        names_width = at_level(self._names, min(level, _LEVEL_OF_NAMES))
        columns = [self._columns(lines, names_width, level) for lines in groups]
        height = setting.frame.body.height - count * 2 * PADDING - (count - 1) * parts.GAP
        # Large print can't shrink the hints, so it leaves them out if the rows don't fit.
        for has_hints in (True, False):
            heads = plan_heads(setting, columns, names_width, self._has_captions, has_hints)
            needs = [self._needs(*each, names_width) for each in zip(columns, heads, strict=True)]
            rows = [need for of_a_table in needs for need in of_a_table]
            for_heads = math.fsum(math.fsum(head.heights) + head.of_captions for head in heads)
            fixed = for_heads + _GAP * len(rows)
            stretch = (height - fixed) / math.fsum(rows)
            if stretch >= 1 or not self._large:
                break
        is_stacked = any(len(spread.tiers) > 1 for spread in self._spreads.values())
        most = _MOST_FOR_TWO_TIERS if is_stacked else _MOST_STRETCH
        rest, notes, spare = setting.frame.body, None, (stretch - most) * math.fsum(rows)
        if spare > LEAST_NOTES:
            notes, rest = rest.cut_bottom(spare - parts.GAP, parts.GAP)
            stretch = most
        tables = []
        for its_columns, head, its_needs in zip(columns, heads, needs, strict=True):
            heights = [need * stretch for need in its_needs]
            tables.append(_table(rest, names_width, its_columns, head, heights))
            rest = rest.cut_top(tables[-1].panel.height, parts.GAP)[1]
        return AcrossPlan(setting, tables, notes, self._merit(tables, level))

    def _merit(self, tables: Sequence[Table], level: float) -> Merit:
        setting, is_usual = self._setting, self._stacking is _USUAL_STACKING
        # Small print shrinks its words, but the parts' labels had better go into a key.
        may_shrink = not self._large and not (self._has_captions and setting.has_several_parts)
        return Merit(
            space=setting.frame.printed_mm(min(min(box.size) for box in _boxes_in(tables))),
            words_fit=level >= LEAST or may_shrink,
            has_captions=self._has_captions,
            is_simplest=len(tables) == 1 and self._has_captions and is_usual,
            level=level if is_usual else LEAST,  # wider parts don't make up for an odd look
        )

    def _spread(self, line: Line) -> Spread:
        own, has_captions = own_cells(line.cells), self._has_captions
        if len(own) == 1:  # its caption needs room only if no other round shares it
            alike = [cell for cell in self._pad.cells if cell.key == own[0].key]
            has_captions = sum(cell.label == own[0].label and cell.has_field for cell in alike) < 2
        return self._setting.spreader.spread(own, self._stacking, has_captions)

    def _margin(self, line: Line) -> float:
        if has_band(line, self._pad):
            return _AROUND_RESULTS
        return _AROUND_PARTS if len(own_cells(line.cells)) > 1 else 0

    def _widths_of_lines(self) -> dict[Line, Width]:
        """Rounds that have the same parts are equally wide, whatever their labels."""
        kinds = {line: (line.source, *(c.part for c in line.cells)) for line in self._pad.lines}
        needs: dict[tuple[int, ...], list[Width]] = {kind: [] for kind in kinds.values()}
        for line, kind in kinds.items():
            needs[kind] += [self._width_of_boxes(line), self._width_of_words(line)]
        for heading, lines in sections_of(self._pad):
            share = self._word(heading.label, SMALLEST_LABEL, "title") / len(lines)
            for line in lines:
                needs[kinds[line]].append(exactly(share))
        widths = {kind: widest(its_needs) for kind, its_needs in needs.items()}
        return {line: widths[kind] for line, kind in kinds.items()}

    def _width_of_boxes(self, line: Line) -> Width:
        spread = self._setting.spreader.spread
        shared = [spread([cell], has_captions=False).width for cell in shared_cells(line.cells)]
        boxes = widest([self._spreads[line].width, *shared])
        return together([boxes, exactly(2 * self._margin(line))])

    def _width_of_words(self, line: Line) -> Width:
        least = self._word(line.label, SMALLEST_LABEL)
        comfortable = max(least, self._setting.spreader.comfortable + 2 * self._margin(line))
        wanted = [self._word(line.label, LABEL_SIZE), self._word(line.hint, SMALL_HINT, "regular")]
        return Width(least, comfortable, max(comfortable, *wanted))

    def _word(self, text: str, size: float, face: Face = "bold") -> float:
        return self._ruler.longest_word(text, size, face) + 2 * LABEL_INSET

    def _groups(self, count: int) -> list[list[Line]]:
        """Share the lines out among tables of about one width."""
        lines, printed = self._pad.lines, self._pad.printed
        lefts = [0.0, *accumulate(self._widths[line].comfortable for line in lines)]
        pairs = [(before, row) for before, row in pairwise(printed) if isinstance(before, Line)]
        # A poor cut costs as much as a table that is so many lines too wide.
        average = lefts[-1] / len(lines)
        penalties = [0.0, *(cost_of_a_cut(*pair) * average for pair in pairs)]
        starts = [0]
        for to_come in range(count - 1, 0, -1):
            ideal = lefts[starts[-1]] + (lefts[-1] - lefts[starts[-1]]) / (to_come + 1)
            ideal -= average / 4  # in doubt, the last table is the widest, as it has the total
            choices = range(starts[-1] + 1, len(lines) - to_come + 1)
            _, start = min((abs(lefts[n] - ideal) + penalties[n], n) for n in choices)
            starts.append(start)
        return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]

    def _level_of(self, lines: Sequence[Line]) -> float:
        width = together([self._names, *(self._widths[line] for line in lines)])
        return level_in(self._inner.width - _GAP, width)

    def _columns(self, lines: Sequence[Line], names_width: float, level: float) -> list[Column]:
        widths = [at_level(self._widths[line], level) for line in lines]
        lefts = accumulate(widths, initial=self._inner.x + names_width + _GAP)
        return [
            Column(line, left, width, self._margin(line), self._spreads[line])
            for line, left, width in zip(lines, lefts, widths, strict=False)
        ]

    def _needs(self, columns: Sequence[Column], head: Head, names_width: float) -> list[float]:
        """Measure the height of each shared row and each player's, before they are stretched."""
        width = names_width - 2 * WORDS_INSET
        labels = [self._ruler.height(label, width, SHARED_SIZE) for label, _ in head.shared]
        tiers = max(len(column.spread.tiers) for column in columns)
        names = self._setting.team_size * (LINE if self._large else _PARTNER) + _AROUND_NAMES
        players = [max(ROW * tiers, names)] * self._setting.players
        return [max(height, ROW) for height in labels + players]


def _table(
    room: Box, names_width: float, columns: list[Column], head: Head, heights: Sequence[float]
) -> Table:
    """Place a table at the top of the room. The heights are its shared rows' and its players'."""
    rest = room.inset(PADDING)

    def take(height: float, gap: float = 0) -> Box:
        nonlocal rest
        row, rest = rest.cut_top(gap)[1].cut_top(height)
        return row

    key, headings, labels, hints = map(take, head.heights)
    shared = [take(height, _GAP) for height in heights[: len(head.shared)]]
    for_captions = take(head.of_captions).moved(0, _GAP / 2)
    players = [take(height, _GAP) for height in heights[len(head.shared) :]]
    panel = room._replace(height=players[-1].bottom + PADDING - room.y)
    rows = key, headings, labels, hints, shared, for_captions, players
    return Table(panel, names_width, columns, head, *rows)


def _boxes_in(tables: Sequence[Table]) -> Iterator[Box]:
    """Yield the shared rows, and the first player's boxes."""
    for table in tables:
        yield from table.shared
        for column in table.columns:
            room = column.boxes_within(table.players[0])
            yield room
            yield from column.spread.boxes(room).values()


def _is_limited_by_height(plan: AcrossPlan) -> bool:
    boxes = list(_boxes_in(plan.tables))
    return min(box.height for box in boxes) <= min(box.width for box in boxes)
