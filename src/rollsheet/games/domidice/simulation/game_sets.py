"""Sets of games, and dice and counters that have a value in each game."""

import hashlib
from collections.abc import Iterator
from functools import reduce
from itertools import count
from operator import and_, or_, xor
from typing import NamedTuple

Games = int  # game i is in the set if bit i is 1


class Die(NamedTuple):
    """For each binary digit of a number, the games in which it is 1."""

    ones: Games
    twos: Games
    fours: Games


class Roll(NamedTuple):
    first: Die
    second: Die


def coin_tosses(games: int, name: str) -> Iterator[Games]:
    """Endless random sets. A standard hash makes them the same on every machine."""
    size, everyone = (games + 7) // 8, (1 << games) - 1
    for block in count():
        tosses = hashlib.shake_128(f"{name} {block}".encode()).digest(64 * size)
        for at in range(0, len(tosses), size):
            yield int.from_bytes(tosses[at : at + size]) & everyone


def rolls(games: int, name: str) -> Iterator[Roll]:
    tosses = coin_tosses(games, name)

    def die() -> Die:
        ones = twos = fours = 0
        again = (1 << games) - 1
        while again:  # three coins make 0 to 7, and are tossed again for 0 and 7
            ones ^= next(tosses) & again
            twos ^= next(tosses) & again
            fours ^= next(tosses) & again
            again &= ~(ones ^ twos | ones ^ fours)
        return Die(ones, twos, fours)

    while True:
        yield Roll(die(), die())


class Tally:
    """A whole number for each game, kept as the games in which each binary digit is 1."""

    def __init__(self, everyone: Games, value: int, most: int) -> None:
        self.digits = [everyone * (value >> digit & 1) for digit in range(most.bit_length())]

    def add(self, games: Games, digit: int) -> None:
        """Add 2 to the power of `digit` in these games."""
        digits = self.digits
        while games:
            before = digits[digit]
            digits[digit] = before ^ games
            games &= before
            digit += 1

    def subtract(self, games: Games, digit: int) -> None:
        digits = self.digits
        while games:
            digits[digit] ^= games
            games &= digits[digit]
            digit += 1


def ranking(tallies: list[Tally], entered: list[Games], places: int) -> list[list[Games]]:
    """For each place from the highest down, the games in which each tally takes it."""
    columns = list(zip(*(tally.digits for tally in tallies), strict=True))[::-1]
    telling = [digits for digits in columns if digits.count(digits[0]) < len(digits)]
    found = []
    for _ in range(places):
        left = entered
        for digits in telling:
            with_one = list(map(and_, left, digits))
            if anyone := reduce(or_, with_one):
                # Where anyone has a 1 in this digit, those with a 0 drop out.
                left = [
                    (games ^ (games & anyone)) | ones
                    for games, ones in zip(left, with_one, strict=True)
                ]
        found.append(first_of(left))
        entered = list(map(xor, entered, found[-1]))
    return found


def first_of(sets: list[Games]) -> list[Games]:
    """Each game only in the first set that has it."""
    seen, found = 0, []
    for games in sets:
        found.append(games ^ (games & seen))
        seen |= games
    return found
