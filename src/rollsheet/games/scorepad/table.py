"""A pad's table: the rows' words on the left, and a column of boxes for each player."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rollsheet.drawing import parts, shapes
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.drawing.large_print import LINE
from rollsheet.drawing.shapes import BOLD_LINE, LEFT_OUT, OUTLINE, Paint, Rect, Shape, Text, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.formula.bounds import Bounds, bounds_of
from rollsheet.games.scorepad.pad import MOST_IN_A_BOX, Heading, Line, Pad
from rollsheet.games.scorepad.plan import GAP, PADDING, WORDS_INSET, Plan, Slot, Table, columns_of

_CORNER = 1.6
_APART = 0.45  # above and below boxes of one kind
_WORDS_HEIGHT = 12.0  # the most that a label and its hint take, however high their row
_SMALL_TYPE = 9  # in points. Where the widest number would need less, the reader sizes each
_DIGIT, _MINUS = 0.556, 0.333  # in ems of the fields' font


def line_under(box: Box, paint: Paint = Paint.FAINT) -> Shape:
    return shapes.Line(((box.x, box.bottom), (box.right, box.bottom)), paint)


class TablePainter:
    def __init__(self, sheet: Sheet, plan: Plan, players: int, name_label: str) -> None:
        self._sheet, self._plan, self._players, self._name_label = sheet, plan, players, name_label
        self._ems = _widest_numbers(plan.pad)

    def add(self, table: Table) -> None:
        sheet = self._sheet
        sheet.draw(parts.panel(table.panel))
        for has_boxes, run in groupby(table.slots, key=_has_boxes):
            if has_boxes:
                sheet.draw(*self._strips(list(run)))
        with sheet.tagging("Table"):
            with sheet.tagging("THead"), sheet.tagging("TR"):
                left, boxes = self._columns(table.head.cut_bottom(_APART)[1])
                if self._plan.names:
                    self._add_numbers(boxes)
                else:
                    self._add_names(left, boxes, tag="TH")
            with sheet.tagging("TBody"):
                for slot in table.slots:
                    with sheet.tagging("TR"):
                        if isinstance(slot.row, Heading):
                            self._add_heading(slot.row, slot.box)
                        else:
                            self._add_line(slot, slot.row)

    def add_names_panel(self, panel: Box) -> None:
        self._sheet.draw(parts.panel(panel))
        inner, large = panel.inset(PADDING, PADDING / 2), self._sheet.large
        width = large.width(self._name_label, "bold") + 2 * WORDS_INSET if large else 16
        left, boxes = columns_of(inner, min(width, inner.width / 3), self._players)
        self._add_names(left, boxes, tag="P")

    def _columns(self, row: Box) -> tuple[Box, list[Box]]:
        return columns_of(row, self._plan.words_width, self._players)

    def _strips(self, run: Sequence[Slot]) -> Iterator[Shape]:
        """Boxes that follow each other share an outline, which leaves the most room to write."""
        whole = run[0].box.joined(run[-1].box).inset(0, _APART)
        for strip in self._columns(whole)[1]:
            yield Rect(strip, _CORNER, Paint.PAPER, Paint.INK)
        for slot in run[:-1]:
            left, boxes = self._columns(slot.box)
            yield line_under(left, Paint.SOFT_ACCENT)
            yield from (line_under(box.inset(OUTLINE + 0.1, 0)) for box in boxes)

    def _add_names(self, left: Box, boxes: Sequence[Box], tag: shapes.Tag) -> None:
        sheet = self._sheet
        tab_height = LINE if sheet.large else min(left.height * 0.38, 4.6)
        room = left.cut_top(tab_height)[1]
        sheet.draw(tagged(tag, Text(room, self._name_label, 8, Paint.MUTED, "bold", "right")))
        for player, box in enumerate(boxes, 1):
            tab, blank = box.cut_top(tab_height)
            sheet.draw(Rect(box, _CORNER, Paint.ACCENT_AREA, Paint.ACCENT_AREA))
            sheet.draw(Rect(blank.inset(OUTLINE * 1.5), _CORNER - 0.3, Paint.PAPER))
            tooltip = sheet.language.say("Name of player {number}", number=player)
            name = Field(f"player{player}", blank.inset(0.6), tooltip, 10, Role.PLAYER_NAME)
            with sheet.tagging(tag):
                sheet.draw(_number(tab, player))
                sheet.add_field(name._replace(shrinks=not sheet.large))

    def _add_numbers(self, boxes: Sequence[Box]) -> None:
        self._sheet.draw(tagged("TH"))
        for player, box in enumerate(boxes, 1):
            tab = Rect(box, _CORNER, Paint.ACCENT_AREA, Paint.ACCENT_AREA)
            self._sheet.draw(tab, tagged("TH", _number(box, player)))

    def _add_heading(self, heading: Heading, box: Box) -> None:
        large, room = self._sheet.large, box.inset(WORDS_INSET, 0)
        room = room.cut_bottom(min(room.height, 7.5))[0]
        width = large.width(heading.label, "title") if large else len(heading.label) * 2.5
        left, right = room.cut_left(min(width, room.width * 0.6), gap=2)
        texts = [
            Text(left if heading.hint else room, heading.label, 10.5, Paint.ACCENT, "title"),
            Text(right, heading.hint, 7, Paint.MUTED, align="right", if_small=LEFT_OUT),
        ]
        empty_cells = [tagged("TD")] * self._players
        self._sheet.draw(tagged("TH", *texts), *empty_cells)

    def _add_line(self, slot: Slot, line: Line) -> None:
        sheet, is_total = self._sheet, line is self._plan.pad.total
        left, boxes = self._columns(slot.box)
        if line.formula is not None:
            paint = Paint.ACCENT_AREA if is_total else Paint.DEEP_TINT
            band = slot.box.inset(0, _APART)
            sheet.draw(Rect(band._replace(width=band.width + GAP / 2), _CORNER + 0.4, paint, paint))
        elif not line.label:  # for players to write their own
            sheet.draw(line_under(left.cut_top(left.height * (1 - slot.hint_share) * 0.8)[0]))
        sheet.draw(tagged("TH", *self._words(left, slot, line)))
        for player, whole in enumerate(boxes, 1):
            box = whole.inset(0, _APART)
            with sheet.tagging("TD"):
                if line.formula is not None:
                    box = box.inset(0, min(0.5, box.height / 24))
                    sheet.draw(Rect(box, _CORNER, Paint.PAPER, Paint.ACCENT, BOLD_LINE))
                sheet.add_field(self._field(line, player, box.inset(OUTLINE, 0.1)))

    def _words(self, room: Box, slot: Slot, line: Line) -> list[Text]:
        is_total = line is self._plan.pad.total
        if not self._sheet.large:
            room = room.inset(0, min(0.7, room.height / 12))
            is_short = len(line.label + line.hint) < 70
            room = room.centered(room.width, min(room.height, 8 if is_short else _WORDS_HEIGHT))
        below, above = room.cut_bottom(room.height * slot.hint_share)
        label = Text(above, line.label, 9.5, face="bold")
        hint = Text(below, line.hint, 7, Paint.MUTED, from_top=True, if_small=LEFT_OUT)
        if is_total:
            label = label._replace(size=13, paint=Paint.ON_ACCENT, face="title")
            hint = hint._replace(paint=Paint.ON_ACCENT)
        elif line.formula is not None:
            hint = hint._replace(paint=Paint.INK)
        return [label, hint]

    def _field(self, line: Line, player: int, box: Box) -> Field:
        language, is_total = self._sheet.language, line is self._plan.pad.total
        # Translators: screen readers say this of a box on a score pad.
        tooltip = language.say(
            "{row}, player {number}.", row=words.name_of(line, language), number=player
        )
        if line.hint:
            tooltip += f" {line.hint}." if line.hint[-1].isalnum() else f" {line.hint}"
        if line.values or (line.least, line.most) != (-MOST_IN_A_BOX, MOST_IN_A_BOX):
            tooltip += f" {words.rule_of(line, language)}"
        # A reader cuts off what is too wide, and half a number reads as a wrong one.
        fitting = (box.width - 1.2) / self._ems[line.place] * POINTS_PER_MM
        size = min(parts.digit_size(box), max(fitting, _SMALL_TYPE), 18 if is_total else 14)
        role = Role.SPACE if line.formula is None else Role.RESULT
        shrinks = fitting < _SMALL_TYPE and not self._sheet.large
        return Field(line.field(player), box, tooltip, size, role, shrinks=shrinks)


def _number(box: Box, player: int) -> Text:
    return Text(box, str(player), 8.5, Paint.ON_ACCENT, "bold", "center")


def _has_boxes(slot: Slot) -> bool:
    return isinstance(slot.row, Line) and slot.row.formula is None


def _widest_numbers(pad: Pad) -> list[float]:
    """Measure each line's widest number in ems. All boxes get the same, to look alike."""
    bounds: list[Bounds] = []
    for line in pad.lines:
        if line.formula is None:
            bounds.append(Bounds(min(line.least, 0), max(line.most, 0)))  # a blank is 0
        else:
            bounds.append(bounds_of(line.formula, bounds))
    widths = [max(_width_in_ems(least), _width_in_ems(most)) for least, most in bounds]
    of_boxes = max(widths[line.place] for line in pad.lines if line.formula is None)
    return [of_boxes if line.formula is None else widths[line.place] for line in pad.lines]


def _width_in_ems(number: int) -> float:
    digits = _DIGIT * len(str(abs(number)))
    return digits + _MINUS if number < 0 else digits
