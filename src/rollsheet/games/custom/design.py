"""A custom game as it is played: its areas, its dice and its rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rollsheet.dice.cup import TURNS, Cup
from rollsheet.formulas.tree import Tree, supplied_in
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.arrangement import Block
from rollsheet.games.custom.names import Source
from rollsheet.pads.pad import Pad

NAME_FIELD = "name"


@dataclass(frozen=True, eq=False)
class Design:
    areas: tuple[Area, ...]
    cup: Cup  # it has no dice if the layout has none
    pad: Pad  # the rows, for one player, and `ends`
    sources: Mapping[str, Source]  # by the names that formulas have for spaces
    blocks: Mapping[str, Block] | None  # by an area's id or "rows", if the layout arranges them

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(space for area in self.areas for space in area.spaces)

    @cached_property
    def open_spaces(self) -> tuple[Space, ...]:
        return tuple(space for area in self.areas for space in area.open_spaces)

    def area_of(self, space: Space) -> Area:
        return self.areas[space.area]

    @cached_property
    def named(self) -> set[str]:
        """Give the names that its formulas need supplied."""
        trees: list[Tree | None] = [self.pad.ends, *(check.test for check in self.pad.checks)]
        for cell in self.pad.cells:
            trees += [cell.formula, cell.only_if, *cell.symbols.values()]
        for area in self.areas:
            trees += [area.allow, *(choice.tree for choice in area.takes or ())]
        return {name for tree in trees if tree is not None for name in supplied_in(tree)}

    @property
    def counts_turns(self) -> bool:
        """Say whether a formula needs the number of turns, so that the sheet has a box for it."""
        return TURNS in self.named

    @property
    def has_pass_button(self) -> bool:
        """Roll ends a turn too, so the button is only for turns that it can't end, or not well."""
        cup = self.cup
        return cup.may_pass or self.counts_turns or (cup.is_loose and cup.throws > 1)
