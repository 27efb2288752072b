"""The good player's estimate of how near each route is to its end, and so which three are best.

Each route has a tally in each game, which rises when a delay ends and falls when one begins. The
player builds a route outward from its "anchors", which `_anchors` chooses.
"""

from itertools import groupby, takewhile

from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves, Piece
from rollsheet.games.domidice.simulation.game_sets import Games, Tally, ranking
from rollsheet.games.domidice.simulation.referee import Referee, Stretch

# What delays a route. Each is a power of two, so that it changes one binary digit of a tally:
# _GAP is a delay of 2**2. A delay of 1 is about two turns.
_DOMINO = 0
_DOUBLE = 0  # on top of that, for a double
_GAP = 2  # empty dominoes between written ones or anchors, as the last needs an exact pair
_PINNED = 3  # a double that a number touches, as only one roll in 36 will do

_LONG_END = 7  # dominoes from START or FINISH to the nearest anchor

# What each event does to a tally, in the order in which `_events` returns them.
_EFFECTS = [
    (_DOMINO, Tally.add),  # a domino is written
    (_DOUBLE, Tally.add),  # a double is written
    (_GAP, Tally.add),  # a gap is closed
    (_PINNED, Tally.add),  # a pinned double is written
    (_GAP, Tally.subtract),  # a gap is opened
    (_PINNED, Tally.subtract),  # a double becomes pinned
]


class Progress:
    def __init__(self, routes: list[Route], boards: Boards, referee: Referee) -> None:
        self._referee, pieces = referee, boards.pieces
        self.anchors = _anchors([[pieces[index] for index in route] for route in routes])
        self._pinned = {piece: 0 for piece in pieces if piece.double}
        # No route is delayed, or sped up, by more than `worst`. So no tally goes below 0.
        worst = max(map(len, routes)) * (2**_DOMINO + 2**_DOUBLE + 2**_GAP + 2**_PINNED)
        self._tallies = [
            Tally(boards.everyone, worst - self._delay([pieces[i] for i in route]), worst * 2)
            for route in routes
        ]

    def best_three(self) -> list[list[Games]]:
        """Return, for first, second and third place, the games in which each route holds it."""
        return ranking(self._tallies, self._referee.unblocked, 3)

    def update(self, moves: Moves) -> None:
        # A game has only one move in a turn, so each event befalls a route at most once.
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
        """Return the games in which each of the events in _EFFECTS befell this stretch."""
        anchors = self.anchors
        written = double_written = gap_closed = pin_ended = gap_opened = pin_begun = 0
        for piece in stretch.pieces:
            games = moves.get(piece, 0)
            written |= games
            if piece.double:
                was_pinned = self._pinned[piece]
                self._pinned[piece] = piece.open & ~piece.first.free
                double_written |= games
                pin_ended |= games & was_pinned
                pin_begun |= self._pinned[piece] & ~was_pinned
            elif games and piece not in anchors:
                # Beside two written or anchor dominoes it closes a gap. Beside none it opens one.
                beside_one = 0
                for other in piece.neighbors:
                    beside = games if other in anchors else games & other.written
                    gap_closed |= beside_one & beside
                    beside_one |= beside
                gap_opened |= games ^ beside_one
        return written, double_written, gap_closed, pin_ended, gap_opened, pin_begun

    def _delay(self, route: list[Piece]) -> int:
        """Add up the delays of a route on an empty board."""
        runs = [is_anchor for is_anchor, _ in groupby(piece in self.anchors for piece in route)]
        gaps = runs.count(True) - 1
        doubles = sum(piece.double for piece in route)
        delay: int = len(route) * 2**_DOMINO + doubles * 2**_DOUBLE + gaps * 2**_GAP
        return delay


def _anchors(routes: list[list[Piece]]) -> set[Piece]:
    """Choose the doubles, the middle of a route that has none, and the middle of a long end.

    An end that grew only from its double would stand still until that double is rolled. From its
    middle it grows at once, and both ways. If it is long, that is worth the gap that it opens.
    """
    anchors = {piece for route in routes for piece in route if piece.double}
    for route in routes:
        if anchors.isdisjoint(route):
            anchors.add(route[len(route) // 2])
        for inward in (route, route[::-1]):
            end = list(takewhile(lambda piece: piece not in anchors, inward))
            if len(end) >= _LONG_END:
                anchors.add(end[len(end) // 2])
    return anchors
