"""What is printed on a board: shapes and text. Lengths are in mm, type sizes in points."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from rollsheet.drawing.geometry import Box, Point

# The only line weights. Heavy must stay three times the outline, to tell them apart at a glance.
HAIRLINE = 0.18
OUTLINE = 0.3
BOLD_LINE = 0.6
HEAVY_LINE = 1.0


class Paint(Enum):
    """What a color is for. The theme decides what it is."""

    INK = auto()
    MUTED = auto()
    FAINT = auto()
    PAPER = auto()
    ACCENT = auto()
    ON_ACCENT = auto()
    SOFT_ACCENT = auto()
    TINT = auto()
    DEEP_TINT = auto()
    HIGHLIGHT = auto()
    FAULT = auto()
    PLAYER_1 = auto()
    PLAYER_2 = auto()
    PLAYER_3 = auto()
    PLAYER_4 = auto()


PLAYER_PAINTS = (Paint.PLAYER_1, Paint.PLAYER_2, Paint.PLAYER_3, Paint.PLAYER_4)

Face = Literal["regular", "bold", "title"]
Align = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Rect:
    """The outline lies inside the box. A radius of half the side makes a circle."""

    box: Box
    radius: float = 0
    fill: Paint | None = None
    stroke: Paint | None = None
    weight: float = OUTLINE


@dataclass(frozen=True, slots=True)
class Line:
    points: tuple[Point, ...]
    stroke: Paint = Paint.FAINT
    weight: float = HAIRLINE
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Polygon:
    """A ring inside another is a hole. Corners are rounded over `radius`."""

    rings: tuple[tuple[Point, ...], ...]
    radius: float = 0
    fill: Paint | None = None
    stroke: Paint | None = None
    weight: float = OUTLINE


@dataclass(frozen=True, slots=True)
class Text:
    """Wraps and shrinks until it fits its box, so no geometry depends on a font."""

    box: Box
    text: str
    size: float
    paint: Paint = Paint.INK
    face: Face = "regular"
    align: Align = "left"
    from_top: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes scaled and turned (clockwise, in degrees) about their origin, then moved to `at`."""

    shapes: tuple["Shape", ...]
    at: Point = (0, 0)
    scale: float = 1
    angle: float = 0


Shape = Rect | Line | Polygon | Text | Group


def disc(box: Box, paint: Paint) -> Rect:
    """A solid circle, which keeps its outline in a theme without fills."""
    return Rect(box, box.width / 2, paint, paint, min(OUTLINE, box.width / 4))
