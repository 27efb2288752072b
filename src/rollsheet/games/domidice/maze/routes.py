"""A maze's routes: the chains from START to a FINISH that have no domino to spare."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rollsheet.games.domidice.maze.bit_sets import bit_set, members
from rollsheet.games.domidice.maze.model import Maze

Route = list[int]  # dominoes, from START on

MOST_ROUTES = 32  # a crowded maze has millions
DOUBLE_COST = 2.5  # a double delays a route about as much as so many more dominoes

_VARIED_TRIES = 12


def route_cost(maze: Maze, route: Route) -> float:
    return len(route) + DOUBLE_COST * sum(maze.dominoes[index].double for index in route)


def find_routes(maze: Maze) -> list[Route]:
    """The cheapest first. Of a maze with more than MOST_ROUTES, some good and varied ones."""
    routes = list(islice(_every_route(maze), MOST_ROUTES))
    if len(routes) == MOST_ROUTES:
        varied = _varied_routes(maze)
        routes = [*varied, *(route for route in routes if route not in varied)][:MOST_ROUTES]
    return sorted(routes, key=lambda route: route_cost(maze, route))


def _every_route(maze: Maze) -> Iterator[Route]:
    neighbors = [bit_set(each) for each in maze.neighbors]
    at_start, at_finish = bit_set(maze.at_start), bit_set(maze.at_finish)

    def leads_to_finish(index: int, barred: int) -> bool:
        ring = 1 << index
        while ring and not ring & at_finish:
            barred |= ring
            for each in members(ring):
                ring |= neighbors[each]
            ring &= ~barred
        return bool(ring)

    # A chain is barred from all that its earlier dominoes touch, or it would have one to spare.
    chains = [([index], at_start) for index in maze.at_start]
    while chains:
        chain, barred = chains.pop()
        if not leads_to_finish(chain[-1], barred):
            continue
        while not at_finish >> chain[-1] & 1:
            *others, onward = members(neighbors[chain[-1]] & ~barred)
            barred |= neighbors[chain[-1]]
            if others:
                chains += [([*chain, index], barred) for index in (onward, *others)]
                break
            chain.append(onward)
        else:
            yield chain


def _varied_routes(maze: Maze) -> list[Route]:
    """The cheapest route again and again, with dominoes growing dearer each time they are used."""
    uses: Counter[int] = Counter()
    found: list[Route] = []
    for _ in range(_VARIED_TRIES):
        route = maze.cheapest_route(lambda i: route_cost(maze, [i]) * (1 + uses[i] / 2)) or []
        uses.update(route)
        found += [route] * (route not in found)
    return found
