"""Filled sheets of custom games, for the tests of `score`."""

from rollsheet.games.custom.entries import text_of
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.playtest.players import RandomPlayer
from rollsheet.games.custom.playtest.referee import Referee
from rollsheet.games.custom.playtest.turns import Play, seeded_dice
from rollsheet.games.custom.rules import Move
from rollsheet.games.registry import GAMES
from rollsheet.locale.language import ENGLISH
from rollsheet.playing.values import Values
from tests.support.layouts import for_a_game


def blank_sheet(layout):
    design = design_of(layout)
    boxes = [cell.field(1) for cell in design.pad.cells]
    return dict.fromkeys([*(space.field for space in design.open_spaces), *boxes, "turns"], "")


def score_of(layout, dice=None, /, language=ENGLISH, **typed):
    layout, context = for_a_game(layout, language=language)
    values = Values(blank_sheet(layout) | {field: str(text) for field, text in typed.items()})
    return GAMES["custom"].score(layout, context._replace(dice=dice), values)


def said(remarks):
    return [(remark.code, *remark.cells, remark.message) for remark in remarks]


def legal_game(layout, seed, series=None):
    """Give the fields of a whole game, in the order of play."""
    design = design_of(layout)
    dice = seeded_dice(design.cup, seed)
    if series is not None:
        rolled = GAMES["custom"].rolls(layout)._replace(turns=1500).of(series)

        def dice(throw):
            thrown = zip(design.cup.dice, rolled[throw], strict=True)
            return tuple(die.faces[side - 1].number for die, side in thrown)

    play = Play(Referee(design), dice).to_the_end(RandomPlayer(seed))
    moves = [step for step in play.steps if isinstance(step, Move)]
    typed = {space.field: text_of(value, design.area_of(space)) for space, value, _ in moves}
    return typed | ({"turns": play.position.turns} if design.counts_turns else {})
