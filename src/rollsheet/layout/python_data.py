"""Layouts given in Python, as a mapping with a layout file's keys."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from rollsheet.layout.decode import tidy
from rollsheet.layout.keys import Table, annotated_with
from rollsheet.layout.picture import PictureKey
from rollsheet.layout.validate import T, Validation, game_named, lower_keys, validate

_DEEPEST = 4  # a list, in one of the [[tables]]; a mapping may even hold itself


def validate_mapping(
    keys: Mapping[Any, Any], games: Collection[str], model_of: Callable[[str], type[T]]
) -> Validation[T]:
    data = _as_in_a_file(keys)
    if (game := game_named(lower_keys(data)[0])) in games:
        pictures = annotated_with(model_of(str(game)), PictureKey)
        for name, rows in data.items():
            is_rows = isinstance(rows, list) and all(isinstance(row, str) for row in rows)
            if is_rows and name.strip().lower() in pictures:
                data[name] = "\n".join(rows)
    return validate(data, games, model_of)


def _as_in_a_file(value: object, depth: int = 0) -> Any:
    """TOML has only text for keys, no tuples and no None."""
    if isinstance(value, Table):
        value = value.model_dump()
    if depth < _DEEPEST and isinstance(value, Mapping):
        given = {str(key): each for key, each in value.items() if each is not None}
        return {key: _as_in_a_file(each, depth + 1) for key, each in given.items()}
    if depth < _DEEPEST and isinstance(value, list | tuple):
        return [_as_in_a_file(each, depth + 1) for each in value]
    return tidy(value) if isinstance(value, str) else value
