"""From a file's keys and values to a layout, or to all of its faults."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from rollsheet.errors import RollsheetError, did_you_mean, nearest
from rollsheet.layout import formats
from rollsheet.layout.bad_values import explain_errors
from rollsheet.layout.keys import Table
from rollsheet.layout.messages import Finding, Key
from rollsheet.wording.phrases import listed, shown

T = TypeVar("T", bound=Table)

_MOST_KEYS = 1000
_MOST_FAULTS_RAISED = 50


@dataclass(frozen=True)
class Repairs:
    """This tells a game's validators whether they may repair a value, and collects repairs."""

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
