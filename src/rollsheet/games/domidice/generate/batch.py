"""What becomes of a run of seeds: which gave mazes, when to give up, and their numbers."""

from collections.abc import Iterable, Iterator, Sequence

from rollsheet.drawing.parts import in_one_line
from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.layouts import Generated
from rollsheet.games.domidice.generate.search import NoMazeError
from rollsheet.layout.model import Layout
from rollsheet.locale.language import Language
from rollsheet.phrases import listed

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


def name_seeds(seeds: Sequence[int]) -> str:
    return f"Seed{'s' if seeds[1:] else ''} {listed([*map(str, seeds)])}"


def numbered(mazes: Iterable[Layout], language: Language, subtitle: str) -> Iterator[Layout]:
    for number, maze in enumerate(mazes, 1):
        own = in_one_line(subtitle, language.say("Maze {number}", number=number))
        yield maze.model_copy(update={"subtitle": own})
