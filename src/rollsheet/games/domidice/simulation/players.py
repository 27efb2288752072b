"""The two simulated players. Each sees the board and this turn's roll, and nothing more.

A player's `choose` is given the games in which the roll fits somewhere. It returns where to write
the roll in each of them, and the games in which to turn the roll round if it fits both ways.
"""

from collections.abc import Iterator
from itertools import islice
from operator import or_

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves, Piece
from rollsheet.games.domidice.simulation.game_sets import Games, coin_tosses, first_of, knock_out
from rollsheet.games.domidice.simulation.progress import Progress
from rollsheet.games.domidice.simulation.referee import Referee
from rollsheet.playing.seeded_random import SeededRandom

# A domino's standing is six sets of games, which these constants index. They are the games in which
# it lies on the leading route, on one of the best two, and so on.
_Standing = list[Games]
_LEADER, _BEST_TWO, _BEST_THREE, _OFF_BEST_THREE, _OFF_LEADER, _ANYWHERE = range(6)

_Options = list[tuple[Piece, Games, _Standing]]  # dominoes, with the games in which the roll fits

_TOSSES = 4  # for each of the novice's choices
_SPARE_COINS = 1000  # they are tossed once and used again, from another place in the list each time


class GoodPlayer:
    """The good player works on the three routes that are nearest their end, the leader first.

    So it changes its mind as the dice fall. It fills doubles before their neighbors, builds outward
    from what is written, starts on a long stretch in its middle, and puts other rolls where they do
    least harm. The group `par` of the benchmarks holds it to a player that looks one move ahead.
    """

    def __init__(self, maze: Maze, routes: list[Route], boards: Boards, referee: Referee) -> None:
        self._everyone = boards.everyone
        self._progress = Progress(routes, boards, referee)
        self._last_moves: Moves = {}
        # The dominoes of a stretch share one standing, which `_rank_routes` changes in place.
        self._stretches = [(stretch, self._standing(0, 0, 0)) for stretch in referee.stretches]
        on_route: dict[Piece, _Standing] = {}
        for stretch, standing in self._stretches:
            on_route |= dict.fromkeys(stretch.pieces, standing)
        self._pieces = []
        for index in _order_among_equals(maze, routes):
            piece = boards.pieces[index]
            standing = on_route.get(piece, self._standing(0, 0, 0))
            doubles = [
                (other, on_route[other])
                for other in piece.neighbors
                if other.double and other in on_route
            ]
            self._pieces.append((piece, standing, piece in self._progress.anchors, doubles))

    def choose(self, waiting: Games) -> tuple[Moves, Games]:
        self._progress.update(self._last_moves)
        self._rank_routes()
        moves: dict[Piece, Games] = {}
        risky: _Options = []
        for options, where in self._preferences(risky):
            for piece, fits, standing in options:
                games = fits & waiting & standing[where]
                if games:
                    moves[piece] = moves.get(piece, 0) | games
                    waiting ^= games
            if not waiting:
                break
        turn_round = 0
        for piece, fits, _ in risky:
            if games := fits & moves.get(piece, 0):
                straight, _turned = self._harmless(piece)
                turn_round |= games & ~straight
        self._last_moves = moves
        return moves, turn_round

    def _preferences(self, risky: _Options) -> Iterator[tuple[_Options, int]]:
        """Yield the kinds of move, best first. Add the moves beside an empty double to `risky`."""
        doubles: _Options = []
        onward: _Options = []  # the domino is an anchor, or touches a number
        closing: _Options = []  # it is the last domino of a gap
        lone: _Options = []  # it touches no number
        for piece, standing, is_anchor, doubles_beside in self._pieces:
            games = piece.fits
            if not games:
                continue
            if piece.double:
                doubles.append((piece, games, standing))
                continue
            for double, double_standing in doubles_beside:
                if beside := games & double.open:
                    risky.append((piece, beside, double_standing))
                    games ^= beside
            first_free, second_free = games & piece.first.free, games & piece.second.free
            untouched = 0 if is_anchor else first_free & second_free
            if untouched:
                lone.append((piece, untouched, standing))
            if untouched != games:
                onward.append((piece, games ^ untouched, standing))
                if standing[_BEST_THREE]:
                    closing.append((piece, games ^ (first_free | second_free), standing))
        yield doubles, _LEADER
        yield closing, _LEADER
        yield closing, _BEST_THREE
        yield onward, _LEADER
        yield doubles, _BEST_TWO
        yield onward, _BEST_TWO
        yield doubles, _BEST_THREE
        yield onward, _BEST_THREE
        # The roll is of no use. Fussy spares go first, to save those that take any roll.
        yield doubles, _ANYWHERE
        yield onward, _ANYWHERE
        yield lone, _OFF_BEST_THREE
        yield lone, _OFF_LEADER
        yield risky, _OFF_LEADER
        yield lone, _ANYWHERE
        harmless: _Options = []
        for piece, games, standing in risky:
            straight, turned = self._harmless(piece)
            harmless.append((piece, games & (straight | turned), standing))
        yield harmless, _ANYWHERE
        yield risky, _ANYWHERE

    def _harmless(self, piece: Piece) -> tuple[Games, Games]:
        """Return the games in which the roll spoils no neighbor: if straight, and if turned."""
        straight, turned = piece.straight, piece.turned
        for slot, other, neighbor in piece.joins:
            settled = self._everyone ^ neighbor.open
            first, second = other.takes_first | settled, other.takes_second | settled
            straight &= first if slot is piece.first else second
            turned &= second if slot is piece.first else first
        return straight, turned

    def _rank_routes(self) -> None:
        first, second, third = self._progress.best_three()
        in_two = list(map(or_, first, second))
        in_three = list(map(or_, in_two, third))
        for stretch, standing in self._stretches:
            leader = best_two = best_three = 0
            for route in stretch.routes:
                leader |= first[route]
                best_two |= in_two[route]
                best_three |= in_three[route]
            standing[:] = self._standing(leader, best_two, best_three)

    def _standing(self, leader: Games, best_two: Games, best_three: Games) -> _Standing:
        everyone = self._everyone
        return [leader, best_two, best_three, everyone ^ best_three, everyone ^ leader, everyone]


def _order_among_equals(maze: Maze, routes: list[Route]) -> list[int]:
    """Put dead ends first, so that they are used as spares before routes are.

    The middle of a route goes before its ends, as the longer side takes longer to finish.
    """
    depth = dict.fromkeys(range(len(maze.dominoes)), len(maze.dominoes))
    for route in reversed(routes):
        for at, index in enumerate(route):
            depth[index] = min(at + 1, len(route) - at)
    return sorted(depth, key=lambda index: -depth[index])


class Novice:
    """The novice writes at random on the shortest route that is still open, or else anywhere."""

    def __init__(self, routes: list[Route], boards: Boards, referee: Referee, dice: str) -> None:
        self._pieces, self._referee = boards.pieces, referee
        tosses = coin_tosses(boards.everyone.bit_length(), f"{dice} choices")
        self._coins = list(islice(tosses, len(self._pieces) + _SPARE_COINS))
        self._random = SeededRandom(self._coins[0])
        self._shortest_first = sorted(range(len(routes)), key=lambda route: len(routes[route]))

    def choose(self, waiting: Games) -> tuple[Moves, Games]:
        unblocked = [self._referee.unblocked[route] for route in self._shortest_first]
        following = dict(zip(self._shortest_first, first_of(unblocked), strict=True))
        options = dict.fromkeys(self._pieces, 0)
        for stretch in self._referee.stretches:
            # A game follows only one route, so the sum of these sets is their union.
            games = sum(following[route] for route in stretch.routes)
            for piece in stretch.pieces:
                options[piece] = piece.fits & games
                waiting &= ~options[piece]
        for piece in self._pieces:
            options[piece] |= piece.fits & waiting
        return self._at_random(options), self._random.pick(self._coins)

    def _at_random(self, options: Moves) -> Moves:
        """Pick one option in each game: the first in a shuffled order, of those that toss heads.

        The order is the same in all games. The coins keep them from all choosing alike.
        """
        pieces = self._random.shuffled(piece for piece, games in options.items() if games)
        running = [options[piece] for piece in pieces]
        for _ in range(_TOSSES):
            first_coin = self._random.below(_SPARE_COINS)
            running = knock_out(running, self._coins[first_coin : first_coin + len(pieces)])
        chosen = zip(pieces, first_of(running), strict=True)
        return {piece: games for piece, games in chosen if games}
