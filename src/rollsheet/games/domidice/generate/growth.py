"""One try at a maze: the route first, then branches and loops, then any further FINISH marks."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rollsheet.games.domidice.generate.growth_grid import GrowthGrid, Spaces
from rollsheet.games.domidice.generate.levels import Level
from rollsheet.games.domidice.maze.model import Domino, Maze
from rollsheet.grid import Cell
from rollsheet.seeded_random import SeededRandom

_START = 0  # the first piece; the route's dominoes follow in order, then FINISH
_ROUTE_STEPS = 150
_SHORTEST_LOOP = 8
_DOMINOES_PER_DOUBLE = 7
_FINISH_SPACING = 4


@dataclass(frozen=True)
class MazeSpec:
    """What is asked of a maze."""

    level: Level
    columns: int
    rows: int
    area: tuple[Cell, ...]
    finishes: int

    @cached_property
    def spread(self) -> int:
        """How many spaces START and FINISH lie apart, at least."""
        diagonals = ([r + c for r, c in self.area], [r - c for r, c in self.area])
        widest = max(max(each) - min(each) for each in diagonals)
        return min(widest * 3 // 5, self.level.route * 5 // 3)


class Growth:
    def __init__(self, spec: MazeSpec, random: SeededRandom) -> None:
        self._spec = spec
        self._random = random
        self._length = spec.level.route
        self._loops_wanted = spec.level.loops
        self._steps_left = _ROUTE_STEPS
        self._doubles: list[int] = []
        self._enclosed: set[int] = set()  # pieces from which nothing can grow any more
        self._finishes = [self._length + 1]
        self.grid = GrowthGrid(spec.area, spec.columns, spec.rows)

    def grow(self) -> bool:
        """Whether the try came out with the route, doubles, loops and marks that were asked for."""
        start = self.grid.space(self._random.pick(self._spec.area))
        self.grid.add((start,))
        if not (self._lay_route(start) and self._place_route_doubles()):
            return False
        ends = [spaces[-1] for spaces in self.grid.pieces[self._length + 2 :]]
        if self._spec.finishes > 1:
            # Further marks need long ways round, which the last branch gives most easily.
            self._branch_out([ends.pop()])
            for _ in range(self._spec.finishes - 2):
                self._fork()
        # START may open two ways, so that the first step is a choice too.
        self._branch_out([start, *ends])
        while self._fork():
            pass
        extra = range(self._spec.finishes - 1)
        return not self._loops_wanted and all(self._add_finish() for _ in extra)

    @property
    def dominoes(self) -> int:
        return len(self.grid.pieces) - 1 - len(self._finishes)

    @property
    def bends(self) -> float:
        """How often the route changes direction, per domino."""
        path = [space for piece in self.grid.pieces[: self._length + 2] for space in piece]
        headings = [after - before for before, after in pairwise(path)]
        return sum(a != b for a, b in pairwise(headings)) / self._length

    @property
    def stubs(self) -> int:
        """Branches of a single domino."""
        links = self.grid.links
        return sum(len(links[other]) == 1 for piece in self._doubles for other in links[piece])

    def maze(self) -> Maze:
        cells = [sorted(map(self.grid.cell, spaces)) for spaces in self.grid.pieces]
        dominoes = (
            Domino((halves[0], halves[1]), piece in self._doubles)
            for piece, halves in enumerate(cells)
            if len(halves) == 2
        )
        finishes = tuple(sorted(cells[piece][0] for piece in self._finishes))
        size = self._spec.columns, self._spec.rows
        return Maze(*size, tuple(sorted(dominoes)), (cells[_START][0],), finishes)

    def _lay_route(self, end: int) -> bool:
        """A random walk that backs out of corners, and must end far from START."""
        grid = self.grid
        to_go = self._length + 1 - len(grid.pieces)
        options = (
            grid.next_dominoes(end) if to_go else [(space,) for space in grid.free_beside(end)]
        )
        for spaces in sorted(options, key=lambda _: self._random.fraction()):
            reach = grid.distance(grid.pieces[_START][0], spaces[-1]) + max(2 * to_go - 1, 0)
            if reach < self._spec.spread or self._steps_left <= 0:
                continue
            self._steps_left -= 1
            grid.add(spaces)
            if not to_go or self._lay_route(spaces[-1]):
                return True
            grid.remove_latest()
        return False

    def _place_route_doubles(self) -> bool:
        """One in each stretch of the route, each with the first domino of a branch."""
        count = self._spec.level.doubles
        inner = range(2, self._length)
        for number in range(count):
            stretch = inner[len(inner) * number // count : len(inner) * (number + 1) // count]
            if self._spec.finishes > 2:
                stretch = stretch[len(stretch) // 2 :]  # later forks leave longer ways round
            apart = [piece for piece in stretch if not {piece - 1, piece - 2} & set(self._doubles)]
            if not self._start_branch(apart):
                return False
        return True

    def _start_branch(self, candidates: list[int]) -> bool:
        """Make a double of the domino with the most room for a branch, and begin the branch."""
        grid = self.grid
        options = [
            (grid.waste(spaces) + 3 * self._random.fraction(), piece, spaces)
            for piece in candidates
            for spaces in self._next_dominoes(piece)
        ]
        if not options:
            return False
        _, piece, spaces = max(options)
        self._doubles.append(piece)
        grid.add(spaces)
        return True

    def _next_dominoes(self, piece: int) -> list[Spaces]:
        if piece in self._enclosed:
            return []
        found = [
            spaces for half in self.grid.pieces[piece] for spaces in self.grid.next_dominoes(half)
        ]
        if not found:
            self._enclosed.add(piece)
        return found

    def _branch_out(self, ends: list[int]) -> None:
        """Lengthen the branches in random order, hugging what is there, until all are stuck."""
        grid = self.grid
        while ends:
            end = ends.pop(self._random.below(len(ends)))
            is_joined = len(grid.links[grid.piece_at[end]]) > 1  # by a loop, meanwhile
            if is_joined or (self._loops_wanted and self._close_loop(end)):
                continue
            if options := grid.next_dominoes(end):
                spaces = min(options, key=self._price)
                grid.add(spaces)
                ends.append(spaces[-1])

    def _price(self, spaces: Spaces) -> float:
        waste = self.grid.waste(spaces)
        # A domino with no clear ground beyond it ends its branch.
        return (waste if waste > 1 else 3.5) + 2 * self._random.fraction()

    def _fork(self) -> bool:
        """Start one more branch: from a double that has room, or else from a new one."""
        grid = self.grid
        latest_first = reversed(self._doubles)
        if options := next(filter(None, map(self._next_dominoes, latest_first)), None):
            grid.add(max(options, key=grid.waste))
        elif not self._start_branch(self._possible_doubles()):
            return False
        self._branch_out([grid.pieces[-1][-1]])
        return True

    def _possible_doubles(self) -> list[int]:
        count = len(self.grid.pieces)
        if len(self._doubles) * _DOMINOES_PER_DOUBLE > count:
            return []
        return [p for p in range(count) if p not in self._enclosed and self._may_become_double(p)]

    def _may_become_double(self, piece: int) -> bool:
        links = self.grid.links[piece]
        off_route = piece > self._length + 1
        return (
            off_route and len(links) == 2 and not any(p in self._doubles for p in (piece, *links))
        )

    def _close_loop(self, end: int) -> bool:
        grid = self.grid
        here = grid.piece_at[end]
        for spaces, space in grid.bridges(end):
            there = grid.piece_at[space]
            is_dead_end = there > self._length + 1 and len(grid.links[there]) == 1
            joins_an_end = is_dead_end and space == grid.pieces[there][-1]
            forks = self._may_become_double(there)
            may_join = joins_an_end or forks or there in self._doubles
            if may_join and self._is_good_loop(here, there):
                self._doubles += [there] * forks
                self._loops_wanted -= 1
                grid.add(spaces)
                return True
        return False

    def _is_good_loop(self, here: int, there: int) -> bool:
        """Long enough to mislead, and no shortcut."""
        from_here, from_there = self.grid.steps_from(here), self.grid.steps_from(there)
        finish = self._finishes[0]
        round_about = min(
            from_here[_START] + from_there[finish], from_there[_START] + from_here[finish]
        )
        return from_here[there] + 2 >= _SHORTEST_LOOP and round_about + 1 > self._length

    def _add_finish(self) -> bool:
        """At the end of a branch that is longer than the route, far from the other marks."""
        grid = self.grid
        steps = grid.steps_from(_START)
        start, *marks = (grid.pieces[piece][0] for piece in (_START, *self._finishes))
        options = []
        for piece in range(self._length + 2, len(grid.pieces)):
            if len(grid.links[piece]) > 1 or piece in self._finishes:
                continue
            near, far = grid.pieces[piece]
            for space in grid.free_beside(far) or [near]:
                spacing = min(grid.distance(space, mark) for mark in (start, *marks))
                if (
                    steps[piece] - (space == near) > self._length
                    and spacing >= _FINISH_SPACING
                    and grid.distance(space, start) * 3 >= self._spec.spread * 2
                ):
                    options.append((spacing, piece, space))
        if not options:
            return False
        _, piece, space = max(options)
        if space in grid.piece_at:
            grid.shorten(piece)
        self._finishes.append(piece if space in grid.piece_at else grid.add((space,)))
        return True
