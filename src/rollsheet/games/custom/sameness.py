"""When two custom games are the same game, so that their sheets are ranked together."""

import json
from functools import lru_cache

from rollsheet.formulas.tree import Tree, for_the_script
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.pads.pad import Cell


def board_key(layout: CustomLayout) -> str:
    """Spell out all that decides the play. Words, colors and the arrangement don't."""
    return _key_of(design_of(layout))


@lru_cache(maxsize=32)
def _key_of(design: Design) -> str:
    cup, pad = design.cup, design.pad
    parts = [
        [_area(area) for area in design.areas],
        [(die.name, die.faces) for die in cup.dice],
        (cup.throws, cup.moves, cup.may_pass, cup.uses_up, cup.is_loose),
        [(name, design.sources.get(name)) for name in sorted(design.named)],
        [_cell(cell) for cell in pad.cells],
        [_formula(tree) for tree in (pad.ends, *(check.test for check in pad.checks))],
    ]
    return json.dumps(parts, default=str)  # which is for fractions


def _area(area: Area) -> list[object]:
    in_regions = sorted(area.regions.values()) if _regions_matter(area) else None
    return [
        *(area.id, area.entry, area.is_hex, area.is_free, area.values, dict(area.symbols)),
        *(sorted(area.rules), _formula(area.allow), in_regions),
        [_formula(choice.tree) for choice in area.takes or ()],
        [(space.cell, space.printed, space.given) for space in area.spaces],
    ]


def _regions_matter(area: Area) -> bool:
    """Letters may be there for their colors alone. Formulas that name them have their sources."""
    return "different-in-region" in area.rules or area.allow is not None


def _cell(cell: Cell) -> list[object]:
    return [
        *(_formula(cell.formula), _formula(cell.only_if), cell.least, cell.most, cell.values),
        *(cell.decimals, cell.is_tick, cell.may_stay_blank),
        {symbol: _formula(worth) for symbol, worth in cell.symbols.items()},
    ]


def _formula(tree: Tree | None) -> object:
    return None if tree is None else for_the_script(tree)
