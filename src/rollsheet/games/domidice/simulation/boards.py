"""One maze in many games at once. It says the same as `rules`, and tests hold it to that.

A 0 is written only where nothing else on offer would fit.
"""

from collections.abc import Mapping

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.simulation.game_sets import Games, Roll
from rollsheet.playing.grid import Cell


class Slot:
    """The number that a half has or needs. Halves that can only ever be equal share a slot."""

    __slots__ = ("fours", "free", "ones", "takes_first", "takes_second", "twos", "zero")

    def __init__(self, everyone: Games) -> None:
        self.free = everyone  # no number is settled yet
        self.ones = self.twos = self.fours = self.zero = 0
        self.takes_first = self.takes_second = 0  # of this turn's dice


class Piece:
    """A domino. Straight is the first die on its first half, and turned the other way round.

    A double is the same both ways, so for it "turned" stands for 0-0.
    """

    __slots__ = (
        *("binds", "double", "first", "fits", "open", "second"),
        *("spoiled", "straight", "turned", "written"),
    )  # fmt: skip

    def __init__(self, everyone: Games, double: bool, first: Slot, second: Slot) -> None:
        self.double, self.first, self.second = double, first, second
        # Its own slot, the slot of a neighbor that must match it but isn't shared, and whose it is.
        self.binds: list[tuple[Slot, Slot, Piece]] = []
        self.open = everyone  # neither written nor spoiled
        self.written = 0
        self.spoiled = 0  # impossible, between two different numbers
        self.straight = self.turned = self.fits = 0  # this turn


Moves = Mapping[Piece, Games]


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
        for half, others in maze.touching.items():
            self.pieces[maze.domino_at[half]].binds += [
                (slot_of[half], slot_of[other], self.pieces[maze.domino_at[other]])
                for other in others
                if slot_of[other] is not slot_of[half]
            ]
        self._slots = list(dict.fromkeys(slot_of.values()))

    def offer(self, roll: Roll, playing: Games, one_pass: Games, two_passes: Games) -> Games:
        """Work out where the roll fits. Gives the games in which it fits anywhere."""
        self._roll = roll
        # Turned over, so that `^` gives 1 where a digit is equal.
        a1, a2, a4, b1, b2, b4 = (digit ^ self.everyone for die in roll for digit in die)
        for slot in self._slots:
            ones, twos, fours, free = slot.ones, slot.twos, slot.fours, slot.free
            slot.takes_first = (ones ^ a1) & (twos ^ a2) & (fours ^ a4) | free
            slot.takes_second = (ones ^ b1) & (twos ^ b2) & (fours ^ b4) | free
        doubles = self.everyone ^ (a1 ^ b1 | a2 ^ b2 | a4 ^ b4)
        anywhere = 0
        for piece in self.pieces:
            first, second = piece.first, piece.second
            if not (games := piece.open & playing):
                straight = turned = 0
            elif piece.double:
                straight = games & doubles & first.takes_first
                turned = games & two_passes & (first.free | first.zero) & ~straight  # 0-0
            else:
                straight = games & first.takes_first & second.takes_second
                turned = games & first.takes_second & second.takes_first
                if first.zero or second.zero:
                    games &= one_pass
                    straight |= games & (
                        first.zero & (second.takes_second | second.zero & two_passes)
                        | second.zero & first.takes_first
                    )
                    turned |= games & (
                        first.zero & second.takes_first | second.zero & first.takes_second
                    )
            piece.straight, piece.turned = straight, turned
            piece.fits = fits = straight | turned
            anywhere |= fits
        return anywhere

    def write(self, moves: Moves, turn_if_possible: Games) -> bool:
        """Write the roll on offer. Says whether that spoiled any domino."""
        turned = 0
        for piece, games in moves.items():
            must_turn = games ^ (games & piece.straight)
            turned |= must_turn | (games & turn_if_possible & piece.turned)
        (a1, a2, a4), (b1, b2, b4) = self._roll
        swap1, swap2, swap4 = (a1 ^ b1) & turned, (a2 ^ b2) & turned, (a4 ^ b4) & turned
        a1, a2, a4, b1, b2, b4 = (
            a1 ^ swap1,
            a2 ^ swap2,
            a4 ^ swap4,
            b1 ^ swap1,
            b2 ^ swap2,
            b4 ^ swap4,
        )
        has_spoiled = False
        for piece, games in moves.items():
            piece.open ^= games
            piece.written |= games
            slot = piece.first
            if piece.double:
                slot.zero |= games & piece.turned
                slot.free &= ~slot.zero
            if new := games & slot.free:
                slot.free ^= new
                slot.ones |= a1 & new
                slot.twos |= a2 & new
                slot.fours |= a4 & new
            slot = piece.second
            if new := games & slot.free:
                slot.free ^= new
                slot.ones |= b1 & new
                slot.twos |= b2 & new
                slot.fours |= b4 & new
            for own, other, neighbor in piece.binds:
                has_spoiled |= _bind(own, other, neighbor, games & neighbor.open)
        return has_spoiled


def _always_equal(maze: Maze, half: Cell) -> tuple[Cell, ...]:
    """A double's halves; or the two sides of a join, if they are plain and touch nothing else."""
    domino, touched = maze.dominoes[maze.domino_at[half]], maze.touching[half]
    if domino.double:
        return domino.halves
    if len(touched) == 1 and len(maze.touching[touched[0]]) == 1:
        return (half,) if maze.dominoes[maze.domino_at[touched[0]]].double else (half, *touched)
    return (half,)


def _bind(own: Slot, other: Slot, neighbor: Piece, games: Games) -> bool:
    """Hand a number on to a neighbor's slot. Says whether it already needed another."""
    if new := games & other.free:
        other.free ^= new
        other.ones |= own.ones & new
        other.twos |= own.twos & new
        other.fours |= own.fours & new
        other.zero |= own.zero & new
    if games == new:
        return False
    clash = games & (own.ones ^ other.ones | own.twos ^ other.twos | own.fours ^ other.fours)
    neighbor.open ^= clash
    neighbor.spoiled |= clash
    return bool(clash)
