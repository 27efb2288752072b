"""Fitting a book's boards to its pages, and what the user should know about printing it."""

from collections.abc import Iterator

from rollsheet.document.book.binding import Binding
from rollsheet.document.spaces import LARGER_PAPERS, Measure, Remedy, as_typed, judge_space
from rollsheet.drawing.paper import MARGIN_MM, Paper, parse_paper
from rollsheet.limits import SMALLEST_SPACE_MM
from rollsheet.option_names import option
from rollsheet.phrases import counted, listed

# In inches, each up to so many pages. A thicker book opens less flat.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
_WIDEST_GUTTER = 0.875
_MOST_SHEETS_TO_STAPLE = 16
_GRIDS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)]}


def gutter_for(pages: int) -> float:
    return (
        next((inches for most, inches in _GUTTERS.items() if pages <= most), _WIDEST_GUTTER) * 25.4
    )


def fit_boards(
    binding: Binding, paper: Paper, per_page: int, usual_gutter: float, measure: Measure
) -> tuple[Binding, list[str]]:
    """The binding with its grid of boards, and any note on their spaces."""

    def best(trial: Binding) -> tuple[float, Binding]:
        ways = (trial._replace(grid=grid) for grid in _GRIDS[per_page])
        return max(((measure(way.board_room), way) for way in ways), key=lambda pair: pair[0])

    def on_other_paper() -> Iterator[Remedy]:
        # Someone who has A5 can get A4 more easily than Letter.
        is_metric = paper.name.lower().startswith("a")
        for name in sorted(LARGER_PAPERS, key=lambda name: is_metric and name[0] != "a"):
            yield {"paper": name}, best(binding._replace(paper=parse_paper(name).size))[0]

    space, binding = best(binding)
    where = f"On {paper.name}{', folded' * binding.is_folded}"
    where += f" at {per_page} to a page" * (per_page > 1) + " in large print" * bool(
        binding.style.large
    )
    usual = {"margin": MARGIN_MM, "gutter": usual_gutter}
    wide = {name: length for name, length in usual.items() if getattr(binding, name) > length}
    fault, narrower = "paper", []
    if wide:
        where += " with " + listed(
            [f"a {name} of {as_typed(getattr(binding, name))}" for name in wide]
        )
        as_usual = best(
            binding._replace(
                margin=min(binding.margin, MARGIN_MM), gutter=min(binding.gutter, usual_gutter)
            )
        )[0]
        changes: dict[str, object] = {name: as_typed(length) for name, length in wide.items()}
        narrower.append((changes, as_usual))
        fault = next(iter(wide)) if as_usual >= SMALLEST_SPACE_MM else fault
    return binding, [*judge_space(space, where, fault, narrower, on_other_paper())]


def printing_notes(binding: Binding, pages: int) -> Iterator[str]:
    if not binding.is_folded:
        return
    sheets = pages // 4
    yield (
        f"The booklet has {pages} pages on {counted(sheets, 'sheet')}. Print at 100% on both "
        "sides, and flip on the short edge. Fold the stack in half, and staple it in the fold."
    )
    if sheets > _MOST_SHEETS_TO_STAPLE:
        yield (
            f"{sheets} sheets are too thick to staple; {_MOST_SHEETS_TO_STAPLE} is about the most. "
            f"Make several thinner books, or leave out {option(fold=None)} and have it bound."
        )
