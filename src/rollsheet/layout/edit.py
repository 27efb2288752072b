"""Changing a layout's text so that every comment stays with what it describes.

tomlkit spells the keys and values, but can't do the editing: it takes the comments above a heading
for a part of the table before, so they pass to another row when rows are moved or deleted. It also
deletes a comment with its key, and can't rename a key.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import tomli

from rollsheet.layout.inline import indent_at, rearranged
from rollsheet.layout.key_places import (
    assignment_of,
    braces_around,
    entry_of,
    has_key,
    heading_at,
    is_under,
    name_tokens,
    statements_under,
)
from rollsheet.layout.messages import Key, holds_signs
from rollsheet.layout.origins import Origins as Origins
from rollsheet.layout.origins import origins_within, places_of_entries, places_of_rows
from rollsheet.layout.sections import Row, with_rows, with_section
from rollsheet.layout.statements import (
    SWITCHED_OFF,
    Entry,
    Statement,
    comments_in,
    next_line_start,
    statements,
)
from rollsheet.layout.validate import lower_keys
from rollsheet.layout.write import is_list_of_tables, toml_key, toml_value

_MOST_WORDS_TO_PAIR = 100  # in a list. Pairing more with the old ones would be slow.
_KEY_OF_A_ROW = 2  # Its length, as of ("areas", 0).


def update_toml(
    text: str,
    old: Mapping[str, Any],
    new: Mapping[str, Any],
    table: Key = (),
    origins: Origins | None = None,
) -> str:
    """Change `text`, which reads as `old`, as little as possible so that it reads as `new`."""
    if holds_signs(table):
        text, old = _with_signs_renamed(text, old, new, table)
    for name in old:
        if name not in new:
            text = remove_key(text, (*table, name))
    if len(table) > 1 and not has_key(text, table):  # In a row, a new table goes between braces.
        return _set(text, table, new)
    text = _with_table(text, table)
    for name, value in new.items():
        text = _update(text, (*table, name), old.get(name), value, origins)
    return text


def remove_key(text: str, key: Key, keep_line: bool = False) -> str:
    """A line with a comment is only switched off, and comes back if the key is set again."""
    if braces := braces_around(text, key):
        kept_places = [n for n, entry in enumerate(braces.inner()) if not is_under(entry.key, key)]
        return rearranged(text, braces, kept_places)
    found = statements_under(text, key)
    keep_line = keep_line or any(statement.has_comment for statement in found)
    for statement in reversed(found):
        lines = text[statement.start : statement.end].removesuffix("\n").split("\n")
        kept = "".join(f"{SWITCHED_OFF}{line}\n" for line in lines) if keep_line else ""
        text = text[: statement.start] + kept + text[statement.end :]
    return text


def rename_key(text: str, old: Key, new: Key) -> str:
    """Rename a key, and move it if `new` is in another table.

    A key that has the new name is switched off. A table that has it takes in the old one's keys.
    """
    value = _value(text, old)
    if value is None or old == new:
        return text
    if isinstance(value, dict) and isinstance(_value(text, new), dict):
        for name in value:
            text = rename_key(text, (*old, name), (*new, name))
        return remove_key(text, old)
    text = remove_key(text, new, keep_line=True)
    if old[:-1] == new[:-1]:
        return _with_name(text, old, new)
    line = assignment_of(text, old)
    if line is None or braces_around(text, new):
        return update_toml(remove_key(text, old), {}, {str(new[-1]): value}, new[:-1])
    before_name = text[line.top : line.names[0].start()]
    after_name = text[line.names[-1].end() : line.end].removesuffix("\n")
    text = _with_table(text[: line.top] + text[line.end :], new[:-1])
    return _insert(text, new, before_name, after_name)


def _update(text: str, key: Key, old: Any, new: Any, origins: Origins | None) -> str:
    """`old` is None for a key that the text lacks."""
    if isinstance(new, Mapping) and (isinstance(old, Mapping) or len(key) == 1):
        if len(key) > 1 and _is_same(old, new) and not origins_within(origins, key[-1]):
            return text
        return update_toml(text, old or {}, new, key, origins_within(origins, key[-1]))
    if is_list_of_tables(new) and len(key) == 1 and not old:
        return _update_list(remove_key(text, key), key, [], new, origins)
    if _has_entries_to_keep(old) and _has_entries_to_keep(new):
        return _update_list(text, key, old, new, origins)
    return text if _is_same(old, new) else _set(text, key, new)


def _has_entries_to_keep(value: object) -> bool:
    """Tables and formulas are edited one by one. A list of numbers is written anew."""
    if not isinstance(value, list) or not value:
        return False
    kinds = (Mapping, str) if len(value) <= _MOST_WORDS_TO_PAIR else (Mapping,)
    return any(isinstance(entry, kinds) for entry in value)


def _is_same(old: object, new: object) -> bool:
    """Compare as == does, except that true is not 1."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return old.keys() == new.keys() and all(_is_same(old[name], new[name]) for name in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_same, old, new))
    return old == new and isinstance(old, bool) == isinstance(new, bool)


def _update_list(
    text: str, key: Key, old: Sequence[Any], new: Sequence[Any], origins: Origins | None
) -> str:
    """Change a list from `old` to `new`. Each entry takes its comments along."""
    are_rows = len(key) == 1 and is_list_of_tables(new)
    places = (places_of_rows if are_rows else places_of_entries)(str(key[-1]), old, new, origins)
    within = origins_within(origins, key[-1])
    if _is_same(old, new) and list(places) == list(range(len(old))) and not within:
        return text

    def edit_row(lines: str, place: int, row: Row) -> str:
        table = statements(lines)[0].key  # as it is in these lines alone
        return update_toml(lines, old[place], row, table, origins_within(within, place))

    if entry_of(text, key) is None:
        if not is_list_of_tables(new):
            return _set(text, key, new)
        return with_rows(text, key, new, places, edit_row)
    for value, place in zip(new, places, strict=True):
        if place is not None:
            text = _update(text, (*key, place), old[place], value, within)
    brackets = entry_of(text, key)
    assert brackets is not None
    indent = indent_at(text, brackets.inner()[-1].start)
    order = [
        toml_value(value, indent) if place is None else place
        for value, place in zip(new, places, strict=True)
    ]
    return rearranged(text, brackets, order)


def _with_signs_renamed(
    text: str, old: Mapping[str, Any], new: Mapping[str, Any], table: Key
) -> tuple[str, Mapping[str, Any]]:
    """A sign that takes another's place stays there, as the sheet lists them in their order."""
    pairs = zip(old, new, strict=False)
    renamed = {before: after for before, after in pairs if before not in new and after not in old}
    for before, after in renamed.items():
        text = _with_name(text, (*table, before), (*table, after))
    return text, {renamed.get(sign, sign): worth for sign, worth in old.items()}


def _with_name(text: str, old: Key, new: Key) -> str:
    for token in reversed(name_tokens(text, old)):
        text = text[: token.start()] + toml_key(new[-1:]) + text[token.end() :]
    return text


def _set(text: str, key: Key, value: Any) -> str:
    if not entry_of(text, key):
        text = remove_key(text, key)  # It may have been written as [[tables]], or with dots.
        text = _switched_on(text, key)
    if entry := entry_of(text, key):
        return _with_value(text, entry, toml_value(value, indent_at(text, entry.start)))
    if braces := braces_around(text, key):
        others = braces.inner()
        name = _name_among(others, key, braces.key)
        written = f"{name} = {toml_value(value, indent_at(text, braces.start))}"
        return rearranged(text, braces, [*range(len(others)), written])
    if isinstance(value, Mapping) and is_list_of_tables(list(value.values())):
        for name, table in value.items():  # Each letter of a legend gets a line of its own.
            text = _set(text, (*key, name), table)
        return text
    if isinstance(value, Mapping) and _has_only_headings(text, key[:-1]):
        return with_section(text, key, value)
    siblings = _siblings(text, key)
    indent = indent_at(text, siblings[-1].first.start()) if siblings else ""
    return _insert(text, key, indent, f" = {toml_value(value, indent)}")


def _has_only_headings(text: str, table: Key) -> bool:
    """Say whether all that is in this table stands under headings such as [areas.legend.a]."""
    lines = statements_under(text, table)
    return bool(lines) and all(len(line.table) > len(table) for line in lines)


def _with_value(text: str, entry: Entry, written: str) -> str:
    """Comments within the old value go above its statement."""
    start = entry.value[0].start()
    top = max(line.start for line in statements(text) if line.start <= start)
    above = "".join(f"{comment}\n" for comment in comments_in(text[start : entry.end]))
    return text[:top] + above + text[top:start] + written + text[entry.end :]


def _insert(text: str, key: Key, before_name: str, after_name: str) -> str:
    """Add a line for the key, after the others of its table."""
    text = text.removesuffix("\n") + "\n"
    siblings = _siblings(text, key)
    short_lines = [line for line in siblings if _is_short(text, line)]
    if short_lines and "\n" not in after_name:  # A short line goes above the pictures and rows.
        siblings = short_lines
    if siblings:
        heading, place = siblings[-1].table, siblings[-1].end
    else:
        heading, place = (), min((line.top for line in statements(text)), default=len(text))
    name = _name_among([line.entry for line in siblings], key, heading)
    # A new file lists each label as a comment, and the label goes under that.
    for example in re.finditer(rf"(?m)^# ?{re.escape(name)} *=.*\n", text):
        if heading_at(text, example.start()) == heading:
            place = example.end()
    return f"{text[:place]}{before_name}{name}{after_name}\n{text[place:]}"


def _is_short(text: str, line: Statement) -> bool:
    holds_tables = [token[0] for token in line.value[:2]] == ["[", "{"]
    return text.count("\n", line.start, line.end) == 1 and not holds_tables


def _siblings(text: str, key: Key) -> list[Statement]:
    """List the statements of the key's table, without those under headings within it.

    A table in a row may have none yet. Its key is then written with a dot, among the row's.
    """
    own = [line for line in statements_under(text, key[:-1]) if len(line.table) < len(key)]
    return own if own or len(key) <= _KEY_OF_A_ROW + 1 else _siblings(text, key[:-1])


def _name_among(others: list[Entry], key: Key, table: Key) -> str:
    """Spell the key as it stands in this table. What comes before a dot must match the others'."""
    dots = len(key) - len(table) - 1
    for other in others:
        if other.value and is_under(other.key, key[:-1]):
            return ".".join([*(name[0] for name in other.names[:dots]), toml_key(key[-1:])])
    return toml_key(key[len(table) :])


def _switched_on(text: str, key: Key) -> str:
    """Bring back the lines that `remove_key` switched off, if there are any."""
    name = re.escape(str(key[-1]))
    for found in re.finditer(rf"(?im)^{SWITCHED_OFF}(?=[^=\n]*{name}[\"']? *=)", text):
        end, lines = found.start(), ""
        # A value may have several lines, so take one more until the text is TOML.
        while text.startswith(SWITCHED_OFF, end):
            start = end + len(SWITCHED_OFF)
            end = next_line_start(text, start)
            lines += text[start:end]
            restored = text[: found.start()] + lines + text[end:]
            with suppress(tomli.TOMLDecodeError):
                tomli.loads(restored)
                if assignment_of(restored, key):
                    return restored
                break
    return text


def _with_table(text: str, table: Key) -> str:
    """Add a heading for the table, unless the text already has it."""
    if not table or has_key(text, table):
        return text
    return text.removesuffix("\n") + f"\n\n[{toml_key(table)}]\n"


def _value(text: str, key: Key) -> Any:
    value: Any = lower_keys(tomli.loads(text))[0]
    for name in key:
        table: Any = dict(enumerate(value)) if isinstance(value, list) else value
        value = table.get(name) if isinstance(table, dict) else None
    return value
