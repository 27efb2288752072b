"""Shapes as PDF drawing operators."""

import math
from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Point
from rollsheet.drawing.shapes import Group, Line, Paint, Polygon, Rect, Shape, Text
from rollsheet.drawing.text_fitting import fit_text
from rollsheet.drawing.theme import Palette

# How far from a corner the control points of a quarter circle lie, as a share of the radius.
_HANDLE = 0.4477


class Painter:
    """Paths are formatted here, several times faster than by ReportLab's canvas methods."""

    def __init__(self, canvas: Canvas, fonts: Fonts, palette: Palette) -> None:
        self._canvas = canvas
        self._fonts = fonts
        self._palette = palette
        self._colors = {paint: color(palette, paint) for paint in Paint}
        self._emit = canvas.addLiteral

    def paint(self, shapes: Iterable[Shape], scale: float, height_mm: float) -> None:
        """Draw on an area that is `height_mm` tall on paper."""
        unit = scale * POINTS_PER_MM
        self._emit(f"q {unit:.5f} 0 0 {-unit:.5f} 0 {height_mm * POINTS_PER_MM:.3f} cm 1 J 1 j")
        self._draw(shapes)
        self._emit("Q")

    def _draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Rect():
                    inset = shape.weight * self._palette.line_factor / 2 if shape.stroke else 0
                    self._finish(_rounded(shape.box.inset(inset), shape.radius - inset), shape)
                case Line():
                    path = " l ".join(map(_point, shape.points)).replace(" l ", " m ", 1)
                    dash = "[1.2 1.4] 0 d " if shape.dashed else ""
                    self._emit(f"q {dash}{self._pen(shape.stroke, shape.weight)} {path} l S Q")
                case Polygon():
                    self._finish(" ".join(_ring(ring, shape.radius) for ring in shape.rings), shape)
                case Text():
                    self._write(shape)
                case Group():
                    turn = math.radians(shape.angle)
                    cos, sin = shape.scale * math.cos(turn), shape.scale * math.sin(turn)
                    self._emit(f"q {cos:.4f} {sin:.4f} {-sin:.4f} {cos:.4f} {_point(shape.at)} cm")
                    self._draw(shape.shapes)
                    self._emit("Q")

    def _pen(self, paint: Paint, weight: float) -> str:
        return f"{self._colors[paint]} RG {weight * self._palette.line_factor:.3f} w"

    def _finish(self, path: str, shape: Rect | Polygon) -> None:
        fill = f"{self._colors[shape.fill]} rg" if shape.fill and self._palette.fills else ""
        pen = self._pen(shape.stroke, shape.weight) if shape.stroke else ""
        if fill or pen:
            self._emit(f"{fill} {pen} {path} {'B*' if fill and pen else 'f*' if fill else 'S'}")

    def _write(self, text: Text) -> None:
        writer = self._canvas.beginText()
        for run in fit_text(text, self._fonts):
            writer.setFont(run.font.name, run.size)
            writer.setTextTransform(1, 0, 0, -1, run.x, run.y)
            writer.textOut(run.text)
        self._emit(f"{self._colors[text.paint]} rg")
        self._canvas.drawText(writer)


def color(palette: Palette, paint: Paint) -> str:
    return " ".join(f"{round(part, 3):g}" for part in palette.colors[paint])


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
