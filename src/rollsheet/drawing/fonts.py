"""Which font prints which character."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, Protocol

from rollsheet.drawing.shapes import Face

_STAND_IN = "?"


class Font(Protocol):
    @property
    def name(self) -> str:
        """Differs for fonts that differ."""

    def has(self, character: str) -> bool: ...

    def width(self, character: str) -> float:
        """In ems."""


class Fonts(NamedTuple):
    """For each face, the fonts to try in turn."""

    choices: Mapping[Face, Sequence[Font]]

    def missing(self, text: str) -> str | None:
        """The first character that no font has."""
        fonts = self.choices["regular"]
        return next((c for c in text if not any(font.has(c) for font in fonts)), None)

    def runs(self, text: str, face: Face) -> list[tuple[Font, str]]:
        """The text in one font if any has it all, or else in as many as it takes."""
        fonts = self.choices[face]
        for font in fonts:
            if all(map(font.has, text)):
                return [(font, text)]
        chosen = [
            next(((font, c) for font in fonts if font.has(c)), (fonts[0], _STAND_IN)) for c in text
        ]
        return [
            (font, "".join(character for _, character in run))
            for font, run in groupby(chosen, key=lambda pair: pair[0])
        ]
