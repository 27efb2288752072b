"""Layouts given in Python, as a mapping with a layout file's keys."""

from collections.abc import Callable, Collection, Mapping
from pathlib import PurePath
from typing import Any

from rollsheet.layout.decode import tidy
from rollsheet.layout.keys import Table, annotated_with, inner_tables
from rollsheet.layout.picture import PictureKey
from rollsheet.layout.validate import T, Validation, game_named, lower_keys, validate

_DEEPEST = 4  # a list, in one of the [[tables]]; a mapping may even hold itself
_FAR_TOO_LARGE = 10**100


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
