"""Playing many games with each player, and what came of them."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from rollsheet import limits
from rollsheet.formulas.tree import steps_of
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.playtest.memo import Memo
from rollsheet.games.custom.playtest.players import GreedyPlayer, RandomPlayer
from rollsheet.games.custom.playtest.referee import Referee
from rollsheet.games.custom.playtest.turns import Play, seeded_dice
from rollsheet.games.interface import Watch

# Unless games are asked for, no more are begun after the first amount of work. That keeps a check
# within three times a maze's. After the second, a few seconds' worth, a game is given up.
_USUAL_WORK, _MOST_WORK = 450_000, 5_000_000
_WORK_FOR_CHOOSING = 40_000_000  # in one game, at the very most that its formulas can take
_WORK_FOR_A_GAME = 200
_MOST_TRIED_IN_A_GAME, _FEWEST_TRIED = 10_000, 4


class _TooMuchWorkError(Exception):
    """A game takes longer than anybody wants to wait without having asked for it."""


@dataclass
class Record:
    """One player's games. A game that was cut off counts as it stood, but has no length."""

    games: int = 0
    scores: list[Fraction] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)  # in turns
    turns: int = 0
    misses: int = 0  # turns whose roll fitted nowhere
    points: dict[int, list[Fraction]] = field(default_factory=dict)  # by a result's place
    uses: Counter[int] = field(default_factory=Counter)  # games, by a space's index

    @property
    def cut_off(self) -> int:
        return self.games - len(self.lengths)

    def add(self, play: Play) -> None:
        position, tally = play.position, play.referee.tally
        self.games += 1
        self.turns += position.turns
        self.misses += play.misses
        self.uses.update(space.index for space in position.written())
        if not play.is_cut_off:
            self.lengths.append(position.turns)
        if (score := tally.total(1)) is not None:
            self.scores.append(score)
        for cell in position.design.pad.cells:
            if not cell.is_box and (points := tally.number(cell, 1)) is not None:
                self.points.setdefault(cell.place, []).append(points)


@dataclass
class Playtest:
    design: Design
    most_tried: int  # of the moves that the greedy player has to choose from
    has_overlooked: bool = False  # it had more than those
    greedy: Record = field(default_factory=Record)
    random: Record = field(default_factory=Record)

    @property
    def games(self) -> int:
        return self.greedy.games


def playtest(design: Design, games: int | None, seed: int, watch: Watch) -> Playtest:
    """Both players get the same dice. A longer playtest begins with the games of a shorter one."""
    test = Playtest(design, _most_tried(design))

    def report(work: int) -> None:
        watch(test.games)
        if games is None and work > _MOST_WORK:
            raise _TooMuchWorkError

    memo = Memo(design, report)
    with suppress(_TooMuchWorkError):
        while test.games < (games or limits.USUAL_GAMES) and (games or memo.work < _USUAL_WORK):
            own = 2 * (seed * limits.GAMES + test.games)
            dice, greedy = seeded_dice(design.cup, own), GreedyPlayer(own + 1, test.most_tried)
            by_chance = Play(Referee(design, memo), dice).to_the_end(RandomPlayer(own + 1))
            by_greed = Play(Referee(design, memo), dice).to_the_end(greedy)
            test.random.add(by_chance)
            test.greedy.add(by_greed)
            test.has_overlooked |= greedy.has_overlooked
            memo.count(_WORK_FOR_A_GAME + 20 * len(design.pad.cells) + len(design.spaces))
            watch(test.games)
    return test


def _most_tried(design: Design) -> int:
    """Say how many moves the greedy player can afford to try for each entry."""
    formulas = [cell.formula for cell in design.pad.cells if cell.formula is not None]
    steps = sum(map(steps_of, formulas)) + 1
    in_a_game = min(_WORK_FOR_CHOOSING // steps, _MOST_TRIED_IN_A_GAME)
    return max(in_a_game // len(design.spaces), _FEWEST_TRIED)
