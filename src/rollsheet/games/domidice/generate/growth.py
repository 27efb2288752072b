"""One try at a maze: routes first, evened out by bends, and then dead ends to fill the room."""

import math
from copy import copy

from rollsheet.games.domidice.generate.ground import Ground, Spaces
from rollsheet.games.domidice.generate.levels import LEAST_COVER, MazeSpec
from rollsheet.games.domidice.generate.network import Corridor, Network, Way
from rollsheet.games.domidice.generate.routing import add_bypass, add_finish, lay_first_route
from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.playing.seeded_random import SeededRandom

_TRIES_PER_ROUTE = 2
# While routes are still being added, the cheapest is kept at this share of its final cost: a route
# that is walled in too early has no room left to bend. In a large shape, bends would bar the way.
_EARLY_LENGTH, _EARLY_LENGTH_IF_ROOMY = 0.65, 0.3
_ROUTES_COVER = 0.38  # of the area, before dead ends may take the rest
_SECOND_BEHIND, _THIRD_BEHIND = 1, 2.5  # in cost, at most, for routes to compete
_SHORT, _MIDDLING, _LONG = 2, 4, 7  # the fewest spaces that make a dead end worth adding


class Growth:
    """Call `lay_routes`, `even_out` and `fill_up` in that order. The result is in `network`."""

    def __init__(
        self, spec: MazeSpec, ground: Ground, random: SeededRandom, plain_route: bool
    ) -> None:
        self._spec, self._random = spec, random
        self.ground = copy(ground)
        # In more room, routes grow both longer and more numerous.
        stretch = math.sqrt(spec.scale * math.sqrt(spec.scale))
        self._least_cost = spec.level.least_cost * stretch
        self._most_cost = spec.level.most_cost * stretch
        self._cost_limit = spec.level.most_cost * spec.slowest
        self._routes = spec.level.routes + min(int(spec.scale - 0.5), 4)
        self._doubles = spec.level.doubles + min(int(spec.scale - 0.75), 3)
        self.network = Network(self.ground, self._pick_start(), plain_route, spec.level.double_cost)

    def lay_routes(self) -> bool:
        """Lay the routes, and say whether every FINISH found a place."""
        network, random = self.network, self._random
        extra = random.fraction()  # it is drawn even where it goes unused, as seeds depend on that
        reach = int(2 * self._least_cost * (1 + extra if self._spec.is_roomy else 1))
        # Go from one end of a word to the other, unless the maze is an easy one.
        if self._spec.crossings and not self._spec.level.has_plain_route:
            reach = len(self._spec.area)
        if not lay_first_route(network, reach, random):
            return False
        finishes = 1
        early = _EARLY_LENGTH_IF_ROOMY if self._spec.is_roomy else _EARLY_LENGTH
        for _ in range(_TRIES_PER_ROUTE * (self._routes + 2 * self._spec.finishes)):
            self._lengthen_routes(self._least_cost * early)
            way = random.pick(self._best_ways())
            may_add_doubles = self._doubles - way.doubles
            if finishes < self._spec.finishes:
                if add_finish(network, way, may_add_doubles, random):
                    finishes += 1
            elif len(network.ways) < self._routes or not any(w.doubles for w in network.ways):
                add_bypass(network, way, may_add_doubles, random)
            else:
                break
        return finishes == self._spec.finishes

    def even_out(self) -> None:
        """Lengthen the cheapest routes until they are close behind each other."""
        best = self._best_ways()
        second = best[1] if len(best) > 1 else best[0]
        cost = max(self._least_cost, second.cost - 1, best[-1].cost - 2)
        self._lengthen_routes(min(cost, self._cost_limit), may_fork=True)

    def is_promising(self) -> bool:
        """Guess whether the best routes compete. Playing tells for sure, but takes far longer."""
        level, ways = self._spec.level, self.network.ways
        if len(ways) < level.routes:
            return False
        first, second, third = (way.cost for way in self._best_ways())
        doubles = {way.doubles for way in self._best_ways()}
        return (
            level.least_cost <= first <= self._cost_limit
            and second <= first + _SECOND_BEHIND
            and third <= first + _THIRD_BEHIND
            # The best choices are trade-offs: short with a double, against long without.
            and min(doubles) < min(max(doubles), self._doubles)
        )

    def fill_up(self, any_double: bool) -> None:
        """Fill the room with bends and dead ends, trying first what changes the routes least.

        With `any_double`, the last resort is a dead end from a double that a route can't afford.
        """
        network, ground = self.network, self.ground
        while ground.taken.bit_count() < _ROUTES_COVER * len(self._spec.area):
            before = ground.taken
            if not self._bend_one(self._spare_corridors()) and self._spec.scale > 1:
                self._lengthen_routes(network.ways[0].cost + 1)
            if ground.taken == before:
                break
        while True:
            at_nodes = bit_set(space for node in network.nodes for space in node.spaces)
            if self._add_dead_end(at_nodes, _SHORT):
                continue
            spare, before = self._spare_corridors(), ground.taken
            while self._bend_one(self._random.shuffled(spare)):
                pass
            if self._fork(spare, _MIDDLING):
                continue
            if self.is_full():
                return
            if self._fork(network.corridors, _MIDDLING):
                self._lengthen_routes(self._best_ways()[-1].cost)
                continue
            self._lengthen_routes(min(network.ways[0].cost + 2, self._cost_limit - 1))
            if ground.taken != before:
                continue
            # A double too many is better than a whole stroke of a letter left empty.
            if not (any_double and self._add_dead_end(_fork_sites(network.corridors), _LONG)):
                return

    def is_full(self) -> bool:
        ground, spaces = self.ground, len(self._spec.area)
        is_covered = (ground.taken & ground.area).bit_count() >= LEAST_COVER * spaces
        return is_covered and ground.bare_spaces() <= self._spec.most_bare

    def _pick_start(self) -> int:
        """Pick any space; in a large shape, one far out, so that the routes have to cross it."""
        ground, random = self.ground, self._random
        places = ground.for_marks
        if self._spec.is_roomy:
            rings = ground.rings_around(ground.space(random.pick(self._spec.area)))
            far_out = sum(rings[len(rings) // 2 :])
            if places & far_out:
                places &= far_out
        return random.pick(members(places))

    def _best_ways(self) -> list[Way]:
        return self.network.ways[:3]

    def _spare_corridors(self) -> list[Corridor]:
        """List, in random order, the corridors whose length doesn't matter to the best routes."""
        best = {corridor for way in self._best_ways() for corridor in way.corridors}
        return self._random.shuffled(c for c in self.network.corridors if c not in best)

    def _lengthen_routes(self, cost: float, may_fork: bool = False) -> None:
        """Bend the cheapest route, again and again, until none is cheaper than `cost`."""
        network = self.network
        while network.ways[0].cost < cost:
            cheapest, *rivals = network.ways[:4]
            # Prefer a corridor that few rivals share, so that they draw level. Chance settles ties.
            shared = {
                corridor: sum(corridor in way.corridors for way in rivals) + self._random.fraction()
                for corridor in cheapest.corridors
            }
            if self._bend_one(sorted(shared, key=lambda corridor: shared[corridor])):
                continue
            if not (may_fork and self._fork(cheapest.corridors, _SHORT)):
                return

    def _bend_one(self, corridors: list[Corridor]) -> bool:
        """Bend the first of these corridors that has room, and say whether there was one."""
        room = self.ground.room_to_bend()
        return bool(room) and any(self.network.bend(c, room, self._random) for c in corridors)

    def _fork(self, corridors: list[Corridor], shortest: int) -> bool:
        """Add a dead end from a new double, where the best routes can afford one."""
        most = max(self._most_cost, self.network.ways[0].cost * 1.08)
        barred: set[Corridor] = set()
        for way in self._best_ways():
            if way.doubles >= self._doubles or way.cost + way.double_cost > most:
                barred.update(way.corridors)
        allowed = [c for c in corridors if c not in barred and self.network.may_fork(c)]
        return self._add_dead_end(_fork_sites(allowed), shortest)

    def _add_dead_end(self, sources: Spaces, shortest: int) -> bool:
        dead_end = self.ground.longest_dead_end(sources, shortest, self._random)
        if dead_end is None:
            return False
        source, spaces = dead_end
        self.network.add_corridor(self.network.node_at(source), spaces, None)
        return True


def _fork_sites(corridors: list[Corridor]) -> Spaces:
    """Leave out each corridor's end dominoes, where a double would touch a double or a mark."""
    return bit_set(space for corridor in corridors for space in corridor.spaces[2:-2])
