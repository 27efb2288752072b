"""The ground on which a maze grows, and the one rule of growth.

A new domino's first half touches only the half that it grows from, and its second half touches
nothing. So no plain half ever touches two dominoes, and none lie side by side.

Spaces are numbered row by row here, with a border of one: a book takes millions of these steps.
"""

from collections.abc import Collection, Iterator

from rollsheet.grid import Cell

Spaces = tuple[int, ...]  # a mark's one space, or a domino's two in the order of growth


class GrowthGrid:
    def __init__(self, area: Collection[Cell], columns: int, rows: int) -> None:
        self._stride = columns + 2
        self._steps = (-self._stride, -1, 1, self._stride)
        self._free = [False] * (self._stride * (rows + 2))
        self._crowd = [0] * len(self._free)  # how many taken spaces touch each space
        for cell in area:
            self._free[self.space(cell)] = True
        self.pieces: list[Spaces] = []
        self.links: list[list[int]] = []  # for each piece, those that it touches
        self.piece_at: dict[int, int] = {}

    def space(self, cell: Cell) -> int:
        return (cell.row + 1) * self._stride + cell.column + 1

    def cell(self, space: int) -> Cell:
        return Cell(space // self._stride - 1, space % self._stride - 1)

    def distance(self, space: int, other: int) -> int:
        stride = self._stride
        return abs(space // stride - other // stride) + abs(space % stride - other % stride)

    def add(self, spaces: Spaces) -> int:
        piece = len(self.pieces)
        touched = [self.piece_at[n] for s in spaces for n in self._taken_around(s)]
        self.pieces.append(spaces)
        self.links.append(touched)
        for other in touched:
            self.links[other].append(piece)
        for space in spaces:
            self.piece_at[space] = piece
            self._take(space, 1)
        return piece

    def remove_latest(self) -> None:
        for other in self.links.pop():
            self.links[other].pop()
        for space in self.pieces.pop():
            del self.piece_at[space]
            self._take(space, -1)

    def shorten(self, piece: int) -> None:
        """Give up the far half of a dead end's last domino, to make it a mark."""
        kept, freed = self.pieces[piece]
        self.pieces[piece] = (kept,)
        del self.piece_at[freed]
        self._take(freed, -1)

    def free_beside(self, space: int) -> list[int]:
        """Free spaces that touch this taken one and no other."""
        free, crowd = self._free, self._crowd
        return [near for step in self._steps if free[near := space + step] and crowd[near] == 1]

    def next_dominoes(self, space: int) -> list[Spaces]:
        """The dominoes that could grow from this space."""
        return [
            (first, second) for first in self.free_beside(space) for second in self._clear(first)
        ]

    def bridges(self, space: int) -> Iterator[tuple[Spaces, int]]:
        """The dominoes that would join this space to just one other, and that other."""
        for first in self.free_beside(space):
            for step in self._steps:
                if self._free[second := first + step] and self._crowd[second] == 1:
                    yield (first, second), self._taken_around(second)[0]

    def waste(self, spaces: Spaces) -> int:
        """How much untouched ground a domino would use up."""
        return len(self._clear(spaces[0])) + len(self._clear(spaces[1]))

    def steps_from(self, piece: int) -> dict[int, int]:
        steps = {piece: 0}
        reached = [piece]
        for current in reached:
            for other in self.links[current]:
                if other not in steps:
                    steps[other] = steps[current] + 1
                    reached.append(other)
        return steps

    def empty_squares(self, side: int) -> int:
        free = sum(1 << space for space, is_free in enumerate(self._free) if is_free)
        for step in (1, self._stride):
            for _ in range(side - 1):
                free &= free >> step
        return free.bit_count()

    def _clear(self, space: int) -> list[int]:
        free, crowd = self._free, self._crowd
        return [near for step in self._steps if free[near := space + step] and not crowd[near]]

    def _taken_around(self, space: int) -> list[int]:
        return [space + step for step in self._steps if space + step in self.piece_at]

    def _take(self, space: int, change: int) -> None:
        self._free[space] = change < 0
        for step in self._steps:
            self._crowd[space + step] += change
