"""`rollsheet.load`: layouts from built-in names, files and mappings."""

import io
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from rollsheet import limits
from rollsheet.errors import RollsheetError, WrongTypeError, did_you_mean
from rollsheet.games.registry import ALIASES, GAMES, model_of, read_layout
from rollsheet.layout.decode import decode
from rollsheet.layout.messages import LayoutError
from rollsheet.layout.model import Layout, set_folder
from rollsheet.layout.source import LoadedLayout, Source
from rollsheet.layout.validate import Validation, validate_mapping
from rollsheet.system.files import (
    StrPath,
    exists,
    is_path,
    no_such_file,
    read_limited,
    user_path,
    written_to,
)
from rollsheet.system.resources import LAYOUTS, built_in_layouts

if TYPE_CHECKING:
    from rollsheet.games.custom.layout import CustomLayout
    from rollsheet.games.dicolumns.layout import DiColumnsLayout
    from rollsheet.games.domidice.layout import DomiDiceLayout
    from rollsheet.games.scorepad.layout import ScorePadLayout

# By these names, a type checker knows which game's keys a built-in layout has.
BuiltInMaze = Literal[
    "domidice",
    "domidice-1",
    "domidice-2",
    "domidice-3",
    "domidice-4",
    "domidice-easy",
    "domidice-medium",
    "domidice-hard",
    "domidice-twin",
]
BuiltInPad = Literal[
    "scorepad",
    "bowling",
    "categories",
    "farkle",
    "golf",
    "hearts",
    "oh-hell",
    "rounds",
    "spades",
    "yacht",
    "yatzy",
]
BuiltInCustom = Literal["contours", "star-quilt", "switchback"]
AnyLayout = Layout | StrPath | Mapping[Any, Any]

_LAYOUT_TAKES = "a built-in name, a file's path, a dict of keys or a Layout"


@overload
def load(layout: Literal["dicolumns"]) -> "DiColumnsLayout": ...
@overload
def load(layout: BuiltInMaze) -> "DomiDiceLayout": ...
@overload
def load(layout: BuiltInPad) -> "ScorePadLayout": ...
@overload
def load(layout: BuiltInCustom) -> "CustomLayout": ...
@overload
def load(layout: AnyLayout) -> Layout: ...
def load(layout: AnyLayout) -> Layout:
    """Read a layout, given a built-in name, the path of a file, or a mapping with a file's keys."""
    return open_layout(layout).layout


def open_layout(layout: AnyLayout) -> LoadedLayout:
    checked, source = validate_any(layout)
    if source and checked.faults:
        raise LayoutError(source.file, source.locate(checked.faults))
    return LoadedLayout(checked.or_raise(), source, checked.repairs)


def validate_any(layout: AnyLayout) -> tuple[Validation[Layout], Source | None]:
    """Return the layout or its faults, and its file if it has one. Faulty TOML raises."""
    if isinstance(layout, Layout):
        return Validation(layout, layout.game), None
    if isinstance(layout, Mapping):
        return validate_mapping(layout, GAMES, model_of), None
    if not is_path(layout):
        raise WrongTypeError.of("layout", _LAYOUT_TAKES, layout)
    name = os.fspath(layout)
    path = layout_path(layout)
    data = read_limited(path, limits.LAYOUT_BYTES, "a layout file")
    source = Source(name, data.decode() if built_in_name(layout) else decode(data, name))
    checked = read_layout(source.parse())
    if checked.layout and not built_in_name(layout):
        set_folder(checked.layout, written_to(path).parent)
    return checked, source


def open_layouts(layouts: AnyLayout | Iterable[AnyLayout]) -> list[LoadedLayout]:
    """Open one layout or several. If any have faults, raise one error that lists them all."""
    loaded, errors = [], []
    given = list(_each_of(layouts))
    for index, layout in enumerate(given):
        try:
            loaded.append(open_layout(layout))
        except WrongTypeError:
            raise
        except RollsheetError as error:
            which = f"layouts[{index}]: " if isinstance(layout, Mapping) and len(given) > 1 else ""
            errors += [which + line for line in str(error).split("\n")]
    if errors:
        raise RollsheetError("\n".join(errors))
    return loaded


def _each_of(layouts: Any) -> Iterable[AnyLayout]:
    if isinstance(layouts, Mapping):
        # A dict's keys may themselves be the layouts, as in dict.fromkeys(names).
        is_one = "game" in layouts or not all(map(_names_a_layout, layouts))
    else:
        is_one = isinstance(layouts, Layout | str | bytes | os.PathLike | io.IOBase)
    return layouts if isinstance(layouts, Iterable) and not is_one else [layouts]


def _names_a_layout(key: object) -> bool:
    if is_path(key):
        return built_in_name(key) is not None or exists(user_path(key))
    return isinstance(key, Layout)


def built_in_name(layout: StrPath) -> str | None:
    if not isinstance(layout, str):
        return None
    name = ALIASES.get(layout.lower(), layout.lower())
    return name if name in built_in_layouts() else None


def layout_path(layout: StrPath) -> Path:
    name, path = os.fspath(layout), user_path(layout)
    if built_in := built_in_name(layout):
        return LAYOUTS / f"{built_in}.toml"
    if not exists(path):
        # Notepad adds .txt unseen, and people leave out endings that they don't see.
        for near in (f"{name}.toml", f"{name}.txt"):
            if exists(user_path(near)):
                raise RollsheetError(f"{name}: there is no such file. Did you mean {near}?")
        if not path.suffix:
            advice = did_you_mean(name, built_in_layouts())
            raise RollsheetError(f"{name}: there is no such file or built-in layout. {advice}")
        raise no_such_file(name)
    return path
