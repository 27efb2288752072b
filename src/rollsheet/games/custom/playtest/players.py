"""The two simulated players. Neither writes in a free area or in a row's box."""

from fractions import Fraction
from itertools import islice

from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import Move
from rollsheet.games.custom.turns import Hold, Pass, Play
from rollsheet.playing.seeded_random import SeededRandom

_WORST = Fraction(-(10**12))  # for a total that is too large to work out


class RandomPlayer:
    """Makes any move. It throws again, or passes, only if the roll fits nowhere."""

    def __init__(self, seed: int) -> None:
        self._random = SeededRandom(seed)

    def __call__(self, play: Play) -> Hold | Move | Pass:
        moves = list(play.referee.moves(play.roll, play.spent))
        if moves:
            return self._random.pick(moves)
        return Hold(0) if play.may_throw_again else Pass()


class GreedyPlayer:
    """Makes the move that raises the total most, and never looks further."""

    def __init__(self, seed: int, most_tried: int) -> None:
        self._random, self._most_tried = SeededRandom(seed), most_tried
        self._gained, self._entries = Fraction(0), 0

    def __call__(self, play: Play) -> Hold | Move | Pass:
        referee = play.referee
        moves = list(
            islice(self._random.shuffled(referee.moves(play.roll, play.spent)), self._most_tried)
        )
        if not moves:
            return Hold(0) if play.may_throw_again else Pass()
        totals = [_known(referee.total_after(move)) for move in moves]
        highest = max(totals)
        best = [move for move, total in zip(moves, totals, strict=True) if total == highest]
        move = min(best, key=lambda move: waste(play.position, move))
        gain = highest - _known(referee.total())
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


def _known(total: Fraction | None) -> Fraction:
    return _WORST if total is None else total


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
