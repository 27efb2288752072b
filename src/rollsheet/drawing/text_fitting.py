"""Fitting text into its box: wrap, shrink, and break a word only as a last resort."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rollsheet.drawing.characters import needs_shaping
from rollsheet.drawing.fonts import Fonts, PlainFont
from rollsheet.drawing.geometry import POINTS_PER_MM
from rollsheet.drawing.shapes import Face, Text

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.shaped_text import GlyphRun, ShapedText

# In ems. The baseline puts capitals and digits in the middle of their line.
LINE_HEIGHT = 1.25
_BASELINE = 0.98
_SHRINK_STEP = 0.95
# What stays on one line: a word, or a single character of a run too long to be one.
_PIECES = re.compile(r"(?<![^ ])[^ ]{1,28}(?: +|$)|. *")

Setting: TypeAlias = "_PlainText | ShapedText"


class TextRun(NamedTuple):
    """Characters in one font, from a point on the baseline. Lengths are in mm."""

    font: PlainFont
    text: str
    x: float
    y: float
    size: float


def fit_text(text: Text, fonts: Fonts, least: float = 0) -> "list[TextRun | GlyphRun]":
    """The type is at least `least` points, if that fits."""
    box = text.box
    if not text.text or box.width <= 0 or box.height <= 0:
        return []
    printed, setting = _set(text.text, text.face, fonts)
    width, (baseline, line_height) = setting.width, _line_of(setting)
    floor = least / POINTS_PER_MM
    size = min(max(text.size / POINTS_PER_MM, floor), box.height / line_height)
    while True:
        lines = _wrapped(printed, box.width / size, setting)
        fits = max(width(line.rstrip()) for line in lines) * size <= box.width
        if fits and len(lines) * line_height * size <= box.height + 1e-6:
            break
        size = max(size * _SHRINK_STEP, floor if size > floor else 0)
    if text.if_small and size < floor:
        return fit_text(text.if_small, fonts, least)
    spare = 0 if text.from_top else box.height - len(lines) * line_height * size
    is_turned = setting.is_right_to_left and text.align == "left" and (text.from_top or lines[1:])
    share = 1 if is_turned else {"left": 0, "center": 0.5, "right": 1}[text.align]
    runs: list[TextRun | GlyphRun] = []
    for number, line in enumerate(lines):
        x = box.x + (box.width - width(line.rstrip()) * size) * share
        y = box.y + spare / 2 + (number * line_height + baseline) * size
        runs += setting.runs(line, x, y, size)
    return runs


def width_in_ems(text: str, face: Face, fonts: Fonts) -> float:
    printed, setting = _set(text, face, fonts)
    return max(map(setting.width, printed.split("\n")))


def height_in_lines(text: str, face: Face, fonts: Fonts, ems: float) -> float:
    """Of the usual height. Some scripts' lines are higher."""
    printed, setting = _set(text, face, fonts)
    return len(_wrapped(printed, ems, setting)) * _line_of(setting)[1] / LINE_HEIGHT


class _PlainText:
    """A glyph for each character, in bundled fonts."""

    is_right_to_left = False
    above = below = 0.0  # no more than any line has room for

    def __init__(self, font_of: dict[str, PlainFont]) -> None:
        self._font_of = font_of
        self._widths = {character: font.width(character) for character, font in font_of.items()}

    def pieces(self, paragraph: str) -> Iterable[str]:
        return _PIECES.findall(paragraph)

    def width(self, line: str) -> float:
        return sum(map(self._widths.__getitem__, line))

    def runs(self, line: str, x: float, y: float, size: float) -> Iterator[TextRun]:
        for font, characters in groupby(line, key=self._font_of.__getitem__):
            run = "".join(characters)
            yield TextRun(font, run, x, y, size)
            x += self.width(run) * size


def _set(text: str, face: Face, fonts: Fonts) -> tuple[str, Setting]:
    """The text as it prints, and how it is set."""
    printed = fonts.with_stand_ins(text)
    choices = fonts.for_text(printed, face)
    # A title font of the user's own comes before the plain ones.
    plain: list[PlainFont] = [font for font in choices if isinstance(font, PlainFont)]
    plain *= isinstance(choices[0], PlainFont)
    characters = {*printed.replace("\n", " ")}
    font_of = {c: font for font in reversed(plain) for c in characters if font.has(c)}
    if len(font_of) == len(characters) and not needs_shaping(printed):
        return printed, _PlainText(font_of)
    from rollsheet.drawing.shaping.shaped_text import ShapedText

    return printed, ShapedText(printed, choices)


def _line_of(setting: Setting) -> tuple[float, float]:
    """Its baseline and its height, with room for marks that stand on marks."""
    height = max(LINE_HEIGHT, setting.above + setting.below)
    return min(max(_BASELINE, setting.above), height - setting.below), height


def _wrapped(text: str, room: float, setting: Setting) -> list[str]:
    """A line keeps the space at its end, or two words would be read aloud as one."""
    lines = []
    for paragraph in text.replace("\n", " \n").split("\n"):
        line = ""
        for piece in setting.pieces(paragraph):
            if line and setting.width((line + piece).rstrip()) > room:
                lines.append(line)
                line = ""
            line += piece
        lines.append(line)
    return lines
