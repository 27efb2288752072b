"""A font of any kind, as glyphs that are placed and have outlines."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

import uharfbuzz as hb

from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.geometry import Point

UNITS_PER_EM = 2000  # whatever the font's own; twice a PDF's, so that widths stay exact

_POSTSCRIPT_NAME = 6

# A move or a line has one point, a quadratic curve two and a cubic one three.
Step = tuple[Literal["move", "draw"], tuple[Point, ...]]


class Glyph(NamedTuple):
    """What one typed character puts on the page.

    Where several make one shape together, the leftmost has it all and they share its advance. So
    every character has a glyph of its own, and a reader copies the text out as it was typed.
    """

    character: str
    advance: int
    parts: tuple[tuple[int, int, int], ...]  # the font's glyphs, each with its x and y


class Segment(NamedTuple):
    """A part of a line that has one font, one script and one direction."""

    start: int
    end: int
    script: str | None
    is_right_to_left: bool


class FontFile:
    """A .ttf or .otf, which may be variable; or the first font in a .ttc."""

    def __init__(self, source: bytes | Path) -> None:
        blob = hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source)
        self.face = hb.Face(blob)
        self._weights: dict[float | None, OutlineFont] = {}

    def table(self, tag: str) -> bytes:
        return bytes(self.face.reference_table(tag).data)

    def at_weight(self, weight: int) -> "OutlineFont":
        axis = next((axis for axis in self.face.axis_infos if axis.tag == "wght"), None)
        reached = axis and min(max(weight, axis.min_value), axis.max_value)
        if reached not in self._weights:
            self._weights[reached] = OutlineFont(self, reached)
        return self._weights[reached]


class OutlineFont:
    def __init__(self, file: FontFile, weight: float | None) -> None:
        self._font = hb.Font(file.face)
        self._font.scale = (UNITS_PER_EM, UNITS_PER_EM)
        self._is_collection = file.face.count > 1
        self.name: str = file.face.get_name(_POSTSCRIPT_NAME) or "Font"
        self.weight = weight or int.from_bytes(file.table("OS/2")[4:6])
        if weight:
            self._font.set_variations({"wght": weight})
            self.name += f"-{weight:.0f}"
        self.has: Callable[[str], bool] = lru_cache(maxsize=4096)(self._has)

    def for_shaping(self) -> "OutlineFont":
        return self

    def _has(self, character: str) -> bool:
        """Some fonts list characters that they leave blank."""
        number = self._font.get_nominal_glyph(ord(character))
        return bool(number) and (is_invisible(character) or bool(self.outline(number)))

    def shape(self, line: str, segment: Segment, han_language: str) -> list[Glyph]:
        """From left to right. The rest of the line only tells how the ends join."""
        start, end = segment.start, segment.end
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, line)], start, end - start)
        buffer.direction = "rtl" if segment.is_right_to_left else "ltr"
        buffer.script = segment.script or "Zyyy"
        # A collection has the forms of several countries. Any other file is the user's own choice.
        buffer.language = han_language if self._is_collection else "und"
        hb.shape(self._font, buffer)
        placed = [*zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)]
        ends = dict(pairwise([*sorted({info.cluster for info, _ in placed}), end]))
        glyphs: list[Glyph] = []
        for first, cluster in groupby(placed, key=lambda pair: pair[0].cluster):
            x, parts = 0, []
            for info, position in cluster:
                if info.codepoint:  # 0 is the box for a missing one: here, only a space can be
                    parts.append((info.codepoint, x + position.x_offset, position.y_offset))
                x += position.x_advance
            typed = line[first : ends[first]][:: -1 if segment.is_right_to_left else 1]
            glyphs += _one_for_each(typed, max(x, 0), tuple(parts))
        return glyphs

    def reach(self, glyph: Glyph) -> tuple[float, float]:
        """How far its ink goes above the baseline, and below."""
        boxes = [(self._font.get_glyph_extents(number), y) for number, _, y in glyph.parts]
        edges = [y + box.y_bearing + down for box, y in boxes if box for down in (0, box.height)]
        return max(edges, default=0), -min(edges, default=0)

    def subset(self, characters: Iterable[str]) -> bytes:
        """A font file with only these, which sets them side by side as `text_fitting` does."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(hb.Set(map(ord, characters)))
        wanted.flags = hb.SubsetFlags.NO_HINTING
        wanted.name_id_set.set(hb.Set([hb.OTNameIdPredefined.COPYRIGHT]))  # a page names it itself
        for table in (b"GSUB", b"GPOS", b"GDEF", b"STAT"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        return bytes(hb.subset(self._font.face, wanted).blob.data)

    def outline(self, number: int) -> list[Step]:
        pen = _Pen()
        self._font.draw_glyph_with_pen(number, pen)
        return pen.steps


def script_of(cluster: str) -> str | None:
    """None for digits, punctuation and the like."""
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, cluster)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script or None


def _one_for_each(
    characters: str, advance: int, parts: tuple[tuple[int, int, int], ...]
) -> Iterator[Glyph]:
    share, rest = divmod(advance, len(characters))
    yield Glyph(characters[0], share + rest, parts)
    yield from (Glyph(character, share, ()) for character in characters[1:])


class _Pen:
    """Its methods have the names that HarfBuzz calls."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.steps.append(("move", (point,)))

    def lineTo(self, *points: Point) -> None:  # noqa: N802
        self.steps.append(("draw", points))

    def closePath(self) -> None:  # noqa: N802
        pass

    qCurveTo = curveTo = lineTo  # noqa: N815
