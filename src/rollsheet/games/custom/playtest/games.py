"""Playing many games with each player, and what came of them."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from rollsheet.games.custom.design import Design
from rollsheet.games.custom.playtest.players import GreedyPlayer, RandomPlayer
from rollsheet.games.custom.referee import Referee
from rollsheet.games.custom.turns import Play, seeded_dice
from rollsheet.games.interface import Watch

USUAL_GAMES = 1000
_USUAL_WORK = 5_000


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
    greedy: Record = field(default_factory=Record)
    random: Record = field(default_factory=Record)

    @property
    def games(self) -> int:
        return self.greedy.games


def playtest(design: Design, games: int | None, seed: int, watch: Watch) -> Playtest:
    test, work = Playtest(design, 200), 0
    while test.games < (games or USUAL_GAMES) and (games or work < _USUAL_WORK):
        own = 2 * (seed * 10**6 + test.games)
        dice = seeded_dice(design.cup, own)
        for record, player in (
            (test.random, RandomPlayer(own + 1)),
            (test.greedy, GreedyPlayer(own + 1, test.most_tried)),
        ):
            watch(test.games)
            record.add(play := Play(Referee(design), dice).to_the_end(player))
            work += play.referee.work
    return test
