"""A custom game as it is played: its areas, its dice and its rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rollsheet.dice.cup import TURNS, Cup
from rollsheet.formulas.tree import Tree, supplied_in
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.arrangement import Block
from rollsheet.games.custom.names import Source
from rollsheet.layout.messages import Key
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
    def trees(self) -> list[tuple[Key, Tree]]:
        """List its formulas by their keys. A repeated row's and a `takes` have several trees."""
        trees: list[tuple[Key, Tree | None]] = [(("ends",), self.pad.ends)]
        trees += [(("rows", *check.key, "check"), check.test) for check in self.pad.checks]
        for cell in self.pad.cells:
            key = ("rows", *cell.key)
            trees += [((*key, "formula"), cell.formula), ((*key, "only_if"), cell.only_if)]
            trees += [((*key, "symbols", sign), tree) for sign, tree in cell.symbols.items()]
        for index, area in enumerate(self.areas):
            trees.append((("areas", index, "allow"), area.allow))
            trees += [(("areas", index, "takes"), choice.tree) for choice in area.takes or ()]
        return [(key, tree) for key, tree in trees if tree is not None]

    @cached_property
    def named(self) -> set[str]:
        """Give the names that its formulas need supplied."""
        return {name for _, tree in self.trees for name in supplied_in(tree)}

    @property
    def counts_turns(self) -> bool:
        """Say whether a formula needs the number of turns, so that the sheet has a box for it."""
        return TURNS in self.named

    @property
    def has_pass_button(self) -> bool:
        """Roll ends a turn too, so the button is only for turns that it can't end, or not well."""
        cup = self.cup
        return cup.may_pass or self.counts_turns or (cup.is_loose and cup.throws > 1)
