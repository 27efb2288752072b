"""Laying a maze's routes: one from START to FINISH, then others that compete with it.

Lengths are in spaces and costs are in dominoes, so a length is twice its cost. Options are scored
with some chance mixed in, so that tries differ.
"""

from typing import NamedTuple

from rollsheet.games.domidice.generate.ground import Exit, Rings
from rollsheet.games.domidice.generate.network import Network, Way
from rollsheet.games.domidice.maze.bit_sets import bit_set
from rollsheet.playing.seeded_random import SeededRandom

_SHORTEST_BYPASSED = 2  # dominoes
_START_TO_FINISH = 5  # spaces between them in a row or a column, at least
_FINISH_TO_FINISH = 2
_EXITS_TRIED = 6


class _Place(NamedTuple):
    """A place is a space of a route from which a branch could leave."""

    before: float  # the route's cost up to its domino
    after: float  # and with it
    is_new_double: bool


def lay_first_route(network: Network, length: int, random: SeededRandom) -> bool:
    """Lay a corridor to a FINISH that lies about `length` spaces off, or as far off as can be."""
    ground = network.ground
    exits = ground.exits(ground.taken)
    if not exits:
        return False
    way_out = random.pick(exits)
    rings = ground.rings_from(way_out)[:length]
    return _end_in_finish(network, way_out.space, rings, int(0.75 * len(rings)), random)


def add_finish(network: Network, way: Way, may_add_doubles: int, random: SeededRandom) -> bool:
    """Add a branch to a FINISH of its own, about as long as the rest of this route."""
    ground, places = network.ground, _places_on(network, way, may_add_doubles > 0)
    options = []
    for way_out in random.shuffled(ground.exits(bit_set(places)))[:_EXITS_TRIED]:
        place = places[way_out.space]
        if place.after < way.cost - 2:
            wanted = 2 * (way.cost - place.after)
            rings = ground.rings_from(way_out)[: int(wanted) + 2]
            options.append((len(rings) / wanted + 0.3 * random.fraction(), way_out, rings))
    for _, way_out, rings in sorted(options, reverse=True):
        if _end_in_finish(network, way_out.space, rings, int(0.7 * len(rings)), random):
            return True
    return False


def add_bypass(network: Network, way: Way, may_add_doubles: int, random: SeededRandom) -> None:
    """Join two places of this route by a corridor about as long as the stretch between them."""
    ground, places = network.ground, _places_on(network, way, may_add_doubles > 0)
    exits = ground.exits(bit_set(places))
    at_nodes = [way_out for way_out in exits if not places[way_out.space].is_new_double]
    sources = random.shuffled(at_nodes)[:2]
    if may_add_doubles > 0 and exits:
        sources.append(random.pick(exits))
    options: list[tuple[float, Exit, Exit, Rings]] = []
    for way_out in sources:
        rings, here = ground.rings_from(way_out), places[way_out.space]
        doubles_left = may_add_doubles - 1 if here.is_new_double else may_add_doubles
        allowed = exits if doubles_left > 0 else at_nodes
        for way_in, length in ground.lengths_to(rings, allowed):
            there = places[way_in.space]
            bypassed = max(there.before - here.after, here.before - there.after)
            if bypassed >= _SHORTEST_BYPASSED:
                misfit = abs(length / 2 - bypassed) / bypassed
                options.append((misfit + 0.4 * random.fraction(), way_out, way_in, rings))
    if options:
        _, way_out, way_in, rings = min(options)
        spaces = ground.corridor_to(rings, way_in, random)
        network.add_corridor(network.node_at(way_out.space), spaces, network.node_at(way_in.space))


def _end_in_finish(
    network: Network, source: int, rings: Rings, shortest: int, random: SeededRandom
) -> bool:
    ground = network.ground
    finishes = bit_set(node.spaces[0] for node in network.nodes if node.kind == "finish")
    allowed = ground.area & ~ground.around(finishes, _FINISH_TO_FINISH)
    allowed &= ~ground.around(bit_set(network.start.spaces), _START_TO_FINISH)
    # The FINISH itself goes in an even ring, so that whole dominoes fill the corridor before it.
    nearest_ring = max(shortest - shortest % 2, 2)
    ends = allowed & sum(rings[nearest_ring::2])
    if not ends:
        return False
    if not finishes and ends & ground.for_marks:
        ends &= ground.for_marks
    *spaces, end = ground.walk_to_any(rings, ends, random)
    network.add_corridor(network.node_at(source), spaces, network.add_mark("finish", end))
    return True


def _places_on(network: Network, way: Way, new_doubles: bool) -> dict[int, _Place]:
    places: dict[int, _Place] = {}
    cost = 0.0
    for node, corridor in zip(way.nodes, [*way.corridors, None], strict=True):
        before = cost
        if node.kind == "double":
            cost += 1 + way.double_cost
        places |= dict.fromkeys(node.spaces, _Place(before, cost, is_new_double=False))
        if corridor:
            spaces = corridor.spaces if corridor.start is node else corridor.spaces[::-1]
            # Skip its first and last dominoes, where a double would touch a double or a mark.
            if new_doubles and network.may_fork(corridor):
                for n in range(1, len(spaces) // 2 - 1):
                    place = _Place(cost + n, cost + n + 1, is_new_double=True)
                    places[spaces[2 * n]] = places[spaces[2 * n + 1]] = place
            cost += len(spaces) / 2
    return places
