"""A TrueType font made of the glyphs that a document uses, whatever kind of font they came from."""

import math
import struct
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from rollsheet.drawing.shaping.outline_font import UNITS_PER_EM, Glyph, OutlineFont

# The fields that stay 0 are padding here.
_HEAD = struct.Struct(">I8xI2xH16x4h6xh2x")
_HHEA = struct.Struct(">I2h2xHh2x2h14xH")
_MAXP = struct.Struct(">I3H4xH16x")
_VERSION, _MAGIC_NUMBER = 0x10000, 0x5F0F3CF5
_LONG_OFFSETS = _UPRIGHT = _ZONES = 1
_FARTHEST = 16_000  # so that the step between two points fits its 16 bits
_MOST_POINTS = 60_000
_ON_CURVE, _OVERLAPS = 0x01, 0x40
_QUADRATIC_ERROR = math.sqrt(3) / 36  # for a cubic whose third difference is 1

Contour = list[tuple[complex, bool]]  # points, and whether each lies on the curve
Bounds = tuple[int, int, int, int]


class FontProgram(NamedTuple):
    data: bytes
    bounds: Bounds


def font_program(font: OutlineFont, glyphs: Sequence[Glyph]) -> FontProgram:
    """It has only the tables that a PDF needs. Its glyphs are numbered as they are given."""
    outlines = [_contours(font, glyph) for glyph in glyphs]
    boxes = [_bounds(contours) for contours in outlines]
    records = [_record(contours, box) for contours, box in zip(outlines, boxes, strict=True)]
    left, low, right, high = bounds = _bounds([each for outline in outlines for each in outline])
    count, advances = len(glyphs), [min(glyph.advance, 0xFFFF) for glyph in glyphs]
    most = max(sum(map(len, each)) for each in outlines), max(map(len, outlines))
    metrics = zip(advances, (box[0] for box in boxes), strict=True)
    tables = {
        b"glyf": b"".join(records),
        b"head": _HEAD.pack(_VERSION, _MAGIC_NUMBER, UNITS_PER_EM, *bounds, _LONG_OFFSETS),
        b"hhea": _HHEA.pack(_VERSION, high, low, max(advances), left, right, _UPRIGHT, count),
        b"hmtx": b"".join(struct.pack(">Hh", *each) for each in metrics),
        b"loca": struct.pack(f">{count + 1}I", *accumulate(map(len, records), initial=0)),
        b"maxp": _MAXP.pack(_VERSION, count, *most, _ZONES),
    }
    return FontProgram(_packed(tables), bounds)


def _contours(font: OutlineFont, glyph: Glyph) -> list[Contour]:
    contours: list[Contour] = []
    for number, x, y in glyph.parts:
        for kind, corners in font.outline(number):
            points = [complex(x + across, y + up) for across, up in corners]
            if kind == "move":
                contours.append([])
            if len(points) == 3:
                contours[-1] += _as_quadratics(contours[-1][-1][0], *points)
            else:
                contours[-1] += [*((point, False) for point in points[:-1]), (points[-1], True)]
    sizes = accumulate(map(len, contours))
    return [each for each, size in zip(contours, sizes, strict=True) if size <= _MOST_POINTS]


def _as_quadratics(
    a: complex, b: complex, c: complex, d: complex
) -> Iterator[tuple[complex, bool]]:
    """As many as stay within one unit of the cubic."""
    first, second, third = 3 * (b - a), 3 * (a - 2 * b + c), d - 3 * c + 3 * b - a
    count = min(math.ceil((_QUADRATIC_ERROR * abs(third)) ** (1 / 3)) or 1, 16)
    for t, u in pairwise(n / count for n in range(count + 1)):
        start, middle, end = (
            a + s * (first + s * (second + s * third)) for s in (t, (t + u) / 2, u)
        )
        yield from ((2 * middle - (start + end) / 2, False), (end, True))


def _coordinates(contours: Sequence[Contour]) -> tuple[list[int], list[int]]:
    points = [point for contour in contours for point, _ in contour]
    return [_whole(point.real) for point in points], [_whole(point.imag) for point in points]


def _whole(length: float) -> int:
    return round(max(-_FARTHEST, min(length, _FARTHEST)))


def _bounds(contours: Sequence[Contour]) -> Bounds:
    across, up = _coordinates(contours)
    return (min(across), min(up), max(across), max(up)) if across else (0, 0, 0, 0)


def _record(contours: Sequence[Contour], box: Bounds) -> bytes:
    if not contours:
        return b""
    ends = [size - 1 for size in accumulate(map(len, contours))]
    flags = bytearray(_ON_CURVE * is_on for contour in contours for _, is_on in contour)
    flags[0] |= _OVERLAPS
    steps = [b - a for axis in _coordinates(contours) for a, b in pairwise([0, *axis])]
    head = struct.pack(f">5h{len(ends)}H2x", len(contours), *box, *ends)
    return _padded(head + flags + struct.pack(f">{len(steps)}h", *steps))


def _packed(tables: dict[bytes, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    rest = 16 * (len(tables) - 2**power)
    parts = [struct.pack(">I4H", _VERSION, len(tables), 16 * 2**power, power, rest)]
    offset = 12 + 16 * len(tables)
    for tag, table in tables.items():
        checksum = sum(word for (word,) in struct.iter_unpack(">I", _padded(table))) % 2**32
        parts.append(struct.pack(">4s3I", tag, checksum, offset, len(table)))
        offset += len(_padded(table))
    return b"".join([*parts, *map(_padded, tables.values())])


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
