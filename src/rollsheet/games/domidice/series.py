"""Whether a series of dice can have made a played maze.

A board doesn't show in which order its dominoes were written. So the search counts them by their
numbers, and allows a pass wherever any order might. It also lets a player pass up a 0.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rollsheet.games.domidice import rules
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.playing.dice_series import Roll, Rolls, first_impossible_roll

_DICE = 2
_SPARE_TURNS = 150  # for the last domino, which may wait for one roll in 36
_MOST_TURNS = 5_000  # a longer game is followed only this far
_PASSES_THAT_MATTER = 2  # more of them in a row offer nothing new


class _Position(NamedTuple):
    """The different pairs on the board are numbered from 0. Each is called a kind."""

    left: tuple[int, ...]  # how many of each kind are yet to be written
    begun: frozenset[int]  # the kinds that have been written at all
    passes: tuple[int, ...]  # each player's passes in a row, as far as they matter


def rolls(layout: DomiDiceLayout) -> Rolls:
    return Rolls(_DICE, rules.SIDES, 2 * len(maze_of(layout.map).dominoes) + _SPARE_TURNS)


class PlayedMaze:
    """The search works toward this board. `turns` is None if nobody has counted them."""

    def __init__(
        self, maze: Maze, written: rules.Written, players: int, turns: int | None, is_over: bool
    ) -> None:
        self._maze, self._written, self._players = maze, written, players
        self._turns, self._is_over = turns, is_over
        pairs = {
            index: tuple(sorted(written[half] for half in domino.halves))
            for index, domino in enumerate(maze.dominoes)
            if rules.is_written(maze, written, index)
        }
        self._counts = Counter(pairs.values())
        self._kind_of_pair = {pair: kind for kind, pair in enumerate(self._counts)}
        self._kind_of_domino = {index: self._kind_of_pair[pair] for index, pair in pairs.items()}
        self._obstacles = cache(self._find_obstacles)

    def impossible_roll(self, series: int) -> int | None:
        turns = _MOST_TURNS if self._turns is None else min(self._turns, _MOST_TURNS)
        start = _Position(tuple(self._counts.values()), frozenset(), (0,) * self._players)
        rolled = Rolls(_DICE, rules.SIDES, turns).of(series)
        return first_impossible_roll(start, rolled, self._play)

    def _play(self, position: _Position, turn: int, roll: Roll) -> Iterator[_Position]:
        """Yield each position that can follow, by writing a pair or by passing."""
        left, begun, passes = position
        player = turn % self._players
        if self._turns is None and not any(left):
            yield position
            return
        for pair in rules.offers((roll[0], roll[1]), passes[player]):
            kind = self._kind_of_pair.get(tuple(sorted(pair)))
            if kind is not None and left[kind]:
                fewer = _replaced(left, kind, left[kind] - 1)
                yield _Position(fewer, begun | {kind}, _replaced(passes, player, 0))
        has_time = self._turns is None or turn + sum(left) < self._turns
        goes_on = any(left) or not self._is_over
        if has_time and goes_on and not self._surely_fits(position, roll):
            in_a_row = min(passes[player] + 1, _PASSES_THAT_MATTER)
            yield _Position(left, begun, _replaced(passes, player, in_a_row))

    def _surely_fits(self, position: _Position, roll: Roll) -> bool:
        """Say whether the roll fits, in whichever order equal dominoes were written."""
        pair = min(roll), max(roll)
        if pair in self._kind_of_pair and position.left[self._kind_of_pair[pair]]:
            return True
        return any(position.begun.isdisjoint(kinds) for kinds in self._obstacles(pair))

    def _find_obstacles(self, roll: rules.Pair) -> set[frozenset[int]]:
        """For each way to write this roll in the empty maze, find the kinds that prevent it."""
        maze, kinds = self._maze, self._kind_of_domino
        obstacles = set()
        for index, pair in rules.moves(maze, {}, [roll]):
            in_the_way = {index}
            for half, number in zip(maze.dominoes[index].halves, pair, strict=True):
                for other in maze.touching[half]:
                    if self._written.get(other, number) != number:
                        in_the_way.add(maze.domino_at[other])
            obstacles.add(frozenset(kinds[domino] for domino in in_the_way if domino in kinds))
        return obstacles


def _replaced(numbers: tuple[int, ...], index: int, number: int) -> tuple[int, ...]:
    return (*numbers[:index], number, *numbers[index + 1 :])
