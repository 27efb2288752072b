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
    """List the routes, cheapest first. If there are too many, list some good and varied ones."""
    routes = list(islice(_every_route(maze), MOST_ROUTES))
    if len(routes) == MOST_ROUTES:
        varied = _varied_routes(maze)
        others = [route for route in routes if route not in varied]
        routes = (varied + others)[:MOST_ROUTES]
    return sorted(routes, key=lambda route: route_cost(maze, route))


def _every_route(maze: Maze) -> Iterator[Route]:
    """Search depth first. Sets of dominoes are bit sets, as a crowded maze needs the speed."""
    neighbors = [bit_set(indexes) for indexes in maze.neighbors]
    at_start, at_finish = bit_set(maze.at_start), bit_set(maze.at_finish)

    def leads_to_finish(index: int, barred: int) -> bool:
        ring = 1 << index
        while ring and not ring & at_finish:
            barred |= ring
            for reached in members(ring):
                ring |= neighbors[reached]
            ring &= ~barred
        return bool(ring)

    # A chain is barred from all that its earlier dominoes touch, or it would have one to spare.
    chains = [([index], at_start) for index in maze.at_start]
    while chains:
        chain, barred = chains.pop()
        if not leads_to_finish(chain[-1], barred):
            continue
        # Follow the corridor until it reaches a FINISH, or forks.
        while chain[-1] not in maze.at_finish:
            *others, onward = members(neighbors[chain[-1]] & ~barred)
            barred |= neighbors[chain[-1]]
            if others:
                chains += [([*chain, index], barred) for index in (onward, *others)]
                break
            chain.append(onward)
        else:
            yield chain


def _varied_routes(maze: Maze) -> list[Route]:
    """Find the cheapest route again and again. A domino grows dearer each time it is used."""
    uses: Counter[int] = Counter()
    found: list[Route] = []
    for _ in range(_VARIED_TRIES):
        route = maze.cheapest_route(lambda i: route_cost(maze, [i]) * (1 + uses[i] / 2)) or []
        uses.update(route)
        if route not in found:
            found.append(route)
    return found
