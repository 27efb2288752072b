"""From a file's keys and values to a layout, or to all of its faults in plain words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rollsheet.errors import did_you_mean, nearest
from rollsheet.layout.messages import BadValueError, Key, LayoutMessage, PictureError
from rollsheet.layout.model import FORMAT, Layout
from rollsheet.layout.unknown_keys import unknown_key
from rollsheet.phrases import listed, shortened, without_controls

_MOST_KEYS = 500


@dataclass(frozen=True)
class Validation:
    """`layout` is None exactly when there are faults. Notes tell what was repaired."""

    layout: Layout | None
    game: str | None = None
    faults: list[LayoutMessage] = field(default_factory=list)
    notes: list[LayoutMessage] = field(default_factory=list)


def validate(written: Mapping[str, Any], models: Mapping[str, type[Layout]]) -> Validation:
    if sum(len(value) if isinstance(value, dict) else 1 for value in written.values()) > _MOST_KEYS:
        return Validation(
            None, faults=[LayoutMessage("there are far more keys here than any layout has.")]
        )
    data, faults = lower_keys(written)
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        message = (
            f"this is format {shortened(str(version))}, made for a newer Rollsheet; "
            f"this one reads format {FORMAT}. Upgrade Rollsheet."
        )
        return Validation(None, faults=[LayoutMessage(message, ("format",))])
    game = data.get("game")
    game = game.strip().lower() if isinstance(game, str) else None
    if game is None or game not in models:
        return Validation(None, faults=[_no_game(data, game, models)])
    notes: list[LayoutMessage] = []
    try:
        layout = models[game].model_validate(data, context=notes)
    except ValidationError as error:
        faults += _explain_all(error.errors(include_url=False), models[game])
        return Validation(None, game, faults, notes)
    return Validation(None if faults else layout, game, faults, notes)


def lower_keys(
    table: Mapping[str, Any], above: Key = ()
) -> tuple[dict[str, Any], list[LayoutMessage]]:
    lowered: dict[str, Any] = {}
    faults = []
    for written, value in table.items():
        name = written.strip().lower()
        if name in lowered:
            faults.append(
                LayoutMessage(f"{_shown(name)} is given twice. Keep one.", (*above, name))
            )
        if isinstance(value, dict) and not above:
            value, inner = lower_keys(value, (name,))
            faults += inner
        lowered[name] = value
    return lowered, faults


def _shown(text: object) -> str:
    return without_controls(shortened(str(text)))


def _no_game(
    data: Mapping[str, Any], game: str | None, games: Mapping[str, object]
) -> LayoutMessage:
    if game is not None:
        return LayoutMessage(
            f'there is no game "{_shown(game)}". {did_you_mean(game, games)}', ("game",)
        )
    lines = listed([f'game = "{name}"' for name in games], "or")
    message = f"the game is not named. Put {lines} at the top."
    keys: list[Key] = [(name,) for name in data]
    keys += [
        (name, "game") for name in data if isinstance(data[name], dict) and "game" in data[name]
    ]
    for key in keys:
        if key != ("game",) and nearest(key[-1], ["game"]):
            return LayoutMessage(message, key, is_unknown_key=True, meant=("game",))
    return LayoutMessage(message, ("game",) * ("game" in data))


def _explain_all(errors: Sequence[ErrorDetails], model: type[Layout]) -> Iterator[LayoutMessage]:
    """An unknown key is one fault, though its value is wrong too and the right key is missing."""
    unknown = {
        _key_of(details): unknown_key(_key_of(details), model, details.get("ctx", {}).get("error"))
        for details in errors
        if details["type"] == "extra_forbidden" or details["loc"][-1:] == ("[key]",)
    }
    meant = {fault.meant for fault in unknown.values()}
    for details in errors:
        key = _key_of(details)
        if key not in unknown and not (details["type"] == "missing" and key in meant):
            yield from _explain(details, key)
    yield from unknown.values()


def _key_of(details: ErrorDetails) -> Key:
    return tuple(str(part) for part in details["loc"] if part != "[key]")


def _explain(details: ErrorDetails, key: Key) -> Iterator[LayoutMessage]:
    context = details.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, PictureError):
        yield from (replace(fault, key=key) for fault in cause.faults)
    elif cause is not None:
        on_page = cause.on_page if isinstance(cause, BadValueError) else None
        yield LayoutMessage(str(cause), key, on_page=on_page)
    else:
        name = f"the points for {key[-1]}" if key and key[-1].isdigit() else ".".join(key[-1:])
        message = f"{_shown(name)} {_requirement(details, context)}."
        yield LayoutMessage(message, key, on_page=_requirement_at_a_box(details, context))


def _requirement(details: ErrorDetails, context: Mapping[str, Any]) -> str:
    given = details["input"]
    match details["type"]:
        case "missing":
            return "is missing. Add it above the first [heading]"
        case "int_type":
            return "must be a whole number, written without quotes"
        case "string_type":
            return 'must be text, written "between quotes"'
        case "string_unicode":
            return "holds bytes that are not UTF-8 text. Type it again, in a terminal set to UTF-8"
        case "model_type" | "dict_type":
            return "must be a [heading], with its keys on the lines below"
        case "greater_than_equal":
            return f"must be at least {context['ge']:,}, not {_shown(given)}"
        case "less_than_equal":
            return f"is over the limit of {context['le']:,}. Make it smaller"
        case "string_too_long":
            limit = context["max_length"]
            return f"has {len(given):,} characters; the limit is {limit}. Shorten it"
        case "literal_error":
            return "must be " + str(context["expected"]).replace("'", '"')
    return f"can't be {_shown(given)}"


def _requirement_at_a_box(details: ErrorDetails, context: Mapping[str, Any]) -> str | None:
    given = details["input"]
    match details["type"]:
        case "int_type" if str(given).isdecimal() and len(str(given)) < 10:
            return "the file has this number as text. Type it again."
        case "int_type":
            return "type a whole number."
        case "string_type":
            return "the file doesn't have this as text. Type it again."
        case "greater_than_equal":
            return f"type {context['ge']:,} or more."
        case "less_than_equal":
            return f"that is over the limit of {context['le']:,}. Make it smaller."
        case "string_too_long":
            limit = context["max_length"]
            return f"that is {len(given):,} characters; the limit is {limit}. Shorten it."
        case "literal_error":
            return f'the file says "{_shown(given)}". Choose from the list.'
    return None
