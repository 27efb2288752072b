"""From the keys and values of a file or a mapping to a layout, or to all of its faults."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, Generic, TypeVar

from pydantic import ValidationError, ValidationInfo

from rollsheet.errors import RollsheetError, did_you_mean, nearest
from rollsheet.layout import formats
from rollsheet.layout.bad_values import explain_errors, is_unknown_key
from rollsheet.layout.decode import tidy
from rollsheet.layout.keys import Table, all_tables
from rollsheet.layout.messages import LONGEST_KEY, Finding, Key, holds_signs, key_in
from rollsheet.layout.picture import pictures_in
from rollsheet.wording.phrases import listed, shown

T = TypeVar("T", bound=Table)

# The largest pad has about 5,700: 200 parts, each with every key and 12 symbols. A custom game can
# have as many again in its legends.
_MOST_KEYS = 12_000
_MOST_FAULTS = 7000
_MOST_UNKNOWN_KEYS = 1000  # It takes time to find what each was meant to be.
_TOO_MANY_KEYS = Finding("there are far more keys here than any layout has.")
_MOST_FAULTS_RAISED = 50
_FAR_TOO_LARGE = 10**100


@dataclass(frozen=True)
class Repairs:
    """Tells a game's validators whether they may repair a value, and collects repairs."""

    allowed: bool
    made: list[Finding] = field(default_factory=list)


def is_played(info: ValidationInfo) -> bool:
    """Tell a validator whether the layout is that of a played sheet, which is taken as it is."""
    return info.context is not None and not info.context.allowed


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
    if _count_keys(written) > _MOST_KEYS:
        return Validation(None, faults=[_TOO_MANY_KEYS])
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
        errors = error.errors(include_url=False)
        if len(errors) > _MOST_FAULTS or sum(map(is_unknown_key, errors)) > _MOST_UNKNOWN_KEYS:
            return Validation(None, faults=[_TOO_MANY_KEYS])
        # Of a list that is given twice, a part is lost, so faults in other keys would mislead.
        torn = {f.key for f in faults if not f.key[1:] and isinstance(data[str(f.key[0])], list)}
        faults += (f for f in explain_errors(errors, model) if not torn or f.key[:1] in torn)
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
        known = {name for table in all_tables(model) for name in table.model_fields}
        data = _without_none(data, known)
        for table, name, _ in pictures_in(data, model):
            rows = table[name]
            if isinstance(rows, list) and all(isinstance(row, str) for row in rows):
                table[name] = "\n".join(rows)
    return validate(data, games, model_of)


def game_named(data: Mapping[str, Any]) -> str | None:
    game = data.get("game")
    return game.strip().lower() if isinstance(game, str) else None


def lower_keys(table: Mapping[str, Any]) -> tuple[dict[str, Any], list[Finding]]:
    """Put the keys in lower case, and give a fault for each that is then there twice."""
    faults: list[Finding] = []

    def lower_table(table: Mapping[str, Any], above: Key) -> dict[str, Any]:
        lowered = {}
        for written, value in table.items():
            key = key_in(above, written)
            name = str(key[-1])
            if name in lowered:
                are_tables = isinstance(value, list) and any(isinstance(v, dict) for v in value)
                advice = "Write it in small letters each time." if are_tables else "Keep one."
                faults.append(Finding(f"{shown(name)} is given twice. {advice}", key))
            lowered[name] = lower_value(value, key)
        return lowered

    def lower_value(value: object, key: Key) -> object:
        if len(key) == LONGEST_KEY:
            return value
        if isinstance(value, list):
            return [lower_value(entry, (*key, index)) for index, entry in enumerate(value)]
        return lower_table(value, key) if isinstance(value, dict) else value

    return lower_table(table, ()), faults


def _count_keys(value: object, depth: int = 0) -> int:
    """Count the keys at every level. A table or a list in a list counts as one too."""
    if depth == LONGEST_KEY or not isinstance(value, Mapping | list):
        return 0
    if isinstance(value, Mapping):
        inner = list(value.values())
    else:
        inner = [entry for entry in value if isinstance(entry, dict | list)]
    return len(inner) + sum(_count_keys(each, depth + 1) for each in inner)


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
    if isinstance(value, Mapping | list | tuple) and depth == LONGEST_KEY:
        return ...  # A mapping may even hold itself. No key takes this, so it is a fault.
    if isinstance(value, Mapping):
        return {_as_a_key(key): _as_in_a_file(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_as_in_a_file(inner, depth + 1) for inner in value]
    if isinstance(value, PurePath):
        value = value.as_posix()
    if type(value) is int:  # Python can't print one of thousands of digits.
        return max(-_FAR_TOO_LARGE, min(value, _FAR_TOO_LARGE))
    return tidy(value) if isinstance(value, str) else value


def _as_a_key(key: object) -> str:
    return tidy(key if isinstance(key, str) else str(key))


def _without_none(value: Any, known: Collection[str], above: Key = ()) -> Any:
    """None leaves a key out. An unknown key stays, to be reported, and so does any sign."""
    if isinstance(value, list):
        return [_without_none(inner, known, (*above, n)) for n, inner in enumerate(value)]
    if not isinstance(value, dict) or holds_signs(above):
        return value
    return {
        name: _without_none(inner, known, key_in(above, name))
        for name, inner in value.items()
        if inner is not None or name.strip().lower() not in known
    }
