"""One game from its first roll to its end. Its turns go as in dice/cup.js.

That script lets a loose game, whose dice are only rolled, have any number of entries in a turn.
Here it has one. So has a game without dice.
"""

from collections.abc import Callable
from typing import NamedTuple

from rollsheet.dice.cup import Cup
from rollsheet.dice.takes import NOTHING_SPENT, DiceSet, spent_after
from rollsheet.games.custom.playtest.referee import Offers, Referee
from rollsheet.games.custom.rules import Move
from rollsheet.playing.dice_series import Roll
from rollsheet.playing.seeded_random import SeededRandom

# A game is cut off after so many turns in a row without an entry. A rare roll comes sooner.
MOST_IDLE_TURNS = 1000

# Gives all the dice for a throw. Throws are counted from 0, as if each turn used all that it has.
Dice = Callable[[int], Roll]


class Throw(NamedTuple):
    """A click on Roll. `roll` is what the dice then show, with those that were held."""

    roll: Roll
    held: DiceSet = 0


class Hold(NamedTuple):
    """A player's wish to keep these dice, and to throw the others again."""

    dice: DiceSet


class Pass(NamedTuple):
    """The end of a turn that has a move left. On a sheet, Roll does that and starts the next."""


Step = Throw | Move | Pass
Player = Callable[["Play"], Hold | Move | Pass]


def seeded_dice(cup: Cup, seed: int) -> Dice:
    random, rolls = SeededRandom(seed), list[Roll]()

    def dice(throw: int) -> Roll:
        while len(rolls) <= throw:
            rolls.append(tuple(random.pick(die.faces).number for die in cup.dice))
        return rolls[throw]

    return dice


class Play:
    """A game that is being played. `steps` has all that was done, in order."""

    def __init__(self, referee: Referee, dice: Dice) -> None:
        self.referee, self.position, self._dice = referee, referee.position, dice
        self.cup = referee.position.design.cup
        self.steps: list[Step] = []
        self.roll: Roll = ()
        self.spent = NOTHING_SPENT
        self.misses = 0  # turns whose last throw fitted nowhere
        self.is_cut_off = False
        self._throws = self._made = 0  # in this turn

    @property
    def may_throw_again(self) -> bool:
        return not self._made and 0 < self._throws < self.cup.throws

    @property
    def may_pass(self) -> bool:
        """Say whether a roll that fits may be left unused. One that fits nowhere always may."""
        return self.cup.may_pass

    def offers(self) -> Offers:
        return self.referee.offers(self.roll, self.spent)

    def to_the_end(self, player: Player) -> "Play":
        idle = 0
        while not self.referee.is_over():
            if idle >= MOST_IDLE_TURNS:
                self.is_cut_off = True
                break
            self._take_turn(player)
            idle = 0 if self._made else idle + 1
        return self

    def _take_turn(self, player: Player) -> None:
        self._throws, self._made, self.spent = 0, 0, NOTHING_SPENT
        if self.cup.dice:
            self._throw(held=0)
        while True:
            choice = player(self)
            if isinstance(choice, Hold):
                assert self.may_throw_again
                self._throw(choice.dice)
            elif isinstance(choice, Pass):
                fits = self._fits()
                assert self.may_pass or not fits
                self.misses += not fits and not self._made
                self.steps.append(choice)
                break
            else:
                self._write(choice)
                if self._made >= self.cup.moves or not self._fits() or self.referee.has_ended():
                    break
        self.referee.count_turn()

    def _fits(self) -> bool:
        return self.referee.fits(self.offers())

    def _throw(self, held: DiceSet) -> None:
        fresh = self._dice(self.position.turns * self.cup.throws + self._throws)
        self.roll = tuple(self.roll[n] if held >> n & 1 else face for n, face in enumerate(fresh))
        self._throws += 1
        self.steps.append(Throw(self.roll, held))

    def _write(self, move: Move) -> None:
        self.referee.write(move)
        self.spent = spent_after(self.cup, self.spent, move.taken)
        self._made += 1
        self.steps.append(move)
