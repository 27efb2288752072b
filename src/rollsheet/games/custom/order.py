"""Whether a sheet's entries can have been made in some order that kept the rules.

A filled sheet doesn't tell the order of its entries. For the named rules, a replay decides. For
`allow`, a proof that no order works is tried first, and then a search for one that does. order.js
does the same, but without the search.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rollsheet.formulas.tree import supplied_in
from rollsheet.formulas.trend import is_one_way
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.names import AROUND, NUMBER, VALUE
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import ALLOW, AnyRule

MOST_OPTIONAL = 6  # With more entries that may have come earlier or not, not every mix is tried.
_TRIES, _TRIES_FOR_EACH_ENTRY = 5_000, 20  # in one search


class Breach(NamedTuple):
    space: Space
    rule: AnyRule


class Verdict(NamedTuple):
    breaches: list[Breach]
    undecided: list[Area]  # no order was found for these, and none was ruled out


def verdict_on(position: Position) -> Verdict:
    if breaches := proven_breaches(position):
        return Verdict(breaches, [])
    verdict = Verdict([], [])
    for areas in _linked_areas(position.design):
        spaces = [space for space in position.written() if space.area in areas]
        stuck = _search(position, spaces, is_forward=True)
        if stuck is None:
            stuck = _search(position, spaces, is_forward=False)
        with_allow = [position.design.areas[n] for n in sorted(areas)]
        if stuck is None:
            verdict.undecided.extend(area for area in with_allow if area.allow is not None)
        else:
            verdict.breaches.extend(stuck)
    return verdict


def proven_breaches(position: Position) -> list[Breach]:
    found = [breach for area in position.design.areas for breach in _replay(position, area)]
    return found or _peeled(position, from_the_end=True) or _peeled(position, from_the_end=False)


def _without(position: Position, spaces: Sequence[Space]) -> Position:
    emptier = position.copy()
    for space in spaces:
        emptier.entries[space.index] = None
    return emptier


def _value(position: Position, space: Space) -> int:
    value = position.entries[space.index]
    assert value is not None
    return value


def _replay(final: Position, area: Area) -> list[Breach]:
    """Find the entries that break a named rule."""
    spaces = [space for space in area.open_spaces if final.has(space.index)]
    position, breaches = _without(final, spaces), []
    is_in_reading_order = "in-order" in area.rules or "no-skipping" in area.rules
    for space in spaces:
        rule = rules.rule_against_place(position, space) if is_in_reading_order else None
        if rule := rule or rules.rule_against_value(position, space, _value(final, space)):
            breaches.append(Breach(space, rule))
        position.entries[space.index] = _value(final, space)
    return breaches if breaches or is_in_reading_order else _out_of_reach(final, spaces)


def _out_of_reach(final: Position, spaces: Sequence[Space]) -> list[Breach]:
    """An entry only ever helps touching and stacked. So only the choice of the first matters."""
    fewest: list[Breach] | None = None
    reached: set[int] = set()
    for first in spaces:
        if first.index in reached or fewest == []:
            continue
        position, waiting = _without(final, spaces), [*reversed(spaces), first]
        while waiting:
            space = waiting.pop()
            if not position.has(space.index) and not rules.rule_against_place(position, space):
                position.entries[space.index] = _value(final, space)
                reached.add(space.index)
                waiting += [final.design.spaces[n] for n in space.neighbors if final.has(n)]
        left = [
            Breach(space, rule)
            for space in spaces
            if not position.has(space.index) and (rule := rules.rule_against_place(position, space))
        ]
        if fewest is None or len(left) < len(fewest):
            fewest = left
    return fewest or []


def _peeled(final: Position, from_the_end: bool) -> list[Breach]:
    """Take away each entry that may have been the last of those left, or else the first.

    If some remain, none of them can have been, and so no order works.
    """
    left = {s.index: s for s in final.written() if final.design.area_of(s).allow is not None}
    count = None
    while count != len(left):
        count = len(left)
        for space in list(left.values()):
            seen = [n for n in seen_from(final.design, space) if n != space.index and final.has(n)]
            optional = [n for n in seen if n not in left and final.design.spaces[n].given is None]
            absent = [] if from_the_end else [n for n in seen if n in left]
            if _may_be_allowed(final, space, absent, optional):
                del left[space.index]
        left = dict(reversed(left.items()))  # a chain may run either way
    return [Breach(left[index], ALLOW) for index in sorted(left)]


def seen_from(design: Design, space: Space) -> set[int]:
    """Give the spaces that `allow` looks at for an entry in this one."""
    area, seen = design.area_of(space), set[int]()
    for name in supplied_in(area.allow) - {VALUE, NUMBER} if area.allow is not None else ():
        if name in AROUND:
            seen.update(rules.spaces_around(name, area, space))
        else:
            source = design.sources[name]
            seen.update(*source.lists or [design.areas[source.area].indexes])
    return seen


def goes_one_way(area: Area) -> bool:
    """Say whether more entries can only ever help its `allow`, or else only harm it."""
    return area.allow is not None and is_one_way(area.allow, (VALUE, NUMBER))


def _may_be_allowed(final: Position, space: Space, absent: list[int], optional: list[int]) -> bool:
    def is_allowed_without(missing: Sequence[int]) -> bool:
        spaces = [final.design.spaces[n] for n in (space.index, *absent, *missing)]
        return rules.is_allowed(_without(final, spaces), space, _value(final, space))

    if is_allowed_without([]) or is_allowed_without(optional):
        return True
    if goes_one_way(final.design.area_of(space)):
        return False
    mixes = (mix for size in range(1, len(optional)) for mix in combinations(optional, size))
    return len(optional) > MOST_OPTIONAL or any(map(is_allowed_without, mixes))


def _linked_areas(design: Design) -> list[set[int]]:
    """Group each area that has `allow` with those whose entries it sees."""
    groups: list[set[int]] = []
    for index, area in enumerate(design.areas):
        if area.allow is not None:
            names = supplied_in(area.allow) & design.sources.keys()
            linked = {index, *(design.sources[name].area for name in names)}
            joined = linked.union(*(group for group in groups if group & linked))
            groups = [group for group in groups if not group & linked] + [joined]
    return groups


def _search(final: Position, spaces: Sequence[Space], is_forward: bool) -> list[Breach] | None:
    """Make the entries one by one, or take them back, and try another way at each dead end.

    Give no breaches if an order works, and None if the search took too long.
    """
    position = _without(final, spaces) if is_forward else final.copy()
    order = list(spaces) if is_forward else list(reversed(spaces))
    tries = _TRIES + _TRIES_FOR_EACH_ENTRY * len(spaces)
    path: list[Space] = []
    untried: list[Iterator[Space]] = [iter(order)]  # at each step of the path
    seen: set[frozenset[Space]] = set()
    deepest: tuple[int, list[Breach]] = (-1, [])

    def flip(space: Space) -> None:
        position.entries[space.index] = None if position.has(space.index) else _value(final, space)

    def refusal(space: Space) -> AnyRule | None:
        held, position.entries[space.index] = position.entries[space.index], None
        rule = rules.broken_rule(position, space, _value(final, space))
        position.entries[space.index] = held
        return rule

    while len(path) < len(spaces):
        if not untried or tries < 0:
            return None if untried else deepest[1]
        space = next(untried[-1], None)
        if space is None:
            if len(path) > deepest[0]:
                left = [each for each in spaces if each not in path]
                deepest = len(path), [Breach(each, refusal(each) or ALLOW) for each in left]
            untried.pop()
            if path:
                flip(path.pop())
        elif position.has(space.index) != is_forward:
            tries -= 1
            if not refusal(space) and (done := frozenset([*path, space])) not in seen:
                seen.add(done)
                flip(space)
                path.append(space)
                untried.append(iter(order))
    return []
