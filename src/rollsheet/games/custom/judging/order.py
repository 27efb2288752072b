"""Proofs that a sheet's entries break a rule, in whatever order they were made. order.js agrees.

A filled sheet doesn't tell the order of its entries. For the named rules, a replay decides. For
`allow`, a proof may be out of reach, and then order_search.py looks for an order that works.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, product
from typing import NamedTuple

from rollsheet.formulas.tree import Tree, supplied_in
from rollsheet.formulas.trend import is_one_way
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.judging.conditions import conditions_of, holds, names_read
from rollsheet.games.custom.names import AROUND, OF_THE_ENTRY
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import ALLOW, AnyRule

MOST_OPTIONAL = 6  # With more entries that may have come earlier or not, not every mix is tried.
# Work is counted in glances at an entry. Asking the rules about one takes many times as long.
WORK_OF_ASKING = 50

# Names the rule that refuses a space's entry in a position.
Refusal = Callable[[Position, Space], AnyRule | None]


class Breach(NamedTuple):
    space: Space
    rule: AnyRule


def proven_breaches(final: Position) -> list[Breach]:
    return named_breaches(final) or [Breach(space, ALLOW) for space in Peeling(final).stuck()]


def without(position: Position, indexes: Iterable[int]) -> Position:
    emptier = position.copy()
    for index in indexes:
        emptier.entries[index] = None
    return emptier


def value_in(position: Position, space: Space) -> int:
    value = position.entries[space.index]
    assert value is not None
    return value


def written_in(position: Position, area: Area) -> list[Space]:
    return [space for space in area.open_spaces if position.has(space.index)]


def named_breaches(final: Position) -> list[Breach]:
    return [breach for area in final.design.areas if area.rules for breach in _replay(final, area)]


def _is_in_reading_order(area: Area) -> bool:
    return "in-order" in area.rules or "no-skipping" in area.rules


def _replay(final: Position, area: Area) -> list[Breach]:
    spaces, is_ordered = written_in(final, area), _is_in_reading_order(area)
    position, breaches = without(final, (space.index for space in spaces)), []
    for space in spaces:
        rule = rules.rule_against_place(position, space) if is_ordered else None
        if rule := rule or rules.rule_against_value(position, space, value_in(final, space)):
            breaches.append(Breach(space, rule))
        position.entries[space.index] = value_in(final, space)
    if not breaches and not is_ordered:
        breaches = out_of_reach(final, spaces, rules.rule_against_place)
    return [breach for breach in breaches if not _is_a_sequel(final, breach)] or breaches


def _is_a_sequel(final: Position, breach: Breach) -> bool:
    """A gap is blamed on the entry next to it, and not on all that follow."""
    before = {"stacked": breach.space.below, "no-skipping": breach.space.index - 1}.get(breach.rule)
    return before is not None and final.has(before)


def out_of_reach(final: Position, spaces: Sequence[Space], refusal: Refusal) -> list[Breach]:
    """Judge by rules that an entry can only help, once the area has one, as touching and stacked.

    Only the choice of the first entry matters then. One that another has led to is no better.
    """
    blank, unreached = without(final, (space.index for space in spaces)), set(spaces)
    fewest: list[Breach] | None = None
    for first in spaces:
        if first not in unreached or (fewest is not None and refusal(blank, first)):
            continue
        position = blank.copy()
        while _grows(position, final, [first, *spaces], refusal):
            continue  # an entry may help one that is far away
        left = [space for space in spaces if not position.has(space.index)]
        unreached.intersection_update(left)
        if fewest is None or len(left) < len(fewest):
            fewest = [Breach(space, refusal(position, space) or ALLOW) for space in left]
    return fewest or []


def _grows(position: Position, final: Position, spaces: list[Space], refusal: Refusal) -> bool:
    """Make each of these entries that is allowed, and say whether any was."""
    waiting, has_grown = spaces[::-1], False
    while waiting:
        space = waiting.pop()
        if not position.has(space.index) and not refusal(position, space):
            position.entries[space.index], has_grown = value_in(final, space), True
            waiting += [final.design.spaces[n] for n in space.neighbors if final.has(n)]
    return has_grown


def queues_of(final: Position) -> list[list[Space]]:
    """Put each entry in one queue. The named rules leave no doubt of the order within it."""
    queues: list[list[Space]] = []
    for area in final.design.areas:
        spaces = written_in(final, area)
        if _is_in_reading_order(area):
            queues += [spaces] if spaces else []
        elif "stacked" in area.rules:
            piles: dict[int | None, list[Space]] = {}  # by the index of the top entry
            for space in reversed(spaces):
                piles[space.index] = [*piles.pop(space.below, []), space]
            queues += piles.values()
        else:
            queues += [[space] for space in spaces]
    return queues


def seen_from(final: Position, space: Space, names: Iterable[str]) -> list[int]:
    """Say whether more entries in one area only help each of its conditions, or only harm it."""
    design, seen = final.design, set[int]()
    area = design.area_of(space)
    for name in names:
        if name in AROUND:
            seen.update(rules.spaces_around(name, area, space))
        else:
            source = design.sources[name]
            seen.update(*source.lists or [design.areas[source.area].indexes])
    seen.discard(space.index)
    return sorted(n for n in seen if final.has(n) and design.spaces[n].given is None)


def names_in_allow(area: Area) -> set[str]:
    """Give the names by which an area's `allow` sees other entries."""
    return set() if area.allow is None else supplied_in(area.allow) - set(OF_THE_ENTRY)


def goes_one_way(area: Area, design: Design) -> bool:
    """Say whether more entries in any one area only help each condition, or only harm it."""
    if area.allow is None:
        return False
    by_area: dict[Area, set[str]] = {}
    for name in names_in_allow(area):
        seen = area if name in AROUND else design.areas[design.sources[name].area]
        by_area.setdefault(seen, set()).add(name)
    names = supplied_in(area.allow)
    pairs = product(conditions_of(area.allow), by_area.values())
    return all(is_one_way(condition, names - moving) for condition, moving in pairs)


class Peeling:
    """Takes away each entry that `allow` may have let be the last of those left, or the first.

    If some remain, none of them can have been, and so no order works.
    """

    def __init__(self, final: Position) -> None:
        self._final, design = final, final.design
        self._spaces = [each for each in final.written() if design.area_of(each).allow is not None]
        self._conditions = {space: [*self._conditions_for(space)] for space in self._spaces}
        self.work = 0
        self._goes_one_way = cache(lambda area: goes_one_way(area, design))
        self._places = {
            space.index: (number, place)
            for number, queue in enumerate(queues_of(final))
            for place, space in enumerate(queue)
        }

    def stuck(self, among: Sequence[Space] | None = None) -> list[Space]:
        spaces = self._spaces if among is None else among
        return self._peeled(spaces, from_the_end=True) or self._peeled(spaces, from_the_end=False)

    def _conditions_for(self, space: Space) -> Iterator[tuple[Tree, list[int]]]:
        """Yield each condition of the entry's `allow`, with the entries that it sees."""
        final, allow = self._final, self._final.design.area_of(space).allow
        assert allow is not None
        supply = rules.supply_for_allow(final, space, value_in(final, space))
        for condition in conditions_of(allow, supply):
            yield condition, seen_from(final, space, names_read(condition, supply))

    def _peeled(self, spaces: Sequence[Space], from_the_end: bool) -> list[Space]:
        left, count = {space.index: space for space in spaces}, None
        # A condition that failed is tried again only once more of its entries are optional.
        failed: set[tuple[Space, int, int]] = set()

        def may_hold(space: Space, number: int) -> bool:
            condition, seen = self._conditions[space][number]
            queue, place = self._places[space.index]
            absent, optional = [space.index], []
            self.work += WORK_OF_ASKING + len(seen)
            for index in seen:
                its_queue, its_place = self._places[index]
                if its_queue != queue and index not in left:
                    optional.append(index)
                elif its_place > place if its_queue == queue else not from_the_end:
                    absent.append(index)
            case = space, number, len(optional)
            if case in failed or not self._holds_in_some_mix(condition, space, absent, optional):
                failed.add(case)
            return case not in failed

        while count != len(left):
            count = len(left)
            for space in list(left.values()):
                if all(may_hold(space, number) for number in range(len(self._conditions[space]))):
                    del left[space.index]
            left = dict(reversed(left.items()))  # a chain may run either way
        return [left[index] for index in sorted(left)]

    def _holds_in_some_mix(
        self, condition: Tree, space: Space, absent: list[int], optional: list[int]
    ) -> bool:
        final, design = self._final, self._final.design
        # If it goes one way, the best case has all of an area's optional entries, or none.
        is_by_area = self._goes_one_way(design.area_of(space))
        lots: dict[int, list[int]] = {}
        for index in optional:
            lots.setdefault(design.spaces[index].area if is_by_area else index, []).append(index)
        if len(lots) > MOST_OPTIONAL:
            return True
        sizes = sorted(range(len(lots) + 1), key=lambda size: 0 < size < len(lots))
        mixes = (mix for size in sizes for mix in combinations(lots.values(), size))
        positions = (without(final, chain(absent, *mix)) for mix in mixes)
        value = value_in(final, space)
        return any(holds(condition, rules.supply_for_allow(p, space, value)) for p in positions)
