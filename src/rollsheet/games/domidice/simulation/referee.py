"""Which routes are complete or blocked, and so which games are over."""

from dataclasses import dataclass

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import MOST_ROUTES, Route
from rollsheet.games.domidice.simulation.boards import Boards, Piece
from rollsheet.games.domidice.simulation.game_sets import Games


@dataclass(eq=False)
class Stretch:
    """The dominoes that lie on just the same routes."""

    routes: tuple[int, ...]
    pieces: list[Piece]


class Referee:
    def __init__(self, maze: Maze, routes: list[Route], boards: Boards) -> None:
        self._maze, self._pieces, self._everyone = maze, boards.pieces, boards.everyone
        self.knows_every_route = len(routes) < MOST_ROUTES
        through: list[tuple[int, ...]] = [()] * len(maze.dominoes)
        for number, route in enumerate(routes):
            for index in route:
                through[index] += (number,)
        stretches = {numbers: Stretch(numbers, []) for numbers in through if numbers}
        for numbers, piece in zip(through, boards.pieces, strict=True):
            if numbers:
                stretches[numbers].pieces.append(piece)
        self.stretches = list(stretches.values())
        self.unblocked = [boards.everyone] * len(routes)  # for each route

    def completed_routes(self) -> list[Games]:
        completed = [self._everyone] * len(self.unblocked)
        for stretch in self.stretches:
            games = self._everyone
            for piece in stretch.pieces:
                games &= piece.written
            for route in stretch.routes:
                completed[route] &= games
        return completed

    def note_spoiled(self) -> None:
        for stretch in self.stretches:
            games = self._everyone
            for piece in stretch.pieces:
                if piece.spoiled:
                    games &= ~piece.spoiled
            for route in stretch.routes:
                self.unblocked[route] &= games

    def won_by_any_chain(self, among: Games) -> Games:
        return self._joined([piece.written & among for piece in self._pieces])

    def lost(self, among: Games) -> Games:
        for games in self.unblocked:
            among &= ~games
        if self.knows_every_route or not among:
            return among
        return among ^ self._joined([(p.written | p.open) & among for p in self._pieces])

    def _joined(self, usable: list[Games]) -> Games:
        """The games in which usable dominoes join START to a FINISH."""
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
        joined = 0
        for index in maze.at_finish:
            joined |= reached[index]
        return joined
