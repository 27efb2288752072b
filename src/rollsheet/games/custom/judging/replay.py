"""Whether a series of dice can have made a custom game's sheet. Turns go as in dice/cup.js."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rollsheet.dice.takes import NOTHING_SPENT, Offer, Spent, offers, spent_after
from rollsheet.formulas.tree import supplied_in
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.judging.ending import last_turn, moves_made, sees_free_entries
from rollsheet.games.custom.judging.order import (
    WORK_OF_ASKING,
    names_in_allow,
    queues_of,
    value_in,
    without,
)
from rollsheet.games.custom.judging.search import Answer, bits_of, indexes_in, search
from rollsheet.games.custom.judging.timetable import Timetable
from rollsheet.games.custom.names import MOST_TURNS
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import Move
from rollsheet.games.custom.series import rolls_of
from rollsheet.playing.dice_series import Roll

_MOST_WORK = 1_500_000
_MOST_SLOTS = 120  # a longer game gets no timetable


class Replayed(NamedTuple):
    answer: Answer
    roll: int = 0  # if it is impossible, the one by which every way to play has failed, from 1


class _Moment(NamedTuple):
    turn: int  # from 0
    left: int  # has a bit for each entry that is yet to be made, by its index
    made: int = 0  # in this turn
    spent: Spent = NOTHING_SPENT


def can_be_replayed(design: Design) -> bool:
    """Say whether a sheet tells enough of the rolls that its entries were made with."""
    cup = design.cup
    if cup.is_loose or cup.throws > 1 or all(area.takes is None for area in _played(design)):
        return False
    can_wait_for_any_roll = cup.may_pass and last_turn(design) is None
    return not can_wait_for_any_roll and not sees_free_entries(design, _names_in_rules(design))


def replayed(final: Position, series: int, turns: int | None = None) -> Replayed:
    """Play the series toward a sheet that keeps its rules, and in just so many turns, if given."""
    design = final.design
    if not can_be_replayed(design):
        return Replayed("undecided")
    last = last_turn(design)
    answer, turn = _Replay(final, series, turns).search()
    # Once the caller's list has run out, a game goes on with real dice.
    if answer == "impossible" and last is None and turn >= rolls_of(design).turns:
        return Replayed("undecided")
    return Replayed(answer, min(turn + 1, last or MOST_TURNS) if answer == "impossible" else 0)


def _played(design: Design) -> list[Area]:
    return [area for area in design.areas if not area.is_free]


def _names_in_takes(area: Area) -> set[str]:
    return {name for choice in area.takes or () for name in supplied_in(choice.tree)}


def _names_in_rules(design: Design) -> set[str]:
    return {n for area in _played(design) for n in names_in_allow(area) | _names_in_takes(area)}


@lru_cache(maxsize=8)
def _rolled(design: Design, series: int) -> list[Roll]:
    dice, rolls = design.cup.dice, rolls_of(design)._replace(turns=last_turn(design) or MOST_TURNS)
    return [
        tuple(die.faces[side - 1].number for die, side in zip(dice, roll, strict=True))
        for roll in rolls.of(series)
    ]


class _Replay:
    def __init__(self, final: Position, series: int, turns: int | None) -> None:
        design = final.design
        self._final, self._cup, self._turns, self._work = final, design.cup, turns, 0
        self._rolls = _rolled(design, series)[: None if turns is None else turns + 1]
        self._queues = [(queue, bits_of(s.index for s in queue)) for queue in self._in_queues()]
        self._timetable, self._has_looked_ahead = None, False
        if len(self._rolls) * self._cup.moves <= _MOST_SLOTS:
            self._timetable = Timetable((queue for queue, _ in self._queues), self._slots_for)

    def _in_queues(self) -> Iterator[list[Space]]:
        """Where no rule tells spaces apart, entries that need the same roll may go in any order."""
        final, design = self._final, self._final.design
        seen = {design.sources[n].area for n in _names_in_rules(design) & design.sources.keys()}
        alike: dict[Hashable, list[Space]] = {}
        for queue in queues_of(final):
            space, area = queue[0], design.area_of(queue[0])
            if not area.is_free and (area.rules or area.allow is not None or space.area in seen):
                yield queue
            elif not area.is_free:
                alike.setdefault((area, space.wanted, value_in(final, space)), []).append(space)
        yield from alike.values()

    def search(self) -> tuple[Answer, int]:
        answer, furthest = search(
            _Moment(0, bits_of(space.index for space in moves_made(self._final))),
            self._following,
            self._is_done,
            progress=lambda moment: moment.turn,
            may_go_on=lambda: self._work < _MOST_WORK,
        )
        return answer, len(self._rolls) if self._has_looked_ahead else furthest.turn

    def _is_done(self, moment: _Moment) -> bool:
        """A turn that is begun may be counted or not."""
        counts = (None, moment.turn, moment.turn + bool(moment.made))
        return not moment.left and self._turns in counts

    def _following(self, moment: _Moment) -> Iterator[_Moment]:
        turn, left, made, spent = moment
        if turn >= len(self._rolls):
            return
        if self._timetable and not self._timetable.has_room(left, self._slot_of(moment)):
            self._work += WORK_OF_ASKING
            self._has_looked_ahead = True
            return
        cup, roll = self._cup, self._rolls[turn]
        position = without(self._final, indexes_in(left))
        position.turns = turn
        self._work += WORK_OF_ASKING + len(position.entries)
        for move in self._wanted(position, self._next_entries(moment), spent):
            self._work += WORK_OF_ASKING
            if rules.broken_rule(position, move.space, move.value):
                continue
            after = left ^ 1 << move.space.index
            if made + 1 < cup.moves:
                yield _Moment(turn, after, made + 1, spent_after(cup, spent, move.taken))
            else:
                yield _Moment(turn + 1, after)
        if cup.may_pass or next(rules.moves_for(position, roll, spent), None) is None:
            self._work += 0 if cup.may_pass else len(position.entries)
            yield _Moment(turn + 1, left)

    def _next_entries(self, moment: _Moment) -> list[Space]:
        """List the next of each queue. Those with the fewest chances left are tried first."""
        waiting = ((queue, (moment.left & bits).bit_count()) for queue, bits in self._queues)
        spaces = [queue[-count] for queue, count in waiting if count]
        if timetable := self._timetable:
            spaces.sort(key=lambda space: timetable.chances(space, self._slot_of(moment)))
        return spaces

    def _slot_of(self, moment: _Moment) -> int:
        return moment.turn * self._cup.moves + moment.made

    def _slots_for(self, space: Space) -> Iterator[int]:
        """Where `takes` looks at the sheet, any turn may offer the entry."""
        area, moves = self._final.design.area_of(space), self._cup.moves
        sees_the_sheet = bool(_names_in_takes(area) & self._final.design.sources.keys())
        for turn in range(len(self._rolls)):
            blank = Position(self._final.design, turns=turn)
            if sees_the_sheet or next(self._wanted(blank, [space], NOTHING_SPENT), None):
                yield from range(turn * moves, (turn + 1) * moves)

    def _wanted(self, position: Position, spaces: list[Space], spent: Spent) -> Iterator[Move]:
        """Yield the moves by which the turn's roll would make these entries, whatever the rules."""
        supply = self._cup.supply(self._rolls[position.turns], position.supply)
        offered: dict[Area, list[Offer]] = {}
        for space in spaces:
            area, value = position.design.area_of(space), value_in(self._final, space)
            if area.takes is None:
                yield Move(space, value, [])
                continue
            if area not in offered:
                offered[area] = offers(area.takes, supply, spent)
            self._work += 1
            wanted = rules.wanted_at(area, space, offered[area])
            yield from (move for move in wanted if move.value == value)
