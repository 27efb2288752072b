"""What the maze controls in static/ ask of Python."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rollsheet import limits
from rollsheet.errors import RollsheetError, one_of
from rollsheet.game import EditorControls, EditorRoute
from rollsheet.games.domidice.advice import advise
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.options import MazeOptions
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.masks import cells_inside
from rollsheet.games.domidice.maze.mirror import mirror_drawing
from rollsheet.games.domidice.maze.notation import write_map
from rollsheet.games.domidice.maze.parse import parse_map
from rollsheet.games.domidice.rules import shortest_route
from rollsheet.layout.keys import Table
from rollsheet.layout.messages import LayoutMessage, PictureError
from rollsheet.layout.model import as_data
from rollsheet.resources import built_in_shapes


class _GenerateRequest(Table):
    level: str = "medium"
    seed: int | str | None = None  # what isn't a whole number comes as it was typed
    size: str | None = None
    shape: str | None = None
    finishes: int = 1


class _MirrorRequest(Table):
    map: str


def _generate(request: _GenerateRequest) -> dict[str, Any]:
    if request.shape is not None:
        one_of("shape", request.shape, built_in_shapes())  # anything else would be a path
    options = MazeOptions.parse(**request.model_dump(exclude={"seed"}))
    return {"data": as_data(generate_layout(options, request.seed))}


def _mirror(request: _MirrorRequest) -> dict[str, Any]:
    try:
        return {"map": mirror_drawing(request.map)}
    except PictureError as error:
        raise RollsheetError(str(error)) from None


def _inspect(
    draft: Mapping[str, Any], layout: DomiDiceLayout | None
) -> tuple[dict[str, Any], list[LayoutMessage]]:
    """The tiling and the shortest route, as far as there are any."""
    if isinstance(draft.get("map"), str):
        with suppress(PictureError):  # already among the faults
            maze = parse_map(draft["map"]).maze
            route = maze.spaces_along(shortest_route(maze) or [])
            advice = advise(maze, cells_inside(layout.shape or "")) if layout else []
            return {"map": write_map(maze).split("\n"), "route": route}, advice
    return {}, []


CONTROLS = EditorControls(
    folder=Path(__file__).with_name("static"),
    setup={
        "levelAccents": [level.accent for level in LEVELS.values()],
        "shapes": built_in_shapes(),
        "largestSide": limits.MAP_SIDE,
    },
    routes={
        "generate": EditorRoute(_GenerateRequest, _generate),
        "mirror": EditorRoute(_MirrorRequest, _mirror),
    },
    inspect=_inspect,
    slow_imports=("networkx",),
)
