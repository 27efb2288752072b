"""The simulated players play many games at once. This has one play a single game, roll by roll."""

from rollsheet.games.domidice.maze.routes import find_routes
from rollsheet.games.domidice.simulation.game_sets import Die, Roll
from rollsheet.games.domidice.simulation.games import Table


class OneGame:
    def __init__(self, maze, novice=False, name="test"):
        self._table = Table(maze, find_routes(maze), 1, name, novice)

    @property
    def has_won(self):
        return bool(self._table.outcome.turns)

    @property
    def has_lost(self):
        return not self._table.playing and not self.has_won

    def move(self, roll, passes):
        """The domino and the pair that it writes, or None for a pass."""
        table = self._table
        table.one_pass, table.two_passes = int(passes >= 1), int(passes >= 2)
        moves = table.take_turn(Roll(*(Die(n & 1, n >> 1 & 1, n >> 2) for n in roll)))
        table.end_lost_games()
        for piece in moves:
            return table.boards.pieces.index(piece), pair_on(piece, 0)
        return None


def pair_on(piece, game):
    return tuple(number_in(slot, game) for slot in (piece.first, piece.second))


def number_in(digits, game):
    return sum((getattr(digits, name) >> game & 1) << n for n, name in enumerate(Die._fields))
