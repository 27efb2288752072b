"""pydantic's errors in plain words: for a file, for a box in the editor, and for Python."""

import re
import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic_core import ErrorDetails

from rollsheet.errors import did_you_mean
from rollsheet.layout.keys import (
    Table,
    annotated_with,
    holds_named_tables,
    inner_tables,
    takes_numbers,
    takes_text,
)
from rollsheet.layout.messages import (
    BadValueError,
    FaultsError,
    Finding,
    Key,
    WholeLayoutError,
    heading_of,
    holds_signs,
    key_path,
)
from rollsheet.layout.picture import PictureKey
from rollsheet.layout.unknown_keys import (
    is_a_named_table,
    list_with_a_namesake,
    misplaced_among_own_names,
    tables_around,
    unknown_key,
)
from rollsheet.wording.phrases import shown, without_controls

_PYTHON_TYPES = {
    "int_type": "a whole number (int)",
    "bool_type": "True or False",
    "string_type": "text (str)",
    "model_type": "a dict",
    "dict_type": "a dict",
    "list_type": "a list",
}
_MOST_CHOICES_LISTED = 4


def explain_errors(errors: Sequence[ErrorDetails], model: type[Table]) -> Iterator[Finding]:
    """An unknown key is one fault, though its value is wrong too and the right key is missing."""
    missing = {_key_of(error) for error in errors if error["type"] == "missing"}
    unknown = {
        _key_of(error): unknown_key(
            _key_of(error), model, missing, _cause_of(error), error["input"]
        )
        for error in filter(is_unknown_key, errors)
    }
    explained = unknown.keys() | missing.intersection(fault.meant for fault in unknown.values())
    for error in errors:
        if _key_of(error) not in explained:
            for fault in _explain(error, _key_of(error), model):
                yield misplaced_among_own_names(fault.key, model) or _as_plain_text(fault)
    yield from unknown.values()


def _as_plain_text(fault: Finding) -> Finding:
    """A message may offer the layout's other ids, which can be faulty themselves."""
    return replace(fault, message=without_controls(fault.message))


def is_unknown_key(error: ErrorDetails) -> bool:
    return error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)


def _key_of(error: ErrorDetails) -> Key:
    return tuple(part for part in error["loc"] if part != "[key]")


def _cause_of(error: ErrorDetails) -> object:
    """Get the exception that a validator raised, if one did."""
    return error.get("ctx", {}).get("error")


def _explain(error: ErrorDetails, key: Key, model: type[Table]) -> Iterator[Finding]:
    cause = _cause_of(error)
    if isinstance(cause, WholeLayoutError):
        yield from cause.faults
    elif isinstance(cause, FaultsError):
        yield from (fault.within(*key) for fault in cause.faults)
    elif isinstance(cause, BadValueError):
        in_python = Finding(cause.in_python, key).for_python()
        yield Finding(str(cause), key, on_page=cause.on_page, in_python=in_python)
    elif cause is not None:
        yield Finding(str(cause), key)
    elif key and (home := list_with_a_namesake(key, error["input"], model)):
        if key[1:] in ((), (0,)):  # All of its entries are one fault.
            yield _words_for_tables(str(key[0]), home)
    elif problem := _none_of_many(error):
        yield Finding(problem, key, on_page=_in_the_editor(error))
    else:
        yield Finding(
            f"{_subject(key)} {_in_a_file(error, key, model)}.",
            key,
            on_page=_in_the_editor(error),
            in_python=f"{key_path(key) or 'a key'} {_in_python(error)}.",
        )


def _words_for_tables(name: str, home: str) -> Finding:
    return Finding(
        f"if these {name} are for one of the {home}, move this line under its [[{home}]]. Up here, "
        f"each of the {name} starts with a line [[{name}]], and has keys of its own.",
        (name,),
        in_python=f"{name} takes a list of dicts here. For one of the {home}, move it into that.",
    )


def _none_of_many(error: ErrorDetails) -> str | None:
    """Among many choices, the nearest says more than a list of them all."""
    choices = re.findall("'(.+?)'", str(error.get("ctx", {}).get("expected", "")))
    if len(choices) <= _MOST_CHOICES_LISTED or not isinstance(error["input"], str):
        return None
    name = next(part for part in reversed(error["loc"]) if isinstance(part, str))
    advice = did_you_mean(error["input"], choices)
    return f'there is no {name.removesuffix("s")} "{shown(error["input"])}". {advice}'


def _subject(key: Key) -> str:
    if not key:
        return "a key"
    if isinstance(key[-1], int):
        return f"entry {key[-1] + 1} of {shown(key[-2])}"
    return f"the value for {shown(key[-1])}" if key[-1].isdigit() else shown(key[-1])


def _in_a_file(error: ErrorDetails, key: Key, model: type[Table]) -> str:
    is_tables = bool(key) and key[0] in inner_tables(model)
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
        case "string_type" if isinstance(error["input"], list) and _is_a_picture(key, model):
            return "must be text. Put its rows between two lines of three quotes, '''"
        case "string_type":
            return 'must be text, written "between quotes"'
        case "list_type":
            return _must_be_a_list(key, error["input"], tables_around(key, model)[key[:-1]])
        case "dict_type" if holds_signs(key):
            return "must say between braces what each sign is worth, like { X = 10 }"
        case "dict_type" if holds_named_tables(tables_around(key, model)[key[:-1]], str(key[-1])):
            heading = heading_of((*key, "a"))
            return f"needs a heading in single brackets for each letter, like {heading}"
        case "model_type" if is_a_named_table(key, model):
            heading = f"a line {heading_of(key)}, in single brackets"
            return f'must be keys between braces, like {{ color = "red" }}, or under {heading}'
        case "model_type" if len(key) > 2:
            return 'must be keys between braces, like { label = "Bid" }'
        case "model_type" if isinstance(key[-1], int):
            return f"must be a [[{key[0]}]] heading, with its keys on the lines below"
        case "model_type" | "dict_type":
            return "must be a [heading] in single brackets, with its keys on the lines below"
    return _limit(error)


def _is_a_picture(key: Key, model: type[Table]) -> bool:
    return key[-1] in annotated_with(tables_around(key, model).get(key[:-1], Table), PictureKey)


def _must_be_a_list(key: Key, given: object, table: type[Table]) -> str:
    name = str(key[-1])
    if name in inner_tables(table) and len(key) == 1:
        return f"takes double brackets: write [[{name}]] above each one's keys"
    if name in inner_tables(table):
        return (
            'must be a list between brackets, like [{ label = "Bid" }, { label = "Won" }]. '
            f"Or write [[{key[0]}.{name}]], in double brackets, above each one's keys"
        )
    if takes_numbers(table.model_fields[name]) or not takes_text(table.model_fields[name]):
        return "must be a list between brackets, like [1, 2]"
    example = given if isinstance(given, str) and shown(given) == given else "..."
    return f'must be a list between brackets, even if it has one entry: {name} = ["{example}"]'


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


def _in_the_editor(error: ErrorDetails) -> str | None:
    given, limits = error["input"], error.get("ctx", {})
    match error["type"]:
        case "int_type" if str(given).isdecimal() and len(str(given)) < 10:
            return "the file has this number as text. Type it again."
        case "int_type":
            return "type a whole number."
        case "string_type":
            return "the file doesn't have this as text. Type it again."
        case "bool_type":
            return "the file doesn't have this as true or false. Set it again."
        case "missing" if len(error["loc"]) > 1:
            return "fill this in."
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
