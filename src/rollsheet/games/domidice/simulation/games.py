"""Playing many games of one maze to their end, and what came of them."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves
from rollsheet.games.domidice.simulation.game_sets import Games, Roll, first_of, rolls
from rollsheet.games.domidice.simulation.players import GoodPlayer, Novice
from rollsheet.games.domidice.simulation.referee import Referee
from rollsheet.games.interface import Watch
from rollsheet.playing.percentiles import percentile

_TURNS_BETWEEN_SEARCHES = 8  # for lost games; the turn on which one was lost doesn't matter
_GAMES_AT_ONCE = 10_000
# Work is turns times dominoes, and more in a crowded maze. The longest corridor takes half of this.
_MOST_WORK = 1_500_000
_HISTOGRAM_BARS = 10
_BAR_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 1000)  # turns


@dataclass
class Outcome:
    games: int
    turns: list[int] = field(default_factory=list)  # of the games that were won, fewest first
    wins_by_route: list[int] = field(default_factory=list)
    given_up: int = 0  # games that had not ended when the simulation did

    def add(self, other: "Outcome") -> None:
        self.games += other.games
        self.given_up += other.given_up
        self.turns = sorted(self.turns + other.turns)
        wins = zip(self.wins_by_route, other.wins_by_route, strict=True)
        self.wins_by_route = [so_far + more for so_far, more in wins]

    @property
    def top_share(self) -> float:
        """Return the share of the wins that ended on the most used route."""
        return max(self.wins_by_route) / (sum(self.wins_by_route) or 1)

    @property
    def win_rate(self) -> float:
        return len(self.turns) / self.games

    @property
    def mean(self) -> float | None:
        return round(sum(self.turns) / len(self.turns), 2) if self.turns else None

    def percentile(self, percent: int) -> int | None:
        return percentile(self.turns, percent) if self.turns else None

    def histogram(self) -> list[tuple[str, int]]:
        """Count the won games by their turns. The last bar takes in the long tail."""
        if not self.turns:
            return []
        least, most = self.turns[0], self.percentile(97) or 0
        for width in _BAR_WIDTHS:
            bars = range(least // width, most // width + 1)
            if len(bars) <= _HISTOGRAM_BARS:
                break
        games = Counter(min(turns, most) // width for turns in self.turns)

        def label(bar: int) -> str:
            low, high = max(bar * width, 1), (bar + 1) * width - 1
            if bar == bars[-1]:
                return f"{low}+"
            return f"{low}-{high}" if width > 1 else str(low)

        return [(label(bar), games[bar]) for bar in bars]


class Table:
    """Plays many games of one maze, a turn at a time."""

    def __init__(
        self, maze: Maze, routes: list[Route], games: int, dice: str, novice: bool = False
    ) -> None:
        """`dice` is any text. It seeds the rolls."""
        self.boards = boards = Boards(maze, games)
        self.referee = referee = Referee(maze, routes, boards)
        self._player: Novice | GoodPlayer
        if novice:
            self._player = Novice(routes, boards, referee, dice)
        else:
            self._player = GoodPlayer(maze, routes, boards, referee)
        self._rolls = rolls(games, dice)
        self.turns = 0
        self.playing = boards.everyone
        self.one_pass = self.two_passes = 0  # the games with at least so many passes in a row
        self.outcome = Outcome(games, wins_by_route=[0] * len(routes))

    def each_turn(self) -> Iterator[None]:
        work = math.fsum(1 + len(piece.joins) / 2 for piece in self.boards.pieces)
        while self.playing and self.turns * work < _MOST_WORK:
            self.take_turn(next(self._rolls))
            yield

    def take_turn(self, roll: Roll) -> Moves:
        self.turns += 1
        can_move = self.boards.offer(roll, self.playing, self.one_pass, self.two_passes)
        self.two_passes = self.one_pass & ~can_move
        self.one_pass = self.playing ^ can_move
        moves: Moves = {}
        if can_move:
            moves, turn_if_possible = self._player.choose(can_move)
            if self.boards.write(moves, turn_if_possible):
                self.referee.note_spoiled()
            self._end_won_games(can_move)
        if self.turns % _TURNS_BETWEEN_SEARCHES == 0:
            self.end_lost_games()
        return moves

    def end_lost_games(self) -> None:
        self.playing ^= self.referee.lost(self.playing)

    def _end_won_games(self, moved: Games) -> None:
        won = 0
        completed = [games & moved for games in self.referee.completed_routes()]
        for route, games in enumerate(first_of(completed)):
            self.outcome.wins_by_route[route] += games.bit_count()
            won |= games
        if not self.referee.knows_every_route:
            won = self.referee.won_by_any_chain(moved)
        self.outcome.turns += [self.turns] * won.bit_count()
        self.playing ^= won


def dice_of_check(seed: int) -> str:
    return f"check {seed}"


def ignore(games_over: int) -> None:
    """Report no progress."""


def simulate(
    maze: Maze,
    routes: list[Route],
    games: int,
    dice: str,
    watch: Watch = ignore,
    novice: bool = False,
) -> Outcome:
    """Play so many games, in batches. Stop early if some go on so long that they are given up."""
    whole = Outcome(0, wins_by_route=[0] * len(routes))
    while whole.games < games and not whole.given_up:
        batch = min(games - whole.games, _GAMES_AT_ONCE)
        table = Table(maze, routes, batch, f"{dice} {whole.games}", novice)
        for _ in table.each_turn():
            watch(whole.games + batch - table.playing.bit_count())
        table.end_lost_games()
        table.outcome.given_up = table.playing.bit_count()
        whole.add(table.outcome)
    return whole
