"""Shapes as SVG. All the pictures of a page share their styles and their fonts."""

import base64
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from fontTools.ttLib import TTFont

from rollsheet.drawing.contrast import Rgb
from rollsheet.drawing.fonts import Fonts, PlainFont
from rollsheet.drawing.geometry import Box, Point
from rollsheet.drawing.shapes import Group, Line, Paint, Picture, Polygon, Rect, Shape, Tagged, Text
from rollsheet.drawing.shaping.outline_font import UNITS_PER_EM
from rollsheet.drawing.shaping.shaped_text import GlyphRun
from rollsheet.drawing.text_fitting import TextRun, fit_text
from rollsheet.drawing.theme import Palette

_UNITS_PER_MM = 20  # so that whole numbers will do
_LOGO_PIXELS = (240, 120)


class Pen(NamedTuple):
    """What decides the look of one picture."""

    palette: Palette
    fonts: Fonts


class SvgPainter:
    def __init__(self) -> None:
        self._classes: dict[str, str] = {}  # by their declarations
        self._characters: dict[PlainFont, set[str]] = {}

    def picture(
        self, shapes: Iterable[Shape], area: Box, pen: Pen, description: str, scale: float = 1
    ) -> str:
        """Without a description, screen readers pass it over."""
        role = (
            f'role="img" aria-label="{escape(description)}"'
            if description
            else 'aria-hidden="true"'
        )
        drawn = "".join(self._draw(shapes, pen, scale))
        return f'<svg viewBox="{_numbers(*area)}" {role}>{drawn}</svg>'

    def use(self, font: PlainFont, text: str) -> None:
        self._characters.setdefault(font, set()).update(text)

    def styles(self) -> str:
        """Once all is drawn. Each font has only the characters that were used."""
        rules = [f".{name}{{{declarations}}}" for declarations, name in self._classes.items()]
        for font, characters in self._characters.items():
            data = _data_url("font/woff", _as_woff(font.for_shaping().subset(characters)))
            rules.append(f"@font-face{{font-family:{font.name};src:url({data})}}")
        return "".join(rules)

    def _styled(self, tag: str, declarations: str, attributes: str, content: str = "") -> str:
        name = self._classes.setdefault(declarations, f"s{len(self._classes)}")
        end = f">{content}</{tag}>" if content else "/>"
        return f'<{tag} class="{name}" {attributes}{end}'

    def _draw(self, shapes: Iterable[Shape], pen: Pen, scale: float) -> Iterator[str]:
        for shape in shapes:
            match shape:
                case Rect():
                    inset = pen.palette.line_width(shape.weight, scale) / 2 if shape.stroke else 0
                    box = shape.box.inset(inset)
                    radius = max(min(shape.radius - inset, box.width / 2, box.height / 2), 0)
                    if min(box.size) > 0 and _numbers(*box.size) == _numbers(
                        2 * radius, 2 * radius
                    ):
                        place = 'cx="{}" cy="{}" r="{}"'.format(
                            *map(_numbers, (*box.center, radius))
                        )
                        yield self._styled("circle", _paints(shape, pen.palette, scale), place)
                    elif min(box.size) > 0:
                        place = _place(box) + f' rx="{_numbers(radius)}"' * bool(radius)
                        yield self._styled("rect", _paints(shape, pen.palette, scale), place)
                case Line():
                    path = f'd="M{_points(shape.points)}"'
                    yield self._styled("path", _paints(shape, pen.palette, scale), path)
                case Polygon():
                    path = "".join(_ring(ring, shape.radius) for ring in shape.rings)
                    yield self._styled("path", _paints(shape, pen.palette, scale), f'd="{path}"')
                case Text():
                    fill = f"fill:{css_color(pen.palette.colors[shape.paint])}"
                    for run in fit_text(shape, pen.fonts):
                        yield self._text(run, fill)
                case Picture():
                    yield from self._logo(shape, pen.palette)
                case Group():
                    turn = f"rotate({shape.angle:.4g})scale({shape.scale:.4g})"
                    yield f'<g transform="translate({_numbers(*shape.at)}){turn}">'
                    yield from self._draw(shape.shapes, pen, scale * shape.scale)
                    yield "</g>"
                case Tagged():
                    yield from self._draw(shape.shapes, pen, scale)

    def _text(self, run: TextRun | GlyphRun, fill: str) -> str:
        """What HarfBuzz has shaped is drawn as outlines, so that no user's font is handed on."""
        if not isinstance(run, TextRun):
            return self._styled("path", f"{fill};fill-rule:nonzero", f'd="{_outlines(run)}"')
        self.use(run.font, run.text)
        look = f"{fill};font:{run.size * _UNITS_PER_MM:.1f}px {run.font.name}"
        place = f'x="{_numbers(run.x)}" y="{_numbers(run.y)}"'
        return self._styled("text", look, place, escape(run.text.rstrip(" ")))

    def _logo(self, picture: Picture, palette: Palette) -> Iterator[str]:
        logo, colors, file = picture.logo, palette.colors, io.BytesIO()
        behind = palette.fills.get(picture.behind, colors[Paint.PAPER])
        if backing := logo.backing_on(behind, [colors[Paint.PAPER], colors[Paint.INK]]):
            plate = _place(picture.box.inset(-0.5)) + f' rx="{_UNITS_PER_MM}"'
            yield self._styled("rect", f"fill:{css_color(backing)}", plate)
        image = logo.image.copy()
        image.thumbnail(_LOGO_PIXELS)
        image.save(file, "WEBP", quality=85, exif=b"", icc_profile=b"", xmp=b"")
        yield f'<image {_place(picture.box)} href="{_data_url("image/webp", file.getvalue())}"/>'


def css_color(color: Rgb) -> str:
    return "#" + bytes(round(part * 255) for part in color).hex()


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _as_woff(truetype: bytes) -> bytes:
    """WOFF is the same font, compressed."""
    font, file = TTFont(io.BytesIO(truetype), recalcTimestamp=False), io.BytesIO()
    font.flavor = "woff"
    font.save(file)
    return file.getvalue()


def _numbers(*lengths: float) -> str:
    return " ".join(str(round(length * _UNITS_PER_MM)) for length in lengths)


def _points(points: Iterable[Point]) -> str:
    return " ".join(_numbers(*point) for point in points)


def _place(box: Box) -> str:
    return 'x="{}" y="{}" width="{}" height="{}"'.format(*map(_numbers, box))


def _paints(shape: Rect | Line | Polygon, palette: Palette, scale: float) -> str:
    area = None if isinstance(shape, Line) or not shape.fill else palette.fills.get(shape.fill)
    paints = f"fill:{css_color(area) if area else 'none'}"
    if shape.stroke:
        width = palette.line_width(shape.weight, scale) * _UNITS_PER_MM
        paints += f";stroke:{css_color(palette.colors[shape.stroke])};stroke-width:{width:.3g}px"
    is_dashed = isinstance(shape, Line) and shape.dashed
    return paints + f";stroke-dasharray:{_numbers(1.2, 1.4)}" * is_dashed


def _ring(points: Sequence[Point], radius: float) -> str:
    if not radius:
        return f"M{_points(points)}z"

    def toward(corner: Point, other: Point) -> Point:
        share = min(radius / (math.dist(corner, other) or 1), 0.5)
        return corner[0] + (other[0] - corner[0]) * share, corner[1] + (
            other[1] - corner[1]
        ) * share

    corners = zip([points[-1], *points], points, [*points[1:], points[0]], strict=False)
    steps = (
        f"{_points([toward(corner, before)])}Q{_points([corner, toward(corner, after)])}"
        for before, corner, after in corners
    )
    return f"M{'L'.join(steps)}z"


def _outlines(run: GlyphRun) -> str:
    unit, path, along = run.size / UNITS_PER_EM, [], 0
    for glyph in run.glyphs:
        for number, right, up in glyph.parts:
            for kind, points in run.font.outline(number):
                placed = [
                    (run.x + (along + right + x) * unit, run.y - (up + y) * unit) for x, y in points
                ]
                path.append(("M" if kind == "move" else "LQC"[len(points) - 1]) + _points(placed))
        along += glyph.advance
    return "".join(path)
