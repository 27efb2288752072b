"""The scoring rows, in as many columns as suit their room, under the count of turns."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import HAIRLINE, Line, Paint, Rect, Shape, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.custom import explain
from rollsheet.games.custom.arrangement import ROWS
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.paper.colors import colors_of
from rollsheet.games.custom.paper.panel import Fill
from rollsheet.games.custom.paper.ruler import BETWEEN_PANELS, TITLE, Ruler
from rollsheet.games.custom.paper.score_line import Caption, ScoreLine
from rollsheet.games.custom.paper.turn_strip import TurnStrip
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.pads.pad import Heading

_GAP = 1.0  # between rows
_MOST_COLUMNS = 10
_STEP = 1.08
_NARROWEST = {True: 34.0, False: 20.0}  # of a column, by whether its boxes are beside their words
# In a wider column, the eye loses its way from a label to its box, or the box is a long bar.
_WIDEST = {True: 90.0, False: 40.0}
_MOST_GROWTH = 1.5  # of a row's height
_ROUND_TURNS = (1.6, 0.8)  # the padding across and down
_BOX_PIXELS = 32
# The height of a box on paper, by the least side of a space that calls for it.
_COMFORTABLE_BOX = COMFORTABLE_SPACE_MM + 0.11
_BOX_HEIGHTS = {
    14: 10,
    COMFORTABLE_SPACE_MM: _COMFORTABLE_BOX,
    6.4: 6.4,
    0: SMALLEST_SPACE_MM + 0.11,
}
_LEAST_FOR_NOTES = 14.0


class _Section(NamedTuple):
    """A heading, if there is one, and the rows up to the next."""

    heading: Caption | None
    lines: list[ScoreLine]
    brief_lines: list[ScoreLine]  # the same, as they are under an earlier round of their row


class _Slot(NamedTuple):
    line: ScoreLine
    first: int  # of the grid's places that it covers, in reading order
    last: int


class _Grid(NamedTuple):
    """One section, laid out."""

    heading: Caption | None
    heading_height: float
    slots: list[_Slot]
    columns: int
    is_beside: bool
    heights: list[float]

    @property
    def height(self) -> float:
        return self.heading_height + math.fsum(self.heights) + _GAP * len(self.heights)


class ScorePanel:
    name = ROWS
    appetite = 0.35

    def __init__(self, design: Design, turns_label: str, ruler: Ruler) -> None:
        self._colors, self._ruler = colors_of(design), ruler
        self._sections = _sections_of(design, ruler)
        self._turns = None
        if design.counts_turns:
            last = None if ruler.pixel else explain.last_turn(design)  # a web page counts by itself
            self._turns = TurnStrip(turns_label, last, ruler)
        self._choices = lru_cache(maxsize=None)(self._new_choices)
        words = [section.heading.narrowest + 1 for section in self._sections if section.heading]
        if self._turns:
            words.append(self._turns.narrowest + 2 * _ROUND_TURNS[0])
        self._widths = [
            max([*words, *(_narrowest(section, is_beside) for section in self._sections)])
            for is_beside in (False, True)
        ]

    def widths(self, side: float) -> list[float]:
        return self._widths

    def height(self, width: float, side: float) -> float:
        if width < self._widths[0] - 1e-6:
            return math.inf
        box_height = self._box_height(side)
        rows = math.fsum(
            min(grid.height for grid in grids) for grids in self._choices(width, box_height)
        )
        return self._turns_height(width, box_height) + rows - (_GAP if rows else BETWEEN_PANELS)

    def ample_height(self, width: float, side: float) -> float:
        return self.height(width, side) * 1.15

    def fill(self, box: Box, side: float) -> Fill:
        box_height = self._box_height(side)
        grids, room = self._chosen(box, box_height)
        is_tight = box_height * self._ruler.scale < COMFORTABLE_SPACE_MM
        bare = max(room - math.fsum(grid.height for grid in grids) * _MOST_GROWTH, 0)
        return Fill(box_height if is_tight else math.inf, (box.height - bare) * box.width)

    def add_to(self, sheet: Sheet, box: Box, side: float) -> None:
        box_height = self._box_height(side)
        grids, room = self._chosen(box, box_height)
        heights = [height for grid in grids for height in grid.heights]
        spare = room - math.fsum(grid.height for grid in grids)
        for_notes = spare - math.fsum(heights) * (_MOST_GROWTH - 1) - BETWEEN_PANELS
        has_notes = for_notes >= _LEAST_FOR_NOTES and not self._ruler.pixel
        growth = _MOST_GROWTH if has_notes or not heights else 1 + spare / math.fsum(heights)
        growth = min(growth, 2 * _MOST_GROWTH)
        if has_notes:
            notes, box = box.cut_top(for_notes, BETWEEN_PANELS)
            sheet.draw(*_lines_for_notes(notes))
        if self._turns:
            height = self._turns_height(box.width, box_height) - BETWEEN_PANELS
            strip, box = box.cut_top(height, BETWEEN_PANELS)
            sheet.draw(Rect(strip, 2.2, None, Paint.SOFT_ACCENT, HAIRLINE))
            self._turns.add_to(sheet, strip.inset(*_ROUND_TURNS), box_height)
        for grid in grids:
            heading, box = box.cut_top(grid.heading_height)
            if grid.heading:
                words = grid.heading.shapes(heading.inset(0.5, 0.3), self._colors)
                sheet.draw(tagged("H2", *words))
            places: list[Box] = []
            for height in grid.heights:
                row, box = box.cut_top(height * growth, _GAP)
                places += row.columns(grid.columns, _GAP)
            if not places:
                continue
            # Boxes under their words grow with their tiles, all alike.
            extra = 0 if grid.is_beside else min(min(grid.heights) * (growth - 1), box_height / 2)
            with sheet.tagging("Table"):
                for line, first, last in grid.slots:
                    place = places[first].joined(places[last])
                    line.add_to(sheet, place, box_height + extra, grid.is_beside, self._colors)

    def _box_height(self, side: float) -> float:
        """Boxes shrink with the spaces, in a few steps, so that little is measured twice."""
        scale = self._ruler.scale
        if self._ruler.pixel:
            return _BOX_PIXELS * self._ruler.pixel
        if self._ruler.is_large:
            side = max(side, _COMFORTABLE_BOX / scale)
        return next(each for least, each in _BOX_HEIGHTS.items() if least <= side * scale) / scale

    def _turns_height(self, width: float, box_height: float) -> float:
        if not self._turns:
            return 0
        across, down = _ROUND_TURNS
        return self._turns.height(width - 2 * across, box_height) + 2 * down + BETWEEN_PANELS

    def _new_choices(self, width: float, box_height: float) -> list[list[_Grid]]:
        return [list(_grids(section, width, box_height)) for section in self._sections]

    def _chosen(self, box: Box, box_height: float) -> tuple[list[_Grid], float]:
        """Give each section the grid that reads best among those that fit, and all their room."""
        room = box.height - self._turns_height(box.width, box_height) + _GAP
        choices = self._choices(box.width, box_height)
        lowest = [min(grid.height for grid in grids) for grids in choices]
        chosen = []
        for grids, least in zip(choices, lowest, strict=True):
            share = max(room / math.fsum(lowest), 1) * least + 1e-6

            def merit(grid: _Grid, share: float = share) -> float:
                is_wide = box.width / grid.columns > _WIDEST[grid.is_beside]
                holes = len(grid.heights) * grid.columns - len(grid.slots)
                filled = min(grid.height * _MOST_GROWTH / share, 1)
                return filled + 0.3 * grid.is_beside - 0.3 * is_wide - 0.1 * holes

            chosen.append(max((grid for grid in grids if grid.height <= share), key=merit))
        return chosen, room


def _lines_for_notes(box: Box) -> Iterator[Shape]:
    """Room that the rows leave over is for working out sums."""
    yield Rect(box, 2.2, None, Paint.SOFT_ACCENT, HAIRLINE)
    for row in box.inset(2, 0).rows(round(box.height / 7))[1:]:
        yield Line(((row.x, row.y), (row.right, row.y)), Paint.SOFT_ACCENT)


def _sections_of(design: Design, ruler: Ruler) -> list[_Section]:
    sections: list[_Section] = []
    for each in design.pad.printed:
        if isinstance(each, Heading):
            heading = Caption(each.label, each.hint, each.color, ruler, TITLE)
            sections.append(_Section(heading, [], []))
        elif each.cells:
            if not sections:
                sections.append(_Section(None, [], []))
            line = ScoreLine(design.pad, each, ruler)
            sections[-1].lines.append(line)
            brief = line if each.round is None else ScoreLine(design.pad, each, ruler, True)
            sections[-1].brief_lines.append(brief)
    return sections


def _narrowest(section: _Section, is_beside: bool) -> float:
    return max([_NARROWEST[is_beside], *(line.narrowest(is_beside) for line in section.lines)])


def _grids(section: _Section, width: float, box_height: float) -> Iterator[_Grid]:
    heading, count = section.heading, len(section.lines)
    heading_height = heading.height(width - 1) + 0.6 if heading else 0
    if not count:
        yield _Grid(heading, heading_height, [], 1, True, [])
    for is_beside in (True, False):
        narrowest = _narrowest(section, is_beside)
        most = int((width + _GAP + 1e-6) // (narrowest + _GAP))
        for columns in range(1, min(most, count, _MOST_COLUMNS) + 1):
            rows = math.ceil(count / columns)
            if math.ceil(count / rows) < columns:  # fewer columns would be no taller
                continue
            slots = (
                _down_columns(section, rows, columns)
                if is_beside
                else _along_rows(section, columns)
            )
            # Widths are rounded down, so that rows are measured at only a few.
            steps = math.log(max((width + _GAP) / columns - _GAP, narrowest) / narrowest, _STEP)
            measured_at, heights = narrowest * _STEP ** int(steps), [0.0] * rows
            for line, first, _ in slots:
                height = line.height(measured_at, box_height, is_beside)
                heights[first // columns] = max(heights[first // columns], height)
            yield _Grid(heading, heading_height, slots, columns, is_beside, heights)


def _down_columns(section: _Section, rows: int, columns: int) -> list[_Slot]:
    """A list is read downward. The total goes to the foot of the last column."""
    slots: list[_Slot] = []
    for index, line in enumerate(section.lines):
        column, row = divmod(index, rows)
        first = last = row * columns + column
        if line.is_total and line is section.lines[-1]:
            last = rows * columns - 1
            first = max(first, last - columns)
        goes_on = row and slots[-1].line.line.cells[0].key == line.line.cells[0].key
        is_alike = goes_on and len(slots[-1].line.line.cells) == len(line.line.cells)
        slots.append(_Slot(section.brief_lines[index] if is_alike else line, first, last))
    return slots


def _along_rows(section: _Section, columns: int) -> list[_Slot]:
    """Tiles are read across. The total takes the rest of the last row."""
    slots = [_Slot(line, index, index) for index, line in enumerate(section.lines)]
    if slots[-1].line.is_total:
        slots[-1] = slots[-1]._replace(last=math.ceil(len(slots) / columns) * columns - 1)
    return slots
