"""Fitting a book's boards to its pages, and what the user should know about printing it."""

from collections.abc import Callable, Iterator
from typing import Any

from rollsheet.document.book.binding import Binding
from rollsheet.document.spaces import LARGER_PAPERS, Remedy, as_typed, judge_space
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.paper import MARGIN_MM, MM_PER_INCH, Paper, parse_paper
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import counted, listed

# In inches, each up to so many pages. A thicker book opens less flat.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
_WIDEST_GUTTER = 0.875
_MOST_SHEETS_TO_STAPLE = 16
_GRIDS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)]}


def gutter_for(pages: int) -> float:
    enough = (inches for most, inches in _GUTTERS.items() if pages <= most)
    return next(enough, _WIDEST_GUTTER) * MM_PER_INCH


def fit_boards(
    binding: Binding,
    paper: Paper,
    per_page: int,
    usual_gutter: float,
    measure: Callable[[Size], tuple[float, str]],
) -> tuple[Binding, list[str]]:
    """The binding with its grid of boards, and any note on their spaces.

    `measure` gives the smallest space in a room, and the file of the layout that has it, if any.
    """

    def space_with(count: int = per_page, **changes: Any) -> float:
        ways = (binding._replace(grid=grid, **changes) for grid in _GRIDS[count])
        return max(measure(way.board_room)[0] for way in ways)

    def other_papers() -> Iterator[Remedy]:
        # Someone who has A5 can get A4 more easily than Letter.
        is_metric = paper.name.lower().startswith("a")
        for name in sorted(LARGER_PAPERS, key=lambda name: is_metric and name[0] != "a"):
            yield {"paper": name}, space_with(paper=parse_paper(name).size)

    ways = [binding._replace(grid=grid) for grid in _GRIDS[per_page]]
    (space, file), binding = max(((measure(w.board_room), w) for w in ways), key=lambda w: w[0][0])
    where = f"{file}: " * bool(file) + f"On {paper.name}" + ", folded" * binding.is_folded
    where += f" at {per_page} to a page" * (per_page > 1)
    where += " in large print" * bool(binding.style.large)
    usual = {"margin": MARGIN_MM, "gutter": usual_gutter}
    too_wide = {name: length for name, length in usual.items() if getattr(binding, name) > length}
    narrower: list[Remedy] = []
    if too_wide:
        lengths = [f"a {name} of {as_typed(getattr(binding, name))}" for name in too_wide]
        where += f" with {listed(lengths)}"
        changes: dict[str, object] = {name: as_typed(length) for name, length in too_wide.items()}
        narrower.append((changes, space_with(per_page, **too_wide)))
    fewer: Iterator[Remedy] = (({"per_page": n}, space_with(n)) for n in (2, 1) if n < per_page)
    return binding, [*judge_space(space, where, narrower, fewer, other_papers())]


def printing_notes(binding: Binding, pages: int) -> Iterator[str]:
    if not binding.is_folded:
        return
    sheets = pages // 4
    yield (
        f"Folded, it has {pages} pages on {counted(sheets, 'sheet')}. Print at 100% on both "
        "sides, and flip on the short edge. Fold the stack in half, and staple it in the fold."
    )
    if sheets > _MOST_SHEETS_TO_STAPLE:
        yield (
            f"{sheets} sheets are too thick to staple; {_MOST_SHEETS_TO_STAPLE} is about the most. "
            f"Make several thinner books, or leave out {option(fold=None)} and have it bound."
        )
