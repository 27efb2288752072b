"""What is asked of a maze."""

from dataclasses import dataclass

from rollsheet.games.domidice.generate.levels import Level
from rollsheet.playing.grid import Cell


@dataclass(frozen=True)
class MazeSpec:
    level: Level
    columns: int
    rows: int
    area: tuple[Cell, ...]
    finishes: int
    crossings: tuple[Cell, ...] = ()  # where corridors may pass from one letter to the next

    @property
    def scale(self) -> float:
        """How many times the level's usual room there is; never less than 1."""
        return max(len(self.area) / self.level.spaces, 1)

    @property
    def slowest(self) -> float:
        return self.level.slowest(len(self.area))

    @property
    def is_roomy(self) -> bool:
        """Whether routes of the usual length would leave much of it out."""
        return self.scale > 1.3

    @property
    def most_bare(self) -> float:
        """How many spaces may touch nothing, not even at a corner. A shape's points hold little."""
        return len(self.area) * (0.035 if self.is_roomy else 0.02)
