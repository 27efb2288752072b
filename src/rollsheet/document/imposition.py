"""Placing boards on pages: which way the paper turns, how many fit, and where to cut."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.paper import MARGIN_MM, PAPERS, paper_size, printable_area
from rollsheet.drawing.shapes import Line, Sheet
from rollsheet.errors import RollsheetError
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.option_names import option

PER_PAGE = (1, 2, 4)
_POSTERS = ("420x594mm", "594x841mm")

# The side in mm of the smallest space on any board, when each board gets this much room.
Measure = Callable[[Size], float]


@dataclass(frozen=True)
class Item:
    """A sheet on its way to a page. The bookmark, if any, will lead to that page."""

    sheet: Sheet
    bookmark: str = ""


@dataclass(frozen=True)
class Page:
    size: Size
    placed: list[tuple[Item, Box]]
    cut_lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Imposition:
    page: Size
    across: int
    down: int

    @property
    def per_page(self) -> int:
        return self.across * self.down

    @property
    def slots(self) -> list[Box]:
        # Each cut piece keeps a margin of its own.
        return printable_area(self.page).grid(self.across, self.down, gap=2 * MARGIN_MM)

    @property
    def room(self) -> Size:
        return Size(*self.slots[0][2:])

    def whole_page(self) -> "Imposition":
        return Imposition(self.page, 1, 1)

    def pages(self, items: Iterable[Item]) -> Iterator[Page]:
        waiting, slots, cut_lines = iter(items), self.slots, self._cut_lines()
        while batch := list(islice(waiting, len(slots))):
            yield Page(self.page, list(zip(batch, slots, strict=False)), cut_lines)

    def _cut_lines(self) -> tuple[Line, ...]:
        area = printable_area(self.page).inset(0.2)
        x, y = area.center
        ends = [((x, area.y), (x, area.bottom))] * (self.across - 1)
        ends += [((area.x, y), (area.right, y))] * (self.down - 1)
        return tuple(Line(points, dashed=True) for points in ends)


def impose(paper: str, per_page: int | None, measure: Measure) -> tuple[Imposition, list[str]]:
    """How the boards go on the paper, and what the user should know about it."""
    notes = []
    imposition, space = best_turn(paper_size(paper), per_page or 2, measure)
    if per_page is None and space < COMFORTABLE_SPACE_MM:
        imposition, space = best_turn(paper_size(paper), 1, measure)
        notes.append(
            f"One board to a page, because two would make spaces under {COMFORTABLE_SPACE_MM} mm."
        )
    if space < COMFORTABLE_SPACE_MM:
        size = _in_mm(space) if space > 0 else "far too small"
        problem = f"On {paper} at {imposition.per_page} to a page, spaces would be {size}"
        advice = _roomier(paper, imposition.per_page, measure)
        if space < SMALLEST_SPACE_MM:
            raise RollsheetError(f"{problem}; the limit is {SMALLEST_SPACE_MM} mm. {advice}")
        notes.append(f"{problem}; under {COMFORTABLE_SPACE_MM} mm is tight to write in. {advice}")
    return imposition, notes


def best_turn(paper: Size, per_page: int, measure: Measure) -> tuple[Imposition, float]:
    """The paper turned for upright boards, unless the other way gives larger spaces."""
    turned = Size(paper.height, paper.width)
    usual, other = {
        1: (Imposition(paper, 1, 1), Imposition(turned, 1, 1)),
        2: (Imposition(turned, 2, 1), Imposition(paper, 1, 2)),
        4: (Imposition(paper, 2, 2), Imposition(turned, 2, 2)),
    }[per_page]
    usual_space, other_space = measure(usual.room), measure(other.room)
    return (other, other_space) if other_space > usual_space + 0.01 else (usual, usual_space)


def _roomier(paper: str, per_page: int, measure: Measure) -> str:
    """The smallest change of options that gives comfortable spaces."""
    for name in (paper, *PAPERS, *_POSTERS):
        for count in (fewer for fewer in reversed(PER_PAGE) if fewer <= per_page):
            space = best_turn(paper_size(name), count, measure)[1]
            if space >= COMFORTABLE_SPACE_MM:
                changes: dict[str, object] = {} if name == paper else {"paper": name}
                changes |= {} if count == per_page else {"per_page": count}
                return f"With {option(**changes)} they are {_in_mm(space)}."
    return "Use larger paper."


def _in_mm(space: float) -> str:
    return f"{int(space * 10) / 10} mm"  # rounded down: 7.99 must not read as 8.0
