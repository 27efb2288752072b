"""The verdict on a sheet's entries: the proofs of order.py, then a search for an order that works.

The scripts do without the search, as they see each entry made.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rollsheet.formulas.tree import Call, Chain, Supplied, Tree
from rollsheet.formulas.trend import is_one_way, only_helps
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.judging import order
from rollsheet.games.custom.judging.order import WORK_OF_ASKING, Breach, Peeling, value_in, without
from rollsheet.games.custom.judging.search import Answer, bits_of, indexes_in, search
from rollsheet.games.custom.names import OF_THE_ENTRY
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import ALLOW, AnyRule

_MOST_KNOTS = 5
_MOST_WORK = 300_000  # for one long search

Queue = Sequence[Space]
Seen = Mapping[Space, Sequence[int]]
Made = int  # has a bit for each entry that is made, by its index


class Verdict(NamedTuple):
    breaches: list[Breach]
    undecided: list[Area]  # no order was found for these, and none was ruled out


def verdict_on(final: Position) -> Verdict:
    if breaches := order.named_breaches(final) or _knots(Peeling(final)):
        return Verdict(breaches, [])
    design, undecided = final.design, set[Area]()
    seen = {
        space: order.seen_from(final, space, order.names_in_allow(design.area_of(space)))
        for space in final.written()
    }
    for queues in _linked_queues(final, seen):
        areas = {design.area_of(queue[0]) for queue in queues}
        if with_allow := {area for area in areas if area.allow is not None}:
            found = _breaches_in(final, queues, seen)
            breaches += found or []
            undecided |= with_allow if found is None else set()
    breaches.sort(key=lambda breach: breach.space.index)
    return Verdict(breaches, [area for area in design.areas if area in undecided])


def _knots(peeling: Peeling) -> list[Breach]:
    """Find small sets of entries that block each other. Others may be stuck only behind those."""
    found, stuck = list[Space](), peeling.stuck()
    most_work = peeling.work + _MOST_WORK
    for _ in range(_MOST_KNOTS):
        knot, size = stuck, len(stuck)
        while size := min(size, len(knot)) // 2:
            start = 0
            while start < len(knot) and peeling.work < most_work:
                smaller = peeling.stuck(knot[:start] + knot[start + size :])
                knot, start = (smaller, start) if smaller else (knot, start + size)
        found += knot
        stuck = peeling.stuck([space for space in stuck if space not in knot])
    return [Breach(space, ALLOW) for space in sorted(found, key=lambda space: space.index)]


def _linked_queues(final: Position, seen: Seen) -> Iterator[list[Queue]]:
    """Group the queues whose entries can matter to each other. Each group is judged alone."""
    design, queues = final.design, order.queues_of(final)
    number_of = {space.index: number for number, queue in enumerate(queues) for space in queue}
    links = [set[int]() for _ in queues]
    first_in: dict[int, int] = {}  # by an area's index
    for number, queue in enumerate(queues):
        others = {number_of[index] for space in queue for index in seen[space]}
        if "touching" in design.area_of(queue[0]).rules:
            others.add(first_in.setdefault(queue[0].area, number))
        links[number] |= others
        for other in others:
            links[other].add(number)
    left = set(range(len(queues)))
    while left:
        group = [min(left)]
        left.remove(group[0])
        for number in group:  # the list grows as it is walked
            group += links[number] & left
            left -= links[number]
        yield [queues[number] for number in sorted(group)]


def _breaches_in(final: Position, queues: Sequence[Queue], seen: Seen) -> list[Breach] | None:
    """Two usual kinds of `allow` need no search, which is slow to rule out every order."""
    spaces = [space for queue in queues for space in queue]
    area, fixed = final.design.area_of(spaces[0]), OF_THE_ENTRY
    is_alone = all(space.area == spaces[0].area for space in spaces)

    def refusal(position: Position, space: Space) -> AnyRule | None:
        return rules.broken_rule(position, space, value_in(final, space))

    if is_alone and area.allow is not None and "in-order" not in area.rules:
        if only_helps(_once_begun(area.allow, area), fixed):
            return order.out_of_reach(final, spaces, refusal)
        only_harms = "touching" in area.rules and is_one_way(area.allow, fixed)
        if only_harms and (breaches := _out_of_touch(final, spaces)):
            return breaches
    return _by_searching(final, queues, seen)


def _once_begun(tree: Tree, area: Area) -> Tree:
    """A rule often lets the first entry go anywhere, by `count(area) = 0`. Take that as false."""
    match tree:
        case Chain(("=",), (Call("count", (Supplied(name),)), Fraction(numerator=0))):
            return Fraction(0) if name == area.id else tree
        case Call("or" | "and" | "if", operands):
            return replace(tree, operands=tuple(_once_begun(each, area) for each in operands))
    return tree


def _out_of_touch(final: Position, spaces: Sequence[Space]) -> list[Breach]:
    """Where entries only harm `allow`, each must be allowed beside some earlier one by itself."""
    blank = without(final, (space.index for space in spaces))

    def is_allowed_beside(space: Space, neighbor: int) -> bool:
        position = blank.copy()
        position.entries[neighbor] = final.entries[neighbor]
        return rules.is_allowed(position, space, value_in(final, space))

    def refusal(position: Position, space: Space) -> AnyRule | None:
        earlier = [index for index in space.neighbors if position.has(index)]
        if earlier and not any(is_allowed_beside(space, index) for index in earlier):
            return ALLOW
        return rules.rule_against_place(position, space)

    return order.out_of_reach(final, spaces, refusal)


def _by_searching(final: Position, queues: Sequence[Queue], seen: Seen) -> list[Breach] | None:
    """Give no breaches if an order works, and None if that can't be told in time.

    A good guess at the order finds it at once. So several get a short try, and two a long one.
    """
    orders = _Orders(final, queues, seen)
    rising = sorted(queues, key=lambda queue: value_in(final, queue[0]))
    count = sum(map(len, queues))
    short = count * (count + 6 * WORK_OF_ASKING)
    tries = [(queues, True, short), (queues[::-1], False, short)]
    tries += [(rising, True, short), (rising[::-1], True, short)]
    tries += [(queues, True, _MOST_WORK), (queues[::-1], False, _MOST_WORK)]
    for guess, is_forward, work in tries:
        answer, breaches = orders.search(guess, is_forward, work)
        if answer != "undecided":
            return breaches
    return None


class _Orders:
    """Makes the entries one by one, or takes them back."""

    def __init__(self, final: Position, queues: Sequence[Queue], seen: Seen) -> None:
        self._final, self._work = final, 0
        self._spaces = [space for queue in queues for space in queue]
        self._all = bits_of(space.index for space in self._spaces)
        self._in_areas = [bits_of(area.indexes) for area in final.design.areas]
        self._in_view = {each: bits_of([*seen[each], *each.neighbors]) for each in self._spaces}
        self._refusals: dict[tuple[Space, Made, bool], AnyRule | None] = {}

    def search(
        self, queues: Sequence[Queue], is_forward: bool, work: int
    ) -> tuple[Answer, list[Breach]]:
        start, goal = (0, self._all) if is_forward else (self._all, 0)
        with_bits = [(queue, bits_of(space.index for space in queue)) for queue in queues]
        self._work = 0

        def next_entries(made: Made) -> Iterator[Space]:
            for queue, bits in with_bits:
                self._work += 1
                place = (made & bits).bit_count() - (not is_forward)
                if 0 <= place < len(queue):
                    yield queue[place]

        def following(made: Made) -> Iterator[Made]:
            allowed = (space for space in next_entries(made) if not self._refusal(space, made))
            return (made ^ 1 << space.index for space in allowed)

        answer, furthest = search(
            start,
            following,
            is_goal=lambda made: made == goal,
            progress=lambda made: (made ^ start).bit_count(),
            may_go_on=lambda: self._work <= work,
        )
        refused = next_entries(furthest) if answer == "impossible" else ()
        return answer, [Breach(each, self._refusal(each, furthest) or ALLOW) for each in refused]

    def _refusal(self, space: Space, made: Made) -> AnyRule | None:
        """The answer stays the same until an entry comes or goes within its view."""
        made &= ~(1 << space.index)
        key = space, made & self._in_view[space], bool(made & self._in_areas[space.area])
        if key not in self._refusals:
            self._work += WORK_OF_ASKING
            position = without(self._final, indexes_in(self._all ^ made))
            value = value_in(self._final, space)
            self._refusals[key] = rules.broken_rule(position, space, value)
        return self._refusals[key]
