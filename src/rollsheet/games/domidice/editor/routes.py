"""What the maze controls in static/ ask of Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollsheet import limits
from rollsheet.errors import RollsheetError, one_of
from rollsheet.games.domidice.advice.fitting import fit_dominoes
from rollsheet.games.domidice.advice.flaws import find_flaws
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.notation import cells_inside, write_map
from rollsheet.games.domidice.maze.parse import mirror_drawing, parse_map
from rollsheet.games.domidice.maze.routes import find_routes
from rollsheet.games.interface import EditorControls, EditorRoute
from rollsheet.layout.keys import Table
from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.layout.model import as_data
from rollsheet.layout.validate import validate
from rollsheet.system.resources import built_in_shapes


class _GenerateRequest(Table):
    level: str = "medium"
    seed: int | str | None = None  # what isn't a whole number comes as it was typed
    size: str | None = None
    shape: str | None = None
    finishes: int = 1
    word: str | None = None


class _MapRequest(Table):
    map: str


class _AddRequest(_MapRequest):
    shape: str | None = None
    tint: str | None = None
    seed: int | str | None = None


def _generate(request: _GenerateRequest) -> dict[str, Any]:
    if request.shape is not None:
        one_of("shape", request.shape, built_in_shapes())  # anything else would be a path
    options = MazeOptions.parse(**request.model_dump(exclude={"seed"}))
    layout, note, _ = generate_layout(options, request.seed)
    return {"data": as_data(layout), "note": note}


def _add(request: _AddRequest) -> dict[str, Any]:
    keys = {"game": "domidice", **request.model_dump(exclude_none=True)}
    checked = validate(keys, ["domidice"], lambda _: DomiDiceLayout)
    if checked.layout is None:
        fault = checked.faults[0]
        raise RollsheetError(f"Mend this first: {fault.on_page or fault.message}")
    layout, note, _ = generate_layout(DrawingOptions(checked.layout), None)
    return {"data": None if layout is checked.layout else as_data(layout), "note": note}


def _mirror(request: _MapRequest) -> dict[str, Any]:
    try:
        return {"map": mirror_drawing(request.map)}
    except FaultsError as error:
        raise RollsheetError(str(error)) from None


def _fit(request: _MapRequest) -> dict[str, Any]:
    try:
        repair = fit_dominoes(request.map)
    except FaultsError as error:
        raise RollsheetError(str(error)) from None
    return {"map": repair.drawing, "steps": repair.steps} if repair else {"map": None, "steps": []}


def _inspect(
    draft: Mapping[str, Any], layout: DomiDiceLayout | None
) -> tuple[dict[str, Any], list[Finding]]:
    """Return a draft's tiling and its routes, the best first, and the flaws of its maze."""
    if not isinstance(draft.get("map"), str):
        return {}, []
    try:
        parsed = parse_map(draft["map"])
    except FaultsError:  # it is already among the draft's faults
        return {}, []
    maze = parsed.maze
    answer = {
        "map": write_map(maze).split("\n"),
        "routes": [maze.spaces_along(route) for route in find_routes(maze)],
        "hasLeftOver": bool(parsed.left_over),
    }
    flaws = find_flaws(maze, cells_inside(layout.shape or "")) if layout else []
    return answer, [flaw.message() for flaw in flaws]


CONTROLS = EditorControls(
    folder=Path(__file__).with_name("static"),
    setup={
        "levelAccents": [level.accent for level in LEVELS.values()],
        "shapes": built_in_shapes(),
        "largestSide": limits.MAP_SIDE,
    },
    routes={
        "generate": EditorRoute(_GenerateRequest, _generate),
        "add": EditorRoute(_AddRequest, _add),
        "mirror": EditorRoute(_MapRequest, _mirror),
        "fit": EditorRoute(_MapRequest, _fit),
    },
    inspect=_inspect,
    slow_imports=("networkx",),
)
