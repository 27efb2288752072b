"""Many mazes at once, on all cores, for a book or for a run of seeds."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing

from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.layouts import Generated, generate_layout, placeholder_layout
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.games.domidice.generate.search import NoMazeError
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.layout.keys import joined_words
from rollsheet.layout.model import Layout
from rollsheet.locale.language import Language
from rollsheet.system.workers import in_workers
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import listed

_FAILURES_TO_GIVE_UP = 5  # if so many seeds fail before any succeeds, the options are at fault

_Wanted = tuple[MazeOptions | DrawingOptions, int]  # options, and a seed


def generate_layouts(
    wanted: Sequence[_Wanted], jobs: int | None
) -> Generator[Generated | NoMazeError, None, None]:
    """Yield each seed's maze in turn, or why it has none. Closing this ends the workers."""
    return in_workers(_attempt, wanted, jobs)


def _attempt(wanted: _Wanted) -> Generated | NoMazeError:
    options, seed = wanted
    try:
        return generate_layout(options, seed)
    except NoMazeError as error:
        return error


def collect_mazes(
    seeds: range, attempts: Iterable[Generated | NoMazeError]
) -> dict[int, Generated]:
    """Gather the mazes by seed. One seed's failure doesn't lose the work on the others."""
    mazes = {}
    for tried, (seed, attempt) in enumerate(zip(seeds, attempts, strict=True), 1):
        if isinstance(attempt, Generated):
            mazes[seed] = attempt
        elif not mazes and tried == min(_FAILURES_TO_GIVE_UP, len(seeds)):
            raise RollsheetError(f"{name_seeds(seeds[:tried])} gave no maze. {attempt.advice}")
    return mazes


def stand_in(level: str) -> DomiDiceLayout:
    """Make a placeholder for a maze of this level, with the longest par and seed it may print."""
    longest = {"par": LEVELS[level].par[-1], "seed": 9_999_999_999}
    return placeholder_layout(MazeOptions.parse(level)).model_copy(update=longest)


def at_levels(
    wanted: Sequence[tuple[str, int]], jobs: int | None
) -> Generator[tuple[DomiDiceLayout, str], None, None]:
    """Yield a maze for each level and seed, with a note that is empty unless it falls short."""
    options = {level: MazeOptions.parse(level) for level in LEVELS}
    tasks = [(options[level], seed) for level, seed in wanted]
    with closing(generate_layouts(tasks, jobs)) as attempts:
        for (level, seed), attempt in zip(wanted, attempts, strict=True):
            if isinstance(attempt, NoMazeError):
                raise RollsheetError(
                    f"One {level} maze was not found. Try another {option(seed=None)}."
                )
            note = f"The {level} maze with the seed {seed} does not quite play at its level."
            yield attempt.layout, note if attempt.falls_short else ""


def name_seeds(seeds: Sequence[int]) -> str:
    noun = "Seeds" if len(seeds) > 1 else "Seed"
    return f"{noun} {listed([str(seed) for seed in seeds])}"


def numbered(mazes: Iterable[Layout], language: Language, subtitle: str) -> Iterator[Layout]:
    for number, maze in enumerate(mazes, 1):
        with_number = joined_words(subtitle, language.say("Maze {number}", number=number))
        yield maze.model_copy(update={"subtitle": with_number})
