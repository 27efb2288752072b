"""One board or page as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rollsheet.drawing.fields import Field
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Shape


@dataclass(frozen=True)
class Script:
    """What a board needs to play itself on screen, beside its fields and `runtime/`."""

    game: str  # the name under which the files register their rules
    files: tuple[Path, ...]
    words: Mapping[str, str]  # for the status line
    data: Mapping[str, Any]  # about this board, such as which spaces touch


@dataclass(eq=False)
class Sheet:
    """Drawn at `size`, and printed `scale` times as large."""

    size: Size
    scale: float
    accent: str
    shapes: list[Shape] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    script: Script | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    def draw(self, *shapes: Shape) -> None:
        self.shapes += shapes
