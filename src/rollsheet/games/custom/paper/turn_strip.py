"""The count of turns: its box, and circles to cross off where the number of turns is fixed."""

import math
from typing import NamedTuple

from rollsheet.dice.cup import TURNS
from rollsheet.drawing import parts
from rollsheet.drawing.fields import Role
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, figure
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.custom import explain
from rollsheet.games.custom.paper.ruler import LABEL, Ruler, Type

_MOST_CIRCLES = 60
_NUMBER = Type(6, "bold", Paint.ACCENT)
_GAP = 1.5
_BETWEEN_CIRCLES = 0.5


class _Places(NamedTuple):
    label: Box
    field: Box
    circles: Box
    per_line: int


class TurnStrip(NamedTuple):
    label: str
    last: int | None  # the turn after which the game ends
    ruler: Ruler

    @property
    def narrowest(self) -> float:
        return self.ruler.narrowest(self.label, LABEL) + _GAP + self._box_width

    def height(self, width: float, box_height: float) -> float:
        places = self._places(Box(0, 0, width, 0), box_height)
        return max(places.label.bottom, places.circles.bottom)

    def add_to(self, sheet: Sheet, box: Box, box_height: float) -> None:
        label, count, circles, per_line = self._places(box, box_height)
        with sheet.tagging("P"):
            sheet.draw(self.ruler.text(label, self.label, LABEL))
            parts.add_box(sheet, count, TURNS, self.label, Role.MARK, 3)
        shapes: list[Shape] = []
        for turn in range(self._circles):
            line, column = divmod(turn, per_line)
            step = min(circles.width / per_line, self._pitch * 2)
            place = Box(
                circles.x + column * step, circles.y + line * self._pitch, step, self._pitch
            )
            side = self._pitch - _BETWEEN_CIRCLES
            circle = place.centered(side, side)
            shapes.append(Rect(circle, side / 2, Paint.PAPER, Paint.ACCENT, HAIRLINE))
            shapes.append(self.ruler.text(circle, str(turn + 1), _NUMBER, "center"))
        if shapes:
            sheet.draw(figure(sheet.language.say(explain.LAST_TURN, count=self._circles), *shapes))

    @property
    def _circles(self) -> int:
        return self.last if self.last and self.last <= _MOST_CIRCLES else 0

    @property
    def _pitch(self) -> float:
        return max(self.ruler.line(_NUMBER) * 1.2, 4) + _BETWEEN_CIRCLES

    @property
    def _box_width(self) -> float:
        return max(self.ruler.width("000", LABEL) + 2, 10)

    def _places(self, box: Box, box_height: float) -> _Places:
        """The circles go between the label and the box, or else under both."""
        label_width = min(self.ruler.width(self.label, LABEL), box.width - _GAP - self._box_width)
        head = max(self.ruler.height(self.label, LABEL, label_width), box_height)
        between = box.width - label_width - self._box_width - 2 * _GAP
        lines, per_line = self._lines(between)
        if self._circles and between >= self._pitch and lines * self._pitch <= head + self._pitch:
            head = max(head, lines * self._pitch)
            x, y = box.x + label_width + _GAP, box.y + (head - lines * self._pitch) / 2
            circles = Box(x, y, between, lines * self._pitch)
        else:
            lines, per_line = self._lines(box.width)
            circles = Box(
                box.x, box.y + head + (0.6 if lines else 0), box.width, lines * self._pitch
            )
        count = box._replace(height=head).cut_right(self._box_width)[0]
        label = Box(box.x, box.y, label_width, head)
        return _Places(label, count.centered(count.width, box_height), circles, per_line)

    def _lines(self, width: float) -> tuple[int, int]:
        """Give the number of lines, and the circles in each."""
        lines = math.ceil(self._circles / max(width // self._pitch, 1))
        return lines, math.ceil(self._circles / max(lines, 1))
