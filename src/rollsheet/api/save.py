"""`rollsheet.save`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollsheet.api.load import AnyLayout, open_layout
from rollsheet.errors import WrongTypeError
from rollsheet.files import StrPath, is_path, user_path, write_whole
from rollsheet.games import GAMES
from rollsheet.layout.keys import annotated_with
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.model import as_data
from rollsheet.layout.picture import PictureKey
from rollsheet.layout.validate import lower_keys
from rollsheet.layout.write import to_toml
from rollsheet.output import check_target


def save(layout: AnyLayout, output: StrPath, *, force: bool = False) -> None:
    """Write a layout as a commented .toml file. A picture is written as it was repaired."""
    if not is_path(output):
        raise WrongTypeError.of("output", "the path of a .toml file", output)
    _write(as_data(open_layout(layout).layout), user_path(output), force)


def save_copy(loaded: LoadedLayout, output: Path, force: bool) -> None:
    """Like `save`, but pictures stay as they were drawn, without repairs."""
    data = as_data(loaded.layout)
    written = lower_keys(loaded.source.parse())[0] if loaded.source else {}
    for key, picture in annotated_with(type(loaded.layout), PictureKey).items():
        if key in written:
            data[key] = "\n".join(picture.read(written[key]))
    _write(data, output, force)


def _write(data: Mapping[str, Any], path: Path, force: bool) -> None:
    check_target(path, (".toml",), force)
    write_whole(path, to_toml(data, GAMES[data["game"]].model).encode())
