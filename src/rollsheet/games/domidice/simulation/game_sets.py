"""Sets of games, and dice and counters that have a value in each game.

A set of games is an integer, in which bit i is 1 if game i belongs to it. So a yes-or-no question
is answered for a thousand games in one step:

    a & b        the games that are in both sets
    a | b        the games that are in either
    a ^ b        `a` without `b`, where `b` is known to be a part of `a`
    a ^ (a & b)  `a` without `b` in general; on long integers this is quicker than `a & ~b`

A number that differs from game to game is "bit-sliced": it is kept as one set for each of its
binary digits. A die shows 5 in the games that are in `ones` and in `fours`, but not in `twos`.
Between two such digits, `a ^ b` is the set of games in which they differ.
"""

import hashlib
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count
from operator import and_, or_, xor
from typing import NamedTuple

Games = int


class Die(NamedTuple):
    ones: Games
    twos: Games
    fours: Games


class Roll(NamedTuple):
    first: Die
    second: Die


def coin_tosses(games: int, name: str) -> Iterator[Games]:
    """Yield random sets without end. A standard hash makes them the same on every machine."""
    size = (games + 7) // 8  # bytes for each set
    everyone = (1 << games) - 1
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
            digits_differ = (ones ^ twos) | (ones ^ fours)
            again &= ~digits_differ
        return Die(ones, twos, fours)

    while True:
        yield Roll(die(), die())


class Tally:
    """Holds a bit-sliced whole number for each game, the lowest digit first."""

    def __init__(self, everyone: Games, value: int, most: int) -> None:
        self.digits = [everyone if value >> digit & 1 else 0 for digit in range(most.bit_length())]

    def add(self, games: Games, digit: int) -> None:
        """Add 2 to the power of `digit` in these games."""
        digits = self.digits
        while games:
            before = digits[digit]
            digits[digit] = before ^ games
            games &= before  # carry where the digit was 1
            digit += 1

    def subtract(self, games: Games, digit: int) -> None:
        digits = self.digits
        while games:
            digits[digit] ^= games
            games &= digits[digit]  # borrow where the digit was 0
            digit += 1


def ranking(tallies: list[Tally], entered: list[Games], places: int) -> list[list[Games]]:
    """Rank the tallies in each game, highest first. `entered` has the games that each competes in.

    In the result, [place][n] is the set of games in which tally n takes that place.
    """
    columns = list(zip(*(tally.digits for tally in tallies), strict=True))
    # Compare from the highest digit down. A digit that all the tallies share decides nothing.
    deciding = [digits for digits in reversed(columns) if digits.count(digits[0]) < len(digits)]
    winners_by_place = []
    for _ in range(places):
        running = entered
        for digits in deciding:
            running = knock_out(running, digits)
        winners = first_of(running)
        winners_by_place.append(winners)
        entered = list(map(xor, entered, winners))
    return winners_by_place


def knock_out(running: list[Games], passes: Sequence[Games]) -> list[Games]:
    """Play one round of a contest. Those who fail it drop out, except in games where all fail."""
    passed = list(map(and_, running, passes))
    anyone_passed = reduce(or_, passed)
    if not anyone_passed:
        return running
    return [
        (games ^ (games & anyone_passed)) | kept
        for games, kept in zip(running, passed, strict=True)
    ]


def first_of(sets: list[Games]) -> list[Games]:
    """Keep each game only in the first set that has it."""
    seen, firsts = 0, []
    for games in sets:
        firsts.append(games ^ (games & seen))
        seen |= games
    return firsts
