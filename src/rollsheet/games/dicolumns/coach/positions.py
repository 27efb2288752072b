"""A board in the middle of a game, as the coach sees it, and the moves that lead on from there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.games.dicolumns.coach.stretches import stretches
from rollsheet.games.dicolumns.layout import DiColumnsLayout, column_names, reroll_names

# What a stretch waits for: its number, how many of its spaces are empty, and whether it is upright.
Need = tuple[int, int, bool]
NO_NUMBER = 0  # of a stretch that is all empty, and on top of a column that is empty or full


class Position(NamedTuple):
    points: int
    rerolls: int  # boxes left
    room: list[int]  # how many spaces are empty in each column
    tops: list[int]  # the number on top of each column
    needs: list[Need | None]  # of each stretch, or None once it is full or has two numbers
    at_stake: dict[Need, int]  # the points of all the stretches that have each need


Move = tuple[str, Position]  # the field to fill, and the position after that


class Positions:
    """The positions of one board. None is changed once it is made."""

    def __init__(self, layout: DiColumnsLayout) -> None:
        self._columns, self._rerolls = column_names(layout), reroll_names(layout)
        # For each space, the index and the points of each stretch that runs through it.
        self._through: dict[str, list[tuple[int, int]]] = defaultdict(list)
        room = [len(column) for column in self._columns]
        self.start = Position(0, len(self._rerolls), room, [NO_NUMBER] * len(room), [], {})
        for index, (spaces, is_upright, points) in enumerate(stretches(layout)):
            need = (NO_NUMBER, len(spaces), is_upright)
            self.start.needs.append(need)
            _add(self.start.at_stake, need, points)
            for space in spaces:
                self._through[space].append((index, points))

    def moves(self, position: Position, roll: int) -> Iterator[Move]:
        """Yield the moves in the columns from left to right, and then a Re-Roll."""
        for column, room in enumerate(position.room):
            if room:
                yield self._drop(position, column, roll)
        if position.rerolls:
            yield self._rerolls[-position.rerolls], position._replace(rerolls=position.rerolls - 1)

    def _drop(self, position: Position, column: int, roll: int) -> Move:
        space = self._columns[column][-position.room[column]]
        score, room, tops = position.points, position.room.copy(), position.tops.copy()
        needs, at_stake = position.needs.copy(), position.at_stake.copy()
        room[column] -= 1
        tops[column] = roll if room[column] else NO_NUMBER
        for index, points in self._through[space]:
            need = needs[index]
            if need is None:
                continue
            number, empty, is_upright = need
            needs[index] = None
            _add(at_stake, need, -points)
            if number not in (roll, NO_NUMBER):
                continue
            if empty == 1:
                score += points
            else:
                needs[index] = need = (roll, empty - 1, is_upright)
                _add(at_stake, need, points)
        return space, Position(score, position.rerolls, room, tops, needs, at_stake)


def _add(at_stake: dict[Need, int], need: Need, points: int) -> None:
    at_stake[need] = at_stake.get(need, 0) + points
    if not at_stake[need]:
        del at_stake[need]
