"""Whether the boards' spaces are large enough to write in, and which options would make them so."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rollsheet.drawing.geometry import Size
from rollsheet.drawing.paper import MARGIN_MM, MM_PER_INCH, PAPERS
from rollsheet.errors import OptionError
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.wording.option_names import option

LARGER_PAPERS = (*PAPERS, "420x594mm", "594x841mm")

# The side in mm of the smallest space on any board, when each board gets this much room.
Measure = Callable[[Size], float]
# Options as they are typed, and the smallest space that they give.
Remedy = tuple[dict[str, object], float]


def judge_space(
    space: float, where: str, narrower: Sequence[Remedy], *others: Iterable[Remedy]
) -> Iterator[str]:
    """A note or a refusal, with the first that helps of each kind of remedy.

    `narrower` has the usual margins, if the user gave wider ones.
    """
    if space >= COMFORTABLE_SPACE_MM:
        return
    problem = f"{where}, spaces would be {_in_mm(space) if space > 0 else 'far too small'}"
    is_refused, fault, kinds = space < SMALLEST_SPACE_MM, "paper", [narrower, *others]
    if is_refused and _first_that_helps(narrower):
        fault, kinds = next(iter(narrower[0][0])), [narrower]
    advice = " ".join(filter(None, map(_first_that_helps, kinds))) or "Use larger paper."
    if is_refused:
        raise OptionError(fault, f"{problem}; the limit is {SMALLEST_SPACE_MM} mm. {advice}")
    yield f"{problem}; under {COMFORTABLE_SPACE_MM} mm is tight to write in. {advice}"


def as_typed(length: float) -> str:
    """In inches, if it is so many eighths of one."""
    eighths = round(length / MM_PER_INCH * 8, 6)
    is_in_inches = eighths.is_integer() and length != MARGIN_MM
    return f"{eighths / 8:g}in" if is_in_inches else f"{length:.4g}mm"


def _first_that_helps(remedies: Iterable[Remedy]) -> str:
    for changes, space in remedies:
        if space >= COMFORTABLE_SPACE_MM:
            return f"With {option(**changes)} they are {_in_mm(space)}."
    return ""


def _in_mm(space: float) -> str:
    return f"{int(space * 10) / 10} mm"  # rounded down: 7.99 must not read as 8.0
