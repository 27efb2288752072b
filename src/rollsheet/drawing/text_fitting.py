"""Fitting text into its box: wrap, shrink, and break a word only as a last resort."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from rollsheet.drawing.fonts import Font, Fonts
from rollsheet.drawing.geometry import POINTS_PER_MM
from rollsheet.drawing.shapes import Face, Text

# In ems. The baseline puts capitals and digits in the middle of their line.
LINE_HEIGHT = 1.25
_BASELINE = 0.98
_SHRINK_STEP = 0.95
# What stays on one line: a word, or a single character of a run too long to be one.
_PIECES = re.compile(r"(?<![^ ])[^ ]{1,28}(?: +|$)|. *")

Measure = Callable[[str], float]


class TextRun(NamedTuple):
    """Characters in one font, from a point on the baseline. Lengths are in mm."""

    font: Font
    text: str
    x: float
    y: float
    size: float


def fit_text(text: Text, fonts: Fonts, least: float = 0) -> list[TextRun]:
    """The type is at least `least` points, if that fits."""
    box = text.box
    if not text.text or box.width <= 0 or box.height <= 0:
        return []
    printed, font_of, width = _measured(text.text, text.face, fonts)
    floor = least / POINTS_PER_MM
    size = min(max(text.size / POINTS_PER_MM, floor), box.height / LINE_HEIGHT)
    while True:
        lines = _wrapped(printed, box.width / size, width)
        fits = max(width(line.rstrip()) for line in lines) * size <= box.width
        if fits and len(lines) * LINE_HEIGHT * size <= box.height + 1e-6:
            break
        size = max(size * _SHRINK_STEP, floor if size > floor else 0)
    if text.if_small and size < floor:
        return fit_text(text.if_small, fonts, least)
    spare = 0 if text.from_top else box.height - len(lines) * LINE_HEIGHT * size
    runs = []
    for number, line in enumerate(lines):
        share = {"left": 0, "center": 0.5, "right": 1}[text.align]
        x = box.x + (box.width - width(line.rstrip()) * size) * share
        y = box.y + spare / 2 + (number * LINE_HEIGHT + _BASELINE) * size
        for font, characters in groupby(line, key=font_of.__getitem__):
            run = "".join(characters)
            runs.append(TextRun(font, run, x, y, size))
            x += width(run) * size
    return runs


def width_in_ems(text: str, face: Face, fonts: Fonts) -> float:
    printed, _, width = _measured(text, face, fonts)
    return max(map(width, printed.split("\n")))


def count_lines(text: str, face: Face, fonts: Fonts, ems: float) -> int:
    printed, _, width = _measured(text, face, fonts)
    return len(_wrapped(printed, ems, width))


def _measured(text: str, face: Face, fonts: Fonts) -> tuple[str, dict[str, Font], Measure]:
    """The text as it prints, the font of each character, and how to measure a part of it."""
    runs = fonts.runs(text.replace("\n", " "), face)
    font_of = {character: font for font, run in runs for character in run}
    widths = {character: font.width(character) for character, font in font_of.items()}
    printed = "".join(run for _, run in runs)
    printed = "".join(a if a == "\n" else b for a, b in zip(text, printed, strict=True))
    return printed, font_of, lambda words: sum(map(widths.__getitem__, words))


def _wrapped(text: str, room: float, width: Measure) -> list[str]:
    """A line keeps the space at its end, or two words would be read aloud as one."""
    lines = []
    for paragraph in text.replace("\n", " \n").split("\n"):
        line = ""
        for piece in _PIECES.findall(paragraph):
            if line and width((line + piece).rstrip()) > room:
                lines.append(line)
                line = ""
            line += piece
        lines.append(line)
    return lines
