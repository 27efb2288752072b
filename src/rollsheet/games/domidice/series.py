"""Whether a series of dice can have made a played maze.

A board doesn't show in which order its dominoes were written. So the search counts them by their
numbers, and allows a pass wherever any order might. It also lets a player pass up a 0.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from rollsheet.games.domidice import rules
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.playing.dice_series import Roll, Rolls, first_impossible_roll

_DICE = 2
_SPARE_TURNS = 150  # for the last domino, which may wait for one roll in 36
_MOST_TURNS = 5_000  # that are followed


class _Position(NamedTuple):
    left: tuple[int, ...]  # of each pair on the board, how many are yet to be written
    begun: int  # a bit for each pair that has been written at all
    runs: tuple[int, ...]  # each player's passes in a row, as far as they matter


def rolls(layout: DomiDiceLayout) -> Rolls:
    return Rolls(_DICE, rules.SIDES, 2 * len(maze_of(layout.map).dominoes) + _SPARE_TURNS)


class PlayedMaze:
    """`turns` is None if nobody has counted them."""

    def __init__(
        self, maze: Maze, written: rules.Written, players: int, turns: int | None, is_over: bool
    ) -> None:
        self._maze, self._players, self._turns, self._is_over = maze, players, turns, is_over
        self._written = written
        pairs = {
            index: tuple(sorted(written[half] for half in domino.halves))
            for index, domino in enumerate(maze.dominoes)
            if rules.is_written(maze, written, index)
        }
        self._counts = Counter(pairs.values())
        self._places = {pair: place for place, pair in enumerate(self._counts)}
        self._bits = {index: 1 << self._places[pair] for index, pair in pairs.items()}
        self._obstacles = cache(self._find_obstacles)

    def impossible_roll(self, series: int) -> int | None:
        turns = _MOST_TURNS if self._turns is None else min(self._turns, _MOST_TURNS)
        start = _Position(tuple(self._counts.values()), 0, (0,) * self._players)
        rolled = islice(Rolls(_DICE, rules.SIDES, turns).endless(series), turns)
        return first_impossible_roll(start, rolled, self._play)

    def _play(self, position: _Position, turn: int, roll: Roll) -> Iterator[_Position]:
        (left, begun, runs), player = position, turn % self._players
        if self._turns is None and not any(left):
            yield position
            return

        def with_run(run: int) -> tuple[int, ...]:
            return (*runs[:player], run, *runs[player + 1 :])

        for pair in rules.offers((roll[0], roll[1]), runs[player]):
            place = self._places.get(tuple(sorted(pair)))
            if place is not None and left[place]:
                fewer = (*left[:place], left[place] - 1, *left[place + 1 :])
                yield _Position(fewer, begun | 1 << place, with_run(0))
        has_time = self._turns is None or turn + sum(left) < self._turns
        if has_time and (any(left) or not self._is_over) and not self._fits(position, roll):
            yield _Position(left, begun, with_run(min(runs[player] + 1, 2)))

    def _fits(self, position: _Position, roll: Roll) -> bool:
        """Whether it surely does, in whichever order equal dominoes were written."""
        pair = min(roll), max(roll)
        if pair in self._places and position.left[self._places[pair]]:
            return True
        return not all(position.begun & each for each in self._obstacles(*pair))

    def _find_obstacles(self, low: int, high: int) -> set[int]:
        """For each way to write this roll in the empty maze, the pairs that would prevent it."""
        maze, found = self._maze, set()
        for index, pair in rules.moves(maze, {}, [(low, high)]):
            clashing = {
                maze.domino_at[other]
                for half, number in zip(maze.dominoes[index].halves, pair, strict=True)
                for other in maze.touching[half]
                if self._written.get(other, number) != number
            }
            found.add(sum({self._bits.get(each, 0) for each in (index, *clashing)}))
        return found
