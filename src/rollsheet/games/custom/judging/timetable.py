"""Whether a game has enough turns left for a sheet's entries, each with a roll that offers it.

This leaves the rules aside, so it is quick. It spares a replay most of its dead ends.
"""

from collections.abc import Callable, Iterable, Sequence

from rollsheet.games.custom.areas import Space
from rollsheet.games.custom.judging.search import bits_of, indexes_in

Slots = int  # has a bit for each move of each turn, in the order of play


class Timetable:
    def __init__(
        self, queues: Iterable[Sequence[Space]], slots_for: Callable[[Space], Iterable[int]]
    ) -> None:
        """An entry needs a slot before the last one that the next in its queue can have."""
        self._slots: dict[int, Slots] = {}
        for queue in queues:
            early_enough = -1
            for space in reversed(queue):
                slots = self._slots[space.index] = bits_of(slots_for(space)) & early_enough
                early_enough = (1 << slots.bit_length() >> 1) - 1 if slots else 0

    def chances(self, space: Space, first: int) -> int:
        return (self._slots[space.index] >> first).bit_count()

    def has_room(self, entries: int, first: int) -> bool:
        """Give each of these entries a slot of its own, from the first on, or say that none can."""
        holders: dict[Slots, int] = {}  # the index of the entry in each slot
        free = untried = still_to_come = -1 << first

        def seat(index: int) -> bool:
            nonlocal free, untried
            if slots := self._slots[index] & free:
                slot = slots & -slots
                holders[slot], free = index, free ^ slot
                return True
            while slots := self._slots[index] & untried:
                slot = slots & -slots
                untried ^= slot
                if seat(holders[slot]):
                    holders[slot] = index
                    return True
            return False

        for index in indexes_in(entries):
            untried = still_to_come
            if not seat(index):
                return False
        return True
