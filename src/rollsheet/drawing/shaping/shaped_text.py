"""A text whose lines HarfBuzz sets."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rollsheet.drawing.characters import (
    clusters,
    from_the_left,
    is_invisible,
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
    """A run is glyphs in one font, from a point on the baseline. Lengths are in mm."""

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
        self.above = self.below = 0.0  # how far the ink goes from the baseline, in ems
        for font, glyphs in self._shaped(text.replace("\n", " ")):
            for glyph in set(glyphs):
                above, below = font.reach(glyph)
                self.above = max(self.above, above / UNITS_PER_EM)
                self.below = max(self.below, below / UNITS_PER_EM)

    def pieces(self, paragraph: str) -> Iterator[str]:
        """Split a paragraph into the pieces that each stay on one line."""
        for word in _unbreakable_pieces(clusters(paragraph), break_anywhere=False):
            parts = clusters(word)
            if len(parts) - word.count(" ") > _LONGEST_WORD:
                yield from _unbreakable_pieces(parts, break_anywhere=True)
            else:
                yield word

    def width(self, line: str) -> float:
        return sum(_advance(glyphs) for _, glyphs in self._shaped(line)) / UNITS_PER_EM

    def runs(self, line: str, x: float, y: float, size: float) -> Iterator[GlyphRun]:
        if self.is_right_to_left:  # the space at its end hangs out on the left
            x -= (self.width(line) - self.width(line.rstrip())) * size
        for font, glyphs in self._shaped(line):
            yield GlyphRun(font, glyphs, x, y, size)
            x += _advance(glyphs) / UNITS_PER_EM * size

    def _shape(self, line: str) -> list[tuple[OutlineFont, list[Glyph]]]:
        """Return the line's runs of glyphs, from left to right."""
        fonts_and_scripts = list(self._fonts_and_scripts(line))
        runs = []
        order = from_the_left(line, self.is_right_to_left)
        for start, end, is_right_to_left in _segments(order, fonts_and_scripts):
            font, script = fonts_and_scripts[start]
            shaper, segment = font.for_shaping(), Segment(start, end, script, is_right_to_left)
            runs.append((shaper, shaper.shape(line, segment, self._han_language)))
        return runs

    def _fonts_and_scripts(self, line: str) -> Iterator[tuple[Font, str | None]]:
        """Choose each character's font and script. Punctuation keeps to the word before it."""
        font, parts = self._fonts[0], clusters(line)
        scripts = [script_of(cluster) for cluster in parts]
        script = next(filter(None, scripts), None)  # what comes before the first word goes with it
        for cluster, cluster_script in zip(parts, scripts, strict=True):
            script = cluster_script or script
            is_word = cluster_script or cluster.isdigit()
            choices = self._fonts if is_word else [font, *self._fonts]
            has_it_all = _first_with(cluster, choices)
            for character in cluster:
                font = has_it_all or _first_with(character, choices) or self._fonts[0]
                yield font, script


def _segments(
    order: Iterable[tuple[int, bool]], fonts_and_scripts: Sequence[object]
) -> list[tuple[int, int, bool]]:
    """Join characters that follow each other in one direction, font and script.

    Each segment comes as its start, its end, and whether it runs from right to left.
    """
    segments: list[tuple[int, int, bool]] = []
    for index, is_right_to_left in order:
        if segments:
            start, end, was_right_to_left = segments[-1]
            next_index = start - 1 if was_right_to_left else end
            goes_on = index == next_index and is_right_to_left == was_right_to_left
            if goes_on and fonts_and_scripts[index] == fonts_and_scripts[start]:
                segments[-1] = min(start, index), max(end, index + 1), is_right_to_left
                continue
        segments.append((index, index + 1, is_right_to_left))
    return segments


def _advance(glyphs: Sequence[Glyph]) -> int:
    return sum(glyph.advance for glyph in glyphs)


def _first_with(cluster: str, fonts: Sequence[Font]) -> Font | None:
    needed = [character for character in cluster if character == " " or not is_invisible(character)]
    for font in fonts:
        if all(font.has(character) for character in needed):
            return font
    return None


def _unbreakable_pieces(parts: Sequence[str], break_anywhere: bool) -> list[str]:
    """Join clusters, except where a line may break."""
    pieces: list[str] = []
    for cluster in parts:
        if pieces and not _may_break(pieces[-1][-1], cluster[0], break_anywhere):
            pieces[-1] += cluster
        else:
            pieces.append(cluster)
    return pieces


def _may_break(before: str, after: str, anywhere: bool) -> bool:
    if " " in (before, after):
        return after != " "
    opens = unicodedata.category(before) in ("Ps", "Pi") or before in _LEADING_VOWELS
    closes = unicodedata.category(after) in ("Pe", "Pf", "Po") or after in _TRAILING_VOWELS
    is_wide = _is_han_or_kana(before) or _is_han_or_kana(after)
    return (anywhere or is_wide) and not opens and not closes


def _is_han_or_kana(character: str) -> bool:
    # Korean is as wide, but has spaces between its words.
    return unicodedata.east_asian_width(character) in _WIDE and not _is_in("HANGUL", character)


def _is_in(script: str, character: str) -> bool:
    return unicodedata.name(character, "").startswith(script)


def _han_language(text: str) -> str:
    """Guess whose forms of the Chinese characters this text most likely wants."""
    for script, language in ("HIRAGANA", "ja"), ("KATAKANA", "ja"), ("HANGUL", "ko"):
        if any(_is_in(script, character) for character in text):
            return language
    han = "".join(character for character in text if _is_in("CJK", character))
    for encoding, language in _HAN_ENCODINGS.items():
        if han and b"?" not in han.encode(encoding, "replace"):
            return language
    return "und"
