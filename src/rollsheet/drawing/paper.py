"""Paper sizes, and the part of a page that any printer reaches."""

import re
from typing import NamedTuple

from rollsheet.drawing.geometry import Box, Size
from rollsheet.errors import OptionError

MARGIN_MM = 6.35

PAPERS = {
    "a5": Size(148, 210),
    "letter": Size(215.9, 279.4),
    "a4": Size(210, 297),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "a3": Size(297, 420),
}
# Letter and A4 use only the area that they share, so that either file prints on either paper.
_SHARED_AREA = Size(210, 279)
_MM_PER_UNIT = {"mm": 1, "cm": 10, "in": 25.4}
_SHORTEST_SIDE_MM, _LONGEST_SIDE_MM = 25, 5000  # PDF pages end at 200 inches
_NUMBER = r"([0-9]{1,9}(?:[.,][0-9]{1,9})?)"


class Paper(NamedTuple):
    name: str  # as the person wrote it
    size: Size  # upright


LETTER = Paper("letter", PAPERS["letter"])


def parse_paper(name: object) -> Paper:
    wanted = "".join(str(name).lower().split())
    if wanted in PAPERS:
        return Paper(str(name), PAPERS[wanted])
    written = re.fullmatch(f"{_NUMBER}[x×]{_NUMBER}(mm|cm|in)", wanted)
    if not written:
        raise OptionError(
            "paper",
            f"There is no paper {name!r}. Choose from {', '.join(PAPERS)}, "
            "or give a size like 150x200mm or 6x9in.",
        )
    *sides, unit = written.groups()
    size = Size(*sorted(float(side.replace(",", ".")) * _MM_PER_UNIT[unit] for side in sides))
    if size.width < _SHORTEST_SIDE_MM or size.height > _LONGEST_SIDE_MM:
        raise OptionError(
            "paper",
            f"Paper {name!r} is too small or too large: each side must be from "
            f"{_SHORTEST_SIDE_MM} to {_LONGEST_SIDE_MM} mm.",
        )
    return Paper(str(name), size)


def printable_area(page: Size) -> Box:
    width, height = page
    if any(Size(*sorted(page)) == PAPERS[name] for name in ("letter", "a4")):
        width, height = sorted(_SHARED_AREA, reverse=width > height)
    return Box(0, 0, *page).centered(width, height).inset(MARGIN_MM)
