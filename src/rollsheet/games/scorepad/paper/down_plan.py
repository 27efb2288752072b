"""Where the lines go if each player has a column: in one table, or in several side by side."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, combinations, groupby, pairwise, product, starmap
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE
from rollsheet.games.scorepad.paper import captions
from rollsheet.games.scorepad.paper.boxes import APART
from rollsheet.games.scorepad.paper.captions import HINT_SIZE, Captions, Key
from rollsheet.games.scorepad.paper.down_columns import (
    HINT_LETTER,
    LABEL_LETTER,
    LABEL_SIZE,
    Columns,
    plan_columns,
)
from rollsheet.games.scorepad.paper.names import NUMBER_TAB, lines_of_names
from rollsheet.games.scorepad.paper.setting import (
    LEAST_NOTES,
    PADDING,
    ROW,
    WORDS_INSET,
    Merit,
    Setting,
    cost_of_a_cut,
    first_comfortable,
    has_boxes,
)
from rollsheet.games.scorepad.paper.spread import (
    LEAST,
    Spread,
    Stacking,
    level_in,
    own_cells,
    shared_cells,
    widest,
)
from rollsheet.pads.pad import Cell, Heading, Line

# Heights, before they are stretched to fit.
_HEADING, _RESULT, _TOTAL, _NAMES, _PARTNER = 6.2, 9.2, 10.4, 10.5, 5.4
_COMPACT_NAMES, _COMPACT_PADDING = 6.6, 0.7
_MOST_STRETCH = 1.9
_NARROWEST_COMPACT = 22  # of a column
_NARROWEST_TABLE_MM = 80  # of several
_MOST_TABLES = 3


class Subhead(NamedTuple):
    """Says which part is which, over the lines that have them."""

    key: Key
    shared: Captions
    own: Captions

    @property
    def height(self) -> float:
        return self.key.height + max(self.shared.height, self.own.height)


class Slot(NamedTuple):
    row: Heading | Line | Subhead
    box: Box
    hint_share: float  # of the height that its words take; 0 if there is no hint, or no room


class Table(NamedTuple):
    panel: Box
    head: Box
    slots: list[Slot]


class DownPlan(NamedTuple):
    setting: Setting
    columns: Columns
    # These two go by the index of a line's row.
    own: dict[int, Spread]
    shared: dict[int, Spread]
    tables: list[Table]
    notes: Box | None  # lines to write on, where few rows leave room
    is_compact: bool  # a player's number is beside the name, not over it
    merit: Merit


class _Hints(Enum):
    """Says where a line's hint goes. Large print can't shrink it, so it has more ways to try."""

    BELOW = auto()
    BESIDE = auto()
    LEFT_OUT = auto()


class _Way(NamedTuple):
    has_captions: bool
    is_compact: bool
    stacking: Stacking
    tables: int


class _Need(NamedTuple):
    row: Heading | Line | Subhead
    height: float
    hint_share: float = 0
    least: float = 0  # for its words, in large print


def plan_down(setting: Setting) -> DownPlan:
    return first_comfortable(_plan(setting, way) for way in _ways(setting))


def _ways(setting: Setting) -> Iterator[_Way]:
    """List the ways to lay the pad out, starting with the easiest to read."""
    frame, lines = setting.frame, setting.pad.lines
    side_by_side = int(frame.printed_mm(frame.body.width) / _NARROWEST_TABLE_MM)
    counts = range(1, max(min(side_by_side, len(lines), _MOST_TABLES), 1) + 1)
    if not setting.has_several_parts:
        return (_Way(True, False, Stacking.NONE, count) for count in counts)
    return starmap(_Way, product((True, False), (False, True), Stacking, counts))


def _plan(setting: Setting, way: _Way) -> DownPlan:
    for hints in _Hints:
        planner = _Planner(setting, way, hints)
        if not setting.frame.style.large or planner.has_room:
            break
    return planner.plan()


class _Planner:
    def __init__(self, setting: Setting, way: _Way, hints: _Hints) -> None:
        self._setting, self._way, self._hints = setting, way, hints
        self._pad, self._large = setting.pad, setting.frame.style.large
        self._ruler, spread = setting.spreader.ruler, setting.spreader.spread
        self._cells = {
            source: [cell for line in lines for cell in line.cells]
            for source, lines in groupby(self._pad.lines, key=lambda line: line.source)
        }
        self._own, self._shared = {}, {}
        for source, cells in self._cells.items():
            self._own[source] = spread(own_cells(cells), way.stacking, way.has_captions)
            self._shared[source] = spread(shared_cells(cells))
        self._inner = self._within(setting.frame.body.columns(way.tables, parts.GAP)[0])
        self._widest = widest(each.width for each in self._own.values())
        self._columns = plan_columns(
            setting, self._inner.width, self._widest, self._shared, hints is _Hints.BESIDE
        )
        self._column_width = self._columns.of(self._inner)[2][0].width
        self._head = self._head_height()
        self._tables = self._needs_by_table()
        self._longest = max(math.fsum(need.height for need in needs) for needs in self._tables)

    @property
    def has_room(self) -> bool:
        return self._head + self._longest <= self._inner.height

    def plan(self) -> DownPlan:
        frame, height, tables = self._setting.frame, self._inner.height, self._tables
        least = 1 if self._large or self._way.is_compact else 0.85
        head = self._head * min(max(height / (self._head + self._longest), least), 1.3)
        stretch = min(_stretch_to(height - head, needs) for needs in tables)
        body, notes = frame.body, None
        used = max(math.fsum(_stretched(need, _MOST_STRETCH) for need in needs) for needs in tables)
        spare = height - head - used
        if spare > LEAST_NOTES:
            notes, body = body.cut_bottom(spare - parts.GAP, parts.GAP)
            stretch = _MOST_STRETCH
        panels = body.columns(len(tables), parts.GAP)
        placed = [self._table(*each, head, stretch) for each in zip(panels, tables, strict=True)]
        spreads, merit = (self._own, self._shared), self._merit(placed, stretch)
        is_compact = self._way.is_compact
        return DownPlan(self._setting, self._columns, *spreads, placed, notes, is_compact, merit)

    def _within(self, panel: Box) -> Box:
        return panel.inset(PADDING, _COMPACT_PADDING if self._way.is_compact else PADDING)

    def _head_height(self) -> float:
        is_compact = self._way.is_compact
        width = self._column_width - (NUMBER_TAB if is_compact else 0)
        names = lines_of_names(self._setting.team_size, width)
        if self._large:
            return LINE * names + APART if is_compact else LINE * (names + 1) + 1
        return (_COMPACT_NAMES if is_compact else _NAMES) + _PARTNER * (names - 1)

    def _table(self, panel: Box, needs: Sequence[_Need], head: float, stretch: float) -> Table:
        top, rest = self._within(panel).cut_top(head)
        slots = []
        for need in needs:
            box, rest = rest.cut_top(_stretched(need, stretch))
            slots.append(Slot(need.row, box, need.hint_share))
        return Table(panel, top, slots)

    def _merit(self, tables: Sequence[Table], stretch: float) -> Merit:
        way, has_parts = self._way, self._setting.has_several_parts
        level = level_in(self._column_width, self._widest) if has_parts else LEAST
        needs = [need for needs in self._tables for need in needs]
        is_high_enough = all(_stretched(need, stretch) >= need.least for need in needs)
        is_wide_enough = level >= LEAST or not way.has_captions
        has_room_for_names = not way.is_compact or self._column_width >= _NARROWEST_COMPACT
        return Merit(
            space=self._setting.frame.printed_mm(self._smallest_side(tables)),
            words_fit=is_high_enough and is_wide_enough and has_room_for_names,
            has_captions=way.has_captions,
            is_simplest=way == _Way(True, False, Stacking.NONE, tables=1),
            level=level,
        )

    def _smallest_side(self, tables: Sequence[Table]) -> float:
        lowest: dict[int, float] = {}
        for row, box, _ in (slot for table in tables for slot in table.slots):
            if isinstance(row, Line):
                lowest[row.source] = min(box.height, lowest.get(row.source, math.inf))
        sides: list[float] = []
        for source, height in lowest.items():
            room = Box(0, 0, self._column_width, height)
            if len(self._own[source].tiers) > 1:  # such rounds don't touch
                room = room.inset(0, APART)
            sides += [
                *room.size,
                *(min(box.size) for box in self._own[source].boxes(room).values()),
            ]
        return min(sides)

    def _needs_by_table(self) -> list[list[_Need]]:
        needs = [self._need(row) for row in self._pad.printed]
        cuts = _cuts(self._pad.printed, [need.height for need in needs], self._way.tables)
        return [list(self._with_subheads(needs[cut])) for cut in cuts]

    def _need(self, row: Heading | Line) -> _Need:
        """Measure a row's height, and the share of it that its hint takes."""
        large, is_total = self._large, isinstance(row, Line) and self._pad.total in row.cells
        if isinstance(row, Heading):
            height = large.line(row.label, row.hint) + 1 if large else 0
            return _Need(row, max(height, _HEADING), least=height - 1)
        usual = ROW if has_boxes(row) else _RESULT
        if is_total:
            usual = _TOTAL
        if len(self._own[row.source].tiers) > 1:
            usual += ROW + 2 * APART
        width = max(self._columns.words - 2 * WORDS_INSET, 1)
        hint = "" if self._hints is _Hints.LEFT_OUT else row.hint
        if self._hints is _Hints.BESIDE:
            return self._need_with_hint_beside(row, usual, width - self._columns.labels)
        if large:
            label = large.height(row.label, width, "title" if is_total else "bold")
            below = large.height(hint, width)
        else:  # small type shrinks a little before it wraps
            label = 3.9 * min(math.ceil(len(row.label) * LABEL_LETTER * 0.7 / width), 3)
            below = 2.9 * min(math.ceil(len(hint) * HINT_LETTER * 0.8 / width), 4)
        height = max(usual, label + below + (0.1 if large else 1))
        hint_share = below / (label + below) if below else 0
        return _Need(row, height, hint_share, least=label if large else 0)

    def _need_with_hint_beside(self, line: Line, usual: float, for_hint: float) -> _Need:
        if for_hint < self._ruler.longest_word(line.hint, HINT_SIZE, "regular"):
            return _Need(line, self._inner.height)  # so that this way is given up
        label = self._ruler.height(line.label, math.inf, LABEL_SIZE)
        words = max(label, self._ruler.height(line.hint, for_hint, HINT_SIZE, "regular"))
        return _Need(line, max(usual, words + 0.1), least=words)

    def _with_subheads(self, needs: Sequence[_Need]) -> Iterator[_Need]:
        """Put a subhead over each line whose parts are not those of the line above."""
        above = None
        for need in needs:
            line, names = need.row, None
            if isinstance(line, Line) and line.has_parts:
                cells = self._named_cells(line)
                words = [(cell.label, cell.hint, cell.color, cell.is_shared) for cell in cells]
                names = words, self._own[line.source]
                if names != above:
                    subhead = self._subhead(line, cells)
                    yield _Need(subhead, subhead.height)
            above = names
            yield need

    def _named_cells(self, line: Line) -> list[Cell]:
        """List the line's cells. One that it leaves out is named too, if another round has it."""
        of_its_row = {cell.part: cell for cell in self._cells[line.source]}
        cells = of_its_row | {cell.part: cell for cell in line.cells}
        return [cells[part] for part in sorted(cells)]

    def _subhead(self, line: Line, cells: Sequence[Cell]) -> Subhead:
        own, spread, ruler = own_cells(cells), self._own[line.source], self._ruler
        order = "" if self._way.has_captions else captions.order_of(own, spread)
        order = captions.for_each_player(order, self._setting)
        width, has_hints = self._inner.width - 2 * WORDS_INSET, self._hints is not _Hints.LEFT_OUT
        shared = shared_cells(cells), self._shared[line.source], self._columns.shared
        return Subhead(
            captions.plan_key(order, captions.hints_of(cells), width, ruler, has_hints),
            captions.plan_captions(*shared, ruler),
            captions.plan_captions([] if order else own, spread, self._column_width, ruler),
        )


def _stretched(need: _Need, stretch: float) -> float:
    """A subhead keeps its height, as it has nothing to write in."""
    return need.height if isinstance(need.row, Subhead) else need.height * stretch


def _stretch_to(height: float, needs: Sequence[_Need]) -> float:
    fixed = math.fsum(_stretched(need, 0) for need in needs)
    return (height - fixed) / (math.fsum(need.height for need in needs) - fixed)


def _cuts(rows: Sequence[Heading | Line], heights: Sequence[float], count: int) -> list[slice]:
    """Share the rows out among tables of about one height, none of which ends in a heading."""
    above = [0.0, *accumulate(heights)]
    after_lines = [n for n in range(1, len(rows)) if isinstance(rows[n - 1], Line)]
    penalties = {n: cost_of_a_cut(rows[n - 1], rows[n]) * ROW for n in after_lines}

    def cost(starts: tuple[int, ...]) -> float:
        tallest = max(above[end] - above[start] for start, end in pairwise([0, *starts, len(rows)]))
        return tallest + math.fsum(penalties[start] for start in starts)

    starts = min(combinations(after_lines, count - 1), key=cost)
    return [slice(start, end) for start, end in pairwise([0, *starts, len(rows)])]
