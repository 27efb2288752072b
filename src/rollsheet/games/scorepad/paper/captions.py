"""What says which part is which: labels over the boxes, or else a key that lists them in order."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import HAIRLINE, LEFT_OUT, Group, Paint, Rect, Shape, Text
from rollsheet.games.scorepad.paper.ruler import Ruler
from rollsheet.games.scorepad.paper.setting import Setting
from rollsheet.games.scorepad.paper.spread import (
    CAPTION_INSET,
    CAPTION_SIZE,
    SMALLEST_CAPTION,
    Spread,
)
from rollsheet.pads.pad import Cell

HINT_SIZE = 7

_AROUND = 0.5  # above and below a caption, together
_BETWEEN_PARTS, _BETWEEN_TIERS, _BETWEEN_HINTS = " | ", "  /  ", "  ·  "


class Captions(NamedTuple):
    """Holds the labels of some parts, which stand as the parts themselves do."""

    cells: Sequence[Cell]
    spread: Spread
    size: float
    heights: list[float]  # of the tiers

    @property
    def height(self) -> float:
        return math.fsum(self.heights)

    def shapes(self, room: Box, ink: Paint | None = None) -> Iterator[Shape]:
        """Draw the labels at the foot of the room. On a band, they need an `ink` that suits it."""
        boxes = self.spread.boxes(room.cut_bottom(self.height)[0], self.heights)
        for cell in self.cells:
            box, paint = boxes[cell.part], Paint.INK if cell.is_box else Paint.ACCENT
            if cell.label:
                inner = box.inset(CAPTION_INSET, 0)
                text = Text(inner, cell.label, self.size, ink or paint, "bold", "center")
                yield from in_color(cell.color, box.inset(0.15), text)
            elif cell.color:
                yield from in_color(cell.color, box.inset(0.15))


def plan_captions(cells: Sequence[Cell], spread: Spread, width: float, ruler: Ruler) -> Captions:
    boxes = spread.boxes(Box(0, 0, width, 1))
    widths = {part: box.width - 2 * CAPTION_INSET for part, box in boxes.items()}
    labels = [(cell.label, widths[cell.part]) for cell in cells]
    size = ruler.common_size(labels, SMALLEST_CAPTION, CAPTION_SIZE)

    def height_of(cell: Cell) -> float:
        if not cell.label:
            return 2 if cell.color else 0
        return ruler.height(cell.label, widths[cell.part], size) + _AROUND

    heights = [
        max((height_of(cell) for cell in cells if cell.part in tier), default=0)
        for tier in spread.tiers
    ]
    return Captions(cells, spread, size, heights)


class Key(NamedTuple):
    """Holds words that are printed once for all players, across a whole table."""

    order: str  # the parts' labels, if there is no room for them over the boxes
    hints: str
    order_height: float
    hints_height: float  # 0 where large print has no room

    @property
    def height(self) -> float:
        return self.order_height + self.hints_height

    def texts(self, room: Box) -> list[Text]:
        above, below = room.cut_top(self.order_height)
        below = below._replace(height=self.hints_height)
        return [
            Text(above, self.order, HINT_SIZE, Paint.INK, "bold"),
            Text(below, self.hints, HINT_SIZE, Paint.MUTED, if_small=LEFT_OUT),
        ]


def plan_key(order: str, hints: str, width: float, ruler: Ruler, has_hints: bool) -> Key:
    of_order = ruler.height(order, width, HINT_SIZE)
    of_hints = ruler.height(hints, width, HINT_SIZE, "regular") if has_hints else 0
    return Key(order, hints, of_order, of_hints + _AROUND if of_hints else 0)


def order_of(cells: Sequence[Cell], spread: Spread) -> str:
    """List the labels as their parts stand, tier by tier."""
    if not any(cell.label for cell in cells):
        return ""
    tiers = [[cell.label or "–" for cell in cells if cell.part in tier] for tier in spread.tiers]
    return _BETWEEN_TIERS.join(_BETWEEN_PARTS.join(labels) for labels in tiers if labels)


def for_each_player(order: str, setting: Setting) -> str:
    if not order:
        return ""
    say = setting.frame.style.language.say
    if setting.team_size > 1:
        # Translators: on a score pad. {parts} names a team's boxes in order, as in "Bid | Won".
        return say("For each team: {parts}", parts=order)
    # Translators: on a score pad. {parts} names a player's boxes in order, as in "Bid | Won".
    return say("For each player: {parts}", parts=order)


def hints_of(cells: Iterable[Cell]) -> str:
    hints = [": ".join(filter(None, [cell.label, cell.hint])) for cell in cells if cell.hint]
    return _BETWEEN_HINTS.join(dict.fromkeys(hints))


def in_color(color: str, plate: Box, *texts: Text) -> list[Shape]:
    """Put the words on a plate of the color, if there is one. They turn black or white to suit."""
    if not color:
        return list(texts)
    area = Rect(plate, min(1.4, plate.height / 3), Paint.SWATCH, Paint.ACCENT, HAIRLINE)
    on_it = [text._replace(paint=Paint.ON_SWATCH) for text in texts]
    return [Group((area, *on_it), accent=color)]
