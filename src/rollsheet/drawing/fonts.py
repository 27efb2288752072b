"""Which font prints which character."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.shapes import Face

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.outline_font import OutlineFont

_STAND_IN = "?"


class Font(Protocol):
    def has(self, character: str) -> bool: ...

    def for_shaping(self) -> "OutlineFont": ...


class PlainFont(ABC):
    """It can also set simple text by itself, which saves loading HarfBuzz."""

    name: str  # differs for fonts that differ

    @abstractmethod
    def has(self, character: str) -> bool: ...

    @abstractmethod
    def width(self, character: str) -> float:
        """In ems."""

    @abstractmethod
    def for_shaping(self) -> "OutlineFont": ...


@dataclass(frozen=True, eq=False)
class Fonts:
    """For each face, the fonts to try in turn. All faces have the same characters."""

    choices: Mapping[Face, Sequence[Font]]
    title_font: Font | None = None  # the user's, which is first among the title's choices
    _known: set[str] = field(default_factory=set)  # a class's names ask for few, but often

    def missing(self, text: str) -> str:
        """The characters that no font has, each once."""
        if self._known.issuperset(text):
            return ""
        fonts = self.choices["regular"]
        self._known.update(c for c in set(text) if any(font.has(c) for font in fonts))
        lacking = (c for c in dict.fromkeys(text) if c not in self._known)
        return "".join(c for c in lacking if c != "\n" and not is_invisible(c))

    def with_stand_ins(self, text: str) -> str:
        missing = "" if text.isascii() and text.isprintable() else self.missing(text)
        return text.translate(dict.fromkeys(map(ord, missing), _STAND_IN))

    def for_text(self, text: str, face: Face) -> Sequence[Font]:
        """One bundled font if any has it all. But a title font is used wherever it can be."""
        fonts, needed = self.choices[face], [c for c in set(text) - {"\n"} if not is_invisible(c)]
        if fonts[0] is self.title_font:
            return fonts
        whole = (
            font for font in fonts if isinstance(font, PlainFont) and all(map(font.has, needed))
        )
        return next(([font] for font in whole), fonts)
