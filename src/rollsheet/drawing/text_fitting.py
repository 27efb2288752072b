"""Fitting text into its box: wrap, shrink, and break a word only as a last resort."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rollsheet.drawing.fonts import Font, Fonts
from rollsheet.drawing.geometry import POINTS_PER_MM
from rollsheet.drawing.shapes import Text

# In ems. The baseline puts capitals and digits in the middle of their line.
_LINE_HEIGHT = 1.25
_BASELINE = 0.98
_SHRINK_STEP = 0.95
# What stays on one line: a word, or a single character of a run too long to be one.
_PIECES = re.compile(r"(?<![^ ])[^ ]{1,24}(?: +|$)|. *")


@dataclass(frozen=True, slots=True)
class TextRun:
    """Characters in one font, from a point on the baseline. Lengths are in mm."""

    font: Font
    text: str
    x: float
    y: float
    size: float


def fit_text(text: Text, fonts: Fonts) -> Iterator[TextRun]:
    box = text.box
    if not text.text or box.width <= 0 or box.height <= 0:
        return
    runs = fonts.runs(text.text.replace("\n", " "), text.face)
    font_of = {character: font for font, run in runs for character in run}
    widths = {character: font.width(character) for character, font in font_of.items()}
    printed = "".join(run for _, run in runs)
    printed = "".join(a if a == "\n" else b for a, b in zip(text.text, printed, strict=True))

    def width(words: str) -> float:
        return sum(map(widths.__getitem__, words))

    size = min(text.size / POINTS_PER_MM, box.height / _LINE_HEIGHT)
    while True:
        lines = _wrapped(printed, box.width / size, width)
        fits = max(map(width, lines)) * size <= box.width
        if fits and len(lines) * _LINE_HEIGHT * size <= box.height + 1e-6:
            break
        size *= _SHRINK_STEP
    spare = 0 if text.from_top else box.height - len(lines) * _LINE_HEIGHT * size
    for number, line in enumerate(lines):
        share = {"left": 0, "center": 0.5, "right": 1}[text.align]
        x = box.x + (box.width - width(line) * size) * share
        y = box.y + spare / 2 + (number * _LINE_HEIGHT + _BASELINE) * size
        for font, characters in groupby(line, key=font_of.__getitem__):
            run = "".join(characters)
            yield TextRun(font, run, x, y, size)
            x += width(run) * size


def _wrapped(text: str, room: float, width: Callable[[str], float]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _PIECES.findall(paragraph):
            if line and width((line + piece).rstrip()) > room:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return lines
