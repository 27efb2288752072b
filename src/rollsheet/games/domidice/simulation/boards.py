"""One maze in many games at once. It says the same as `rules.py`, and tests hold it to that.

Each domino is a `Piece`, and the number on each of its halves is in a `Slot`. Their attributes are
sets of games, as `game_sets.py` explains. A turn has two steps: `offer` works out where the roll
fits, and `write` puts it where the player chose. A roll lies "straight" if the first die is on the
first half, and "turned" the other way round.

A 0 is written only where nothing else on offer would fit.
"""

from collections.abc import Mapping

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.simulation.game_sets import Die, Games, Roll
from rollsheet.playing.grid import Cell


class Slot:
    """A slot holds the number that a half has or needs. Halves that must be equal share one."""

    def __init__(self, everyone: Games) -> None:
        self.free = everyone  # no number is settled yet
        self.ones = self.twos = self.fours = 0  # the number's binary digits
        self.zero = 0  # the number is settled, and is 0
        self.takes_first = self.takes_second = 0  # this turn's first or second die may go here

    def settle(self, games: Games, number: "Die | Slot") -> Games:
        """Take the number in those of the games in which the slot is free, and return them."""
        new = games & self.free
        if new:
            self.free ^= new
            self.ones |= number.ones & new
            self.twos |= number.twos & new
            self.fours |= number.fours & new
        return new


class Piece:
    """A piece is one domino in all the games. On a double, "turned" stands for writing 0-0."""

    def __init__(self, everyone: Games, double: bool, first: Slot, second: Slot) -> None:
        self.double, self.first, self.second = double, first, second
        self.neighbors: list[Piece] = []
        # Where it meets a neighbor without sharing a slot: its slot, the neighbor's, the neighbor.
        self.joins: list[tuple[Slot, Slot, Piece]] = []
        self.open = everyone  # it is neither written nor spoiled
        self.written = 0
        self.unspoiled = everyone  # a domino is spoiled once a half would have to match two numbers
        self.straight = self.turned = self.fits = 0  # this turn's roll fits so, or either way


Moves = Mapping[Piece, Games]  # the games in which the roll is written on each piece


class Boards:
    def __init__(self, maze: Maze, games: int) -> None:
        self.everyone = everyone = (1 << games) - 1
        slot_of: dict[Cell, Slot] = {}
        for half in maze.domino_at:
            if half not in slot_of:
                slot_of |= dict.fromkeys(_always_equal(maze, half), Slot(everyone))
        self.pieces = [
            Piece(everyone, domino.double, slot_of[domino.halves[0]], slot_of[domino.halves[1]])
            for domino in maze.dominoes
        ]
        for piece, neighbors in zip(self.pieces, maze.neighbors, strict=True):
            piece.neighbors = [self.pieces[index] for index in neighbors]
        for half, others in maze.touching.items():
            piece = self.pieces[maze.domino_at[half]]
            for other in others:
                if slot_of[other] is not slot_of[half]:
                    neighbor = self.pieces[maze.domino_at[other]]
                    piece.joins.append((slot_of[half], slot_of[other], neighbor))
        self._slots = list(dict.fromkeys(slot_of.values()))

    def offer(self, roll: Roll, playing: Games, one_pass: Games, two_passes: Games) -> Games:
        """Work out where the roll fits, and return the games in which it fits anywhere."""
        self._roll = roll
        # The digits of dice a and b are inverted, so that `^` gives the games where they are equal.
        a1, a2, a4 = (digit ^ self.everyone for digit in roll.first)
        b1, b2, b4 = (digit ^ self.everyone for digit in roll.second)
        for slot in self._slots:
            slot.takes_first = slot.free | (slot.ones ^ a1) & (slot.twos ^ a2) & (slot.fours ^ a4)
            slot.takes_second = slot.free | (slot.ones ^ b1) & (slot.twos ^ b2) & (slot.fours ^ b4)
        rolled_double = self.everyone ^ ((a1 ^ b1) | (a2 ^ b2) | (a4 ^ b4))
        anywhere = 0
        for piece in self.pieces:
            first, second = piece.first, piece.second
            games = piece.open & playing
            if not games:
                straight = turned = 0
            elif piece.double:
                straight = games & rolled_double & first.takes_first
                turned = games & two_passes & (first.free | first.zero) & ~straight
            else:
                straight = games & first.takes_first & second.takes_second
                turned = games & first.takes_second & second.takes_first
                if first.zero or second.zero:
                    # After one pass, a 0 may stand in for either die. After two, for both.
                    zero_first = games & one_pass & first.zero
                    zero_second = games & one_pass & second.zero
                    straight |= zero_first & second.takes_second | zero_second & first.takes_first
                    straight |= zero_first & zero_second & two_passes
                    turned |= zero_first & second.takes_first | zero_second & first.takes_second
            piece.straight, piece.turned = straight, turned
            piece.fits = straight | turned
            anywhere |= piece.fits
        return anywhere

    def write(self, moves: Moves, turn_if_possible: Games) -> bool:
        """Write the roll on offer, and say whether that spoiled any domino."""
        turned = 0
        for piece, games in moves.items():
            must_turn = games ^ (games & piece.straight)
            turned |= must_turn | (games & turn_if_possible & piece.turned)
        first_die, second_die = _swapped(self._roll, turned)
        has_spoiled = False
        for piece, games in moves.items():
            piece.open ^= games
            piece.written |= games
            if piece.double:
                piece.first.zero |= games & piece.turned
                piece.first.free &= ~piece.first.zero
            piece.first.settle(games, first_die)
            piece.second.settle(games, second_die)
            for slot, other, neighbor in piece.joins:
                has_spoiled |= _pass_on(slot, other, neighbor, games & neighbor.open)
        return has_spoiled


def _swapped(roll: Roll, games: Games) -> Roll:
    """Swap the two dice in these games, by flipping each digit in which they differ."""
    a, b = roll
    ones = (a.ones ^ b.ones) & games
    twos = (a.twos ^ b.twos) & games
    fours = (a.fours ^ b.fours) & games
    return Roll(
        Die(a.ones ^ ones, a.twos ^ twos, a.fours ^ fours),
        Die(b.ones ^ ones, b.twos ^ twos, b.fours ^ fours),
    )


def _always_equal(maze: Maze, half: Cell) -> tuple[Cell, ...]:
    """List the halves that share this one's slot, itself included.

    The halves of a double share one. So do two plain halves that touch only each other.
    """
    domino = maze.dominoes[maze.domino_at[half]]
    if domino.double:
        return domino.halves
    if len(maze.touching[half]) == 1:
        [other] = maze.touching[half]
        if maze.touching[other] == [half] and not maze.dominoes[maze.domino_at[other]].double:
            return half, other
    return (half,)


def _pass_on(slot: Slot, other: Slot, neighbor: Piece, games: Games) -> bool:
    """Hand a number on to a neighbor's slot, and say whether that already needed another."""
    new = other.settle(games, slot)
    other.zero |= slot.zero & new
    if new == games:
        return False
    differs = (slot.ones ^ other.ones) | (slot.twos ^ other.twos) | (slot.fours ^ other.fours)
    clash = games & differs
    neighbor.open ^= clash
    neighbor.unspoiled ^= clash
    return bool(clash)
