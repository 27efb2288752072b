"""The two simulated players. Neither writes in a free area or in a row's box."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeVar

from rollsheet.formulas.arithmetic import Number, plainest
from rollsheet.games.custom.playtest.turns import Hold, Pass, Play
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import Move
from rollsheet.playing.seeded_random import SeededRandom

Worth = TypeVar("Worth", Number, float)

_WORST = -(10**12)  # for a total that is too large to work out


class RandomPlayer:
    """Writes in any space that the roll fits. Only if there is none, it throws again or passes."""

    def __init__(self, seed: int) -> None:
        self._random = SeededRandom(seed)

    def __call__(self, play: Play) -> Hold | Move | Pass:
        moves = next(_moves_by_space(play, self._random), None)
        return self._random.pick(moves) if moves else _without_a_move(play)


class GreedyPlayer:
    """Makes the move that raises the total most, and never looks further.

    It throws again the dice that this move doesn't need. It throws all of them if the move gains
    less than its earlier ones did on average.
    """

    def __init__(self, seed: int, most_tried: int) -> None:
        """With more moves to choose from than `most_tried`, it looks at so many, by chance."""
        self._random, self._most_tried = SeededRandom(seed), most_tried
        self._gained: Number = 0
        self._entries = 0
        self.has_overlooked = False

    def __call__(self, play: Play) -> Hold | Move | Pass:
        moves = self._moves_to_try(play)
        if not moves:
            return _without_a_move(play)
        highest, best = _best(moves, [_known(play.referee.total_after(move)) for move in moves])
        _, thrifty = _best(best, [-waste(play.position, move) for move in best])
        move = self._random.pick(thrifty)
        gain = highest - _known(play.referee.total())
        if play.may_throw_again and move.taken:
            is_poor = gain < 0 or gain * self._entries < self._gained
            held = 0 if is_poor else move.taken[0].dice
            if held.bit_count() < len(play.roll):
                return Hold(held)
        if gain < 0 and play.may_pass:
            return Pass()
        self._gained += gain
        self._entries += 1
        return move

    def _moves_to_try(self, play: Play) -> list[Move]:
        moves: list[Move] = []
        for more in _moves_by_space(play, self._random):
            moves += more
            if len(moves) > self._most_tried:
                self.has_overlooked = True
                return self._random.shuffled(moves)[: self._most_tried]
        return moves


def _moves_by_space(play: Play, random: SeededRandom) -> Iterator[list[Move]]:
    """Go through the spaces that have a move, in an order that is drawn only as far as needed."""
    offers = play.offers()
    spaces = play.referee.places(offers)
    while spaces:
        if moves := list(play.referee.moves_at(spaces.pop(random.below(len(spaces))), offers)):
            yield moves


def _without_a_move(play: Play) -> Hold | Pass:
    return Hold(0) if play.may_throw_again else Pass()


def _best(moves: list[Move], worths: list[Worth]) -> tuple[Worth, list[Move]]:
    highest = max(worths)
    return highest, [move for move, worth in zip(moves, worths, strict=True) if worth == highest]


def _known(total: Fraction | None) -> Number:
    return _WORST if total is None else plainest(total)


def waste(position: Position, move: Move) -> float:
    """Estimate how many spaces a move puts out of reach, by skipping them or by its number."""
    space, entries = move.space, position.entries
    area, wasted = position.design.area_of(space), 0.0
    if "in-order" in area.rules:
        earlier = range(space.index - 1, area.indexes[0] - 1, -1)
        wasted += next((n for n, i in enumerate(earlier) if position.has(i)), len(earlier))
    if area.values and ("ascending" in area.rules or "descending" in area.rules):
        # A number is best as far along its gap as it is between the numbers at the gap's ends.
        row, ends = area.rows[space.cell.row], (min(area.values) - 1, max(area.values) + 1)
        first, last = ends if "ascending" in area.rules else reversed(ends)
        start, end = row[0] - 1, row[-1] + 1
        for index in row:
            if (entry := entries[index]) is not None:
                if index > space.index:
                    end, last = index, entry
                    break
                start, first = index, entry
        along = (move.value - first) / (last - first)
        wasted += abs(start + along * (end - start) - space.index)
    return wasted
