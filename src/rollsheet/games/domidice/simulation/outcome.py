"""What came of many games of one maze."""

from collections import Counter
from dataclasses import dataclass, field

_HISTOGRAM_BARS = 10


@dataclass
class Outcome:
    games: int
    turns: list[int] = field(default_factory=list)  # of the games that were won, fewest first
    wins_by_route: list[int] = field(default_factory=list)
    given_up: int = 0  # games that had not ended when the simulation did

    def add(self, other: "Outcome") -> None:
        self.games += other.games
        self.given_up += other.given_up
        self.turns = sorted(self.turns + other.turns)
        wins = zip(self.wins_by_route, other.wins_by_route, strict=True)
        self.wins_by_route = [own + more for own, more in wins]

    @property
    def top_share(self) -> float:
        """The part of the wins that ended on the most used route."""
        return max(self.wins_by_route) / (sum(self.wins_by_route) or 1)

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
