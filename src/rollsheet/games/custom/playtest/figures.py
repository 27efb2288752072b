"""A playtest's figures, as `check` gives them to programs."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from rollsheet.formulas.tree import Tree, places_in, supplied_in
from rollsheet.games.custom.areas import Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.playtest.games import Playtest, Record
from rollsheet.pads.pad import Cell
from rollsheet.playing.percentiles import percentile
from rollsheet.wording.phrases import shown


class Spread(TypedDict):
    mean: float
    least: float
    p10: float
    median: float
    p90: float
    most: float


class PlayerFigures(TypedDict):
    score: Spread | None  # None if the game has no score
    turns: Spread | None  # of the games that ended
    cut_off: int  # games that did not end
    no_fit_rate: float  # the share of turns whose roll fitted nowhere
    rows: dict[str, float]  # each result's mean, by its id
    use: dict[str, float]  # the share of games in which a space was written, by its field


def figures_of(record: Record, design: Design) -> PlayerFigures:
    points = {cell.id: record.points.get(cell.place) for cell in results_of(design)}
    spaces = played_spaces(design) if record.games else []
    return PlayerFigures(
        score=_spread(record.scores),
        turns=_spread(record.lengths),
        cut_off=record.cut_off,
        no_fit_rate=_share(record.misses, record.turns),
        rows={name: _mean(numbers) for name, numbers in points.items() if numbers},
        use={space.field: _share(record.uses[space.index], record.games) for space in spaces},
    )


def results_of(design: Design) -> list[Cell]:
    return [cell for cell in design.pad.cells if not cell.is_box and cell.has_field]


def label_of(design: Design, cell: Cell) -> str:
    line = design.pad.lines[cell.line]
    return shown(" ".join(filter(None, (line.label, cell.label))) or cell.id)


def played_spaces(design: Design) -> list[Space]:
    return [space for space in design.open_spaces if not design.area_of(space).is_free]


def unused_spaces(test: Playtest) -> list[Space]:
    if not test.games:
        return []
    used = test.greedy.uses + test.random.uses
    return [space for space in played_spaces(test.design) if not used[space.index]]


def needs_what_is_left_blank(design: Design, formula: Tree) -> bool:
    """Say whether this sees a free area or a box, however indirectly. No player fills those."""
    needed = [design.pad.cells[n] for n in design.pad.needed_by(set(places_in(formula)))]
    trees = [formula, *(tree for cell in needed for tree in (cell.formula, cell.only_if))]
    names = {name for tree in trees if tree is not None for name in supplied_in(tree)}
    areas = [design.areas[design.sources[name].area] for name in names & design.sources.keys()]
    return any(area.is_free for area in areas) or any(cell.is_box for cell in needed)


def _spread(numbers: Sequence[Fraction | int]) -> Spread | None:
    if not numbers:
        return None
    ordered = sorted(numbers)

    def at(percent: int) -> float:
        number = percentile(ordered, percent)
        return int(number) if number.denominator == 1 else float(number)

    return Spread(
        mean=_mean(numbers), least=at(0), p10=at(10), median=at(50), p90=at(90), most=at(100)
    )


def _mean(numbers: Sequence[Fraction | int]) -> float:
    return round(float(sum(numbers) / len(numbers)), 2)


def _share(part: int, whole: int) -> float:
    """Five decimals tell one game from none, in as many as can be played."""
    return round(part / whole, 5) if whole else 0.0
