"""The simulated good player, who sees the board and this turn's roll and nothing more.

At every move it works on the three routes that are nearest their end, the leader first. So it
changes its mind as the dice fall. It fills doubles before their neighbors, builds outward from
what is written, and puts other rolls where they do least harm.
"""

from collections.abc import Iterator

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves, Piece
from rollsheet.games.domidice.simulation.game_sets import Games
from rollsheet.games.domidice.simulation.progress import Progress
from rollsheet.games.domidice.simulation.referee import Referee

# For a domino, these index the games in which it lies on the leading route, on one of the best
# three, off those three, off the leader, or anywhere.
_LEADER, _BEST_THREE, _OFF_BEST_THREE, _OFF_LEADER, _ANYWHERE = range(5)

# Dominoes, the games in which the roll fits them, and where they lie.
_Options = list[tuple[Piece, Games, list[Games]]]


class GoodPlayer:
    def __init__(self, maze: Maze, routes: list[Route], boards: Boards, referee: Referee) -> None:
        self._everyone, self._stretches = boards.everyone, referee.stretches
        self._progress = Progress(maze, routes, boards, referee)
        self._lies = [self._where(0, 0) for _ in referee.stretches]
        lies = {
            piece: each
            for stretch, each in zip(referee.stretches, self._lies, strict=True)
            for piece in stretch.pieces
        }
        # Among equal moves, dead ends are used as spares before routes are, and the middle of a
        # route goes before its ends, as the longer side takes longer to finish.
        pieces = boards.pieces
        depth: dict[int, int] = {}
        for route in reversed(routes):
            depth |= {index: min(at + 1, len(route) - at) for at, index in enumerate(route)}
        self._pieces = []
        for index in sorted(range(len(pieces)), key=lambda each: -depth.get(each, len(pieces))):
            piece, beside = pieces[index], (pieces[other] for other in maze.neighbors[index])
            doubles = [(other, lies[other]) for other in beside if other.double and other in lies]
            is_anchor = piece in self._progress.anchors
            self._pieces.append((piece, lies.get(piece, self._where(0, 0)), is_anchor, doubles))

    def choose(self, waiting: Games) -> tuple[Moves, Games]:
        """Where to write the roll in each game, and where to turn it round if it fits both ways."""
        self._rank_routes()
        moves: dict[Piece, Games] = {}
        risky: _Options = []
        for options, where in self._preferences(risky):
            for piece, games, lies in options:
                if (games := games & waiting) and (games := games & lies[where]):
                    moves[piece] = moves.get(piece, 0) | games
                    waiting ^= games
            if not waiting:
                break
        turn = 0
        for piece, games, _ in risky:
            if games := games & moves.get(piece, 0):
                turn |= games & ~self._harmless(piece)[0]
        return moves, turn

    def after(self, moves: Moves) -> None:
        self._progress.update(moves)

    def _preferences(self, risky: _Options) -> Iterator[tuple[_Options, int]]:
        """Kinds of move, the best first. It puts those beside an empty double into `risky`."""
        doubles: _Options = []
        closing: _Options = []  # the last domino of a gap
        onward: _Options = []
        lone: _Options = []  # it touches nothing that is written
        for piece, lies, is_anchor, doubles_beside in self._pieces:
            if not (games := piece.fits):
                continue
            if piece.double:
                doubles.append((piece, games, lies))
                continue
            for double, double_lies in doubles_beside:
                if beside := games & double.open:
                    risky.append((piece, beside, double_lies))
                    games ^= beside
            first_free, second_free = games & piece.first.free, games & piece.second.free
            if untouched := not is_anchor and first_free & second_free:
                lone.append((piece, untouched, lies))
            if untouched != games:
                onward.append((piece, games ^ untouched, lies))
                if lies[_BEST_THREE] and (closed := games ^ (first_free | second_free)):
                    closing.append((piece, closed, lies))
        for where in (_LEADER, _BEST_THREE):
            yield from ((doubles, where), (closing, where))
        yield from ((onward, _LEADER), (onward, _BEST_THREE))
        # The roll is of no use. Fussy spares go first, so that those that take any roll last.
        yield from ((doubles, _ANYWHERE), (onward, _ANYWHERE), (lone, _OFF_BEST_THREE))
        yield from ((lone, _OFF_LEADER), (risky, _OFF_LEADER), (lone, _ANYWHERE))
        ways = ((piece, games, lies, self._harmless(piece)) for piece, games, lies in risky)
        yield [(piece, games & (a | b), lies) for piece, games, lies, (a, b) in ways], _ANYWHERE
        yield risky, _ANYWHERE

    def _harmless(self, piece: Piece) -> tuple[Games, Games]:
        """Where it can be written straight, and where turned, without spoiling a neighbor."""
        straight, turned = piece.straight, piece.turned
        for own, other, neighbor in piece.binds:
            settled = self._everyone ^ neighbor.open
            first, second = other.takes_first | settled, other.takes_second | settled
            straight &= first if own is piece.first else second
            turned &= second if own is piece.first else first
        return straight, turned

    def _rank_routes(self) -> None:
        first, second, third = self._progress.best_three()
        placed = [a | b | c for a, b, c in zip(first, second, third, strict=True)]
        for stretch, lies in zip(self._stretches, self._lies, strict=True):
            leader = best_three = 0
            for route in stretch.routes:
                leader |= first[route]
                best_three |= placed[route]
            lies[:] = self._where(leader, best_three)

    def _where(self, leader: Games, best_three: Games) -> list[Games]:
        everyone = self._everyone
        return [leader, best_three, everyone ^ best_three, everyone ^ leader, everyone]
