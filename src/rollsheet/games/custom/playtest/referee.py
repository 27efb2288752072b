"""A sheet in simulated play: which moves it has, what each would score, and whether it is over.

It asks rules.py, and keeps the answers for as long as they hold.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rollsheet.dice.takes import NOTHING_SPENT, Offer, Spent
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.playtest.memo import ENTRIES_IN_A_STEP, Memo
from rollsheet.games.custom.playtest.running_tally import RunningTally
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import Move
from rollsheet.pads.tally import Tally
from rollsheet.playing.dice_series import Roll

Offers = dict[Area, Sequence[Offer] | None]  # None if any entry will do

_STEPS_FOR_A_TURN = 20


class Referee:
    """Games of one design are played faster if they share a memo."""

    def __init__(self, design: Design, memo: Memo | None = None) -> None:
        self.position, self._design, self._memo = Position(design), design, memo or Memo(design)
        self._running = RunningTally(self.position, self._memo)
        self._places = {area: self._open_in(area) for area in design.areas if not area.is_free}
        self._totals: dict[tuple[Space, int], Fraction | None] = {}
        self._has_move: bool | None = None

    @property
    def tally(self) -> Tally:
        return self.position.tally()

    def offers(self, roll: Roll, spent: Spent = NOTHING_SPENT) -> Offers:
        """Say what a roll offers in each area that has room, but leave out those with nothing."""
        offers: Offers = {}
        for area, places in self._places.items():
            if places and area.takes is None:
                offers[area] = None
            elif places and (found := self._memo.offers(self.position, area, roll, spent)):
                offers[area] = found
        return offers

    def places(self, offers: Offers) -> list[Space]:
        """List the spaces that may have a move."""
        return [space for area in offers for space in self._places[area]]

    def moves_at(self, space: Space, offers: Offers) -> Iterator[Move]:
        area, position, memo = self._design.area_of(space), self.position, self._memo
        wanted = rules.wanted_at(area, space, offers[area])
        memo.count(3 + len(wanted) * (1 + len(area.rules)))
        for move in wanted:
            is_refused = rules.rule_against_value(position, space, move.value)
            if not is_refused and memo.is_allowed(position, area, space, move.value):
                yield move

    def fits(self, offers: Offers) -> bool:
        return any(any(self.moves_at(s, offers)) for area in offers for s in self._places[area])

    def has_ended(self) -> bool:
        return rules.has_ended(self.position, self._running)

    def is_over(self) -> bool:
        if self._has_move is None:
            self._has_move = self.fits(dict.fromkeys(self._places))
        return not self._has_move or self.has_ended()

    def total(self) -> Fraction | None:
        return self._running.total(1)

    def total_after(self, move: Move) -> Fraction | None:
        key = move.space, move.value
        if key not in self._totals:
            self._totals[key] = self._running.total_with(*key)
        self._memo.count(6)
        return self._totals[key]

    def write(self, move: Move) -> None:
        area = self._design.area_of(move.space)
        self._running.write(move.space, move.value)
        self._places[area] = self._open_in(area)
        self._totals, self._has_move = {}, None

    def count_turn(self) -> None:
        self._running.count_turn()
        self._memo.count(_STEPS_FOR_A_TURN)
        if self._memo.rows_with_turns:
            self._totals = {}

    def _open_in(self, area: Area) -> Sequence[Space]:
        self._memo.count(10 + len(area.spaces) * (1 + 2 * len(area.rules)) // ENTRIES_IN_A_STEP)
        return rules.open_places(self.position, area)
