"""A side as a print shop takes it: on larger paper, with bleed, and marks that show the cuts."""

from collections.abc import Iterator

from rollsheet.document.sides import Marks, Side
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.paper import BLEED_MM
from rollsheet.drawing.shapes import Group, Line, Paint

_BORDER = 10.0  # round the trim size
_NEAR, _FAR = BLEED_MM + 0.7, _BORDER - 1  # a mark's ends, from the trim


def with_crop_marks(side: Side, is_folded: bool = False) -> Side:
    trim = Box(_BORDER, _BORDER, *side.size)
    marks = [each._replace(shapes=(Group(each.shapes, trim[:2]),)) for each in side.marks]
    return side._replace(
        size=trim.inset(-_BORDER).size,
        placements=[each._replace(box=each.box.moved(*trim[:2])) for each in side.placements],
        marks=[*marks, Marks(tuple(_lines(trim, is_folded)))],
        trim=trim,
    )


def _lines(trim: Box, is_folded: bool) -> Iterator[Line]:
    for y, down in (trim.y, -1), (trim.bottom, 1):
        near, far = y + down * _NEAR, y + down * _FAR
        for x, right in (trim.x, -1), (trim.right, 1):
            yield Line(((x, near), (x, far)), Paint.INK)
            yield Line(((x + right * _NEAR, y), (x + right * _FAR, y)), Paint.INK)
        if is_folded:
            yield Line(((trim.center[0], near), (trim.center[0], far)), Paint.INK, dashed=True)
