"""Paper sizes and lengths, and the part of a page that any printer reaches."""

import re
from typing import NamedTuple

from rollsheet.drawing.geometry import Box, Size
from rollsheet.errors import OptionError
from rollsheet.wording.option_names import option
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
    """In mm, for the option of this name. Only 0 needs no unit."""
    wanted = re.sub(r"^(?=[.,])", "0", "".join(str(value).lower().split()))
    if written := re.fullmatch(f"{_NUMBER}(mm|cm|in)", "0mm" if wanted == "0" else wanted):
        return _in_mm(*written.groups())
    takes = "a length with its unit, like 10mm or 0.5in"
    message = f"{option(**{name: None})} must be {takes}, not {shown(value)!r}."
    raise OptionError(name, message, on_page=f"Type {takes}, or nothing.")


def _in_mm(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _MM_PER_UNIT[unit]


def printable_area(page: Size, margin: float = MARGIN_MM) -> Box:
    """A margin that is narrower than usual asks for all the room of this very paper."""
    whole = Box(0, 0, *page)
    area = whole.inset(margin)
    if margin < MARGIN_MM or Size(*sorted(page)) not in (PAPERS["letter"], PAPERS["a4"]):
        return area
    shared = whole.centered(*sorted(_SHARED_AREA, reverse=page.width > page.height))
    usual = shared.inset(MARGIN_MM)
    return whole.centered(min(area.width, usual.width), min(area.height, usual.height))
