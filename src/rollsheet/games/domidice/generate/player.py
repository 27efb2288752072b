"""A simulated good player, who sees the board and this turn's roll and nothing more.

It follows the route that looks quickest, and makes the move that most shortens the expected wait:
doubles first, then outward from what is written. Other rolls go on spare dominoes.

A book of mazes takes some ten thousand games, so what a domino still takes is kept as a set of
pairs in the bits of one integer. The tables for that are all worked out from `rules`.
"""

from collections.abc import Iterable
from functools import cache

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.rules import NUMBERS, Pair, offers, takes

_PAIRS: list[Pair] = [(first, second) for first in NUMBERS for second in NUMBERS]

# Expected turns of waiting, roughly: 36 divided by the rolls that would do.
_PLAIN_WAIT = 3
_DOUBLE_WAIT = 6
_ONE_ROLL_WAIT = 36
_GAP_WAIT = 15  # what a stretch closed at both ends adds, since its last domino needs an exact pair
_NEVER = 1000


def _bits(pairs: Iterable[Pair]) -> int:
    return sum(1 << _PAIRS.index(pair) for pair in set(pairs))


def _taken_by(double: bool, first: Iterable[int], second: Iterable[int]) -> int:
    return _bits(pair for pair in _PAIRS if takes(double, ([*first], [*second]), pair))


@cache
def _on_offer(roll: Pair, passes: int) -> int:
    return _bits(way for pair in offers(roll, passes) for way in (pair, pair[::-1]))


@cache
def _narrowing() -> list[list[int]]:
    """By half and number: the pairs left to a domino when that number touches that half."""
    return [
        [_taken_by(False, [number], []) for number in NUMBERS],
        [_taken_by(False, [], [number]) for number in NUMBERS],
    ]


@cache
def _unpacked(bits: int) -> list[Pair]:
    return [pair for index, pair in enumerate(_PAIRS) if bits >> index & 1]


@cache
def _wait(bits: int) -> int:
    """How long a domino that takes these pairs waits to be filled, its stretch's gap aside."""
    pairs = _unpacked(bits)
    if not pairs:
        return _NEVER
    if len(pairs) > 1:
        return _DOUBLE_WAIT if all(first == second for first, second in pairs) else _PLAIN_WAIT
    first, second = pairs[0]
    if first == 0 or second == 0:
        return _ONE_ROLL_WAIT
    return _ONE_ROLL_WAIT - _GAP_WAIT if first == second else _PLAIN_WAIT


class Player:
    """Plays one maze, any number of times. Call `begin`, then `move` for each roll."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._doubles = [domino.double for domino in maze.dominoes]
        blank = [_taken_by(double, [], []) for double in (False, True)]
        self._blank = [blank[double] for double in self._doubles]
        second_halves = {domino.halves[1] for domino in maze.dominoes}
        # For each domino: its half, the domino that this touches, and what each number leaves that.
        self._contacts = [
            [
                (side, maze.domino_at[other], _narrowing()[other in second_halves])
                for side, half in enumerate(domino.halves)
                for other in maze.touching[half]
            ]
            for domino in maze.dominoes
        ]
        self._takes = self._blank[:]
        self._written: set[int] = set()
        self._replan()
        self._opening = self._route, self._spares

    def begin(self) -> None:
        self._takes = self._blank[:]
        self._written = set()
        self._follow(self._opening[0], self._opening[1][:])

    def move(self, roll: Pair, passes: int) -> tuple[int, Pair] | None:
        """Write the best pair on offer and say where; None if nothing fits."""
        offered, takes_now = _on_offer(roll, min(passes, 2)), self._takes
        best, least = None, float(_NEVER * 10)
        for index in self._to_do:
            # Harm is never negative, so a domino that saves too little needs no closer look.
            if (fitting := takes_now[index] & offered) and -(saved := self._saving(index)) < least:
                for pair in _unpacked(fitting):
                    if (delay := self._harm(index, pair) - saved) < least:
                        best, least = (index, pair), delay
        for index in self._spares if least >= 0 else ():
            # Fussy spares go first, so that the open ones last.
            if (bits := takes_now[index]) & offered and (waste := bits.bit_count() / 50) < least:
                for pair in _unpacked(bits & offered):
                    if (delay := waste + self._harm(index, pair)) < least:
                        best, least = (index, pair), delay
        if best:
            self._write(*best, harmful=least >= 1)
        return best

    @property
    def has_won(self) -> bool:
        return bool(self._route) and not self._to_do

    @property
    def has_lost(self) -> bool:
        return not self._route

    def _saving(self, index: int) -> int:
        """How much waiting it saves to write this domino of the route now."""
        saved = _wait(self._takes[index])
        if self._doubles[index]:
            saved += _DOUBLE_WAIT
        elif self._takes[index] == self._blank[index] and self._is_anchored:
            saved -= _GAP_WAIT
        elif self._takes[index].bit_count() == 1:
            saved += _GAP_WAIT
        return saved

    def _harm(self, index: int, pair: Pair) -> float:
        """How much longer the route's other dominoes will take for this move."""
        harm = 0
        for side, other, narrowing in self._contacts[index]:
            if other in self._to_do:
                before = self._takes[other]
                after = before & narrowing[pair[side]]
                harm += _wait(after) - _wait(before)
                if after != before and self._doubles[other]:
                    harm += _GAP_WAIT
        return harm

    def _write(self, index: int, pair: Pair, harmful: bool) -> None:
        for side, other, narrowing in self._contacts[index]:
            self._takes[other] &= narrowing[pair[side]]
            harmful = harmful or (other in self._to_do and not self._takes[other])
        self._takes[index] = 0
        self._written.add(index)
        if index in self._to_do:
            del self._to_do[index]
            self._is_anchored = True
        else:
            self._spares.remove(index)
        if harmful or self._is_finished():
            self._replan()

    def _is_finished(self) -> bool:
        """Spare moves can complete a chain that was never the plan."""
        maze, written = self._maze, self._written
        if written.isdisjoint(maze.at_finish) or written.isdisjoint(maze.at_start):
            return False
        reached = [index for index in maze.at_finish if index in written]
        seen = set(reached)
        for index in reached:
            for other in maze.neighbors[index]:
                if other in written and other not in seen:
                    seen.add(other)
                    reached.append(other)
        return not seen.isdisjoint(maze.at_start)

    def _replan(self) -> None:
        route = self._maze.cheapest_route(self._cost) or []
        taken = self._written.union(route)
        spares = [index for index in range(len(self._blank)) if index not in taken]
        # Dead ends first: writing there narrows the fewest other spares.
        self._follow(route, sorted(spares, key=lambda index: len(self._contacts[index])))

    def _cost(self, index: int) -> float | None:
        if index in self._written:
            return 0
        bits = self._takes[index]
        if not bits:
            return None
        return _wait(bits) + _GAP_WAIT * (self._doubles[index] or bits.bit_count() == 1)

    def _follow(self, route: list[int], spares: list[int]) -> None:
        self._route, self._spares = route, spares
        # Among equal moves the middle goes first: its gaps take longest to close.
        outward = sorted(enumerate(route), key=lambda step: abs(2 * step[0] + 1 - len(route)))
        self._to_do = dict.fromkeys(index for _, index in outward if index not in self._written)
        self._is_anchored = any(self._doubles[i] or i in self._written for i in route)
