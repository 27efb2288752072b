"""The simulated novice, who doesn't know to fill doubles first, or to build outward."""

from functools import reduce
from itertools import islice
from operator import and_, or_

from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves, Piece
from rollsheet.games.domidice.simulation.game_sets import Games, coin_tosses, first_of
from rollsheet.games.domidice.simulation.referee import Referee
from rollsheet.playing.seeded_random import SeededRandom

_TOSSES = 4
_SPARE_COINS = 1000  # tossed once and used again, from another place each time


class Novice:
    """Writes at a random place that fits on the shortest route still open, or else anywhere."""

    def __init__(self, routes: list[Route], boards: Boards, referee: Referee, dice: str) -> None:
        self._pieces, self._referee = boards.pieces, referee
        tosses = coin_tosses(boards.everyone.bit_length(), f"{dice} choices")
        self._coins = list(islice(tosses, len(self._pieces) + _SPARE_COINS))
        self._random = SeededRandom(self._coins[0])
        self._shortest_first = sorted(range(len(routes)), key=lambda route: len(routes[route]))

    def choose(self, waiting: Games) -> tuple[Moves, Games]:
        unblocked = [self._referee.unblocked[route] for route in self._shortest_first]
        following = dict(zip(self._shortest_first, first_of(unblocked), strict=True))
        on_route: dict[Piece, Games] = {}
        for stretch in self._referee.stretches:
            games = sum(following[route] for route in stretch.routes)
            on_route |= {piece: piece.fits & games for piece in stretch.pieces}
        for games in on_route.values():
            waiting &= ~games
        options = {piece: on_route.get(piece, 0) | piece.fits & waiting for piece in self._pieces}
        return self._at_random(options), self._random.pick(self._coins)

    def after(self, moves: Moves) -> None:
        """A novice keeps no count."""

    def _at_random(self, options: Moves) -> Moves:
        """One option for each game: the first in a shuffled order, of those that toss heads.

        The order is the same in all games. The coins keep them from all choosing alike.
        """
        pieces = self._random.shuffled(piece for piece, games in options.items() if games)
        left = [options[piece] for piece in pieces]
        for _ in range(_TOSSES if pieces else 0):
            heads = list(map(and_, left, self._coins[self._random.below(_SPARE_COINS) :]))
            anyone = reduce(or_, heads)
            left = [
                (games ^ (games & anyone)) | own for games, own in zip(left, heads, strict=True)
            ]
        return {piece: games for piece, games in zip(pieces, first_of(left), strict=True) if games}
