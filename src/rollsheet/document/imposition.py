"""Placing loose sheets on paper: which way it turns, how many boards fit, and where to cut."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollsheet.document.crop_marks import with_crop_marks
from rollsheet.document.model import Page
from rollsheet.document.sides import Marks, Side, in_batches, new_placer
from rollsheet.document.spaces import LARGER_PAPERS, Measure, Remedy, as_typed, judge_space
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.paper import MARGIN_MM, parse_paper, printable_area
from rollsheet.drawing.shapes import Line
from rollsheet.limits import COMFORTABLE_SPACE_MM
from rollsheet.options import PER_PAGE, SheetOptions


class Imposition(NamedTuple):
    """Boards go in this grid. Any other page gets a side to itself."""

    paper: Size  # as it is turned
    across: int
    down: int
    margin: float = MARGIN_MM
    crop_marks: bool = False

    @property
    def per_page(self) -> int:
        return self.across * self.down

    @property
    def slots(self) -> list[Box]:
        # Each cut piece keeps a margin of its own.
        area = printable_area(self.paper, self.margin)
        return area.grid(self.across, self.down, gap=2 * self.margin)

    @property
    def room(self) -> Size:
        return self.slots[0].size

    def whole_page(self) -> "Imposition":
        return self._replace(across=1, down=1)

    def room_of(self, page: Page) -> Size:
        return (self if page.is_board else self.whole_page()).room

    def count_sides(self, pages: Iterable[Page]) -> int:
        return sum(1 for _ in in_batches(pages, self.per_page))

    def sides(self, pages: Iterable[Page]) -> Iterator[Side]:
        place = new_placer()
        for number, batch in enumerate(in_batches(pages, self.per_page), 1):
            grid = self if batch[0].is_board else self.whole_page()
            side = Side(self.paper, place(batch, grid.slots, number), grid._cut_lines())
            yield with_crop_marks(side) if self.crop_marks else side

    def _cut_lines(self) -> list[Marks]:
        area = printable_area(self.paper, self.margin).inset(0.2)
        x, y = area.center
        ends = [((x, area.y), (x, area.bottom))] * (self.across - 1)
        ends += [((area.x, y), (area.right, y))] * (self.down - 1)
        return [Marks(tuple(Line(points, dashed=True) for points in ends))] if ends else []


def choose_imposition(options: SheetOptions, measure: Measure) -> tuple[Imposition, list[str]]:
    """How the boards go on the paper, and what the user should know about it."""
    notes, paper, margin = [], options.paper, options.margin
    is_large_print = options.theme == "large-print"
    per_page = options.per_page or (1 if is_large_print else None)
    imposition, space = best_turn(paper.size, per_page or 2, measure, margin)
    if per_page is None and space < COMFORTABLE_SPACE_MM:
        imposition, space = best_turn(paper.size, 1, measure, margin)
        notes.append(
            f"One board to a page, because two would make spaces under {COMFORTABLE_SPACE_MM} mm."
        )
    per_page = imposition.per_page
    where = f"On {paper.name} at {per_page} to a page{' in large print' * is_large_print}"
    narrower: list[Remedy] = []
    if margin > MARGIN_MM:
        where += f" with a margin of {as_typed(margin)}"
        usual = best_turn(paper.size, per_page, measure)[1]
        narrower.append(({"margin": as_typed(MARGIN_MM)}, usual))
    notes += judge_space(space, where, narrower, _with_more_room(options, per_page, measure))
    return imposition._replace(crop_marks=options.crop_marks), notes


def best_turn(
    paper: Size, per_page: int, measure: Measure, margin: float = MARGIN_MM
) -> tuple[Imposition, float]:
    """The paper turned for upright boards, unless the other way gives larger spaces."""
    turned = paper.turned
    ways = {
        1: [(paper, 1, 1), (turned, 1, 1)],
        2: [(turned, 2, 1), (paper, 1, 2)],
        4: [(paper, 2, 2), (turned, 2, 2)],
    }[per_page]
    usual, other = (Imposition(*way, margin) for way in ways)
    usual_space, other_space = measure(usual.room), measure(other.room)
    return (other, other_space) if other_space > usual_space + 0.01 else (usual, usual_space)


def _with_more_room(options: SheetOptions, per_page: int, measure: Measure) -> Iterator[Remedy]:
    """The smallest change comes first."""
    for name in (options.paper.name, *LARGER_PAPERS):
        for count in (fewer for fewer in reversed(PER_PAGE) if fewer <= per_page):
            changes: dict[str, object] = {} if name == options.paper.name else {"paper": name}
            changes |= {} if count == per_page else {"per_page": count}
            yield changes, best_turn(parse_paper(name).size, count, measure, options.margin)[1]
