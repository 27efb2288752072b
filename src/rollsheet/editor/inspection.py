"""What the page shows about a draft: at once its faults, and a moment later how it plays."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from rollsheet.api.checking import GAMES_TO_PLAY
from rollsheet.editor.drafts import Draft, valid_layout
from rollsheet.games import GAMES, read_layout
from rollsheet.games.domidice.advice import advise
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze import Maze
from rollsheet.games.domidice.notation import write_map
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.games.domidice.survey import survey
from rollsheet.layout.faults import Fault, PictureError
from rollsheet.layout.picture import cells_inside

_MOST_REMARKS = 50
_PATIENCE_SECONDS = 4  # a huge maze gets fewer games, not a longer wait


def inspect(draft: Draft) -> dict[str, Any]:
    reading = read_layout(draft)
    layout = reading.layout
    found = {
        "ok": layout is not None,
        "faults": _listed(reading.faults),
        "repairs": _listed(reading.notes),
        "advice": [],
    }
    if reading.game == "domidice" and isinstance(draft.get("map"), str):
        with suppress(PictureError):  # already among the faults
            shape = layout.shape if isinstance(layout, DomiDiceLayout) else None
            found |= _maze_so_far(survey(draft["map"]).maze, shape, layout is not None)
    return found


def figures(draft: Draft, is_wanted: Callable[[], bool]) -> dict[str, Any]:
    """The figures of `rollsheet check`. Play stops early once nobody waits for them."""
    layout = valid_layout(draft)
    review = GAMES[layout.game].review(layout, _while(is_wanted), 0)
    more = {"games": review.games, "histogram": review.histogram, "advice": _listed(review.notes)}
    return review.figures | more


def _maze_so_far(maze: Maze, shape: str | None, is_sound: bool) -> dict[str, Any]:
    return {
        "map": write_map(maze).split("\n"),
        "route": maze.spaces_along(shortest_route(maze) or []),
        "advice": _listed(advise(maze, cells_inside(shape or "")) if is_sound else []),
    }


def _while(is_wanted: Callable[[], bool]) -> Iterator[int]:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    for game in range(GAMES_TO_PLAY):
        yield game
        time.sleep(0)  # lets a request for the next stroke's tiling go first
        if not is_wanted() or time.monotonic() > deadline:
            return


def _listed(faults: Iterable[Fault]) -> list[dict[str, Any]]:
    return [
        {"message": fault.message, "key": fault.key, "cell": fault.cell}
        for fault in islice(faults, _MOST_REMARKS)
    ]
