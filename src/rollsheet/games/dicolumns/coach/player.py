"""How the coach chooses a move: it takes the one after which it expects the highest score.

It solves the smallest boards exactly. On others it estimates, after looking a roll ahead if the
board is small enough for that to be quick.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from math import fsum
from typing import Literal, NamedTuple

from rollsheet.games.dicolumns.coach.positions import NO_NUMBER, Move, Position, Positions
from rollsheet.games.dicolumns.layout import Board, DiColumnsLayout
from rollsheet.playing.dice_series import Roll

# A board is solved if it has so few positions. That is tried only if it has few outlines, which
# are the ways in which its columns and Re-Roll boxes can be partly filled.
_MOST_POSITIONS = 30_000
_MOST_OUTLINES = 1_000
_MOST_SPACES_TO_LOOK_AHEAD = 20
# Rows and diagonals get only this share of the spare tries, as their spaces are wanted for the
# columns too. It was found by trial on boards of many shapes, and play changes little near it.
SIDEWAYS_SHARE = 0.1
TIE = 1e-6  # moves that are closer than this differ only by rounding


class Played(NamedTuple):
    fields: list[str]
    points: int


class _TooLargeError(Exception):
    """The board has too many positions to solve."""


class Coach:
    def __init__(self, layout: DiColumnsLayout) -> None:
        self.positions, self._sides = Positions(layout), layout.board.die
        self._still_to_come: dict[Hashable, float] = {}
        self.method = self._method_for(layout.board)
        by_method = {"exact": self._exact, "ahead": self._ahead, "estimate": self._estimate}
        self._worth = by_method[self.method]

    def _method_for(self, board: Board) -> Literal["exact", "ahead", "estimate"]:
        outlines = (board.rows + 1) ** board.columns * (board.rerolls + 1)
        if outlines <= _MOST_OUTLINES:
            try:
                self._exact(self.positions.start)
                return "exact"
            except _TooLargeError:
                self._still_to_come.clear()
        return "ahead" if board.columns * board.rows <= _MOST_SPACES_TO_LOOK_AHEAD else "estimate"

    def play(self, rolls: Iterable[Roll]) -> Played:
        """Place one roll after another, until they run out or the board is full."""
        position, fields = self.positions.start, []
        for (roll,) in rolls:
            field, position = self.best_move(position, roll)
            fields.append(field)
            if not any(position.room):
                break
        return Played(fields, position.points)

    def best_move(self, position: Position, roll: int) -> Move:
        """Of moves that are equally good, take the first."""
        moves = list(self.positions.moves(position, roll))
        worths = [self._worth(after) for _, after in moves]
        enough = max(worths) - TIE
        return next(move for move, worth in zip(moves, worths, strict=True) if worth >= enough)

    def _estimate(self, position: Position) -> float:
        """Add to the score so far each open stretch's points, times the chance of filling it."""
        spare = _spare_tries(position)
        upright, sideways = self._chance(1 + spare), self._chance(1 + SIDEWAYS_SHARE * spare)
        worth: float = position.points
        for (number, empty, is_upright), points in position.at_stake.items():
            chance = upright if is_upright else sideways
            if number == NO_NUMBER:  # then any first roll will do
                worth += points * chance ** (empty - 1)
            elif is_upright:  # columns that wait for the same number must share its rolls
                worth += points * chance**empty / position.tops.count(number)
            else:
                worth += points * chance**empty
        return worth

    def _chance(self, tries: float) -> float:
        """Say roughly how likely a space is to get the one number that it needs."""
        return tries / (tries + self._sides - 1)

    def _ahead(self, position: Position) -> float:
        return self._average_over_next_roll(position, self._estimate)

    def _exact(self, position: Position) -> float:
        key = _likeness(position)
        if key not in self._still_to_come:
            final_score = self._average_over_next_roll(position, self._exact)
            self._still_to_come[key] = final_score - position.points
            if len(self._still_to_come) > _MOST_POSITIONS:
                raise _TooLargeError
        return position.points + self._still_to_come[key]

    def _average_over_next_roll(
        self, position: Position, worth: Callable[[Position], float]
    ) -> float:
        if not any(position.needs):
            return position.points
        needed = {need[0] for need in position.needs if need} - {NO_NUMBER}
        others = [roll for roll in range(1, self._sides + 1) if roll not in needed]
        # Numbers that no stretch waits for are all alike, so one of them stands for the rest.
        shares = dict.fromkeys(needed, 1) | dict.fromkeys(others[:1], len(others))
        total = 0.0
        for roll, share in shares.items():
            total += share * max(worth(after) for _, after in self.positions.moves(position, roll))
        return total / self._sides


def _spare_tries(position: Position) -> float:
    """Guess how often a space can wait for its number, while other rolls go elsewhere.

    A Re-Roll box gives one try. So does a column with one empty space, and a taller one up to two.
    One of those tries is the space's own.
    """
    in_columns = fsum(2 * room / (room + 1) for room in position.room)
    return max(in_columns - 1, 0) + position.rerolls


def _likeness(position: Position) -> Hashable:
    """Give a value that is equal for positions that go on alike, whatever their numbers are."""
    renamed = {NO_NUMBER: 0}
    needs = [need and renamed.setdefault(need[0], len(renamed)) for need in position.needs]
    return position.rerolls, *position.room, *needs


def coach_of(layout: DiColumnsLayout) -> Coach:
    """Give the coach of this board. Solving one takes a moment, so the latest few are kept."""
    return _coach_of(layout.model_dump_json(include={"game", "board", "scoring"}))


@lru_cache(maxsize=8)
def _coach_of(rules: str) -> Coach:
    return Coach(DiColumnsLayout.model_validate_json(rules))
