"""What becomes of a run of seeds: which gave mazes, when to give up, and their numbers."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing

from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.layouts import Generated, placeholder_layout
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.options import MazeOptions
from rollsheet.games.domidice.generate.parallel import generate_layouts
from rollsheet.games.domidice.generate.search import NoMazeError
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.layout.keys import joined_words
from rollsheet.layout.model import Layout
from rollsheet.locale.language import Language
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import listed

_FAILURES_TO_GIVE_UP = 5  # if so many seeds fail before any succeeds, the options are at fault


def collect_mazes(
    seeds: range, attempts: Iterable[Generated | NoMazeError]
) -> dict[int, Generated]:
    """The mazes by seed. One seed's failure doesn't lose the work on the others."""
    mazes = {}
    for tried, (seed, attempt) in enumerate(zip(seeds, attempts, strict=True), 1):
        if isinstance(attempt, Generated):
            mazes[seed] = attempt
        elif not mazes and tried == min(_FAILURES_TO_GIVE_UP, len(seeds)):
            raise RollsheetError(f"{name_seeds(seeds[:tried])} gave no maze. {attempt.advice}")
    return mazes


def stand_in(level: str) -> DomiDiceLayout:
    longest = {"par": LEVELS[level].par[-1], "seed": 9_999_999_999}
    return placeholder_layout(MazeOptions.parse(level)).model_copy(update=longest)


def at_levels(
    wanted: Sequence[tuple[str, int]], jobs: int | None
) -> Generator[tuple[DomiDiceLayout, str], None, None]:
    """Given each maze's level and seed."""
    options = {level: MazeOptions.parse(level) for level in LEVELS}
    with closing(generate_layouts([(options[a], seed) for a, seed in wanted], jobs)) as attempts:
        for (level, seed), attempt in zip(wanted, attempts, strict=True):
            if isinstance(attempt, NoMazeError):
                raise RollsheetError(
                    f"One {level} maze was not found. Try another {option(seed=None)}."
                )
            note = f"The {level} maze with the seed {seed} does not quite play at its level."
            yield attempt.layout, note * attempt.falls_short


def name_seeds(seeds: Sequence[int]) -> str:
    return f"Seed{'s' if seeds[1:] else ''} {listed([*map(str, seeds)])}"


def numbered(mazes: Iterable[Layout], language: Language, subtitle: str) -> Iterator[Layout]:
    for number, maze in enumerate(mazes, 1):
        own = joined_words(subtitle, language.say("Maze {number}", number=number))
        yield maze.model_copy(update={"subtitle": own})
