"""The good player's estimate of how near each route is to its end, and so which three are best."""

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves, Piece
from rollsheet.games.domidice.simulation.game_sets import Games, Tally, ranking
from rollsheet.games.domidice.simulation.referee import Referee, Stretch

# What delays a route, as powers of two. A delay of 1 is about two turns.
_DOMINO = 0
_DOUBLE = 1  # more for a double
_GAP = 2  # a stretch that is closed at both ends, as its last domino needs an exact pair
_PINNED = 3  # a double that a number touches, as only one roll in 36 will do

# The events that `_events` gives, in order: the delay of each, and whether it ends or begins.
_EFFECTS = [
    (_DOMINO, Tally.add),
    (_DOUBLE, Tally.add),
    (_GAP, Tally.add),
    (_PINNED, Tally.add),
    (_GAP, Tally.subtract),
    (_PINNED, Tally.subtract),
]


class Progress:
    def __init__(self, maze: Maze, routes: list[Route], boards: Boards, referee: Referee) -> None:
        self._referee, pieces = referee, boards.pieces
        # A route is built outward from its anchors: its doubles, or else its middle.
        self.anchors = {piece for piece in pieces if piece.double}
        for route in routes:
            if self.anchors.isdisjoint(pieces[index] for index in route):
                self.anchors.add(pieces[route[len(route) // 2]])
        self._neighbors = {
            piece: [pieces[index] for index in neighbors]
            for piece, neighbors in zip(pieces, maze.neighbors, strict=True)
        }
        self._pinned = {piece: 0 for piece in pieces if piece.double}
        # A tally counts up as delays end. No route is delayed, or sped up, by more than `worst`.
        worst = max(map(len, routes)) * (2**_DOMINO + 2**_DOUBLE + 2**_GAP + 2**_PINNED)
        self._tallies = [
            Tally(boards.everyone, worst - self._delay([pieces[i] for i in route]), worst * 2)
            for route in routes
        ]

    def best_three(self) -> list[list[Games]]:
        """For first, second and third place: the games in which each route holds it."""
        return ranking(self._tallies, self._referee.unblocked, 3)

    def update(self, moves: Moves) -> None:
        by_effect = [[0] * len(self._tallies) for _ in _EFFECTS]
        for stretch in self._referee.stretches:
            for games, by_route in zip(self._events(stretch, moves), by_effect, strict=True):
                if games:
                    for route in stretch.routes:
                        by_route[route] |= games
        for (digit, change), by_route in zip(_EFFECTS, by_effect, strict=True):
            for tally, games in zip(self._tallies, by_route, strict=True):
                if games:
                    change(tally, games, digit)

    def _events(self, stretch: Stretch, moves: Moves) -> tuple[Games, ...]:
        anchors = self.anchors
        written = double_written = gap_closed = pin_ended = gap_opened = pin_begun = 0
        for piece in stretch.pieces:
            games = moves.get(piece, 0)
            written |= games
            if piece.double:
                pinned, self._pinned[piece] = self._pinned[piece], piece.open & ~piece.first.free
                double_written |= games
                pin_ended |= games & pinned
                pin_begun |= self._pinned[piece] & ~pinned
            elif games and piece not in anchors:
                once = 0
                for other in self._neighbors[piece]:
                    beside = games if other in anchors else games & other.written
                    gap_closed |= once & beside
                    once |= beside
                gap_opened |= games ^ once
        return written, double_written, gap_closed, pin_ended, gap_opened, pin_begun

    def _delay(self, route: list[Piece]) -> int:
        anchored = "".join("#" if piece in self.anchors else " " for piece in route)
        gaps, doubles = len(anchored.split()) - 1, sum(piece.double for piece in route)
        return (len(route) << _DOMINO) + (doubles << _DOUBLE) + (gaps << _GAP)
