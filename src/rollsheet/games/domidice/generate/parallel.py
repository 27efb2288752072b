"""Many mazes at once, on all cores."""

from collections.abc import Generator, Sequence

from rollsheet.games.domidice.generate.layouts import Generated, generate_layout
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.games.domidice.generate.search import NoMazeError
from rollsheet.system.workers import in_workers

_Wanted = tuple[MazeOptions | DrawingOptions, int]


def generate_layouts(
    wanted: Sequence[_Wanted], jobs: int | None
) -> Generator[Generated | NoMazeError, None, None]:
    """Each seed's maze in turn, or why it has none. Closing the generator ends the workers."""
    return in_workers(_attempt, wanted, jobs)


def _attempt(wanted: _Wanted) -> Generated | NoMazeError:
    try:
        return generate_layout(*wanted)
    except NoMazeError as error:
        return error
