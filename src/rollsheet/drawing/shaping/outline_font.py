"""A font of any kind, as glyphs that are placed and have outlines."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from fontTools.pens.basePen import AbstractPen
from fontTools.pens.recordingPen import RecordingPen

from rollsheet.drawing.characters import is_invisible

UNITS_PER_EM = 2000  # whatever the font's own; twice a PDF's, so that widths stay exact

_COMMON_SCRIPT = "Zyyy"  # that of digits and punctuation
_POSTSCRIPT_NAME = 6
_WEIGHT_CLASS = slice(4, 6)  # its bytes in the OS/2 table


class Glyph(NamedTuple):
    """A glyph is what one typed character puts on the page.

    Where several make one shape together, the leftmost has it all and they share its advance. So
    every character has a glyph of its own, and a reader copies the text out as it was typed.
    """

    character: str
    advance: int
    parts: tuple[tuple[int, int, int], ...]  # the font's glyphs, each with its x and y


class Segment(NamedTuple):
    """A segment is a part of a line that has one font, one script and one direction."""

    start: int
    end: int
    script: str | None
    is_right_to_left: bool


class FontFile:
    """Reads a .ttf or .otf, which may be variable, or the first font in a .ttc."""

    def __init__(self, source: bytes | Path) -> None:
        blob = hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source)
        self.face = hb.Face(blob)
        self._weights: dict[float | None, OutlineFont] = {}

    def at_weight(self, weight: int) -> "OutlineFont":
        """Return the font at the nearest weight that it has. Most have only one."""
        reached = None
        for axis in self.face.axis_infos:
            if axis.tag == "wght":
                reached = min(max(weight, axis.min_value), axis.max_value)
        if reached not in self._weights:
            self._weights[reached] = OutlineFont(self.face, reached)
        return self._weights[reached]


class OutlineFont:
    def __init__(self, face: hb.Face, weight: float | None) -> None:
        self._font = hb.Font(face)
        self._font.scale = (UNITS_PER_EM, UNITS_PER_EM)
        self._is_collection = face.count > 1
        self.name: str = face.get_name(_POSTSCRIPT_NAME) or "Font"
        os2_table = face.reference_table("OS/2").data
        self.weight = weight or int.from_bytes(os2_table[_WEIGHT_CLASS])
        if weight:
            self._font.set_variations({"wght": weight})
            self.name += f"-{weight:.0f}"
        self.has: Callable[[str], bool] = lru_cache(maxsize=4096)(self._has)

    def for_shaping(self) -> "OutlineFont":
        return self

    def _has(self, character: str) -> bool:
        number = self._font.get_nominal_glyph(ord(character))
        if not number:
            return False
        # Some fonts list characters that they leave blank.
        outline = RecordingPen()
        self.draw(number, outline)
        return bool(outline.value) or is_invisible(character)

    def shape(self, line: str, segment: Segment, han_language: str) -> list[Glyph]:
        """Return a segment's glyphs from left to right. The rest of the line tells how it joins."""
        buffer = _buffer_of(line, segment.start, segment.end)
        buffer.direction = "rtl" if segment.is_right_to_left else "ltr"
        buffer.script = segment.script or _COMMON_SCRIPT
        # A collection has the forms of several countries. Any other file is the user's own choice.
        buffer.language = han_language if self._is_collection else "und"
        hb.shape(self._font, buffer)
        # HarfBuzz numbers each cluster of glyphs by where its characters start in the line.
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        ends = dict(pairwise([*starts, segment.end]))
        placed = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        glyphs: list[Glyph] = []
        for start, cluster in groupby(placed, key=lambda pair: pair[0].cluster):
            x, parts = 0, []
            for info, position in cluster:
                if info.codepoint:  # 0 is the box for a missing one: here, only a space can be
                    parts.append((info.codepoint, x + position.x_offset, position.y_offset))
                x += position.x_advance
            typed = line[start : ends[start]]
            if segment.is_right_to_left:
                typed = typed[::-1]
            glyphs += _one_glyph_each(typed, max(x, 0), tuple(parts))
        return glyphs

    def reach(self, glyph: Glyph) -> tuple[float, float]:
        """Measure how far a glyph's ink goes above the baseline, and how far below."""
        heights = []
        for number, _, up in glyph.parts:
            if box := self._font.get_glyph_extents(number):
                heights += [up + box.y_bearing, up + box.y_bearing + box.height]
        return max(heights, default=0), -min(heights, default=0)

    def subset(self, characters: Iterable[str]) -> bytes:
        """Make a font file of these characters, which sets them side by side with no shaping."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(hb.Set(map(ord, characters)))
        wanted.flags = hb.SubsetFlags.NO_HINTING
        wanted.name_id_set.set(hb.Set([hb.OTNameIdPredefined.COPYRIGHT]))  # a page names it itself
        for table in (b"GSUB", b"GPOS", b"GDEF", b"STAT"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        return bytes(hb.subset(self._font.face, wanted).blob.data)

    def draw(self, number: int, pen: AbstractPen) -> None:
        """Trace the outline of one of the font's glyphs with a fontTools pen."""
        self._font.draw_glyph_with_pen(number, pen)


def script_of(cluster: str) -> str | None:
    """Name the cluster's script. Digits, punctuation and the like have none."""
    buffer = _buffer_of(cluster, 0, len(cluster))
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script or None


def _buffer_of(text: str, start: int, end: int) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text], start, end - start)
    return buffer


def _one_glyph_each(
    characters: str, advance: int, parts: tuple[tuple[int, int, int], ...]
) -> Iterator[Glyph]:
    share, rest = divmod(advance, len(characters))
    yield Glyph(characters[0], share + rest, parts)
    for character in characters[1:]:
        yield Glyph(character, share, ())
