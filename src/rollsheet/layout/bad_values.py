"""pydantic's errors in plain words: for a file, for a box in the editor, and for Python."""

import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic_core import ErrorDetails

from rollsheet.layout.keys import Table, inner_tables
from rollsheet.layout.messages import (
    BadValueError,
    FaultsError,
    Finding,
    Key,
    heading_of,
    key_path,
)
from rollsheet.layout.unknown_keys import unknown_key
from rollsheet.wording.phrases import shown

_PYTHON_TYPES = {
    "int_type": "a whole number (int)",
    "bool_type": "True or False",
    "string_type": "text (str)",
    "model_type": "a dict",
    "dict_type": "a dict",
    "list_type": "a list",
}


def explain_errors(errors: Sequence[ErrorDetails], model: type[Table]) -> Iterator[Finding]:
    """An unknown key is one fault, though its value is wrong too and the right key is missing."""
    unknown = {
        _key_of(error): unknown_key(_key_of(error), model, error.get("ctx", {}).get("error"))
        for error in errors
        if error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
    }
    meant = {fault.meant for fault in unknown.values()}
    for error in errors:
        key = _key_of(error)
        if key not in unknown and not (error["type"] == "missing" and key in meant):
            yield from _explain(error, key, is_tables=bool(key) and key[0] in inner_tables(model))
    yield from unknown.values()


def _key_of(error: ErrorDetails) -> Key:
    return tuple(part for part in error["loc"] if part != "[key]")


def _explain(error: ErrorDetails, key: Key, is_tables: bool) -> Iterator[Finding]:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, FaultsError):
        yield from (replace(fault, key=(*key, *fault.key)) for fault in cause.faults)
    elif isinstance(cause, BadValueError):
        fault = Finding(cause.in_python, key, on_page=cause.on_page)
        yield replace(fault, message=str(cause), in_python=fault.for_python())
    elif cause is not None:
        yield Finding(str(cause), key)
    else:
        yield Finding(
            f"{_subject(key)} {_in_a_file(error, key, is_tables)}.",
            key,
            on_page=_at_a_box(error),
            in_python=f"{key_path(key) or 'a key'} {_in_python(error)}.",
        )


def _subject(key: Key) -> str:
    if not key:
        return "a key"
    if isinstance(key[-1], int):
        return f"entry {key[-1] + 1} of {shown(key[-2])}"
    return f"the value for {shown(key[-1])}" if key[-1].isdigit() else shown(key[-1])


def _in_a_file(error: ErrorDetails, key: Key, is_tables: bool) -> str:
    match error["type"]:
        case "missing" if len(key) > 1:
            return f"is missing. Add it under this {heading_of(key[:-1])}"
        case "missing" if is_tables:
            return f"is missing. Add [[{key[0]}]], with its keys on the lines below"
        case "missing":
            return "is missing. Add it above the first [heading]"
        case "int_type":
            return "must be a whole number, written without quotes"
        case "bool_type":
            return "must be true or false, written without quotes"
        case "string_type":
            return 'must be text, written "between quotes"'
        case "list_type" if is_tables and len(key) == 1:
            return f"takes double brackets: write [[{key[0]}]] above each one's keys"
        case "list_type":
            return "must be a list between brackets, like [1, 2]"
        case "model_type" if isinstance(key[-1], int):
            return f"must be a [[{key[0]}]] heading, with its keys on the lines below"
        case "model_type" | "dict_type":
            return "must be a [heading] in single brackets, with its keys on the lines below"
    return _limit(error)


def _in_python(error: ErrorDetails) -> str:
    if error["type"] in _PYTHON_TYPES:
        return f"must be {_PYTHON_TYPES[error['type']]}, not {reprlib.repr(error['input'])}"
    return "is missing" if error["type"] == "missing" else _limit(error)


def _limit(error: ErrorDetails) -> str:
    given, limits = error["input"], error.get("ctx", {})
    match error["type"]:
        case "string_unicode":
            return "holds bytes that are not UTF-8 text. Type it again, in a terminal set to UTF-8"
        case "greater_than_equal":
            return f"must be at least {limits['ge']:,}, not {shown(given)}"
        case "less_than_equal":
            return f"is over the limit of {limits['le']:,}. Make it smaller"
        case "string_too_long":
            return f"has {len(given):,} characters; the limit is {limits['max_length']}. Shorten it"
        case "too_long":
            return f"has {len(given):,} entries; the limit is {limits['max_length']}. Remove some"
        case "too_short":
            return f"has {len(given):,} entries, and needs {limits['min_length']} or more"
        case "literal_error":
            return "must be " + str(limits["expected"]).replace("'", '"')
    return f"can't be {shown(given)}"


def _at_a_box(error: ErrorDetails) -> str | None:
    given, limits = error["input"], error.get("ctx", {})
    match error["type"]:
        case "int_type" if str(given).isdecimal() and len(str(given)) < 10:
            return "the file has this number as text. Type it again."
        case "int_type":
            return "type a whole number."
        case "string_type":
            return "the file doesn't have this as text. Type it again."
        case "greater_than_equal":
            return f"type {limits['ge']:,} or more."
        case "less_than_equal":
            return f"that is over the limit of {limits['le']:,}. Make it smaller."
        case "string_too_long":
            limit = limits["max_length"]
            return f"that is {len(given):,} characters; the limit is {limit}. Shorten it."
        case "literal_error":
            return f'the file says "{shown(given)}". Choose from the list.'
    return None
