"""The rules of DomiDice. A board in play is a maze, and the numbers written on its halves."""

from collections.abc import Collection, Iterator, Mapping

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.playing.grid import Cell

SIDES = 6
NUMBERS = range(SIDES + 1)

Pair = tuple[int, int]
Written = Mapping[Cell, int]


def offers(roll: Pair, passes: int) -> list[Pair]:
    """List what may be written, either way round, after so many passes in a row."""
    first, second = roll
    pairs = [roll]
    if passes >= 1:
        pairs += [(first, 0)] if first == second else [(first, 0), (0, second)]
    if passes >= 2:
        pairs.append((0, 0))
    return pairs


def demands(maze: Maze, written: Written, index: int) -> tuple[set[int], set[int]]:
    """Collect the numbers that touch each half of a domino, or already stand on it."""
    first, second = (
        {written[cell] for cell in (half, *maze.touching[half]) if cell in written}
        for half in maze.dominoes[index].halves
    )
    return first, second


def is_written(maze: Maze, written: Written, index: int) -> bool:
    return all(half in written for half in maze.dominoes[index].halves)


def fits(maze: Maze, written: Written, index: int, pair: Pair) -> bool:
    """Say whether the pair may be written on this domino, this way round."""
    if is_written(maze, written, index) or (maze.dominoes[index].double and pair[0] != pair[1]):
        return False
    first, second = demands(maze, written, index)
    return first <= {pair[0]} and second <= {pair[1]}


def moves(maze: Maze, written: Written, pairs: Collection[Pair]) -> Iterator[tuple[int, Pair]]:
    """Yield every way to write one of the pairs. The turn is a pass only if there is none."""
    both_ways = sorted({way for pair in pairs for way in (pair, pair[::-1])})
    for index in range(len(maze.dominoes)):
        yield from ((index, pair) for pair in both_ways if fits(maze, written, index, pair))


def is_impossible(maze: Maze, written: Written, index: int) -> bool:
    first, second = demands(maze, written, index)
    if maze.dominoes[index].double:
        return len(first | second) > 1
    return len(first) > 1 or len(second) > 1


def mismatches(maze: Maze, written: Written) -> list[tuple[Cell, Cell]]:
    return [
        (half, other)
        for half in sorted(written)
        for other in maze.touching[half]
        if half < other and written.get(other, written[half]) != written[half]
    ]


def shortest_route(maze: Maze) -> list[int] | None:
    """Find the route with the fewest dominoes, and among equals the fewest doubles."""
    return maze.cheapest_route(lambda index: len(maze.dominoes) + 1 + maze.dominoes[index].double)


def finished_route(maze: Maze, written: Written) -> list[int] | None:
    """Find a shortest chain of written dominoes from START to a FINISH."""
    return maze.cheapest_route(lambda index: 1 if is_written(maze, written, index) else None)


def is_blocked(maze: Maze, written: Written) -> bool:
    return not maze.cheapest_route(lambda index: None if is_impossible(maze, written, index) else 1)


def tolls(maze: Maze, written: Written, owners: Mapping[int, int], player: int) -> int | None:
    """Count the opponents' dominoes on the finished chain that is cheapest for this player."""

    def toll(index: int) -> int:
        return 0 if owners.get(index, player) == player else 1

    route = maze.cheapest_route(lambda i: toll(i) if is_written(maze, written, i) else None)
    return sum(map(toll, route)) if route else None


def toll_winners(paid: Mapping[int, int], finisher: int | None) -> list[int]:
    """Fewest tolls wins. A tie goes to whoever completed the chain, if they are in it."""
    fewest = [player for player, toll in paid.items() if toll == min(paid.values())]
    return [finisher] if finisher is not None and finisher in fewest else fewest
