"""The search for a maze: grow one after another, until one plays at its level."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import islice

from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.ground import Ground
from rollsheet.games.domidice.generate.growth import Growth
from rollsheet.games.domidice.generate.levels import (
    MazeSpec,
    Shortfall,
    shortfalls_in_play,
    shortfalls_in_structure,
)
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.routes import MOST_ROUTES, Route, find_routes
from rollsheet.games.domidice.simulation.games import Outcome, Table
from rollsheet.playing.seeded_random import SeededRandom
from rollsheet.wording.option_names import option

_PAR_GAMES = 1000

# The search is bounded by work, not by time, so that it ends the same on every machine.
_TRIES = 6000  # in the level's usual room, and fewer in more
_TRIES_WITHOUT_HOPE = 600  # while none has had routes that compete
_TRIES_FOR_THE_BEST = 600  # once none has met the level
_MOST_PLAYED = 24
_NOTICEABLY_BARE = 0.03
_ENOUGH_ENDED = 0.93  # of the games, to know par and the slow tenth


class NoMazeError(RollsheetError):
    """The search from one seed found nothing. Another's may."""

    def __init__(self, seed: int, advice: str) -> None:
        super().__init__(seed, advice)  # so that it can be pickled
        self.seed, self.advice = seed, advice

    def __str__(self) -> str:
        return f"Seed {self.seed} gave no maze. {self.advice}"


@dataclass(frozen=True)
class Candidate:
    maze: Maze
    routes: list[Route]
    shortfalls: list[Shortfall]
    bareness: float  # the share of its area that is bare, beyond what is usual
    par: int | None = None  # once it has been played

    @property
    def penalty(self) -> float:
        return math.fsum(shortfall.weight for shortfall in self.shortfalls) + 5 * self.bareness


def generate(spec: MazeSpec, seed: int) -> Candidate:
    """Find a maze that meets its level, or else the one that came nearest."""
    random, ground = SeededRandom(seed), Ground(spec.columns, spec.area, spec.crossings)
    most_played = 2 + int(_MOST_PLAYED / spec.scale)
    played: list[Candidate] = []

    def candidates() -> Iterator[Candidate]:
        yield from islice(_sound_mazes(spec, ground, random), most_played)
        # By now those have all been played. If none would do, settle for less.
        if all(candidate.shortfalls for candidate in played):
            any_mazes = _any_mazes(spec, ground, random)
            yield from nsmallest(most_played, any_mazes, key=lambda candidate: candidate.penalty)

    for number, candidate in enumerate(candidates()):
        outcome = _play(candidate, f"par {seed} {number}")
        shortfalls = [*candidate.shortfalls, *shortfalls_in_play(spec, outcome, strict=False)]
        played.append(replace(candidate, shortfalls=shortfalls, par=outcome.percentile(50)))
        if not shortfalls and not any(shortfalls_in_play(spec, outcome, strict=True)):
            return played[-1]
    if not played:
        fewer = f"{option(finishes=spec.finishes - 1)}, or " if spec.finishes > 1 else ""
        raise NoMazeError(seed, f"The room is too narrow. Try {fewer}a wider {option(size=None)}.")
    return min(played, key=lambda candidate: candidate.penalty)


def _sound_mazes(spec: MazeSpec, ground: Ground, random: SeededRandom) -> Iterator[Candidate]:
    """Yield mazes with no flaw that can be seen without playing. A try ends at its first flaw."""
    has_hope = False
    for attempt in range(int(_TRIES / spec.scale / spec.slowest) + 100):
        if attempt == _TRIES_WITHOUT_HOPE and not has_hope:
            return
        growth = Growth(spec, ground, random, spec.level.has_plain_route)
        if not (growth.lay_routes() and len(growth.network.ways) >= spec.level.routes):
            continue
        growth.even_out()
        if not growth.is_promising():
            continue
        has_hope = True
        growth.fill_up(any_double=spec.is_roomy and attempt % 2 == 0)
        if growth.is_full() and growth.is_promising():
            candidate = _candidate(spec, growth)
            if not candidate.shortfalls and len(candidate.routes) < MOST_ROUTES:
                yield candidate


def _any_mazes(spec: MazeSpec, ground: Ground, random: SeededRandom) -> Iterator[Candidate]:
    """Yield every maze that can be grown, whatever its flaws. Vary the settings from try to try."""
    for attempt in range(int(_TRIES_FOR_THE_BEST / spec.scale)):
        growth = Growth(spec, ground, random, spec.level.has_plain_route and attempt % 4 < 2)
        if growth.lay_routes():
            growth.even_out()
            growth.fill_up(any_double=attempt % 2 == 0)
            yield _candidate(spec, growth)


def _candidate(spec: MazeSpec, growth: Growth) -> Candidate:
    maze = growth.network.maze(spec.columns, spec.rows)
    routes = find_routes(maze)
    shortfalls = list(shortfalls_in_structure(spec, maze, routes))
    bareness = max(growth.ground.bare_spaces() - spec.most_bare, 0) / len(spec.area)
    if bareness > _NOTICEABLY_BARE:
        shortfalls.append(Shortfall(0, "a part of its room stays empty"))
    return Candidate(maze, routes, shortfalls, bareness)


def _play(candidate: Candidate, dice: str) -> Outcome:
    """Play until nearly all the games have ended, as the last few take as long as all the others.

    Those count as slow wins. A game is lost early if at all, while doubles are still empty.
    """
    table = Table(candidate.maze, candidate.routes, _PAR_GAMES, dice)
    for _ in table.each_turn():
        if table.playing.bit_count() <= (1 - _ENOUGH_ENDED) * len(table.outcome.turns):
            break
    table.end_lost_games()
    table.outcome.turns += [table.turns + 1] * table.playing.bit_count()
    return table.outcome
