"""Whether the boards' spaces are large enough to write in, and which options would make them so."""

from collections.abc import Callable, Iterable, Iterator

from rollsheet.drawing.geometry import Size
from rollsheet.drawing.paper import PAPERS
from rollsheet.errors import OptionError
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.option_names import option

LARGER_PAPERS = (*PAPERS, "420x594mm", "594x841mm")

# The side in mm of the smallest space on any board, when each board gets this much room.
Measure = Callable[[Size], float]
# Options as they are typed, and the smallest space that they give.
Remedy = tuple[dict[str, object], float]


def judge_space(space: float, where: str, fault: str, *remedies: Iterable[Remedy]) -> Iterator[str]:
    """A note, or a refusal at the option `fault`. It has the first of each kind of remedy."""
    if space >= COMFORTABLE_SPACE_MM:
        return
    problem = f"{where}, spaces would be {_in_mm(space) if space > 0 else 'far too small'}"
    advice = " ".join(filter(None, map(_first_that_helps, remedies))) or "Use larger paper."
    if space < SMALLEST_SPACE_MM:
        raise OptionError(fault, f"{problem}; the limit is {SMALLEST_SPACE_MM} mm. {advice}")
    yield f"{problem}; under {COMFORTABLE_SPACE_MM} mm is tight to write in. {advice}"


def as_typed(length: float) -> str:
    return f"{length:.4g}mm"


def _first_that_helps(remedies: Iterable[Remedy]) -> str:
    for changes, space in remedies:
        if space >= COMFORTABLE_SPACE_MM:
            return f"With {option(**changes)} they are {_in_mm(space)}."
    return ""


def _in_mm(space: float) -> str:
    return f"{int(space * 10) / 10} mm"  # rounded down: 7.99 must not read as 8.0
