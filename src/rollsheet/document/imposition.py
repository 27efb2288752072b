"""Placing pages on paper: which way it turns, how many boards fit, and where to cut."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rollsheet.document.model import Page
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.paper import MARGIN_MM, PAPERS, Paper, parse_paper, printable_area
from rollsheet.drawing.shapes import Line, Shape
from rollsheet.drawing.sheet import Sheet
from rollsheet.errors import OptionError
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.option_names import option
from rollsheet.options import PER_PAGE

_SHEETS_KEPT = 8  # copies of a board come one after another, or take turns with a few others
_POSTERS = ("420x594mm", "594x841mm")

# The side in mm of the smallest space on any board, when each board gets this much room.
Measure = Callable[[Size], float]


class Placement(NamedTuple):
    """A page at its place. The sheet may be shared; the rest is this copy's own."""

    sheet: Sheet
    box: Box
    bookmark: str
    values: Mapping[str, str]
    overlay: Sequence[Shape]


class Side(NamedTuple):
    """One side of a sheet of paper, which is one page of a PDF."""

    size: Size
    placements: list[Placement]
    cut_lines: tuple[Line, ...]


class Imposition(NamedTuple):
    """Boards go in this grid. Any other page gets a side to itself."""

    paper: Size  # as it is turned
    across: int
    down: int

    @property
    def per_page(self) -> int:
        return self.across * self.down

    @property
    def slots(self) -> list[Box]:
        # Each cut piece keeps a margin of its own.
        return printable_area(self.paper).grid(self.across, self.down, gap=2 * MARGIN_MM)

    @property
    def room(self) -> Size:
        return Size(*self.slots[0][2:])

    def whole_page(self) -> "Imposition":
        return Imposition(self.paper, 1, 1)

    def count_sides(self, pages: Iterable[Page]) -> int:
        return sum(1 for _ in self._by_side(pages))

    def sides(self, pages: Iterable[Page]) -> Iterator[Side]:
        """Draws the pages as the sides are asked for."""

        @lru_cache(maxsize=_SHEETS_KEPT)
        def drawn(draw: Callable[[Size], Sheet], room: Size) -> Sheet:
            return draw(room)

        for grid, batch in self._by_side(pages):
            room = grid.room
            placements = [
                Placement(
                    drawn(page.draw, room), box, page.bookmark, page.values, page.overlay(room)
                )
                for page, box in zip(batch, grid.slots, strict=False)
            ]
            yield Side(self.paper, placements, grid._cut_lines())

    def _by_side(self, pages: Iterable[Page]) -> Iterator[tuple["Imposition", list[Page]]]:
        for are_boards, run in groupby(pages, key=lambda page: page.is_board):
            grid = self if are_boards else self.whole_page()
            alike = list(run)
            for first in range(0, len(alike), grid.per_page):
                yield grid, alike[first : first + grid.per_page]

    def _cut_lines(self) -> tuple[Line, ...]:
        area = printable_area(self.paper).inset(0.2)
        x, y = area.center
        ends = [((x, area.y), (x, area.bottom))] * (self.across - 1)
        ends += [((area.x, y), (area.right, y))] * (self.down - 1)
        return tuple(Line(points, dashed=True) for points in ends)


def choose_imposition(
    paper: Paper, per_page: int | None, measure: Measure, is_large_print: bool = False
) -> tuple[Imposition, list[str]]:
    """How the boards go on the paper, and what the user should know about it."""
    notes = []
    per_page = per_page or (1 if is_large_print else None)
    imposition, space = best_turn(paper.size, per_page or 2, measure)
    if per_page is None and space < COMFORTABLE_SPACE_MM:
        imposition, space = best_turn(paper.size, 1, measure)
        notes.append(
            f"One board to a page, because two would make spaces under {COMFORTABLE_SPACE_MM} mm."
        )
    if space < COMFORTABLE_SPACE_MM:
        size = _in_mm(space) if space > 0 else "far too small"
        how = f"{imposition.per_page} to a page{' in large print' * is_large_print}"
        problem = f"On {paper.name} at {how}, spaces would be {size}"
        advice = _advice_for_more_room(paper.name, imposition.per_page, measure)
        if space < SMALLEST_SPACE_MM:
            raise OptionError("paper", f"{problem}; the limit is {SMALLEST_SPACE_MM} mm. {advice}")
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


def _advice_for_more_room(paper: str, per_page: int, measure: Measure) -> str:
    """The smallest change of options that gives comfortable spaces."""
    for name in (paper, *PAPERS, *_POSTERS):
        for count in (fewer for fewer in reversed(PER_PAGE) if fewer <= per_page):
            space = best_turn(parse_paper(name).size, count, measure)[1]
            if space >= COMFORTABLE_SPACE_MM:
                changes: dict[str, object] = {} if name == paper else {"paper": name}
                changes |= {} if count == per_page else {"per_page": count}
                return f"With {option(**changes)} they are {_in_mm(space)}."
    return "Use larger paper."


def _in_mm(space: float) -> str:
    return f"{int(space * 10) / 10} mm"  # rounded down: 7.99 must not read as 8.0
