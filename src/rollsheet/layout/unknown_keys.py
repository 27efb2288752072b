"""What an unknown key was probably meant to be, and in which table that belongs."""

from collections.abc import Collection, Mapping

from rollsheet.errors import did_you_mean, nearest
from rollsheet.layout.keys import Table, container_of, holds_named_tables, inner_tables, instead_of
from rollsheet.layout.messages import (
    SIGNS,
    BadValueError,
    Finding,
    Key,
    heading_of,
    holds_signs,
    key_path,
)
from rollsheet.wording.phrases import shown

_Known = Mapping[Key, list[str]]  # the names that each table takes

# Each stands for the first of its names that a table takes.
_SYNONYMS = {
    "color": ["accent"],
    "colour": ["color", "accent"],
    "heading": ["label"],
    "name": ["label"],
    "sides": ["faces"],
    "grid": ["map"],
}
# These are keys of other tables, so they stand for one of this table only if that is missing.
_INSTEAD_OF_MISSING = {"title": ["heading"], "label": ["heading"], "name": ["heading", "id"]}
_LABELS = ("labels",)
_LIKE_A_ROWS_KEY = (_LABELS, ("accent",))  # At the top, `label` and `color` stand for these.
_LONGEST_LIKE_A_SIGN = 3  # "max" may well be a sign, with a fault of its own


def unknown_key(
    key: Key,
    model: type[Table],
    missing: Collection[Key] = (),
    rule: object = None,
    value: object = None,
) -> Finding:
    """A table whose keys are free to choose has a `rule`, which says what it takes."""
    table, name = key[:-1], str(key[-1])
    known = _known_keys(key, model)
    likely = ((*table, each) for each in _INSTEAD_OF_MISSING.get(name, [name]))
    needed = next((each for each in likely if each in missing), None)
    meant = needed or _meant(table, name, known)
    list_name = None if needed else _list_that_takes(name, model)
    if advice := instead_of(name, tables_around(key, model).get(table, Table)):
        meant = None
        in_file = in_python = advice
    elif name in table[:-1]:
        meant = None
        in_file = in_python = f"The {name} can't have {name} of their own. List them one by one."
    elif list_name and _is_out_of_its_list(key, meant, value, model):
        meant = None
        in_file = _into_a_row(name, list_name, inner_tables(model)[list_name])
        in_python = f"Move it into one of the {list_name}."
    elif meant is None:
        in_file = str(rule or did_you_mean(name, known.get(table, [])))
        in_python = rule.in_python if isinstance(rule, BadValueError) else in_file
    else:
        question = "" if meant[-1] == name else f"Did you mean {meant[-1]}? "
        in_file, in_python = ((question + move).strip() for move in _moves(table, meant[:-1]))
    start = f'unknown key "{shown(name)}"'
    return Finding(
        f"{start}{_place_in_a_file(table)}. {in_file}",
        key,
        in_python=f"{start} in {key_path(table)}. {in_python}"
        if table
        else f"{start}. {in_python}",
        is_unknown_key=True,
        meant=meant,
    )


def _is_out_of_its_list(key: Key, meant: Key | None, value: object, model: type[Table]) -> bool:
    """Say whether a key that one of the [[tables]] takes is most likely meant for those."""
    if len(key) == 1:  # At the top, `parts` is more likely out of place than a slip for `players`.
        return meant not in _LIKE_A_ROWS_KEY
    if meant is not None and meant == key[-1:]:  # An area has `rules`, and so has the layout.
        return meant[0] in inner_tables(model) and _is_words(value)
    # The very word of another table is likelier than a slip for a word of this one.
    is_a_guess = meant is None or meant[-1] not in (key[-1], *_SYNONYMS.get(str(key[-1]), []))
    return is_a_guess and not holds_signs(key[:-1])


def _is_words(value: object) -> bool:
    return all(isinstance(each, str) for each in (value if isinstance(value, list) else [value]))


def list_with_a_namesake(key: Key, value: object, model: type[Table]) -> str | None:
    """Words for a list of [[tables]] may be meant for a key of the same name in other tables."""
    is_for_tables = key[0] in inner_tables(model) and all(isinstance(n, int) for n in key[1:])
    return _list_that_takes(str(key[0]), model) if is_for_tables and _is_words(value) else None


def misplaced_among_own_names(key: Key, model: type[Table]) -> Finding | None:
    """A faulty symbol with a key's name is most likely that key, typed under [rows.symbols].

    The same goes for a letter under [areas.legend].
    """
    if not holds_signs(key[:-1]) and not is_a_named_table(key, model):
        return None
    is_a_key = any(key[-1] in table.model_fields for table in tables_around(key, model).values())
    if is_a_key and len(str(key[-1])) > _LONGEST_LIKE_A_SIGN and key[-1] != SIGNS:
        return unknown_key(key, model)
    return None


def is_a_named_table(key: Key, model: type[Table]) -> bool:
    """Say whether this is the key of a table with a name of the user's choice."""
    owner = tables_around(key, model).get(key[:-2])
    return len(key) > 1 and owner is not None and holds_named_tables(owner, str(key[-2]))


def tables_around(key: Key, model: type[Table]) -> dict[Key, type[Table]]:
    """Find the model of each table that this key is in, from the outside in."""
    tables: dict[Key, type[Table]] = {(): model}
    length = 0
    while length < len(key) - 1 and (name := str(key[length])) in inner_tables(model):
        is_one_of_several = isinstance(key[length + 1], int) or holds_named_tables(model, name)
        length += 2 if is_one_of_several else 1
        model = inner_tables(model)[name]
        if length < len(key):
            tables[key[:length]] = model
    return tables


def _known_keys(key: Key, model: type[Table]) -> _Known:
    """List the names in the tables around the key, nearest first, then in the other [tables]."""
    tables = dict(reversed(tables_around(key, model).items()))
    for name, inner in inner_tables(model).items():
        if container_of(model.model_fields[name]) is dict:
            tables.setdefault((name,), inner)
    # A key can't move to a name whose value it is in.
    return {
        home: [name for name in table.model_fields if key[: len(home) + 1] != (*home, name)]
        for home, table in tables.items()
    }


def _meant(table: Key, written: str, known: _Known) -> Key | None:
    close = nearest(written, known.get(table, []))
    for home, names in known.items():
        # Labels are common words: "name" at the top is more likely a typing mistake than a label.
        if home == _LABELS and close:
            continue
        for name in (written, *_SYNONYMS.get(written, [])):
            if name in names:
                return (*home, name)
    if close:
        return (*table, close)
    homes: dict[str, Key] = {}
    for home, names in reversed(list(known.items())):
        if home != _LABELS:
            homes |= dict.fromkeys(names, home)
    close = nearest(written, homes)
    return (*homes[close], close) if close else None


def _list_that_takes(name: str, model: type[Table]) -> str | None:
    """Find the list of [[tables]] in which this name is a key."""
    for list_name, inner in inner_tables(model).items():
        if container_of(model.model_fields[list_name]) is list and name in inner.model_fields:
            return list_name
    return None


def _into_a_row(name: str, list_name: str, row: type[Table]) -> str:
    advice = f"Move it under the [[{list_name}]] that it is meant for."
    if holds_named_tables(row, name):
        return f"{advice} As a heading, write it [{list_name}.{name}.a], with your own letter."
    if name in inner_tables(row):
        return f"{advice} As a heading, write it [[{list_name}.{name}]]."
    if name == SIGNS:
        return f"{advice} As a heading, write it [{list_name}.{name}]."
    return advice


def _place_in_a_file(table: Key) -> str:
    if holds_signs(table):
        return f" among the {SIGNS}"
    if len(table) > 2 and isinstance(table[-1], int):
        return f" in one of the {table[-2]}"
    return f" under {heading_of(table)}" if table else ""


def _moves(table: Key, home: Key) -> tuple[str, str]:
    """Say how a key gets from a table to its home, in a file and in Python."""
    if home == table:
        return "", ""
    if not home:
        in_file = "Move it above the first [heading]."
        if len(table) > 1:  # A row has a key `heading`, so that word would mislead.
            in_file = "Move it to the top of the file, under the line that names the game."
        return in_file, f"Move it out of {key_path(table[:1])}."
    in_file = f"Move it under {heading_of(home)}."
    if table[: len(home)] == home:
        inner = table[len(home)]
        owner = str(home[-2]).removesuffix("s")
        before = "them" if str(inner).endswith("s") else "that"
        in_file = (
            f"It is a key of the {owner}. Move it out of the {inner}, and put it before {before}."
        )
    return in_file, f"Move it into {key_path(home)}."
