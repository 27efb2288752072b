"""Placing a book's pages on paper: gutters, page numbers, and the order for folding."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollsheet.document.crop_marks import with_crop_marks
from rollsheet.document.model import Page
from rollsheet.document.sides import Marks, Side, in_batches, new_placer
from rollsheet.drawing import large_print
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.paper import BLEED_MM
from rollsheet.drawing.shapes import LEFT_OUT, Align, Paint, Rect, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.style import Style
from rollsheet.wording.phrases import shortened

_BETWEEN_BOARDS = 6.0
_FOOT, _ABOVE_THE_FOOT = 4.0, 0.8
_LONGEST_RUNNING_TITLE = 60


def saddle_stitch(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from the outermost sheet's front on."""
    return [
        (count - side, side + 1) if side % 2 == 0 else (side + 1, count - side)
        for side in range(count // 2)
    ]


class Binding(NamedTuple):
    """Pages count from 1, a cover too, so those with odd numbers are on the right."""

    paper: Size  # upright
    margin: float
    gutter: float  # the whole margin at the spine
    is_folded: bool
    crop_marks: bool
    title: str
    style: Style
    grid: tuple[int, int] = (1, 1)  # of boards, across and down

    @property
    def per_page(self) -> int:
        return self.grid[0] * self.grid[1]

    @property
    def page_size(self) -> Size:
        return Size(self.paper.height / 2, self.paper.width) if self.is_folded else self.paper

    @property
    def room(self) -> Size:
        """Of a page that is neither a board nor a cover."""
        return self._foot_and_body(1)[1].size

    @property
    def board_room(self) -> Size:
        return self._board_slots(1)[0].size

    def room_of(self, page: Page) -> Size:
        return self._slots(page, 1)[0].size

    def numbers(self, pages: Iterable[Page], first: int = 1) -> list[int]:
        """What is printed on each. Boards may share one."""
        batches = enumerate(in_batches(pages, self.per_page), first)
        return [number for number, batch in batches for _ in batch]

    def count_sides(self, pages: Iterable[Page]) -> int:
        return self.numbers(pages)[-1] // (2 if self.is_folded else 1)

    def sides(self, pages: Iterable[Page]) -> Iterator[Side]:
        batches, place = list(in_batches(pages, self.per_page)), new_placer()
        order: Sequence[tuple[int, ...]] = [(number + 1,) for number in range(len(batches))]
        if self.is_folded:
            assert len(batches) % 4 == 0
            order = saddle_stitch(len(batches))
        width, height = self.page_size
        for numbers in order:
            side, labels = Side(Size(width * len(numbers), height), [], []), []
            for left, number in zip((0, width), numbers, strict=False):
                first = (batch := batches[number - 1])[0]
                slots = [slot.moved(left) for slot in self._slots(first, number)]
                side.placements.extend(place(batch, slots, number))
                side.marks.extend(self._marks(first, side.placements[-1].sheet, number, left))
                labels.append(first.bookmark if first.is_cover else str(number))
            side = side._replace(label=", ".join(labels))
            yield with_crop_marks(side, self.is_folded) if self.crop_marks else side

    def _foot_and_body(self, number: int) -> tuple[Box, Box]:
        inner = max(self.gutter, self.margin)
        area = Box(0, 0, *self.page_size).inset(self.margin)
        x, width = inner if number % 2 else self.margin, area.width + self.margin - inner
        foot = large_print.LINE if self.style.large else _FOOT
        return area._replace(x=x, width=width).cut_bottom(foot, _ABOVE_THE_FOOT)

    def _board_slots(self, number: int) -> list[Box]:
        return self._foot_and_body(number)[1].grid(*self.grid, _BETWEEN_BOARDS)

    def _slots(self, page: Page, number: int) -> list[Box]:
        if page.is_cover:  # the gutter goes all round it, unless that is very wide
            whole, inner = Box(0, 0, *self.page_size), max(self.gutter, self.margin)
            if inner > min(self.page_size) / 6:
                return [self._foot_and_body(number)[1]]
            return [whole.inset(inner)]
        return self._board_slots(number) if page.is_board else [self._foot_and_body(number)[1]]

    def _marks(self, page: Page, sheet: Sheet, number: int, left: float) -> list[Marks]:
        if not page.is_cover:
            return [Marks(self._foot(page, number, left), sheet.accent, self.style)]
        ground = Box(left, 0, *self.page_size).inset(-BLEED_MM)
        if self.is_folded:  # the covers meet at the fold
            ground = (ground.cut_left if number % 2 else ground.cut_right)(BLEED_MM)[1]
        return [Marks((Rect(ground, 0, Paint.ACCENT_AREA),), sheet.accent)] * self.crop_marks

    def _foot(self, page: Page, number: int, left: float) -> tuple[Text, Text]:
        """The number at the outer edge, and beside it the book's title or the section's."""
        foot, is_right = self._foot_and_body(number)[0].moved(left).inset(0.8, 0), number % 2 == 1
        digit, gap = (2.9, 4) if self.style.large else (1.9, 2.5)
        cut = foot.cut_right if is_right else foot.cut_left
        outer, inner = cut(digit * len(str(number)) + 0.3, gap)
        align: Align = "right" if is_right else "left"
        title = shortened((is_right and page.section) or self.title, _LONGEST_RUNNING_TITLE)
        return (
            Text(outer, str(number), 9, Paint.ACCENT, "bold", align),
            Text(inner, title, 7.5, Paint.MUTED, align=align, if_small=LEFT_OUT),
        )
