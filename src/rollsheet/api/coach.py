"""`rollsheet.coach`."""

import reprlib
from collections.abc import Iterable, Sequence
from itertools import islice

from rollsheet.api.load import AnyLayout, open_layout
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import DiceGame
from rollsheet.games.registry import GAMES
from rollsheet.playing.dice_series import Roll, Rolls
from rollsheet.wording.phrases import article, counted, shown


def coach(layout: AnyLayout, rolls: Iterable[Sequence[int]]) -> list[str]:
    """List the field that the coach fills with each roll, until the board is full.

    A roll is a list of dice, as `rolls` gives them. The coach never sees a later one.
    """
    loaded = open_layout(layout)
    game = GAMES[loaded.layout.game]
    if not isinstance(game, DiceGame) or game.coach is None:
        file = f"{loaded.source.file}: " if loaded.source else ""
        coached = [each.title for each in GAMES.values() if getattr(each, "coach", None)]
        raise RollsheetError(
            f'{file}"{shown(loaded.layout.title)}" is a {loaded.layout.game} layout, and that game '
            f"has no coach. The coach plays {', '.join(coached)}."
        )
    if not isinstance(rolls, Iterable):
        raise RollsheetError(f"rolls must be a list such as [[3], [5]], not {reprlib.repr(rolls)}.")
    dice = game.rolls(loaded.layout)
    usable = enumerate(islice(rolls, dice.turns), 1)
    return game.coach(loaded.layout, [_checked(roll, number, dice) for number, roll in usable])


def _checked(roll: object, number: int, dice: Rolls) -> Roll:
    which = f"roll {number} is {reprlib.repr(roll)}"
    if not isinstance(roll, list | tuple) or len(roll) != dice.dice:
        wanted = f"a list of {counted(dice.dice, 'die', 'dice')}, such as {[1] * dice.dice}"
        raise RollsheetError(f"{which}, but a roll of this game is {wanted}.")
    for die, sides in zip(roll, dice.sides_of_each, strict=True):
        if type(die) is not int or not 1 <= die <= sides:
            raise RollsheetError(
                f"{which}, but {article(sides)} {sides}-sided die shows a whole number "
                f"from 1 to {sides}."
            )
    return tuple(roll)
