"""Paper sizes and lengths, and the part of a page that any printer reaches."""

import re
from typing import NamedTuple

from rollsheet.drawing.geometry import Box, Size
from rollsheet.errors import OptionError
from rollsheet.wording.option_names import option_name
from rollsheet.wording.phrases import shown

MARGIN_MM = 6.35
BLEED_MM = 3.0
MM_PER_INCH = 25.4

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
_MM_PER_UNIT = {"mm": 1, "cm": 10, "in": MM_PER_INCH}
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
    size = Size(*sorted(_in_mm(side, unit) for side in sides))
    if size.width < _SHORTEST_SIDE_MM or size.height > _LONGEST_SIDE_MM:
        raise OptionError(
            "paper",
            f"Paper {name!r} is too small or too large: each side must be from "
            f"{_SHORTEST_SIDE_MM} to {_LONGEST_SIDE_MM} mm.",
        )
    return Paper(str(name), size)


def parse_length(name: str, value: object) -> float:
    """Read the value of the option `name` as a length in mm. Only 0 needs no unit."""
    wanted = "".join(str(value).lower().split())
    if wanted == "0":
        return 0.0
    if wanted.startswith((".", ",")):
        wanted = "0" + wanted
    if written := re.fullmatch(f"{_NUMBER}(mm|cm|in)", wanted):
        return _in_mm(*written.groups())
    takes = "a length with its unit, like 10mm or 0.5in"
    message = f"{option_name(name)} must be {takes}, not {shown(value)!r}."
    raise OptionError(name, message, on_page=f"Type {takes}, or nothing.")


def _in_mm(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _MM_PER_UNIT[unit]


def printable_area(page: Size, margin: float = MARGIN_MM) -> Box:
    """Return where ink may go. With a narrow margin, Letter and A4 each use all of their room."""
    whole = Box(0, 0, *page)
    area = whole.inset(margin)
    if margin < MARGIN_MM or Size(*sorted(page)) not in (PAPERS["letter"], PAPERS["a4"]):
        return area
    shared = _SHARED_AREA.turned if page.width > page.height else _SHARED_AREA
    usual = whole.centered(shared.width, shared.height).inset(MARGIN_MM)
    return whole.centered(min(area.width, usual.width), min(area.height, usual.height))
