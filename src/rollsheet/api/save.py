"""`rollsheet.save`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollsheet.api.load import AnyLayout, LoadedLayout, open_layout
from rollsheet.files import StrPath, user_path, write_whole
from rollsheet.games import GAMES
from rollsheet.games.domidice.maze.notation import drawn_rows
from rollsheet.layout.model import as_data
from rollsheet.layout.validate import lower_keys
from rollsheet.layout.write import to_toml
from rollsheet.output import check_target


def save(layout: AnyLayout, output: StrPath, *, force: bool = False) -> None:
    """Write a layout as a commented .toml file. A freehand map is written as it was tiled."""
    _write(as_data(open_layout(layout).layout), user_path(output), force)


def save_copy(loaded: LoadedLayout, output: Path, force: bool) -> None:
    """Like `save`, but freehand corridors stay as they were drawn."""
    data = as_data(loaded.layout)
    if loaded.source and "map" in data:
        drawn = lower_keys(loaded.source.parse())[0]["map"]
        data["map"] = "\n".join(drawn_rows(drawn))
    _write(data, output, force)


def _write(data: Mapping[str, Any], path: Path, force: bool) -> None:
    check_target(path, (".toml",), force)
    write_whole(path, to_toml(data, GAMES[data["game"]].model).encode())
