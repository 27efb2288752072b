"""Playing games to their end."""

from collections.abc import Iterator
from typing import Protocol

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import Route
from rollsheet.games.domidice.simulation.boards import Boards, Moves
from rollsheet.games.domidice.simulation.game_sets import Games, Roll, first_of, rolls
from rollsheet.games.domidice.simulation.novice import Novice
from rollsheet.games.domidice.simulation.outcome import Outcome
from rollsheet.games.domidice.simulation.player import GoodPlayer
from rollsheet.games.domidice.simulation.referee import Referee
from rollsheet.games.interface import Watch

_TURNS_BETWEEN_SEARCHES = 8  # for a way round; when a game was lost doesn't matter
_GAMES_AT_ONCE = 10_000
# Turns times dominoes, more for a crowded one. The longest corridor that fits takes half.
_MOST_WORK = 1_500_000


class Player(Protocol):
    def choose(self, waiting: Games) -> tuple[Moves, Games]: ...
    def after(self, moves: Moves) -> None: ...


class Table:
    """Many games of one maze, a turn at a time."""

    def __init__(
        self, maze: Maze, routes: list[Route], games: int, dice: str, novice: bool = False
    ) -> None:
        """`dice` is any text. It seeds the rolls."""
        self.boards = boards = Boards(maze, games)
        self.referee = referee = Referee(maze, routes, boards)
        self._player: Player = (
            Novice(routes, boards, referee, dice)
            if novice
            else GoodPlayer(maze, routes, boards, referee)
        )
        self._rolls = rolls(games, dice)
        self.turns = 0
        self.playing = boards.everyone
        self.one_pass = self.two_passes = 0  # in a row, or more
        self.outcome = Outcome(games, wins_by_route=[0] * len(routes))

    def each_turn(self) -> Iterator[None]:
        work = sum(1 + len(piece.binds) / 2 for piece in self.boards.pieces)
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
            self._player.after(moves)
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
    """For when nobody watches."""


def simulate(
    maze: Maze,
    routes: list[Route],
    games: int,
    dice: str,
    watch: Watch = ignore,
    novice: bool = False,
) -> Outcome:
    """So many games; or fewer, in a maze where some go on for so long that they are given up."""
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
