"""Which of a page's widgets make up which board, whatever other programs did to their names."""

import re
import sys
from collections import Counter
from dataclasses import dataclass

from rollsheet.games.registry import GAMES
from rollsheet.pdf.read import FormPage, Rectangle, Widget

Widgets = dict[str, Widget]  # one board's, by their own names

_SPACE_NAME = re.compile("|".join(game.space_name for game in GAMES.values()))
_FULL_NAME = re.compile(r"(b[0-9]+(?:\+[0-9]+)?)\.(\w+)")  # qpdf renames a second b1 to b1+1
_MOST_ON_A_PAGE = 64  # a page tool may shrink several pages onto one


@dataclass(frozen=True)
class FoundPage:
    """All that scoring needs of a page. A book's widgets themselves would fill the memory."""

    boards: list[dict[str, str]]  # values by field name
    hidden_layouts: list[Widget | None]
    has_fields: bool
    has_notes: bool
    has_note_in_a_space: bool


def find_boards(page: FormPage) -> FoundPage:
    boards = _boards_on(page)
    return FoundPage(
        [{sys.intern(name): widget.value for name, widget in each.items()} for each in boards],
        [each.get("layout") for each in boards],
        bool(page.widgets),
        bool(page.notes),
        bool(page.notes) and _stands_in_a_space(page.notes, boards),
    )


def _boards_on(page: FormPage) -> list[Widgets]:
    boards: dict[tuple[str, int], Widgets] = {}
    orphans = []
    seen: Counter[str] = Counter()  # a page tool may put two files' b1 on one page
    for widget in page.widgets:
        if parts := _FULL_NAME.fullmatch(widget.name):
            boards.setdefault((parts[1], seen[widget.name]), {})[parts[2]] = widget
        elif widget.name == "layout" and widget.value.startswith('{"format"'):
            boards["", seen[widget.name]] = {"layout": widget}
        else:
            orphans.append(widget)
        seen[widget.name] += 1
    found = list(boards.values())
    if orphans or seen["layout"]:
        found = _joined_by_position(found, orphans)
    return [each for each in found if "layout" in each or any(map(_SPACE_NAME.fullmatch, each))]


def _joined_by_position(groups: list[Widgets], orphans: list[Widget]) -> list[Widgets]:
    """Some programs drop the board's part of a name. The hidden layout marks its bottom left."""
    boards = [each for each in groups if "layout" in each]
    if not 0 < len(boards) <= _MOST_ON_A_PAGE:
        return groups
    loose = [(widget.name, widget) for widget in orphans]
    loose += [pair for each in groups if "layout" not in each for pair in each.items()]
    corners = [each["layout"].rectangle[:2] for each in boards]
    for name, widget in loose:
        left, low, right, high = widget.rectangle
        x, y = (left + right) / 2, (low + high) / 2
        below_left = [n for n, corner in enumerate(corners) if corner[0] <= x and corner[1] <= y]
        if below_left:
            board = boards[max(below_left, key=corners.__getitem__)]
            if name not in board or not board[name].value:
                board[name] = widget
    return boards


def _stands_in_a_space(notes: list[Rectangle], boards: list[Widgets]) -> bool:
    """Whether a note's middle lies in an empty space, where it can only be meant as a move."""
    middles = [((left + right) / 2, (low + high) / 2) for left, low, right, high in notes[:500]]
    empty = [
        widget.rectangle
        for widgets in boards
        for name, widget in widgets.items()
        if _SPACE_NAME.fullmatch(name) and not widget.value.strip()
    ]
    return any(
        left <= x <= right and low <= y <= high
        for left, low, right, high in empty
        for x, y in middles
    )
