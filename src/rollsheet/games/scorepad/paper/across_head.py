"""The words along the top of a table that runs across: headings, labels, hints and captions."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Face
from rollsheet.games.scorepad.paper import captions
from rollsheet.games.scorepad.paper.captions import HINT_SIZE, Captions, Key
from rollsheet.games.scorepad.paper.setting import PADDING, WORDS_INSET, Setting
from rollsheet.games.scorepad.paper.spread import Spread, own_cells, shared_cells
from rollsheet.pads.pad import Cell, Heading, Line, Pad
from rollsheet.pads.words import name_of_line

# In points.
HEADING_SIZE, LABEL_SIZE, SMALLEST_LABEL = 10.5, 9, 6.5
SHARED_SIZE, NAME_SIZE, SMALL_HINT = 8, 7, 6

LABEL_INSET = 0.7

_AROUND_WORDS = 0.8  # above and below them, together
_LOWEST_LABELS = 5.2
_BETWEEN_HEADINGS = " · "

SharedRow = tuple[str, int]  # a label, and how many of a line's parts had it before


class Column(NamedTuple):
    """A line of the pad, which here stands upright."""

    line: Line
    left: float
    width: float
    margin: float  # on each side of its boxes
    spread: Spread

    def within(self, row: Box) -> Box:
        return row._replace(x=self.left, width=self.width)

    def boxes_within(self, row: Box) -> Box:
        return self.within(row).inset(self.margin, 0)


class Span(NamedTuple):
    """A heading stands over the lines that follow it."""

    heading: Heading
    columns: list[Column]


class Head(NamedTuple):
    """Holds a table's words, and the height that each kind of them takes."""

    key: Key
    spans: list[Span]
    label_size: float
    shared: dict[SharedRow, Cell]  # each row's first cell, which lends it its color
    # Neighbors that have one part of one name, such as the holes in golf, share their caption.
    captions: list[tuple[list[Column], Captions]]
    of_headings: float
    of_heading_hints: float
    of_labels: float
    of_hints: float
    of_name: float

    @property
    def of_captions(self) -> float:
        """Measure the row over the players. If there is one, the word "Name" goes there too."""
        height = max((each.height for _, each in self.captions), default=0)
        return max(height, self.of_name) if height or self.shared else 0

    @property
    def heights(self) -> list[float]:
        """List the heights of the rows at the very top, which come before any shared ones."""
        headings = self.of_headings + self.of_heading_hints
        return [self.key.height, headings, self.of_labels, self.of_hints]


def plan_heads(
    setting: Setting,
    tables: Sequence[list[Column]],
    names_width: float,
    has_captions: bool,
    has_hints: bool,
) -> list[Head]:
    """Plan the head over each table's columns. Their labels all get one size."""
    ruler = setting.spreader.ruler
    labels = [(each.line.label, each.width - 3 * LABEL_INSET) for each in chain(*tables)]
    size = ruler.common_size(labels, SMALLEST_LABEL, LABEL_SIZE)
    of_name = ruler.height(setting.name_label, names_width - 2 * WORDS_INSET, NAME_SIZE)
    return [_head(setting, each, size, of_name, has_captions, has_hints) for each in tables]


def _head(
    setting: Setting,
    columns: list[Column],
    size: float,
    of_name: float,
    has_captions: bool,
    has_hints: bool,
) -> Head:
    ruler = setting.spreader.ruler

    def highest(texts: Sequence[tuple[str, float]], size: float, face: Face) -> float:
        height = max((ruler.height(*text, size, face) for text in texts), default=0)
        return height + _AROUND_WORDS if height else 0

    spans = _spans(setting.pad, columns)
    over = [(span.heading, _width_of(span.columns) - 2 * LABEL_INSET) for span in spans]
    headings = [(heading.label, width) for heading, width in over]
    heading_hints = [(heading.hint, width) for heading, width in over if has_hints]
    labels = [(each.line.label, each.width - 2 * LABEL_INSET) for each in columns]
    hints = [(each.line.hint, each.width - 2 * LABEL_INSET) for each in columns if has_hints]
    return Head(
        key=_key(setting, columns, has_captions, has_hints),
        spans=spans,
        label_size=size,
        shared=_shared_rows(columns),
        captions=list(_captions(setting, columns, has_captions)),
        of_headings=highest(headings, HEADING_SIZE, "title"),
        of_heading_hints=highest(heading_hints, HINT_SIZE, "regular"),
        of_labels=max(highest(labels, size, "bold"), of_name, _LOWEST_LABELS),
        of_hints=highest(hints, SMALL_HINT, "regular"),
        of_name=of_name,
    )


def sections_of(pad: Pad) -> Iterator[tuple[Heading, list[Line]]]:
    """Yield each heading with the lines under it. Headings that follow each other become one."""
    runs = [list(run) for _, run in groupby(pad.printed, key=type)]
    for run, following in pairwise(runs):
        if headings := [row for row in run if isinstance(row, Heading)]:
            label = _BETWEEN_HEADINGS.join(each.label for each in headings if each.label)
            hint = _BETWEEN_HEADINGS.join(each.hint for each in headings if each.hint)
            lines = [row for row in following if isinstance(row, Line)]
            yield Heading(label, hint, headings[-1].color), lines


def shared_rows_of(line: Line) -> dict[SharedRow, Cell]:
    """Give a line's shared parts by their rows. Those with one label share a row, as pars do."""
    rows: dict[SharedRow, Cell] = {}
    for cell in shared_cells(line.cells) if line.has_parts else []:
        rows[cell.label, sum(label == cell.label for label, _ in rows)] = cell
    return rows


def _shared_rows(columns: Sequence[Column]) -> dict[SharedRow, Cell]:
    rows: dict[SharedRow, Cell] = {}
    for column in columns:
        for row, cell in shared_rows_of(column.line).items():
            rows.setdefault(row, cell)
    return rows


def _width_of(columns: Sequence[Column]) -> float:
    return math.fsum(column.width for column in columns)


def _spans(pad: Pad, columns: Sequence[Column]) -> list[Span]:
    by_line = {column.line: column for column in columns}
    return [
        Span(heading, [by_line[line] for line in lines if line in by_line])
        for heading, lines in sections_of(pad)
        if lines[0] in by_line
    ]


def _captions(
    setting: Setting, columns: Sequence[Column], has_captions: bool
) -> Iterator[tuple[list[Column], Captions]]:
    def caption_of(column: Column) -> object:
        own = own_cells(column.line.cells)
        is_shareable = len(own) == 1 and column.line.round is not None
        return (own[0].label, own[0].color) if is_shareable else column.line

    for _, group in groupby(columns, key=caption_of):
        run = list(group)
        own, spread = own_cells(run[0].line.cells), run[0].spread
        is_needed = own[0].label != run[0].line.label if len(own) == 1 else has_captions
        if is_needed:
            width = _width_of(run) - 2 * run[0].margin
            yield run, captions.plan_captions(own, spread, width, setting.spreader.ruler)


def _key(setting: Setting, columns: Sequence[Column], has_captions: bool, has_hints: bool) -> Key:
    pad, last = setting.pad, columns[-1].line
    order = "" if has_captions else _orders(setting, columns)
    hints = [captions.hints_of(cell for column in columns for cell in column.line.cells)]
    if last is pad.lines[-1]:  # a heading at the very end has no line to stand over
        for heading in pad.printed[pad.printed.index(last) + 1 :]:
            hints += [heading.label, heading.hint]
    width = setting.frame.body.width - 2 * (PADDING + WORDS_INSET)
    text = " ".join(filter(None, hints))
    return captions.plan_key(order, text, width, setting.spreader.ruler, has_hints)


def _orders(setting: Setting, columns: Sequence[Column]) -> str:
    """Say which part is which. If lines differ in that, name those that have each order."""
    language = setting.frame.style.language
    names: dict[str, list[str]] = {}
    for column in columns:
        own = own_cells(column.line.cells)
        if len(own) > 1 and (order := captions.order_of(own, column.spread)):
            names.setdefault(order, []).append(name_of_line(column.line, language))
    if len(names) == 1:
        return captions.for_each_player(next(iter(names)), setting)
    return "\n".join(f"{_first_to_last(lines)}: {order}" for order, lines in names.items())


def _first_to_last(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{names[0]} – {names[-1]}"
