"""A table with the lines' words on the left, and a column of boxes for each player."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE
from rollsheet.drawing.shapes import LEFT_OUT, Paint, Shape, Text, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.scorepad.paper.boxes import APART, add_cells, band, line_under, outlines
from rollsheet.games.scorepad.paper.captions import HINT_SIZE, in_color
from rollsheet.games.scorepad.paper.down_columns import LABEL_SIZE, TOTAL_SIZE
from rollsheet.games.scorepad.paper.down_plan import DownPlan, Slot, Subhead, Table
from rollsheet.games.scorepad.paper.names import NUMBER_TAB, NamePlates
from rollsheet.games.scorepad.paper.setting import WORDS_INSET, has_band, has_boxes
from rollsheet.games.scorepad.paper.spread import Spot, own_cells, shared_cells
from rollsheet.pads.pad import Heading, Line

_WORDS_HEIGHT = 12.0  # the most that a label and its hint take, however high their row

# One line's spots: first those that are shared, and then each player's.
_Spots = list[list[Spot]]


def add_tables(sheet: Sheet, plan: DownPlan) -> None:
    names = NamePlates(sheet, plan.setting.team_size)
    painter = _Painter(sheet, plan, names)
    for table in plan.tables:
        painter.add(table)
    names.add_echoes()


class _Painter:
    def __init__(self, sheet: Sheet, plan: DownPlan, names: NamePlates) -> None:
        self._sheet, self._plan, self._pad = sheet, plan, plan.setting.pad
        self._setting, self._columns = plan.setting, plan.columns
        self._names = names
        self._has_shared = any(cell.is_shared for line in self._pad.lines for cell in line.cells)

    def add(self, table: Table) -> None:
        sheet = self._sheet
        sheet.draw(parts.panel(table.panel))
        spots: dict[Line, _Spots] = {}
        for _, run in groupby(table.slots, key=self._is_in_a_strip):
            spots |= self._draw_run(list(run))
        with sheet.tagging("Table"):
            with sheet.tagging("THead"), sheet.tagging("TR"):
                self._add_names(table.head.cut_bottom(APART)[1])
            with sheet.tagging("TBody"):
                for slot in table.slots:
                    if isinstance(slot.row, Heading):
                        self._add_across_the_table(*self._heading(slot.row, slot.box))
                    elif isinstance(slot.row, Subhead):
                        self._add_subhead(slot.row, slot.box)
                    else:
                        self._add_line(slot, slot.row, spots[slot.row])

    def _is_in_a_strip(self, slot: Slot) -> bool:
        """Lines of boxes that follow each other touch, and so get one outline."""
        return isinstance(slot.row, Line) and not has_band(slot.row, self._pad)

    def _draw_run(self, run: Sequence[Slot]) -> dict[Line, _Spots]:
        """Draw what lies behind the words and fields of some slots, and return their spots."""
        sheet, spots = self._sheet, {}
        for slot in run:
            line, box = slot.row, slot.box
            if not isinstance(line, Line):
                continue
            if not self._is_in_a_strip(slot):
                box = box.inset(0, APART)
                sheet.draw(band(box._replace(width=box.width + 0.5), self._pad.total in line.cells))
                box = box.inset(0, min(0.5, box.height / 24))
            elif len(self._plan.own[line.source].tiers) > 1:
                box = box.inset(0, APART)
            else:
                box = box.cut_top(APART if slot is run[0] else 0)[1]
                box = box.cut_bottom(APART if slot is run[-1] else 0)[1]
            if self._is_in_a_strip(slot) and slot is not run[-1] and not line.color:
                sheet.draw(line_under(self._columns.of(slot.box)[0], Paint.SOFT_ACCENT))
            spots[line] = self._spots(line, box)
        for column in zip(*spots.values(), strict=True):
            sheet.draw(*outlines([spot for in_line in column for spot in in_line]))
        return spots

    def _spots(self, line: Line, row: Box) -> _Spots:
        _, for_all, columns = self._columns.of(row)
        if not line.has_parts:  # if this row is shared, its one box spans the players' columns
            for_all = columns[0].joined(columns[-1])
        own, shared = self._plan.own[line.source], self._plan.shared[line.source]
        players = [own.spots(own_cells(line.cells), column) for column in columns]
        return [shared.spots(shared_cells(line.cells), for_all), *players]

    def _add_names(self, head: Box) -> None:
        sheet, (left, shared, boxes) = self._sheet, self._columns.of(head)
        tab_height = LINE if sheet.large else min(left.height * 0.38, 4.6)
        if self._plan.is_compact:
            tab_height = 0
        if shared.width:
            left = left.joined(shared.inset(0.5, 0))
        room, label = left.cut_top(tab_height)[1], self._plan.setting.name_label
        sheet.draw(tagged("TH", Text(room, label, 8, Paint.MUTED, "bold", "right")))
        if self._has_shared:
            sheet.draw(tagged("TH"))
        for player, box in enumerate(boxes, 1):
            tab, blank = box.cut_top(tab_height) if tab_height else box.cut_left(NUMBER_TAB)
            self._names.add(player, tab, blank)

    def _add_across_the_table(self, *words: Shape) -> None:
        empty_cells = [tagged("TD")] * (self._columns.players + int(self._has_shared))
        self._sheet.draw(tagged("TR", tagged("TH", *words), *empty_cells))

    def _heading(self, heading: Heading, box: Box) -> list[Shape]:
        large, room = self._sheet.large, box.inset(WORDS_INSET, 0)
        room = room.cut_bottom(min(room.height, 7.5))[0]
        width = large.width(heading.label, "title") if large else len(heading.label) * 2.5
        left, right = room.cut_left(min(width, room.width * 0.6), gap=2)
        return in_color(
            heading.color,
            room.inset(-WORDS_INSET, 0.3),
            Text(left if heading.hint else room, heading.label, 10.5, Paint.ACCENT, "title"),
            Text(right, heading.hint, HINT_SIZE, Paint.MUTED, align="right", if_small=LEFT_OUT),
        )

    def _add_subhead(self, subhead: Subhead, box: Box) -> None:
        for_key, row = box.cut_top(subhead.key.height)
        if subhead.key.order or subhead.key.hints:
            self._add_across_the_table(*subhead.key.texts(for_key.inset(WORDS_INSET, 0)))
        if not subhead.own.height and not subhead.shared.height:
            return
        _, shared, columns = self._columns.of(row.moved(0, APART / 2))
        heads = [tagged("TH", *subhead.own.shapes(column)) for column in columns]
        if self._has_shared:
            heads.insert(0, tagged("TH", *subhead.shared.shapes(shared)))
        self._sheet.draw(tagged("TR", tagged("TH"), *heads))

    def _add_line(self, slot: Slot, line: Line, spots: _Spots) -> None:
        sheet, (shared, *players) = self._sheet, spots
        with sheet.tagging("TR"):
            sheet.draw(tagged("TH", *self._words(slot, line)))
            if self._has_shared:
                add_cells(sheet, self._setting, shared, None)
            for player, own in enumerate(players, 1):
                add_cells(sheet, self._setting, own, player)

    def _words(self, slot: Slot, line: Line) -> Iterator[Shape]:
        room = self._columns.of(slot.box)[0]
        plate = room.inset(-WORDS_INSET / 2, APART * (2 if has_band(line, self._pad) else 1))
        if has_boxes(line) and not line.label and not line.color:  # for players to write their own
            yield line_under(room.cut_top(room.height * (1 - slot.hint_share) * 0.8)[0])
        if not self._sheet.large:
            room = room.inset(0, min(0.7, room.height / 12))
            is_short = len(line.label + line.hint) < 70
            room = room.centered(room.width, min(room.height, 8 if is_short else _WORDS_HEIGHT))
        below, above = room.cut_bottom(room.height * slot.hint_share)
        if self._columns.labels:
            above, below = room.cut_left(self._columns.labels)
        label = Text(above, line.label, LABEL_SIZE, face="bold")
        hint = Text(below, line.hint, HINT_SIZE, Paint.MUTED, if_small=LEFT_OUT)
        hint = hint._replace(from_top=not self._columns.labels)
        if self._pad.total in line.cells:
            label = label._replace(size=TOTAL_SIZE, paint=Paint.ON_ACCENT, face="title")
            hint = hint._replace(paint=Paint.ON_ACCENT)
        elif not has_boxes(line):
            hint = hint._replace(paint=Paint.INK)
        yield from in_color(line.color, plate, label, hint)
