"""A sheet in simulated play: which moves it has, what each would score, and whether it is over."""

from collections.abc import Iterator
from fractions import Fraction

from rollsheet.dice.cup import TURNS
from rollsheet.dice.takes import Spent
from rollsheet.games.custom import rules
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import Move
from rollsheet.playing.dice_series import Roll


class Referee:
    def __init__(self, design: Design) -> None:
        self.position = Position(design)
        self.tally = self.position.tally()
        self.end_sees_turns = design.pad.ends is not None and TURNS in design.named
        self.work = 0

    def moves(self, roll: Roll, spent: Spent) -> Iterator[Move]:
        return rules.moves_for(self.position, roll, spent)

    def fits(self, roll: Roll, spent: Spent) -> bool:
        return next(self.moves(roll, spent), None) is not None

    def has_ended(self) -> bool:
        return rules.has_ended(self.position, self.tally)

    def is_over(self) -> bool:
        return rules.is_over(self.position, self.tally)

    def total(self) -> Fraction | None:
        return self.tally.total(1)

    def total_after(self, move: Move) -> Fraction | None:
        self.work += 1
        self.position.entries[move.space.index] = move.value
        total = self.position.tally().total(1)
        self.position.entries[move.space.index] = None
        return total

    def write(self, move: Move) -> None:
        self.position.entries[move.space.index] = move.value
        self.tally = self.position.tally()

    def count_turn(self) -> None:
        self.work += 1
        self.position.turns += 1
        self.tally = self.position.tally()
