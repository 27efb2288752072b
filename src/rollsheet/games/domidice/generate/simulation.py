"""How a maze plays, from many games of the simulated player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rollsheet.games.domidice.generate.player import Player
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.rules import SIDES
from rollsheet.seeded_random import SeededRandom

_ROLLS = [(first, second) for first in range(1, SIDES + 1) for second in range(1, SIDES + 1)]
_HISTOGRAM_BARS = 10


@dataclass(frozen=True)
class Simulation:
    games: int
    turns: list[int]  # of the games that were won, fewest first

    @property
    def win_rate(self) -> float:
        return len(self.turns) / self.games

    @property
    def mean(self) -> float | None:
        return round(sum(self.turns) / len(self.turns), 2) if self.turns else None

    def percentile(self, percent: int) -> int | None:
        return self.turns[(len(self.turns) - 1) * percent // 100] if self.turns else None

    def histogram(self) -> list[tuple[str, int]]:
        """Won games by turns. The last bar takes in the long tail."""
        if not self.turns:
            return []
        least, most = self.turns[0], self.percentile(97) or 0
        steps = (1, 2, 5, 10, 20, 50, 100, 1000)
        step = next((s for s in steps if most // s - least // s < _HISTOGRAM_BARS), steps[-1])
        bars = Counter(min(turns, most) // step for turns in self.turns)

        def label(bar: int) -> str:
            low = max(bar * step, 1)
            if bar == most // step:
                return f"{low}+"
            return f"{low}-{bar * step + step - 1}" if step > 1 else str(low)

        return [(label(bar), bars[bar]) for bar in range(least // step, most // step + 1)]


def simulate(maze: Maze, games: Iterable[object], seed: int) -> Simulation:
    """Play one game for each item of `games`."""
    player, random = Player(maze), SeededRandom(seed)
    results = [_play(player, random) for _ in games]
    return Simulation(len(results), sorted(turns for turns in results if turns is not None))


def _play(player: Player, random: SeededRandom) -> int | None:
    """The turns of one game, or None if it ends blocked."""
    player.begin()
    turns = passes = 0
    while not player.has_won:
        if player.has_lost:
            return None
        turns += 1
        passes = 0 if player.move(random.pick(_ROLLS), passes) else passes + 1
    return turns
