"""One try at a maze: routes first, evened out by bends, and then dead ends to fill the room."""

import math
from copy import copy

from rollsheet.games.domidice.generate.ground import Ground
from rollsheet.games.domidice.generate.levels import LEAST_COVER
from rollsheet.games.domidice.generate.network import Corridor, Network
from rollsheet.games.domidice.generate.routing import add_bypass, add_finish, lay_first_route
from rollsheet.games.domidice.generate.spec import MazeSpec
from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.games.domidice.maze.routes import DOUBLE_COST
from rollsheet.playing.seeded_random import SeededRandom

_TRIES_PER_ROUTE = 2
# While routes are still being added, the cheapest is kept at this share of its final cost: a route
# that is walled in too early has no room left to bend. In a large shape, bends would bar the way.
_EARLY_LENGTH, _EARLY_LENGTH_IF_ROOMY = 0.65, 0.3
_ROUTES_COVER = 0.38  # of the area, before dead ends may take the rest
_SECOND_BEHIND, _THIRD_BEHIND = 1, 2.5  # in cost, at most, for routes to compete


class Growth:
    def __init__(
        self, spec: MazeSpec, ground: Ground, random: SeededRandom, plain_route: bool
    ) -> None:
        self._spec, self._random = spec, random
        self.ground = copy(ground)
        # In more room, routes grow both longer and more numerous.
        stretch = math.sqrt(spec.scale * math.sqrt(spec.scale))
        self._least_cost, self._most_cost = (cost * stretch for cost in spec.level.cost)
        self._cost_limit = spec.level.cost[1] * spec.slowest
        self._routes = spec.level.routes + min(int(spec.scale - 0.5), 4)
        self._doubles = spec.level.doubles + min(int(spec.scale - 0.75), 3)
        self.network = Network(self.ground, self._pick_start(), plain_route)

    def lay_routes(self) -> bool:
        """Whether it has all its FINISH marks."""
        network, random = self.network, self._random
        reach = int(2 * self._least_cost * (1 + random.fraction() * self._spec.is_roomy))
        # From one end of a word to the other; but that is too long a way for an easy maze.
        if self._spec.crossings and not self._spec.level.has_plain_route:
            reach = len(self._spec.area)
        if not lay_first_route(network, reach, random):
            return False
        finishes, early = 1, _EARLY_LENGTH_IF_ROOMY if self._spec.is_roomy else _EARLY_LENGTH
        for _ in range(_TRIES_PER_ROUTE * (self._routes + 2 * self._spec.finishes)):
            self._lengthen_routes(self._least_cost * early)
            way = random.pick(network.ways[:3])
            spare = self._doubles - way.doubles
            if finishes < self._spec.finishes:
                finishes += add_finish(network, way, spare, random)
            elif len(network.ways) < self._routes or not any(w.doubles for w in network.ways):
                add_bypass(network, way, spare, random)
            else:
                break
        return finishes == self._spec.finishes

    def even_out(self) -> None:
        ways = self.network.ways
        cost = max(self._least_cost, ways[:2][-1].cost - 1, ways[:3][-1].cost - 2)
        self._lengthen_routes(min(cost, self._cost_limit), may_fork=True)

    def is_promising(self) -> bool:
        """Whether its best routes compete. Playing tells for sure, but takes far longer."""
        level, ways = self._spec.level, self.network.ways
        if len(ways) < level.routes:
            return False
        first, second, third = (way.cost for way in ways[:3])
        doubles = {way.doubles for way in ways[:3]}
        return (
            level.cost[0] <= first <= self._cost_limit
            and second <= first + _SECOND_BEHIND
            and third <= first + _THIRD_BEHIND
            # The best choices are trade-offs: short with a double, against long without.
            and min(doubles) < min(max(doubles), self._doubles)
        )

    def fill_up(self, any_double: bool) -> None:
        network, ground = self.network, self.ground
        while ground.taken.bit_count() < _ROUTES_COVER * len(self._spec.area):
            before = ground.taken
            if not self._bend_one(self._spare_corridors()) and self._spec.scale > 1:
                self._lengthen_routes(network.ways[0].cost + 1)
            if ground.taken == before:
                break
        while True:
            if self._add_dead_end(bit_set(s for node in network.nodes for s in node.spaces), 2):
                continue
            spare, before = self._spare_corridors(), ground.taken
            while self._bend_one(self._random.shuffled(spare)):
                pass
            if self._fork(spare, 4):
                continue
            if self.is_full():
                return
            if self._fork(network.corridors, 4):
                self._lengthen_routes(network.ways[:3][-1].cost)
                continue
            self._lengthen_routes(min(network.ways[0].cost + 2, self._cost_limit - 1))
            if before == ground.taken and not (any_double and self._fork_anywhere()):
                return

    def is_full(self) -> bool:
        ground, spaces = self.ground, len(self._spec.area)
        is_covered = (ground.taken & ground.area).bit_count() >= LEAST_COVER * spaces
        return is_covered and ground.bare_spaces() <= self._spec.most_bare

    def _pick_start(self) -> int:
        """Anywhere; but in a large shape far out, so that the routes have to cross it."""
        ground, random = self.ground, self._random
        places = ground.for_marks
        if self._spec.is_roomy:
            rings = ground.rings_around(ground.space(random.pick(self._spec.area)))
            places = places & sum(rings[len(rings) // 2 :]) or places
        return random.pick(list(members(places)))

    def _spare_corridors(self) -> list[Corridor]:
        """Those whose length doesn't matter to the best routes."""
        best = {corridor for way in self.network.ways[:3] for corridor in way.corridors}
        return self._random.shuffled(each for each in self.network.corridors if each not in best)

    def _lengthen_routes(self, cost: float, may_fork: bool = False) -> None:
        """Always the cheapest, where the next ones don't run with it, so that they draw level."""
        network, fraction = self.network, self._random.fraction
        while network.ways[0].cost < cost:
            cheapest, *rivals = network.ways[:4]
            shared = {
                corridor: sum(corridor in way.corridors for way in rivals) + fraction()
                for corridor in cheapest.corridors
            }
            is_bent = self._bend_one(sorted(shared, key=shared.__getitem__))
            if not (is_bent or (may_fork and self._fork(cheapest.corridors, 2))):
                return

    def _bend_one(self, corridors: list[Corridor]) -> bool:
        room = self.ground.room_to_bend()
        return bool(room) and any(self.network.bend(c, room, self._random) for c in corridors)

    def _fork(self, corridors: list[Corridor], shortest: int) -> bool:
        """A dead end from a new double, where the best routes can afford one."""
        most = max(self._most_cost, self.network.ways[0].cost * 1.08)
        full = {
            corridor
            for way in self.network.ways[:3]
            if way.doubles >= self._doubles or way.cost + DOUBLE_COST > most
            for corridor in way.corridors
        }
        sites = [c for c in corridors if c not in full and self.network.may_fork(c)]
        return self._add_dead_end(bit_set(s for c in sites for s in c.spaces[2:-2]), shortest)

    def _fork_anywhere(self) -> bool:
        """Rather a double too many than a whole stroke of a letter left empty."""
        sites = bit_set(space for each in self.network.corridors for space in each.spaces[2:-2])
        return self._add_dead_end(sites, 7)

    def _add_dead_end(self, spaces: int, shortest: int) -> bool:
        if found := self.ground.longest_dead_end(spaces, shortest, self._random):
            self.network.add_corridor(self.network.node_at(found[0]), found[1], None)
        return bool(found)
