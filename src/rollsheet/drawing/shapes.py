"""What a board is made of: shapes, text and fields. Lengths are in mm, type sizes in points."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from rollsheet.drawing.geometry import Box, Point, Size

# The only line weights. A double's outline must be three times a plain domino's.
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


class Kind(Enum):
    ENTRY = auto()  # invisible until filled; its value prints
    HIDDEN = auto()
    # These three are opaque and for the screen only.
    BUTTON = auto()
    DIE = auto()
    STATUS = auto()


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    box: Box
    tooltip: str
    size: float = 10
    kind: Kind = Kind.ENTRY
    align: Align = "center"
    max_length: int | None = None
    shrinks: bool = False  # the reader chooses the type size, so that any text fits
    value: str = ""
    caption: str = ""
    # How the field looks until its value changes, drawn from its own top left corner.
    look: tuple[Shape, ...] = ()
    backdrop: Paint = Paint.PAPER  # what is printed behind a button
    # JavaScript, by the event that runs it. In "activate", FULL_NAME stands for the field's.
    actions: Mapping[str, str] = field(default_factory=dict)


FULL_NAME = "{full name}"


@dataclass(frozen=True)
class Script:
    """A document's own JavaScript."""

    on_opening: str
    before_saving: str  # or printing


@dataclass(eq=False)
class Sheet:
    """One board or page, drawn at `size` and printed `scale` times as large."""

    size: Size
    scale: float
    accent: str
    shapes: list[Shape] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    def draw(self, *shapes: Shape) -> None:
        self.shapes += shapes


def disc(box: Box, paint: Paint) -> Rect:
    """A solid circle, which keeps its outline in a theme without fills."""
    return Rect(box, box.width / 2, paint, paint, min(OUTLINE, box.width / 4))
