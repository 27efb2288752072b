"""From the keys and values of a file or a mapping to a layout, or to all of its faults."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from rollsheet.errors import RollsheetError, did_you_mean, nearest
from rollsheet.layout import formats
from rollsheet.layout.bad_values import explain_errors
from rollsheet.layout.decode import tidy
from rollsheet.layout.keys import Table, annotated_with, inner_tables
from rollsheet.layout.messages import Finding, Key
from rollsheet.layout.picture import PictureKey
from rollsheet.wording.phrases import listed, shown

T = TypeVar("T", bound=Table)

_MOST_KEYS = 1000
_MOST_FAULTS_RAISED = 50
_DEEPEST = 4  # a list, in one of the [[tables]]; a mapping may even hold itself
_FAR_TOO_LARGE = 10**100


@dataclass(frozen=True)
class Repairs:
    """Tells a game's validators whether they may repair a value, and collects repairs."""

    allowed: bool
    made: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class Validation(Generic[T]):
    """`layout` is None exactly when there are faults."""

    layout: T | None
    game: str | None = None
    faults: list[Finding] = field(default_factory=list)
    repairs: list[Finding] = field(default_factory=list)

    def or_raise(self) -> T:
        """Return the layout, or raise its faults as they are worded for Python."""
        if self.layout is None:
            faults = self.faults[:_MOST_FAULTS_RAISED]
            raise RollsheetError("\n".join(fault.for_python() for fault in faults))
        return self.layout


def validate(
    written: Mapping[str, Any],
    games: Collection[str],
    model_of: Callable[[str], type[T]],
    may_repair: bool = True,
) -> Validation[T]:
    if sum(map(_count_keys, written.values())) > _MOST_KEYS:
        too_many = Finding("there are far more keys here than any layout has.")
        return Validation(None, faults=[too_many])
    data, faults = lower_keys(written)
    version = data.get("format", formats.FIRST)
    if formats.is_newer(version):
        message = (
            f"this is format {shown(version)}, made for a newer Rollsheet; "
            f"this one reads up to format {formats.NEWEST}. Upgrade Rollsheet."
        )
        return Validation(None, faults=[Finding(message, ("format",))])
    game = game_named(data)
    if game is None or game not in games:
        return Validation(None, faults=[_no_game(data, game, games)])
    model, repairs = model_of(game), Repairs(may_repair)
    if formats.is_known(version):
        data["format"] = formats.NEWEST  # so that a layout equals itself, whenever it was saved
    try:
        layout = model.model_validate(data, context=repairs)
    except ValidationError as error:
        faults += explain_errors(error.errors(include_url=False), model)
        return Validation(None, game, faults, repairs.made)
    return Validation(None if faults else layout, game, faults, repairs.made)


def validate_mapping(
    keys: Mapping[Any, Any], games: Collection[str], model_of: Callable[[str], type[T]]
) -> Validation[T]:
    """Validate keys that were given in Python, where a picture may be a list of its rows."""
    data = _as_in_a_file(keys)
    game = game_named(lower_keys(data)[0])
    if game and game in games:
        model = model_of(game)
        tables: list[type[Table]] = [model, *inner_tables(model).values()]
        known = {name for table in tables for name in table.model_fields}
        data = _without_none(data, known)
        for name, rows in data.items():
            is_rows = isinstance(rows, list) and all(isinstance(row, str) for row in rows)
            if is_rows and name.strip().lower() in annotated_with(model, PictureKey):
                data[name] = "\n".join(rows)
    return validate(data, games, model_of)


def game_named(data: Mapping[str, Any]) -> str | None:
    game = data.get("game")
    return game.strip().lower() if isinstance(game, str) else None


def lower_keys(table: Mapping[str, Any], above: Key = ()) -> tuple[dict[str, Any], list[Finding]]:
    """Put the keys in lower case, and give a fault for each that is then there twice."""
    lowered: dict[str, Any] = {}
    faults: list[Finding] = []

    def lower_inner(value: object, key: Key) -> object:
        if above or not isinstance(value, dict):  # No layout has tables within tables.
            return value
        value, doubled = lower_keys(value, key)
        faults.extend(doubled)
        return value

    for written, value in table.items():
        name = written.strip().lower()
        if name in lowered:
            faults.append(Finding(f"{shown(name)} is given twice. Keep one.", (*above, name)))
        if isinstance(value, list):
            value = [lower_inner(row, (name, index)) for index, row in enumerate(value)]
        lowered[name] = lower_inner(value, (name,))
    return lowered, faults


def _count_keys(value: object) -> int:
    rows = value if isinstance(value, list) else [value]
    return sum(len(row) if isinstance(row, dict) else 1 for row in rows)


def _no_game(data: Mapping[str, Any], game: str | None, games: Collection[str]) -> Finding:
    if game is not None:
        advice = did_you_mean(game, games)
        return Finding(f'there is no game "{shown(game)}". {advice}', ("game",))
    lines = listed([f'game = "{name}"' for name in games], "or")
    message = f"the game is not named. Put {lines} at the top."
    names = listed([repr(name) for name in games], "or")
    in_python = f'the game is not named. Give "game" as {names}.'
    keys: list[Key] = [(name,) for name in data]
    for name, value in data.items():
        if isinstance(value, dict) and "game" in value:
            keys.append((name, "game"))
    for key in keys:
        if key != ("game",) and nearest(str(key[-1]), ["game"]):
            return Finding(message, key, in_python=in_python, is_unknown_key=True, meant=("game",))
    return Finding(message, ("game",) if "game" in data else (), in_python=in_python)


def _as_in_a_file(value: object, depth: int = 0) -> Any:
    """TOML has only text for keys, and no tuples."""
    if isinstance(value, Table):
        value = value.model_dump(exclude_unset=True)  # A label that is not set gets translated.
    if isinstance(value, Mapping | list | tuple) and depth == _DEEPEST:
        return ...  # No key takes this, so it is reported as a fault.
    if isinstance(value, Mapping):
        return {
            key if isinstance(key, str) else str(key): _as_in_a_file(inner, depth + 1)
            for key, inner in value.items()
        }
    if isinstance(value, list | tuple):
        return [_as_in_a_file(inner, depth + 1) for inner in value]
    if isinstance(value, PurePath):
        value = value.as_posix()
    if type(value) is int:  # Python can't print one of thousands of digits.
        return max(-_FAR_TOO_LARGE, min(value, _FAR_TOO_LARGE))
    return tidy(value) if isinstance(value, str) else value


def _without_none(value: Any, known: Collection[str]) -> Any:
    """None leaves a key out. An unknown key stays, to be reported."""
    if isinstance(value, list):
        return [_without_none(inner, known) for inner in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _without_none(inner, known)
        for key, inner in value.items()
        if inner is not None or key.strip().lower() not in known
    }
