"""What both ways of planning a pad start from, and how they choose among their plans."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol, TypeVar

from rollsheet.drawing.frame import Frame
from rollsheet.games.scorepad.paper.spread import Spreader, own_cells
from rollsheet.limits import COMFORTABLE_SPACE_MM, SMALLEST_SPACE_MM
from rollsheet.pads.pad import Heading, Line, Pad

PADDING = 2.0  # inside a table's panel
WORDS_INSET = 1.6
ROW = 8.4  # the height of a box, before it is stretched to fit
LEAST_NOTES = 22

_WORTH_OF_A_KEY = 0.85  # labels over the boxes are worth slightly smaller boxes


@dataclass(frozen=True)
class Setting:
    frame: Frame
    pad: Pad
    players: int
    team_size: int
    name_label: str
    spreader: Spreader

    @cached_property
    def has_several_parts(self) -> bool:
        return any(len(own_cells(line.cells)) > 1 for line in self.pad.lines)


class Merit(NamedTuple):
    """Holds what is good and bad about a plan."""

    space: float  # the smallest box's, on paper
    words_fit: bool
    has_captions: bool  # or else a key says which part is which
    is_simplest: bool
    level: float  # how well the parts' widths suit them, as `level_in` measures it

    @property
    def usable_space(self) -> float:
        return self.space if self.words_fit else min(self.space, SMALLEST_SPACE_MM)


class _Plan(Protocol):
    @property
    def merit(self) -> Merit: ...


P = TypeVar("P", bound=_Plan)


def first_comfortable(plans: Iterable[P]) -> P:
    """Take the first plan whose boxes are large enough, or else the one that comes nearest."""

    def worth(plan: P) -> tuple[bool, float]:
        space, merit = plan.merit.usable_space, plan.merit
        is_allowed = merit.words_fit and space >= SMALLEST_SPACE_MM
        return is_allowed, space if merit.has_captions else space * _WORTH_OF_A_KEY

    tried = []
    for plan in plans:
        if plan.merit.usable_space >= COMFORTABLE_SPACE_MM:
            return plan
        tried.append(plan)
    return max(tried, key=worth)


def has_boxes(line: Line) -> bool:
    return any(cell.is_box for cell in line.cells)


def has_band(line: Line, pad: Pad) -> bool:
    """Say whether the line stands out as a result."""
    return not has_boxes(line) or pad.total in line.cells


def cost_of_a_cut(before: Heading | Line, after: Heading | Line) -> float:
    """A table had best start with a heading, or else after a result. The unit is a row."""
    if isinstance(after, Heading) or isinstance(before, Heading):
        return 0
    if not has_boxes(after):
        return 2
    return 1.25 if has_boxes(before) else 0.5
