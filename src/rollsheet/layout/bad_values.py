"""pydantic's errors in plain words: for a file, for a box in the editor, and for Python."""

import reprlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pydantic_core import ErrorDetails

from rollsheet.errors import did_you_mean, nearest
from rollsheet.layout.keys import Table, container_of, inner_tables
from rollsheet.layout.messages import BadValueError, FaultsError, Finding, Key, heading_of, key_path
from rollsheet.wording.phrases import shown

_SYNONYMS = {"color": "accent", "colour": "accent"}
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
        _key_of(error): _unknown_key(error, model)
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


def _cause_of(error: ErrorDetails) -> object:
    """Get the exception that a validator raised, if one did."""
    return error.get("ctx", {}).get("error")


def _explain(error: ErrorDetails, key: Key, is_tables: bool) -> Iterator[Finding]:
    cause = _cause_of(error)
    if isinstance(cause, FaultsError):
        yield from (replace(fault, key=(*key, *fault.key)) for fault in cause.faults)
    elif isinstance(cause, BadValueError):
        in_python = Finding(cause.in_python, key).for_python()
        yield Finding(str(cause), key, on_page=cause.on_page, in_python=in_python)
    elif cause is not None:
        yield Finding(str(cause), key)
    else:
        yield Finding(
            f"{_subject(key)} {_in_a_file(error, key, is_tables)}.",
            key,
            on_page=_in_the_editor(error),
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


def _in_the_editor(error: ErrorDetails) -> str | None:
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


def _unknown_key(error: ErrorDetails, model: type[Table]) -> Finding:
    key = _key_of(error)
    table, name = key[:-1], str(key[-1])
    known = _known_keys(model, table)
    meant = _meant(table, name, known)
    in_file = in_python = f'unknown key "{shown(name)}"'
    if table:
        in_file += f" under {heading_of(table)}"
        in_python += f" in {key_path(table)}"
    if meant is None:
        # A table whose keys are free to choose has a validator that says what it takes.
        rule = _cause_of(error)
        advice = str(rule or did_you_mean(name, known.get(table, [])))
        in_file += f". {advice}"
        in_python += f". {rule.in_python if isinstance(rule, BadValueError) else advice}"
    else:
        question = "" if meant[-1] == name else f" Did you mean {meant[-1]}?"
        in_file += f".{question}"
        in_python += f".{question}"
        home = meant[:-1]
        if home and home != table:
            in_file += f" Move it under {heading_of(home)}."
            in_python += f" Move it into {key_path(home)}."
        elif home != table:
            in_file += " Move it above the first [heading]."
            in_python += f" Move it out of {key_path(table)}."
    return Finding(in_file, key, in_python=in_python, is_unknown_key=True, meant=meant)


def _known_keys(model: type[Table], here: Key) -> dict[Key, list[str]]:
    """List the keys of each table. Of a list of [[tables]], only the one here could be meant."""
    known: dict[Key, list[str]] = {(): list(model.model_fields)}
    for name, inner in inner_tables(model).items():
        if container_of(model.model_fields[name]) is dict:
            known[(name,)] = list(inner.model_fields)
        elif here[:1] == (name,):
            known[here] = list(inner.model_fields)
    return known


def _meant(table: Key, written: str, known: Mapping[Key, list[str]]) -> Key | None:
    name = _SYNONYMS.get(written, written)
    close = nearest(name, known.get(table, []))
    for home, names in known.items():
        # Labels are common words: "name" at the top is more likely a typing mistake than a label.
        if name in names and not (home == ("labels",) and close):
            return (*home, name)
    if close:
        return (*table, close)
    homes: dict[str, Key] = {}
    for home, names in known.items():
        if home != ("labels",):
            homes |= dict.fromkeys(names, home)
    close = nearest(name, homes)
    return (*homes[close], close) if close else None
