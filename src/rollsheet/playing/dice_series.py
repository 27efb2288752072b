"""The rolls of `--dice N`. Played sheets depend on them, so they never change.

Each die is a hash of N and of its place in the series, so a board needs to keep no generator.
runtime/dice_series.js does the same sums.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple, TypeVar

S = TypeVar("S", bound=Hashable)

Roll = tuple[int, ...]

_SPAN = 2**32
_GOLDEN_RATIO = 0x9E3779B9  # keeps 0 away from the hash, which leaves it 0
_MOST_STATES = 2_000


class Rolls(NamedTuple):
    """Says what a game rolls in a turn, and how many turns a caller should be ready for."""

    dice: int
    sides: int | tuple[int, ...]  # of all the dice, or of each
    turns: int
    throws: int = 1  # a turn has so many rolls of the series, whether they are used or not

    @property
    def sides_of_each(self) -> tuple[int, ...]:
        return (self.sides,) * self.dice if isinstance(self.sides, int) else self.sides

    def endless(self, series: int) -> Iterator[Roll]:
        """Yield each roll, as the place of each die's face from 1."""
        start = _mixed(series + _GOLDEN_RATIO)
        hashes = (_mixed(start + _mixed(place)) for place in count(1))
        while True:
            yield tuple(1 + next(hashes) * each // _SPAN for each in self.sides_of_each)

    def of(self, series: int) -> list[Roll]:
        return list(islice(self.endless(series), self.turns * self.throws))


def _mixed(number: int) -> int:
    """Scramble a number with the last step of MurmurHash3."""
    number %= _SPAN
    number = (number ^ (number >> 16)) * 0x85EBCA6B % _SPAN
    number = (number ^ (number >> 13)) * 0xC2B2AE35 % _SPAN
    return number ^ (number >> 16)


def first_impossible_roll(
    start: S, rolls: Iterable[Roll], play: Callable[[S, int, Roll], Iterable[S]]
) -> int | None:
    """Find the roll, counted from 1, by which every way to play toward a board has failed.

    `play` takes a state, a turn from 0 and its roll, and gives each state that can follow.
    A board with too many ways to follow has the benefit of the doubt.
    """
    states = {start}
    for turn, roll in enumerate(rolls):
        states = {after for state in states for after in play(state, turn, roll)}
        if not states:
            return turn + 1
        if len(states) > _MOST_STATES:
            break
    return None
