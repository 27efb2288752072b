"""One try at a maze: the route first, then branches and loops, then any further FINISH marks."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rollsheet.chance import Chance
from rollsheet.games.domidice.levels import Level
from rollsheet.games.domidice.maze import Domino, Maze
from rollsheet.games.domidice.plot import Plot, Spaces
from rollsheet.grid import Cell

_START = 0  # the first piece; the route's dominoes follow in order, then FINISH
_ROUTE_STEPS = 150
_SHORTEST_LOOP = 8
_DOMINOES_PER_DOUBLE = 7
_FINISH_SPACING = 4


@dataclass(frozen=True)
class Brief:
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
    def __init__(self, brief: Brief, chance: Chance) -> None:
        self._brief = brief
        self._chance = chance
        self._length = brief.level.route
        self._loops_wanted = brief.level.loops
        self._steps_left = _ROUTE_STEPS
        self._doubles: list[int] = []
        self._hemmed_in: set[int] = set()  # pieces from which nothing can grow any more
        self._finishes = [self._length + 1]
        self.plot = Plot(brief.area, brief.columns, brief.rows)

    def grow(self) -> bool:
        """Whether the try came out with the route, doubles, loops and marks that were asked for."""
        start = self.plot.space(self._chance.pick(self._brief.area))
        self.plot.add((start,))
        if not (self._lay_route(start) and self._place_route_doubles()):
            return False
        ends = [spaces[-1] for spaces in self.plot.pieces[self._length + 2 :]]
        if self._brief.finishes > 1:
            # Further marks need long ways round, which the last branch gives most easily.
            self._branch_out([ends.pop()])
            for _ in range(self._brief.finishes - 2):
                self._fork()
        # START may open two ways, so that the first step is a choice too.
        self._branch_out([start, *ends])
        while self._fork():
            pass
        extra = range(self._brief.finishes - 1)
        return not self._loops_wanted and all(self._add_finish() for _ in extra)

    @property
    def dominoes(self) -> int:
        return len(self.plot.pieces) - 1 - len(self._finishes)

    @property
    def bends(self) -> float:
        """How often the route changes direction, per domino."""
        path = [space for piece in self.plot.pieces[: self._length + 2] for space in piece]
        headings = [after - before for before, after in pairwise(path)]
        return sum(a != b for a, b in pairwise(headings)) / self._length

    @property
    def stubs(self) -> int:
        """Branches of a single domino."""
        links = self.plot.links
        return sum(len(links[other]) == 1 for piece in self._doubles for other in links[piece])

    def maze(self) -> Maze:
        cells = [sorted(map(self.plot.cell, spaces)) for spaces in self.plot.pieces]
        dominoes = (
            Domino((halves[0], halves[1]), piece in self._doubles)
            for piece, halves in enumerate(cells)
            if len(halves) == 2
        )
        finishes = tuple(sorted(cells[piece][0] for piece in self._finishes))
        size = self._brief.columns, self._brief.rows
        return Maze(*size, tuple(sorted(dominoes)), (cells[_START][0],), finishes)

    def _lay_route(self, end: int) -> bool:
        """A random walk that backs out of corners, and must end far from START."""
        plot = self.plot
        to_go = self._length + 1 - len(plot.pieces)
        options = plot.openings(end) if to_go else [(space,) for space in plot.doorsteps(end)]
        for spaces in sorted(options, key=lambda _: self._chance.fraction()):
            reach = plot.distance(plot.pieces[_START][0], spaces[-1]) + max(2 * to_go - 1, 0)
            if reach < self._brief.spread or self._steps_left <= 0:
                continue
            self._steps_left -= 1
            plot.add(spaces)
            if not to_go or self._lay_route(spaces[-1]):
                return True
            plot.remove_latest()
        return False

    def _place_route_doubles(self) -> bool:
        """One in each stretch of the route, each with the first domino of a branch."""
        count = self._brief.level.doubles
        inner = range(2, self._length)
        for number in range(count):
            stretch = inner[len(inner) * number // count : len(inner) * (number + 1) // count]
            if self._brief.finishes > 2:
                stretch = stretch[len(stretch) // 2 :]  # later forks leave longer ways round
            apart = [piece for piece in stretch if not {piece - 1, piece - 2} & set(self._doubles)]
            if not self._sprout(apart):
                return False
        return True

    def _sprout(self, candidates: list[int]) -> bool:
        """Make a double of the domino with the most room for a branch, and begin the branch."""
        plot = self.plot
        options = [
            (plot.waste(spaces) + 3 * self._chance.fraction(), piece, spaces)
            for piece in candidates
            for spaces in self._openings(piece)
        ]
        if not options:
            return False
        _, piece, spaces = max(options)
        self._doubles.append(piece)
        plot.add(spaces)
        return True

    def _openings(self, piece: int) -> list[Spaces]:
        if piece in self._hemmed_in:
            return []
        found = [spaces for half in self.plot.pieces[piece] for spaces in self.plot.openings(half)]
        if not found:
            self._hemmed_in.add(piece)
        return found

    def _branch_out(self, ends: list[int]) -> None:
        """Lengthen the branches in random order, hugging what is there, until all are stuck."""
        plot = self.plot
        while ends:
            end = ends.pop(self._chance.below(len(ends)))
            is_joined = len(plot.links[plot.piece_at[end]]) > 1  # by a loop, meanwhile
            if is_joined or (self._loops_wanted and self._close_loop(end)):
                continue
            if options := plot.openings(end):
                spaces = min(options, key=self._price)
                plot.add(spaces)
                ends.append(spaces[-1])

    def _price(self, spaces: Spaces) -> float:
        waste = self.plot.waste(spaces)
        # A domino with no clear ground beyond it ends its branch.
        return (waste if waste > 1 else 3.5) + 2 * self._chance.fraction()

    def _fork(self) -> bool:
        """Start one more branch: from a double that has room, or else from a new one."""
        plot = self.plot
        latest_first = reversed(self._doubles)
        if options := next(filter(None, map(self._openings, latest_first)), None):
            plot.add(max(options, key=plot.waste))
        elif not self._sprout(self._possible_doubles()):
            return False
        self._branch_out([plot.pieces[-1][-1]])
        return True

    def _possible_doubles(self) -> list[int]:
        count = len(self.plot.pieces)
        if len(self._doubles) * _DOMINOES_PER_DOUBLE > count:
            return []
        return [p for p in range(count) if p not in self._hemmed_in and self._may_become_double(p)]

    def _may_become_double(self, piece: int) -> bool:
        links = self.plot.links[piece]
        off_route = piece > self._length + 1
        return (
            off_route and len(links) == 2 and not any(p in self._doubles for p in (piece, *links))
        )

    def _close_loop(self, end: int) -> bool:
        plot = self.plot
        here = plot.piece_at[end]
        for spaces, space in plot.bridges(end):
            there = plot.piece_at[space]
            is_dead_end = there > self._length + 1 and len(plot.links[there]) == 1
            joins_an_end = is_dead_end and space == plot.pieces[there][-1]
            forks = self._may_become_double(there)
            may_join = joins_an_end or forks or there in self._doubles
            if may_join and self._is_good_loop(here, there):
                self._doubles += [there] * forks
                self._loops_wanted -= 1
                plot.add(spaces)
                return True
        return False

    def _is_good_loop(self, here: int, there: int) -> bool:
        """Long enough to mislead, and no shortcut."""
        from_here, from_there = self.plot.steps_from(here), self.plot.steps_from(there)
        finish = self._finishes[0]
        round_about = min(
            from_here[_START] + from_there[finish], from_there[_START] + from_here[finish]
        )
        return from_here[there] + 2 >= _SHORTEST_LOOP and round_about + 1 > self._length

    def _add_finish(self) -> bool:
        """At the end of a branch that is longer than the route, far from the other marks."""
        plot = self.plot
        steps = plot.steps_from(_START)
        start, *marks = (plot.pieces[piece][0] for piece in (_START, *self._finishes))
        options = []
        for piece in range(self._length + 2, len(plot.pieces)):
            if len(plot.links[piece]) > 1 or piece in self._finishes:
                continue
            near, far = plot.pieces[piece]
            for space in plot.doorsteps(far) or [near]:
                spacing = min(plot.distance(space, mark) for mark in (start, *marks))
                if (
                    steps[piece] - (space == near) > self._length
                    and spacing >= _FINISH_SPACING
                    and plot.distance(space, start) * 3 >= self._brief.spread * 2
                ):
                    options.append((spacing, piece, space))
        if not options:
            return False
        _, piece, space = max(options)
        if space in plot.piece_at:
            plot.shorten(piece)
        self._finishes.append(piece if space in plot.piece_at else plot.add((space,)))
        return True
