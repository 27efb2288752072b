"""The answers: several small mazes to a page, each with its route."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from math import prod

from rollsheet.document.book.entries import Entry
from rollsheet.document.book.parts import Imprint, Part, link_to
from rollsheet.document.model import Page
from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect, Shape, Text, linked, tagged
from rollsheet.drawing.sheet import Sheet
from rollsheet.wording.phrases import in_one_line

Grid = tuple[int, int]  # cards across and down

_LEAST_CARD, _LEAST_LARGE_CARD = Size(58, 54), Size(90, 75)
_GAP = 2.5
_READABLE_SPACE = 2.2  # in mm


def answer_pages(imprint: Imprint, room: Size, entries: Sequence[Entry]) -> list[Page]:
    say = imprint.style.language.say
    # Translators: a heading in a book, and the line under it.
    heading, about = say("Answers"), say("The best route through each maze")
    part = Part(imprint, room, heading, about)
    least = _LEAST_LARGE_CARD if imprint.style.large else _LEAST_CARD
    across = max(int(part.body.width / least.width), 1)
    down = max(int(part.body.height / least.height), 1)
    grids = [(across, down), (min(across, 2), min(down, 2)), (1, min(down, 2)), (1, 1)]
    mazes = [entry for entry in entries if entry.answer and not entry.is_copy]
    pages: list[Page] = []
    for grid, run in groupby(_with_grids(mazes, part.body, grids), key=lambda pair: pair[0]):
        alike = [entry for _, on_a_page in run for entry in on_a_page]
        pages += part.pages(alike, prod(grid), partial(_draw, *grid))
    return [page._replace(bookmark="" if index else heading) for index, page in enumerate(pages)]


def _with_grids(
    entries: Sequence[Entry], body: Box, grids: Sequence[Grid]
) -> Iterator[tuple[Grid, list[Entry]]]:
    """Split the mazes into pages. Each takes the first grid in which its mazes can be read."""
    pictures = [body.grid(*grid, _GAP)[0].inset(2.5, 5).size for grid in grids]
    page: list[Entry] = []
    choice = 0
    for entry in entries:
        assert entry.answer
        columns, rows = entry.answer.proportions
        spaces = [min(size.width / columns, size.height / rows) for size in pictures[:-1]]
        # The grids' cards get larger, so this is the index of the first that is large enough.
        needed = sum(space < _READABLE_SPACE for space in spaces)
        if len(page) >= prod(grids[max(choice, needed)]):
            yield grids[choice], page
            page, choice = [], 0
        page.append(entry)
        choice = max(choice, needed)
    yield grids[choice], page


def _draw(across: int, down: int, sheet: Sheet, body: Box, entries: Sequence[Entry]) -> None:
    if down > 2 and len(entries) <= across * (down - 1):
        down -= 1  # the cards grow into the room of the row that would stay empty
    boxes = body.grid(across, down, _GAP)
    sheet.draw(*(_card(sheet, entry, box) for entry, box in zip(entries, boxes, strict=False)))


def _card(sheet: Sheet, entry: Entry, box: Box) -> Shape:
    assert entry.answer
    # Translators: under a maze's name in the answers.
    page = sheet.language.say("page {number}", number=entry.page_number)
    facts = in_one_line(entry.answer.target_words, page)
    if large := sheet.large:
        caption, picture = box.inset(2.5, 2).cut_top(2 * large.line(entry.name, facts), gap=1)
        left, right = caption.rows(2)
    else:
        caption, picture = box.inset(2.5, 2).cut_top(4.6, gap=1)
        left, right = caption.cut_left(caption.width * 0.45, gap=1)
    link = link_to(sheet, caption, entry.name, entry.page_number)
    return tagged(
        "Sect",
        Rect(box, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE),
        tagged("H2", Text(left, entry.name, 10, Paint.ACCENT, "bold")),
        tagged("P", linked(link, Text(right, facts, 8, align="left" if large else "right"))),
        *entry.answer.solved(picture),
    )
