"""Shapes as PDF drawing operators."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rollsheet.drawing import large_print
from rollsheet.drawing.contrast import Rgb
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Point
from rollsheet.drawing.shapes import Group, Line, Paint, Picture, Polygon, Rect, Shape, Tagged, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.text_fitting import fit_text
from rollsheet.drawing.theme import Palette
from rollsheet.pdf.objects import pdf_string
from rollsheet.pdf.resources import Resources

# How far from a corner the control points of a quarter circle lie, as a share of the radius.
_HANDLE = 0.4477
_PLATE_MARGIN = 1.0  # round a logo that would vanish on its background


class Painter:
    """Paths are formatted here, several times faster than by ReportLab."""

    def __init__(self, resources: Resources, fonts: Fonts, palette: Palette, sheet: Sheet) -> None:
        self._resources = resources
        self._fonts = sheet.style.fonts or fonts
        self._palette = palette
        self._scale = sheet.scale
        self._least_type = large_print.SIZE if sheet.large else 0

    def paint(self, shapes: Iterable[Shape], height: float) -> str:
        """On an area that is so high on the sheet, with its bottom left corner at the origin."""
        unit = self._scale * POINTS_PER_MM
        start = f"q {unit:.5f} 0 0 {-unit:.5f} 0 {height * unit:.3f} cm 1 J 1 j"
        return "\n".join([start, *self._draw(shapes, self._scale), "Q"])

    def _draw(self, shapes: Iterable[Shape], scale: float) -> Iterator[str]:
        for shape in shapes:
            match shape:
                case Rect():
                    inset = self._palette.line_width(shape.weight, scale) / 2 if shape.stroke else 0
                    path = _rounded(shape.box.inset(inset), shape.radius - inset)
                    yield self._finished(path, shape, scale)
                case Line():
                    path = " l ".join(map(_point, shape.points)).replace(" l ", " m ", 1)
                    dash = "[1.2 1.4] 0 d " if shape.dashed else ""
                    yield f"q {dash}{self._pen(shape, scale)} {path} l S Q"
                case Polygon():
                    path = " ".join(_ring(ring, shape.radius) for ring in shape.rings)
                    yield self._finished(path, shape, scale)
                case Text():
                    yield self._written(shape, scale)
                case Picture():
                    yield self._pictured(shape, scale)
                case Group():
                    cos, sin = shape.turn
                    yield f"q {cos:.4f} {sin:.4f} {-sin:.4f} {cos:.4f} {_point(shape.at)} cm"
                    yield from self._draw(shape.shapes, scale * shape.scale)
                    yield "Q"
                case Tagged():
                    yield from self._draw(shape.shapes, scale)

    def _pen(self, shape: Rect | Line | Polygon, scale: float) -> str:
        if not shape.stroke:
            return ""
        width = self._palette.line_width(shape.weight, scale)
        return f"{color(self._palette.colors[shape.stroke])} RG {width:.3f} w"

    def _finished(self, path: str, shape: Rect | Polygon, scale: float) -> str:
        area = shape.fill and self._palette.fills.get(shape.fill)
        fill, pen = f"{color(area)} rg" if area else "", self._pen(shape, scale)
        if not (fill or pen):
            return ""
        return f"{fill} {pen} {path} {'B*' if fill and pen else 'f*' if fill else 'S'}"

    def _pictured(self, picture: Picture, scale: float) -> str:
        box, colors, plate = picture.box, self._palette.colors, ""
        behind = self._palette.fills.get(picture.behind, colors[Paint.PAPER])
        if backing := picture.logo.backing_on(behind, [colors[Paint.PAPER], colors[Paint.INK]]):
            plate = f"{color(backing)} rg {_rounded(box.inset(-_PLATE_MARGIN), 1.8)} f "
        place = f"{box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm"
        return f"{plate}q {place}\n{self._resources.picture(picture.logo, box.width * scale)} Q"

    def _written(self, text: Text, scale: float) -> str:
        runs = fit_text(text, self._fonts, self._least_type / scale)
        if not runs:
            return ""
        operators = f"{color(self._palette.colors[text.paint])} rg {self._resources.text(runs)}"
        if text.text.isascii() or not self._fonts.missing(text.text):
            return operators
        # A text that prints as question marks is still read aloud as it was typed.
        return f"/Span<</ActualText{pdf_string(text.text)}>>BDC {operators} EMC"


@lru_cache(maxsize=256)
def color(parts: Rgb) -> str:
    return " ".join(f"{round(part, 3):g}" for part in parts)


def _point(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def _rounded(box: Box, radius: float) -> str:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)
    steps = (0, radius * _HANDLE, radius)
    # Each side's coordinate, then its curves' control points, then where its curves end.
    left, l1, l2 = (f"{box.x + step:.2f}" for step in steps)
    right, r1, r2 = (f"{box.right - step:.2f}" for step in steps)
    top, t1, t2 = (f"{box.y + step:.2f}" for step in steps)
    bottom, b1, b2 = (f"{box.bottom - step:.2f}" for step in steps)
    return (
        f"{l2} {top} m {r2} {top} l {r1} {top} {right} {t1} {right} {t2} c "
        f"{right} {b2} l {right} {b1} {r1} {bottom} {r2} {bottom} c "
        f"{l2} {bottom} l {l1} {bottom} {left} {b1} {left} {b2} c "
        f"{left} {t2} l {left} {t1} {l1} {top} {l2} {top} c h"
    )


def _ring(points: tuple[Point, ...], radius: float) -> str:
    def toward(corner: Point, other: Point, share: float) -> str:
        length = math.dist(corner, other) or 1
        step = min(radius, length / 2) * share / length
        x, y = corner
        return _point((x + (other[0] - x) * step, y + (other[1] - y) * step))

    if not radius:
        return " l ".join(map(_point, points)).replace(" l ", " m ", 1) + " l h"
    path = []
    for index, corner in enumerate(points):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        handles = f"{toward(corner, before, _HANDLE)} {toward(corner, after, _HANDLE)}"
        path.append(f"{toward(corner, before, 1)} {'l' if index else 'm'}")
        path.append(f"{handles} {toward(corner, after, 1)} c")
    return " ".join(path) + " h"
