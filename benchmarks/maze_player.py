"""A plain maze player that looks one move ahead. Par is measured against it.

It plays one game at a time, by `rules.py`, and shares nothing with the players in `simulation/`.
It tries each move, and estimates the turns that the best three routes would then still need.
"""

import math
import random
from itertools import count, groupby

from rollsheet.games.domidice import rules
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route, find_routes
from rollsheet.games.domidice.rules import Pair, Written

# How many turns a player waits for each thing that a route lacks.
_EMPTY_DOUBLE = 12
_PINNED_DOUBLE = 45  # a number touches it
_OPEN_DOMINO = 3
_CLOSED_STRETCH = 18  # its last domino takes only one pair; each further domino adds 1
_CLOSED_BY_EQUALS = 36  # that pair is a double

_ROUTES_BLENDED = 3
_SOFTNESS = 1.5  # a route that needs so many turns more than another counts 1/e as much

# What a domino needs, and how many of the 36 rolls give it that. This is its room.
_ROLLS_THAT_FIT = {
    "any roll": 36,
    "one number": 11,
    "two numbers": 2,
    "two equals": 1,
    "any double": 6,
    "one double": 1,
    "nothing": 0,
    "the impossible": 0,
}
_PLAIN = {"any roll", "one number", "two numbers", "two equals"}

Need = str
Move = tuple[int, Pair]


def turns_of_wins(maze: Maze, games: int, seed: int) -> list[int]:
    """Play so many games, and list the turns of those that were won."""
    routes, dice = find_routes(maze), random.Random(seed)
    return [turns for _ in range(games) if (turns := _play(maze, routes, dice))]


def _play(maze: Maze, routes: list[Route], dice: random.Random) -> int | None:
    written: Written = {}
    passes = 0
    for turn in count(1):
        roll = dice.randint(1, rules.SIDES), dice.randint(1, rules.SIDES)
        moves = list(rules.moves(maze, written, rules.offers(roll, passes)))
        if not moves:
            passes += 1
            continue
        written, passes = _after(maze, written, best_move(maze, routes, written, moves)), 0
        if rules.finished_route(maze, written):
            return turn
        if rules.is_blocked(maze, written):
            break
    return None


def best_move(maze: Maze, routes: list[Route], written: Written, moves: list[Move]) -> Move:
    """Pick the move that leaves the fewest turns, and among equals takes the least room."""
    needs = [_need(maze, written, index) for index in range(len(maze.dominoes))]
    before = [_turns_left([needs[index] for index in route]) for route in routes]

    def outlook(move: Move) -> tuple[float, int]:
        after = _after(maze, written, move)
        changed = {i: _need(maze, after, i) for i in (move[0], *maze.neighbors[move[0]])}
        turns = list(before)
        for number, route in enumerate(routes):
            if not changed.keys().isdisjoint(route):
                turns[number] = _turns_left([changed.get(i, needs[i]) for i in route])
        room_taken = sum(_ROLLS_THAT_FIT[needs[i]] - _ROLLS_THAT_FIT[changed[i]] for i in changed)
        return _soft_minimum(turns), room_taken

    return min(moves, key=outlook)


def _need(maze: Maze, written: Written, index: int) -> Need:
    if rules.is_written(maze, written, index):
        return "nothing"
    if rules.is_impossible(maze, written, index):
        return "the impossible"
    first, second = rules.demands(maze, written, index)
    if maze.dominoes[index].double:
        return "one double" if first or second else "any double"
    if first and second:
        return "two equals" if first == second else "two numbers"
    return "one number" if first or second else "any roll"


def _turns_left(route: list[Need]) -> float:
    """Each roll serves all of a route's waits at once, so they add up as squares.

    A stretch is a run of empty plain dominoes. It is open if it reaches START or FINISH. An empty
    double closes it as a number does, because the double will be written first.
    """
    if "the impossible" in route:
        return math.inf
    waits = [_EMPTY_DOUBLE * route.count("any double")]
    waits += [_PINNED_DOUBLE] * route.count("one double")
    runs = [list(run) for _, run in groupby(route, _PLAIN.__contains__)]
    for run in runs:
        if run[0] not in _PLAIN:
            continue
        if run is runs[0] or run is runs[-1]:
            waits.append(_OPEN_DOMINO * len(run))
        elif run == ["two equals"]:
            waits.append(_CLOSED_BY_EQUALS)
        else:
            waits.append(_CLOSED_STRETCH + len(run) - 1)
    return math.hypot(*waits)


def _soft_minimum(turns: list[float]) -> float:
    best = sorted(turns)[:_ROUTES_BLENDED]
    if best[0] == math.inf:
        return math.inf
    weights = [math.exp((best[0] - each) / _SOFTNESS) for each in best]
    return best[0] - _SOFTNESS * math.log(math.fsum(weights))


def _after(maze: Maze, written: Written, move: Move) -> Written:
    index, pair = move
    return {**written, **dict(zip(maze.dominoes[index].halves, pair, strict=True))}
