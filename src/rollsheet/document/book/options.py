"""What is asked of a book beside the sheet options, as one value that all front ends share."""

import secrets
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.drawing.paper import parse_length
from rollsheet.errors import whole_number
from rollsheet.options import parse_words

LEVELS = ("easy", "medium", "hard")

_USUAL_COUNT = 8
_RANDOM_SEEDS = 1_000_000  # few enough digits to copy from a page
_SEEDS_APART = 10_000  # so that books 1 and 2 have no maze in common


@dataclass(frozen=True)
class BookOptions:
    counts: dict[str, int]  # of new mazes, by level; a level with none is left out
    seed: int
    is_seed_given: bool
    author: str
    jobs: int | None  # None: all cores
    fold: bool
    gutter: float | None  # None: by the number of pages
    cover: bool
    answers: bool

    @classmethod
    def parse(
        cls,
        has_layouts: bool,
        *,
        easy: object = None,
        medium: object = None,
        hard: object = None,
        seed: object = None,
        author: object = None,
        jobs: object = 1,
        fold: object = False,
        gutter: object = None,
        cover: object = True,
        answers: object = True,
    ) -> "BookOptions":
        """Check the values as a person gave them, and fill in the defaults."""
        counts = {
            level: whole_number(level, count, 0, limits.BOARDS)
            for level, count in zip(LEVELS, (easy, medium, hard), strict=True)
            if count is not None
        }
        if not (counts or has_layouts):
            counts = dict.fromkeys(LEVELS, _USUAL_COUNT)
        chosen = secrets.randbelow(_RANDOM_SEEDS) if seed is None else seed
        return cls(
            counts={level: count for level, count in counts.items() if count},
            seed=whole_number("seed", chosen, 0, limits.SEED),
            is_seed_given=seed is not None,
            author="" if author is None else parse_words("author", author),
            jobs=None if jobs is None else whole_number("jobs", jobs, 1, limits.SEED),
            fold=bool(fold),
            gutter=None if gutter is None else parse_length("gutter", gutter),
            cover=bool(cover),
            answers=bool(answers),
        )

    @property
    def wanted(self) -> list[tuple[str, int]]:
        """List the level and the seed of each new maze."""
        first = self.seed % (limits.SEED // _SEEDS_APART) * _SEEDS_APART
        return [(level, first + n) for level, count in self.counts.items() for n in range(count)]
