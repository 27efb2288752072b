"""Changing a layout's text so that every comment stays with what it describes.

tomlkit would keep a file's look, but it deletes a comment with its key, and adds a key beneath the
comments on the next table. So it is used only to spell values, and inside `{inline = "tables"}`.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import tomli
import tomlkit

from rollsheet.layout.edit_tables import Origins, places_of, update_tables
from rollsheet.layout.messages import Key
from rollsheet.layout.statements import SWITCHED_OFF, TOKEN, Statement, Token, statements
from rollsheet.layout.validate import lower_keys
from rollsheet.layout.write import is_list_of_tables, toml_value


def update_toml(
    text: str,
    old: Mapping[str, Any],
    new: Mapping[str, Any],
    table: Key = (),
    origins: Origins | None = None,
) -> str:
    """`text`, which reads as `old`, changed as little as possible to read as `new`."""
    for name in old:
        if name not in new:
            text = remove_key(text, (*table, name))
    if table:
        text = _with_table(text, table)
    for name, value in new.items():
        if isinstance(value, Mapping):
            text = update_toml(text, old.get(name, {}), value, (*table, name))
        elif is_list_of_tables(value) and not table and not _line_of(text, (name,)):
            rows = old.get(name, [])
            places = places_of(name, rows, value, origins)
            text = update_tables(text, name, rows, value, places, update_toml)
        elif name not in old or value != old[name]:
            text = _set(text, (*table, name), value)
    return text


def remove_key(text: str, key: Key, keep_line: bool = False) -> str:
    """A line with a comment is only switched off, and comes back if the key is set again."""
    if inline := _inline_table(text, key[:-1]):
        return _set_inline(text, inline, key, None)
    found = _under(text, key)
    keep_line = keep_line or any(each.has_comment for each in found)
    for each in reversed(found):
        lines = text[each.start : each.end].removesuffix("\n").split("\n")
        kept = "".join(f"{SWITCHED_OFF}{line}\n" for line in lines) if keep_line else ""
        text = text[: each.start] + kept + text[each.end :]
    return text


def rename_key(text: str, old: Key, new: Key) -> str:
    """Also moves it, if `new` is in another table.

    A key that has the new name is switched off. A table that has it takes in the old one's keys.
    """
    if (value := _value(text, old)) is None or old == new:
        return text
    if isinstance(value, dict) and isinstance(_value(text, new), dict):
        for name in value:
            text = rename_key(text, (*old, name), (*new, name))
        return remove_key(text, old)
    text = remove_key(text, new, keep_line=True)
    if old[:-1] == new[:-1]:
        for token in reversed(_names(text, old)):
            text = text[: token.start()] + _spelled(new[-1:]) + text[token.end() :]
        return text
    line = _line_of(text, old)
    if line is None or _inline_table(text, new[:-1]):
        return update_toml(remove_key(text, old), {}, {str(new[-1]): value}, new[:-1])
    above, rest = text[line.top : line.names[0].start()], text[line.names[-1].end() : line.end]
    text = _with_table(text[: line.top] + text[line.end :], new[:-1])
    return _insert(text, new, above, rest.removesuffix("\n"))


def _set(text: str, key: Key, value: Any) -> str:
    if inline := _inline_table(text, key[:-1]):
        return _set_inline(text, inline, key, value)
    written = toml_value(value).as_string()
    if _under(text, key) and not _line_of(text, key):  # the last of its [[tables]] is gone
        text = remove_key(text, key)
    if not _line_of(text, key):
        text = _switched_on(text, key)
    if line := _line_of(text, key):
        return _with_value(text, line, written)
    return _insert(text, key, "", f" = {written}")


def _with_value(text: str, line: Statement, written: str) -> str:
    """Comments within the old value that the new one lacks go above the line."""
    start, end = line.value[0].start(), line.value[-1].end()
    comments = (token[0] for token in TOKEN.finditer(text, start, end) if token[0][0] == "#")
    above = "".join(f"{comment}\n" for comment in comments if comment not in written)
    return text[: line.start] + above + text[line.start : start] + written + text[end:]


def _set_inline(text: str, line: Statement, key: Key, value: Any) -> str:
    """A value of None removes the key."""
    whole = tomlkit.value(text[line.value[0].start() : line.value[-1].end()])
    table: Any = whole
    for part in key[len(line.key) : -1]:
        table = table[_as_spelled_in(table, part)]
    name = _as_spelled_in(table, key[-1])
    if value is not None:
        table[name] = toml_value(value)
    elif name in table:
        del table[name]
    return _with_value(text, line, whole.as_string())


def _as_spelled_in(table: Any, name: str | int) -> str | int:
    if isinstance(name, int):
        return name
    return next((each for each in table if each.strip().lower() == name), name)


def _insert(text: str, key: Key, before: str, after: str) -> str:
    """A new line for the key, with this around its name."""
    text = text.removesuffix("\n") + "\n"
    table, every = key[:-1], statements(text)
    siblings = [each for each in _under(text, table) if len(each.table) <= len(table)]
    short = [each for each in siblings if text.count("\n", each.start, each.end) == 1]
    last = (siblings if "\n" in after else short or siblings)[-1:]
    heading = last[0].table if last else ()
    name = _spelled(key[len(heading) :])
    place = last[0].end if last else every[0].top if every else len(text)
    # A new file lists each label as a comment.
    for example in re.finditer(rf"(?m)^# ?{re.escape(name)} *=.*\n", text):
        if _heading_at(text, example.start()) == heading:
            place = example.end()
    return f"{text[:place]}{before}{name}{after}\n{text[place:]}"


def _switched_on(text: str, key: Key) -> str:
    """The text with the line back that `remove_key` kept, if there is one."""
    for found in re.finditer(
        rf"(?im)^{SWITCHED_OFF}(?=[^=\n]*{re.escape(str(key[-1]))}[\"']? *=)", text
    ):
        end, lines = found.start(), ""
        while text.startswith(SWITCHED_OFF, end):
            start, end = end + len(SWITCHED_OFF), text.find("\n", end) + 1 or len(text)
            lines += text[start:end]
            restored = text[: found.start()] + lines + text[end:]
            with suppress(tomli.TOMLDecodeError):
                tomli.loads(restored)
                if _line_of(restored, key):
                    return restored
                break
    return text


def _with_table(text: str, table: Key) -> str:
    if not table or _under(text, table) or _inline_table(text, table):
        return text
    return text.removesuffix("\n") + f"\n\n[{_spelled(table)}]\n"


def _names(text: str, key: Key) -> list[Token]:
    """Each place where the last part of the key is written."""
    if inline := _inline_table(text, key[:-1]):
        return [first for each, first, _ in inline.entries() if each == key]
    depth = len(_without_indexes(key))
    places = [
        (each.names, depth - 1 - len(_without_indexes(each.key))) for each in _under(text, key)
    ]
    return [names[index] for names, index in places if -index <= len(names)]


def _without_indexes(key: Key) -> list[str]:
    return [part for part in key if isinstance(part, str)]


def _under(text: str, key: Key) -> list[Statement]:
    return [each for each in statements(text) if each.key[: len(key)] == key]


def _line_of(text: str, key: Key) -> Statement | None:
    return next((each for each in statements(text) if each.key == key and each.value), None)


def _inline_table(text: str, table: Key) -> Statement | None:
    """The line that holds this table between braces, if it is written so."""
    line = _line_of(text, table[:1]) if table else None
    entries = line.entries() if line else ()
    is_inline = any(key == table and value and value[0] == "{" for key, _, value in entries)
    return line if is_inline else None


def _heading_at(text: str, offset: int) -> Key | None:
    """None inside a value, where a line of a map can look like a comment."""
    above = [each for each in statements(text) if each.start <= offset]
    return None if not above or offset < above[-1].end else above[-1].table


def _value(text: str, key: Key) -> Any:
    value: Any = lower_keys(tomli.loads(text))[0]
    for name in key:
        table: Any = dict(enumerate(value)) if isinstance(value, list) else value
        value = table.get(name) if isinstance(table, dict) else None
    return value


def _spelled(key: Key) -> str:
    return ".".join(tomlkit.key(name).as_string() for name in _without_indexes(key))
