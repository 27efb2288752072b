"""A text whose lines HarfBuzz sets."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from rollsheet.drawing.characters import (
    clusters,
    from_the_left,
    is_invisible,
    levels_of,
    starts_right_to_left,
)
from rollsheet.drawing.fonts import Font
from rollsheet.drawing.shaping.outline_font import (
    UNITS_PER_EM,
    Glyph,
    OutlineFont,
    Segment,
    script_of,
)

_LONGEST_WORD = 28  # clusters; a longer run, as Thai has, may break anywhere
_WIDE = ("W", "F")  # a line of Chinese or Japanese breaks between any two of these
_LEADING_VOWELS = "เแโใไເແໂໃໄ"  # Thai and Lao write them before their consonant
_TRAILING_VOWELS = "ะาๅๆະາໆー々"
_HAN_ENCODINGS = {"gb2312": "zh-Hans", "big5": "zh-Hant"}


class GlyphRun(NamedTuple):
    """Glyphs in one font, from a point on the baseline. Lengths are in mm."""

    font: OutlineFont
    glyphs: list[Glyph]
    x: float
    y: float
    size: float


class ShapedText:
    def __init__(self, text: str, fonts: Sequence[Font]) -> None:
        self._fonts = fonts
        self._han_language = _han_language(text)
        self._shaped = cache(self._shape)
        self.is_right_to_left = starts_right_to_left(text)
        line = self._shaped(text.replace("\n", " "))
        reaches = [font.reach(glyph) for font, glyphs in line for glyph in set(glyphs)]
        self.above, self.below = (
            max(side) / UNITS_PER_EM for side in zip((0, 0), *reaches, strict=True)
        )

    def pieces(self, paragraph: str) -> Iterator[str]:
        """What stays on one line."""
        words = _joined_unless(clusters(paragraph), anywhere=False)
        for word in words:
            parts = clusters(word)
            is_long = len(parts) - word.count(" ") > _LONGEST_WORD
            yield from _joined_unless(parts, anywhere=True) if is_long else [word]

    def width(self, line: str) -> float:
        return sum(g.advance for _, glyphs in self._shaped(line) for g in glyphs) / UNITS_PER_EM

    def runs(self, line: str, x: float, y: float, size: float) -> Iterator[GlyphRun]:
        if self.is_right_to_left:  # the space at its end hangs out on the left
            x -= (self.width(line) - self.width(line.rstrip())) * size
        for font, glyphs in self._shaped(line):
            yield GlyphRun(font, glyphs, x, y, size)
            x += sum(glyph.advance for glyph in glyphs) / UNITS_PER_EM * size

    def _shape(self, line: str) -> list[tuple[OutlineFont, list[Glyph]]]:
        """From left to right."""
        runs, levels, start = [], [], 0
        kinds = zip(
            levels_of(line, self.is_right_to_left), self._fonts_and_scripts(line), strict=True
        )
        for (level, (font, script)), alike in groupby(kinds):
            end, shaper = start + len([*alike]), font.for_shaping()
            segment = Segment(start, end, script, level % 2 == 1)
            runs.append((shaper, shaper.shape(line, segment, self._han_language)))
            levels.append(level)
            start = end
        return [runs[index] for index in from_the_left(levels)]

    def _fonts_and_scripts(self, line: str) -> Iterator[tuple[Font, str | None]]:
        """For each character. Spaces and punctuation keep to the words before them."""
        font, parts = self._fonts[0], clusters(line)
        scripts = [script_of(part) for part in parts]
        script = next(filter(None, scripts), None)
        for part, own in zip(parts, scripts, strict=True):
            script = own or script
            choices = self._fonts if own or part.isdigit() else [font, *self._fonts]
            whole = _first_with(part, choices)
            for character in part:
                font = whole or _first_with(character, choices) or self._fonts[0]
                yield font, script


def _first_with(cluster: str, fonts: Sequence[Font]) -> Font | None:
    needed = [c for c in cluster if c == " " or not is_invisible(c)]
    return next((font for font in fonts if all(map(font.has, needed))), None)


def _joined_unless(parts: Sequence[str], anywhere: bool) -> list[str]:
    """The clusters joined, but for where a line may break."""
    pieces: list[str] = []
    for part in parts:
        if pieces and not _may_break(pieces[-1][-1], part[0], anywhere):
            pieces[-1] += part
        else:
            pieces.append(part)
    return pieces


def _may_break(before: str, after: str, anywhere: bool) -> bool:
    if " " in (before, after):
        return after != " "
    opens = unicodedata.category(before) in ("Ps", "Pi") or before in _LEADING_VOWELS
    closes = unicodedata.category(after) in ("Pe", "Pf", "Po") or after in _TRAILING_VOWELS
    is_wide = any(_is_han_or_kana(character) for character in (before, after))
    return (anywhere or is_wide) and not opens and not closes


def _is_han_or_kana(character: str) -> bool:
    """Korean is as wide, but has spaces between its words."""
    return unicodedata.east_asian_width(character) in _WIDE and not _is_in("HANGUL", character)


def _is_in(script: str, character: str) -> bool:
    return unicodedata.name(character, "").startswith(script)


def _han_language(text: str) -> str:
    """Whose forms of the Chinese characters this text most likely wants."""
    for script, language in ("HIRAGANA", "ja"), ("KATAKANA", "ja"), ("HANGUL", "ko"):
        if any(_is_in(script, character) for character in text):
            return language
    han = "".join(character for character in text if _is_in("CJK", character))
    whole = (
        code for name, code in _HAN_ENCODINGS.items() if b"?" not in han.encode(name, "replace")
    )
    return next(whole, "und") if han else "und"
