"""One scoring row: its label and hint, with its boxes beside them or under them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rollsheet.drawing import large_print, parts
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, OUTLINE, Paint, Rect, Shape, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.custom.explain import as_sentence
from rollsheet.games.custom.paper.colors import Colors
from rollsheet.games.custom.paper.marks import badge, in_color
from rollsheet.games.custom.paper.ruler import HINT, LABEL, TITLE, Ruler, Type
from rollsheet.pads import words as pad_words
from rollsheet.pads.entries import written
from rollsheet.pads.numbers import likely_entry, widest_entries
from rollsheet.pads.pad import Cell, Line, Pad

_ROW_HINT = HINT._replace(points=6.5)
_PART = Type(6.5, "bold")
_ENTRY = Type(9, "bold")  # the smallest type for a number, unless the reader sizes it
_INSET = 0.9  # between a row's plate and what is on it
_GAP = 1.2
_BOX_WIDTH, _PART_WIDTH, _TOTAL_WIDTH = 12.0, 9.0, 15.0


class Caption(NamedTuple):
    """A label, with its color's badge before it and its hint under it."""

    label: str
    hint: str
    color: str
    ruler: Ruler
    label_type: Type = LABEL
    hint_type: Type = _ROW_HINT
    is_centered: bool = False

    @property
    def narrowest(self) -> float:
        label = self.ruler.narrowest(self.label, self.label_type) + self._indent
        return max(label, self.ruler.narrowest(self.hint, self.hint_type))

    def height(self, width: float) -> float:
        return self._label_height(width) + self.ruler.height(self.hint, self.hint_type, width)

    def shapes(self, box: Box, colors: Colors) -> Iterator[Shape]:
        if self.is_centered:
            label_width = self.ruler.width(self.label, self.label_type) + self._indent
            widest = max(label_width, self.ruler.width(self.hint, self.hint_type))
            box = box.centered(min(widest, box.width), box.height)
        label, hint = box.centered(box.width, self.height(box.width)).cut_top(
            self._label_height(box.width)
        )
        beside, label = label.cut_left(self._indent)
        if self.color:
            side = self._indent - 0.9
            place = beside.cut_left(side)[0].centered(side, side)
            yield badge(self.color, colors.mark_of(self.color), place)
        yield self.ruler.text(label, self.label, self.label_type)
        yield self.ruler.text(hint, self.hint, self.hint_type)

    @property
    def _indent(self) -> float:
        return self.ruler.line(self.label_type) + 0.9 if self.color else 0

    def _label_height(self, width: float) -> float:
        height = self.ruler.height(self.label, self.label_type, width - self._indent)
        return max(height, self._indent - 0.7)


class ScoreLine:
    """`is_brief` leaves out what the same row's round just above it has said."""

    def __init__(self, pad: Pad, line: Line, ruler: Ruler, is_brief: bool = False) -> None:
        self._pad, self.line, self._ruler = pad, line, ruler
        self.is_total = pad.total in line.cells and line.round is None
        label = line.label or pad_words.name_of_line(line, ruler.language)
        self._caption = Caption(label, "" if is_brief else line.hint, line.color, ruler)
        self._parts = [
            Caption(cell.label, cell.hint, cell.color, ruler, _PART, is_centered=True)
            for cell in line.cells
        ]
        if self.is_total:
            self._caption = _on_accent(self._caption._replace(label_type=TITLE))
            self._parts = [_on_accent(part) for part in self._parts]
        self._box_width = max(map(self._width_for, line.cells, self._parts), default=0)
        self._boxes_width = len(line.cells) * (self._box_width + _INSET) - _INSET
        if is_brief:
            self._parts = []
        self._words_width = self._caption.narrowest
        self.height = lru_cache(maxsize=None)(self._height)

    def narrowest(self, is_beside: bool) -> float:
        widths = (self._words_width + _INSET, self._boxes_width)
        return (math.fsum(widths) + _GAP if is_beside else max(widths)) + 2 * _INSET

    def add_to(
        self, sheet: Sheet, box: Box, box_height: float, is_beside: bool, colors: Colors
    ) -> None:
        color, inner = self.line.color, box.inset(_INSET)
        if is_beside:
            boxes, words = inner.cut_right(self._boxes_width, _GAP)
            above = self._parts_height(boxes.width)
            box_height = max(box_height, min(boxes.height - above, self._box_width * 0.85))
            boxes = boxes.centered(boxes.width, above + box_height)
        else:
            above = self._parts_height(inner.width)
            boxes, words = inner.cut_bottom(above + box_height, 0.4)
            words = words.cut_top(self._caption.height(words.width - _INSET))[0]
        plate = Paint.ACCENT_AREA if self.is_total else Paint.WASH if color else Paint.TINT
        edge = Paint.ACCENT_AREA if self.is_total else Paint.SOFT_ACCENT
        weight = BOLD_LINE if self.is_total else HAIRLINE
        with sheet.tagging("TR"):
            sheet.draw(in_color(color, Rect(box, 2.2, plate, edge, weight)))
            sheet.draw(tagged("TH", *self._caption.shapes(words.cut_left(_INSET)[1], colors)))
            with sheet.tagging("TD"):
                places = boxes.columns(len(self.line.cells), _INSET)
                for index, (cell, place) in enumerate(zip(self.line.cells, places, strict=True)):
                    caption, blank = place.cut_top(above)
                    if above:
                        sheet.draw(*self._parts[index].shapes(caption, colors))
                    self._add_cell(sheet, cell, blank)

    def _height(self, width: float, box_height: float, is_beside: bool) -> float:
        inner = width - 2 * _INSET
        if is_beside:
            words = self._caption.height(inner - self._boxes_width - _GAP - _INSET)
            return max(words, self._parts_height(self._boxes_width) + box_height) + 2 * _INSET
        words = self._caption.height(inner - _INSET) + 0.4
        return words + self._parts_height(inner) + box_height + 2 * _INSET

    def _parts_height(self, width: float) -> float:
        each = (width + _INSET) / len(self.line.cells) - _INSET
        return max((part.height(each) for part in self._parts), default=0)

    def _width_for(self, cell: Cell, caption: Caption) -> float:
        usual = _TOTAL_WIDTH if self.is_total else _BOX_WIDTH
        number = likely_entry(self._pad, cell) * self._ruler.em(_ENTRY) + 1.8
        return max(_PART_WIDTH if self.line.has_parts else usual, number, caption.narrowest)

    def _add_cell(self, sheet: Sheet, cell: Cell, box: Box) -> None:
        pad, ruler = self._pad, self._ruler
        if cell.printed is not None:
            number = written(cell.printed, cell.decimals, pad_words.decimal_point(ruler.language))
            paint = Paint.ON_ACCENT if self.is_total else Paint.INK
            sheet.draw(ruler.text(box, number, _ENTRY._replace(paint=paint), "center"))
            return
        stroke = Paint.INK if cell.is_box else Paint.ACCENT
        shapes = [Rect(box, 1.5, Paint.PAPER, stroke)]
        if cell.is_tick:
            side = min(box.size) * 0.6
            shapes.append(Rect(box.centered(side, side), 0.6, None, Paint.INK))
        sheet.draw(in_color(cell.color or self.line.color, *shapes))
        # A reader cuts off what is too wide, and half a number reads as a wrong one.
        fitting = (box.width - 1.7) / widest_entries(pad)[cell.place] * POINTS_PER_MM
        least = large_print.SIZE / ruler.scale if ruler.is_large else _ENTRY.points
        shrinks = fitting < least
        if shrinks:  # whatever else shows the number goes by this size
            fitting = (box.width - 1.7) / likely_entry(pad, cell) * POINTS_PER_MM
        size = min(parts.digit_size(box), fitting, 18 if cell is pad.total else 14)
        role, tooltip = Role.SPACE if cell.is_box else Role.RESULT, self._tooltip(cell)
        place = box.inset(OUTLINE, parts.SEAM)
        sheet.add_field(Field(cell.field(1), place, tooltip, size, role, shrinks=shrinks))

    def _tooltip(self, cell: Cell) -> str:
        language = self._ruler.language
        name = pad_words.name_of(self._pad, cell, language)
        notes = [hint for hint in (self.line.hint, cell.hint) if hint]
        if cell.is_box:
            notes.append(pad_words.rule_of(cell, language))
        return " ".join(map(as_sentence, [name, *notes])) if notes else name


def _on_accent(caption: Caption) -> Caption:
    return caption._replace(
        label_type=caption.label_type._replace(paint=Paint.ON_ACCENT),
        hint_type=caption.hint_type._replace(paint=Paint.ON_ACCENT),
    )
