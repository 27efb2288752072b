"""Which routes are complete or blocked, and so which games are over."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import MOST_ROUTES, Route
from rollsheet.games.domidice.simulation.boards import Boards, Piece
from rollsheet.games.domidice.simulation.game_sets import Games


@dataclass(eq=False)
class Stretch:
    """A stretch is all the dominoes that lie on the same routes, so they can be judged as one."""

    routes: tuple[int, ...]
    pieces: list[Piece]


class Referee:
    def __init__(self, maze: Maze, routes: list[Route], boards: Boards) -> None:
        self._maze, self._pieces, self._everyone = maze, boards.pieces, boards.everyone
        self.knows_every_route = len(routes) < MOST_ROUTES
        shared: defaultdict[tuple[int, ...], list[Piece]] = defaultdict(list)
        for index, piece in enumerate(boards.pieces):
            numbers = tuple(number for number, route in enumerate(routes) if index in route)
            if numbers:
                shared[numbers].append(piece)
        self.stretches = [Stretch(numbers, pieces) for numbers, pieces in shared.items()]
        # For each route, these are the games in which none of its dominoes is spoiled.
        self.unblocked = [boards.everyone] * len(routes)

    def completed_routes(self) -> list[Games]:
        return self._all_along(lambda piece: piece.written)

    def note_spoiled(self) -> None:
        self.unblocked = self._all_along(lambda piece: piece.unspoiled)

    def won_by_any_chain(self, among: Games) -> Games:
        return self._joined([piece.written & among for piece in self._pieces])

    def lost(self, among: Games) -> Games:
        for games in self.unblocked:
            among &= ~games
        if self.knows_every_route or not among:
            return among
        return among ^ self._joined([piece.unspoiled & among for piece in self._pieces])

    def _all_along(self, holds: Callable[[Piece], Games]) -> list[Games]:
        """List, for each route, the games in which something holds for all its dominoes."""
        by_route = [self._everyone] * len(self.unblocked)
        for stretch in self.stretches:
            games = reduce(and_, map(holds, stretch.pieces))
            for route in stretch.routes:
                by_route[route] &= games
        return by_route

    def _joined(self, usable: list[Games]) -> Games:
        """Flood outward from START over usable dominoes. Return the games that reach a FINISH."""
        maze, reached = self._maze, [0] * len(usable)
        ring = {index: usable[index] for index in maze.at_start}
        while ring:
            inner, ring = ring, {}
            for index, games in inner.items():
                reached[index] |= games
            for index, games in inner.items():
                for other in maze.neighbors[index]:
                    if new := games & usable[other] & ~reached[other]:
                        ring[other] = ring.get(other, 0) | new
        return reduce(or_, (reached[index] for index in maze.at_finish))
