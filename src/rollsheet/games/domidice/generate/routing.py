"""Laying a maze's routes: one from START to FINISH, then others that compete with it."""

from typing import NamedTuple

from rollsheet.games.domidice.generate.ground import Exit
from rollsheet.games.domidice.generate.network import Network, Way
from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.games.domidice.maze.routes import DOUBLE_COST
from rollsheet.playing.seeded_random import SeededRandom

_SHORTEST_BYPASSED = 2  # dominoes
_START_TO_FINISH = 5  # spaces between them in a row or a column, at least
_FINISH_TO_FINISH = 2


class _Place(NamedTuple):
    """A space of a route from which a branch could leave."""

    before: float  # the route's cost up to its domino
    after: float  # and with it
    is_new_double: bool


def lay_first_route(network: Network, length: int, random: SeededRandom) -> bool:
    """The shortest way to a FINISH that lies about so many spaces off, or else as far as can be."""
    ground, start = network.ground, network.nodes[0]
    if not (exits := ground.exits(ground.taken)):
        return False
    rings = ground.rings_from(random.pick(exits))[:length]
    return _end_in_finish(network, start.spaces[0], rings, int(0.75 * len(rings)), random)


def add_finish(network: Network, way: Way, may_add_doubles: int, random: SeededRandom) -> bool:
    """A branch to a FINISH of its own, about as long as the rest of this route."""
    ground, places = network.ground, _places_on(network, way, may_add_doubles > 0)
    options = []
    for way_out in random.shuffled(ground.exits(bit_set(places)))[:6]:
        place = places[way_out.space]
        if place.after < way.cost - 2:
            wanted = 2 * (way.cost - place.after)
            rings = ground.rings_from(way_out)[: int(wanted) + 2]
            options.append((len(rings) / wanted + 0.3 * random.fraction(), way_out, rings))
    return any(
        _end_in_finish(network, way_out.space, rings, int(0.7 * len(rings)), random)
        for _, way_out, rings in sorted(options, reverse=True)
    )


def add_bypass(network: Network, way: Way, may_add_doubles: int, random: SeededRandom) -> None:
    """A second way between two places of this route, about as long as the stretch between them."""
    ground, places = network.ground, _places_on(network, way, may_add_doubles > 0)
    exits = ground.exits(bit_set(places))
    at_nodes = [each for each in exits if not places[each.space].is_new_double]
    sources = random.shuffled(at_nodes)[:2]
    if may_add_doubles > 0 and exits:
        sources.append(random.pick(exits))
    options: list[tuple[float, Exit, Exit, list[int]]] = []
    for way_out in sources:
        rings, here = ground.rings_from(way_out), places[way_out.space]
        allowed = exits if here.is_new_double < may_add_doubles else at_nodes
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
    network: Network, source: int, rings: list[int], shortest: int, random: SeededRandom
) -> bool:
    ground = network.ground
    finishes = bit_set(node.spaces[0] for node in network.nodes if node.kind == "finish")
    allowed = ground.area & ~ground.around(finishes, _FINISH_TO_FINISH)
    allowed &= ~ground.around(bit_set(network.nodes[0].spaces), _START_TO_FINISH)
    # Every other ring: whole dominoes must fill the corridor.
    ends = allowed & sum(rings[max(shortest // 2 * 2, 2) :: 2])
    if not finishes:
        ends = ends & ground.for_marks or ends
    if ends:
        *spaces, end = ground.walk_to(rings, random.pick(list(members(ends))), random)
        network.add_corridor(network.node_at(source), spaces, network.add_mark("finish", end))
    return bool(ends)


def _places_on(network: Network, way: Way, new_doubles: bool) -> dict[int, _Place]:
    places: dict[int, _Place] = {}
    cost = 0.0
    for node, corridor in zip(way.nodes, [*way.corridors, None], strict=True):
        before = cost
        cost += 1 + DOUBLE_COST if node.kind == "double" else 0
        places |= dict.fromkeys(node.spaces, _Place(before, cost, False))
        if corridor:
            spaces = corridor.spaces if corridor.start is node else corridor.spaces[::-1]
            # Not its first or last domino, which would be a double beside a double or a mark.
            if new_doubles and network.may_fork(corridor):
                for n in range(1, len(spaces) // 2 - 1):
                    place = _Place(cost + n, cost + n + 1, True)
                    places[spaces[2 * n]] = places[spaces[2 * n + 1]] = place
            cost += len(spaces) / 2
    return places
