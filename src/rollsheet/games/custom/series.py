"""A custom game's rolls, as a caller needs them."""

import math
from functools import partial

from rollsheet.dice.cup import Die
from rollsheet.dice.tray import printed_die
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Shape
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.judging.ending import last_turn
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.names import MOST_TURNS
from rollsheet.games.interface import CalledDie
from rollsheet.playing.dice_series import Rolls

_SPARE_TURNS = 40  # the last spaces may wait long for their rolls
_FEW_SPARE_TURNS = 3


def rolls(layout: CustomLayout) -> Rolls:
    return rolls_of(design_of(layout))


def rolls_of(design: Design) -> Rolls:
    cup = design.cup
    areas = [area for area in design.areas if not area.is_free]
    needed = math.ceil(sum(len(area.open_spaces) for area in areas) / cup.moves)
    may_wait = cup.may_pass or cup.is_loose or not all(map(_takes_every_roll, areas))
    enough = min(2 * needed + _SPARE_TURNS if may_wait else needed + _FEW_SPARE_TURNS, MOST_TURNS)
    sides = tuple(len(die.faces) for die in cup.dice)
    return Rolls(len(sides), sides, last_turn(design) or enough, cup.throws)


def _takes_every_roll(area: Area) -> bool:
    minds_values = area.allow is not None or {*area.rules} - {"touching", "stacked", "no-skipping"}
    takes_all = area.offered is None or area.offered.issubset(area.values)
    return area.entry != "tick" and takes_all and not minds_values


def called_dice(layout: CustomLayout) -> list[CalledDie]:
    cup = design_of(layout).cup
    return [
        CalledDie(
            [face.number if face.text == str(face.number) else face.text for face in die.faces],
            partial(_drawn, die),
            cup.name_of_kind(die.kind) if len(cup.kinds) > 1 else "",
        )
        for die in cup.dice
    ]


def _drawn(die: Die, box: Box, side: int) -> Shape:
    return printed_die(box.inset(box.height * 0.06), die, die.faces[side - 1])
