"""A custom game's rolls."""

from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.playing.dice_series import Rolls


def rolls(layout: CustomLayout) -> Rolls:
    design = design_of(layout)
    sides = tuple(len(die.faces) for die in design.cup.dice)
    return Rolls(len(sides), sides, 2 * len(design.open_spaces), design.cup.throws)
