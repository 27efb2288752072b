"""Small pictures of our own, which a layout asks for by name."""

import math
from typing import Literal, NamedTuple

from rollsheet.drawing.geometry import Box, Point
from rollsheet.drawing.shapes import OUTLINE, Paint, Polygon, Shape
from rollsheet.locale.language import message

IconName = Literal[
    "bolt", "circle", "coin", "crown", "fish", "flag", "flower", "gem", "heart", "house",
    "key", "leaf", "moon", "mountain", "shield", "star", "sun", "tower", "tree", "wave",
]  # fmt: skip

ICON_WORDS: dict[IconName, str] = {
    # Translators: this and the next 19 are what screen readers call small pictures in a game.
    "bolt": message("lightning bolt"),
    "circle": message("circle"),
    "coin": message("coin"),
    "crown": message("crown"),
    "fish": message("fish"),
    "flag": message("flag"),
    "flower": message("flower"),
    "gem": message("gem"),
    "heart": message("heart"),
    "house": message("house"),
    "key": message("key"),
    "leaf": message("leaf"),
    "moon": message("moon"),
    "mountain": message("mountain"),
    "shield": message("shield"),
    "star": message("star"),
    "sun": message("sun"),
    "tower": message("tower"),
    "tree": message("tree"),
    "wave": message("wave"),
}

_SIDE = 100  # of the square in which the outlines below are drawn
_Ring = tuple[Point, ...]


class _Outline(NamedTuple):
    """Its rings must not cross. One that lies inside another is a hole."""

    rings: tuple[_Ring, ...]
    is_curved: bool = False  # every corner is rounded as far as it goes, unless it is there twice


def _ring(points: str) -> _Ring:
    """Read points such as "10,20 30,40!". In a curved outline, ! keeps a corner sharp."""
    ring: list[Point] = []
    for point in points.split():
        x, y = point.rstrip("!").split(",")
        ring += [(int(x), int(y))] * (2 if point.endswith("!") else 1)
    return tuple(ring)


def _straight(*rings: str | _Ring) -> _Outline:
    return _Outline(tuple(_ring(ring) if isinstance(ring, str) else ring for ring in rings))


def _curved(*rings: str | _Ring) -> _Outline:
    return _straight(*rings)._replace(is_curved=True)


def _at(turns: float, reach: float, center: Point = (50, 50)) -> Point:
    """Give a point on a clock's face."""
    angle = turns * math.tau
    return center[0] + reach * math.sin(angle), center[1] - reach * math.cos(angle)


def _round(radius: float, center: Point = (50, 50)) -> _Ring:
    """A curve through the middles of a polygon's sides is as good as a circle."""
    corners = 16 if radius > 20 else 8
    reach = radius / math.cos(math.pi / corners)
    return tuple(_at(n / corners, reach, center) for n in range(corners))


def _ray(turns: float) -> _Ring:
    corners = (_at(turns - 0.04, 33), _at(turns, 50), _at(turns + 0.04, 33))
    return tuple(corner for corner in corners for _ in range(2))


def _petals() -> _Ring:
    petal = ((-0.1, 23), (-0.1, 23), (-0.085, 54), (0.085, 54))
    return tuple(_at(n / 5 + turns, reach, (50, 52)) for n in range(5) for turns, reach in petal)


_OUTLINES: dict[IconName, _Outline] = {
    "bolt": _straight("64,2 16,58 44,58 34,98 84,39 55,39"),
    "circle": _curved(_round(41)),
    "coin": _curved(_round(47), _round(39), _round(32), "50,30! 66,50! 50,70! 34,50!"),
    "crown": _straight("3,22 29,45 50,10 71,45 97,22 86,70 14,70", "14,78 86,78 86,90 14,90"),
    "fish": _curved(
        "99,50! 80,22 46,20 24,44! 2,25! 9,50! 2,75! 24,56! 46,80 80,78", _round(5.5, (74, 45))
    ),
    "flag": _straight("16,4 26,4 26,9 92,9 73,33 92,57 26,57 26,97 16,97"),
    "flower": _curved(_petals(), _round(12, (50, 52))),
    "gem": _straight("24,12 76,12 97,36 3,36", "4,44 96,44 50,94"),
    "heart": _curved("50,93! 4,54 2,10 40,6 50,28! 60,6 98,10 96,54"),
    "house": _straight("50,5 98,50 84,50 84,93 60,93 60,62 40,62 40,93 16,93 16,50 2,50"),
    "key": _curved(
        "46,43! 98,43! 98,76! 87,76! 87,57! 79,57! 79,71! 68,71! 68,57! 46,57! 38,76 12,77 0,60"
        " 0,40 12,23 38,24",
        _round(10, (22, 50)),
    ),
    "leaf": _curved(
        "94,6! 96,60 62,92 26,81! 12,97! 4,90! 19,74! 8,38 40,4", "31,64! 72,28! 36,69!"
    ),
    "moon": _curved("50,4! 20,8 2,40 8,78 44,101 82,90 95,60! 66,76 36,58 32,24"),
    "mountain": _straight("39,10 62,52 73,36 99,88 1,88", "39,27 49,46 43,43 38,51 34,43 29,47"),
    "shield": _curved("50,3! 68,15 90,15! 92,74 50,98! 8,74 10,15! 32,15"),
    "star": _straight(tuple(_at(n / 10, 22 if n % 2 else 51, (50, 54)) for n in range(10))),
    "sun": _curved(_round(24), *(_ray(n / 8) for n in range(8))),
    "tower": _straight(
        "18,5 33,5 33,18 43,18 43,5 57,5 57,18 67,18 67,5 82,5 82,32 72,41 78,96 59,96 59,74 50,66"
        " 41,74 41,96 22,96 28,41 18,32"
    ),
    "tree": _straight(
        "50,1 74,33 63,33 83,57 70,57 92,82 57,82 57,99 43,99 43,82 8,82 30,57 17,57 37,33 26,33"
    ),
    "wave": _curved(
        *(
            f"2,{y}! 26,{y - 22} 74,{y + 22} 98,{y}! 98,{y + 15}! 74,{y + 37} 26,{y - 7}"
            f" 2,{y + 15}!"
            for y in (15, 42, 69)
        )
    ),
}


def icon_named(word: object) -> IconName | None:
    """Find the icon that a symbol is drawn as. Capitals don't matter."""
    return next((name for name in _OUTLINES if name == str(word).lower()), None)


def icon(name: IconName, box: Box, paint: Paint = Paint.INK, is_solid: bool = True) -> Shape:
    """Draw an icon in the middle of the box. A theme without fills keeps its outline."""
    rings, is_curved = _OUTLINES[name]
    side = min(box.size)
    weight = min(OUTLINE, side / 25)
    left, top, width, _ = box.centered(side - weight, side - weight)
    unit = width / _SIDE
    placed = tuple(tuple((left + x * unit, top + y * unit) for x, y in ring) for ring in rings)
    return Polygon(placed, side if is_curved else 0, paint if is_solid else None, paint, weight)
