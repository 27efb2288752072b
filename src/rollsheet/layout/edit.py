"""Changing a layout's text so that every comment stays with what it describes.

tomlkit spells the keys and values, and edits `{inline = "tables"}`. It can't edit the rest: it
takes the comments above a heading for a part of the table before, so they pass to another row when
rows are moved or deleted. It also deletes a comment with its key, and can't rename a key.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import tomli
import tomlkit

from rollsheet.layout.messages import Key
from rollsheet.layout.statements import (
    SWITCHED_OFF,
    TOKEN,
    Statement,
    Token,
    is_comment,
    next_line_start,
    statements,
)
from rollsheet.layout.validate import lower_keys
from rollsheet.layout.write import is_list_of_tables, table_lines, toml_value

Row = Mapping[str, Any]  # one of a list of [[tables]]
Places = Sequence[int | None]  # for each row, its index in the old text; None if it is new
Origins = Mapping[str, Places]  # by the name of each list whose rows were moved, added or deleted


def update_toml(
    text: str,
    old: Mapping[str, Any],
    new: Mapping[str, Any],
    table: Key = (),
    origins: Origins | None = None,
) -> str:
    """Change `text`, which reads as `old`, as little as possible so that it reads as `new`."""
    for name in old:
        if name not in new:
            text = remove_key(text, (*table, name))
    text = _with_table(text, table)
    for name, value in new.items():
        if isinstance(value, Mapping):
            text = update_toml(text, old.get(name, {}), value, (*table, name))
        elif is_list_of_tables(value) and not table and not _assignment(text, (name,)):
            text = _update_rows(text, name, old.get(name, []), value, origins)
        elif name not in old or value != old[name]:
            text = _set(text, (*table, name), value)
    return text


def remove_key(text: str, key: Key, keep_line: bool = False) -> str:
    """A line with a comment is only switched off, and comes back if the key is set again."""
    if inline := _inline_table(text, key[:-1]):
        return _set_inline(text, inline, key, None)
    found = _statements_under(text, key)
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
        for token in reversed(_name_tokens(text, old)):
            text = text[: token.start()] + _spelled(new[-1:]) + text[token.end() :]
        return text
    line = _assignment(text, old)
    if line is None or _inline_table(text, new[:-1]):
        return update_toml(remove_key(text, old), {}, {str(new[-1]): value}, new[:-1])
    before_name = text[line.top : line.names[0].start()]
    after_name = text[line.names[-1].end() : line.end].removesuffix("\n")
    text = _with_table(text[: line.top] + text[line.end :], new[:-1])
    return _insert(text, new, before_name, after_name)


def _set(text: str, key: Key, value: Any) -> str:
    if inline := _inline_table(text, key[:-1]):
        return _set_inline(text, inline, key, value)
    written = toml_value(value).as_string()
    if not _assignment(text, key):
        text = remove_key(text, key)  # It may have been written as [[tables]].
        text = _switched_on(text, key)
    if line := _assignment(text, key):
        return _with_value(text, line, written)
    return _insert(text, key, "", f" = {written}")


def _with_value(text: str, line: Statement, written: str) -> str:
    """Comments within the old value that the new one lacks go above the line."""
    start, end = line.value[0].start(), line.value[-1].end()
    comments = [token[0] for token in TOKEN.finditer(text, start, end) if is_comment(token)]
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
    return next((written for written in table if written.strip().lower() == name), name)


def _insert(text: str, key: Key, before_name: str, after_name: str) -> str:
    """Add a line for the key, after the others of its table."""
    text = text.removesuffix("\n") + "\n"
    table = key[:-1]
    siblings = [line for line in _statements_under(text, table) if len(line.table) <= len(table)]
    one_liners = [line for line in siblings if text.count("\n", line.start, line.end) == 1]
    if one_liners and "\n" not in after_name:  # A short line goes above the pictures.
        siblings = one_liners
    if siblings:
        heading, place = siblings[-1].table, siblings[-1].end
    else:
        heading, place = (), min((line.top for line in statements(text)), default=len(text))
    name = _spelled(key[len(heading) :])
    # A new file lists each label as a comment, and the label goes under that.
    for example in re.finditer(rf"(?m)^# ?{re.escape(name)} *=.*\n", text):
        if _heading_at(text, example.start()) == heading:
            place = example.end()
    return f"{text[:place]}{before_name}{name}{after_name}\n{text[place:]}"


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
                if _assignment(restored, key):
                    return restored
                break
    return text


def _with_table(text: str, table: Key) -> str:
    """Add a heading for the table, unless the text already has it."""
    if not table or _statements_under(text, table) or _inline_table(text, table):
        return text
    return text.removesuffix("\n") + f"\n\n[{_spelled(table)}]\n"


def _update_rows(
    text: str, name: str, old: Sequence[Row], new: Sequence[Row], origins: Origins | None
) -> str:
    """Change the [[name]] tables from `old` to `new`. Each row takes its comments along."""
    places = _old_places(name, old, new, origins)
    if old == new and list(places) == list(range(len(old))):
        return text
    text = text.removesuffix("\n") + "\n"
    spans = _row_spans(text, name)
    old_blocks = [_split_off_loose_comments(text[start:end]) for start, end in spans]
    blocks = []
    for row, place in zip(new, places, strict=True):
        if place is None:
            blocks.append("\n".join([f"[[{name}]]", *table_lines(row), ""]))
        else:
            lines, loose_comments = old_blocks[place]
            blocks.append(update_toml(lines, old[place], row, (name, 0)) + loose_comments)
    # Right against another table, what is left of a row would read as a comment on that one.
    lacks_blank_lines = any(text[end : end + 1].strip() for _, end in spans)
    for place, (lines, loose_comments) in enumerate(old_blocks):
        if place not in places and (left := _left_of_deleted_row(lines, loose_comments)):
            blocks.insert(place, f"\n{left}\n" if lacks_blank_lines else left)
    if not spans:
        return "\n".join([text, *blocks])
    # Other tables may stand between the rows, so each goes where one was, and the rest at the last.
    for index, (start, end) in reversed(list(enumerate(spans))):
        block = "\n".join(blocks[index:])
        del blocks[index:]
        after = text[end:] if block else text[end:].lstrip("\n")
        text = text[:start] + block + after
    return text


def _old_places(
    name: str, old: Sequence[Row], new: Sequence[Row], origins: Origins | None
) -> Places:
    """If `origins` is missing or doesn't fit, only unchanged rows are recognized."""
    if origins is not None:
        places = origins.get(name, range(len(old)))
        known = [place for place in places if place is not None]
        is_each_old_once = len(set(known)) == len(known) and set(known) <= set(range(len(old)))
        if len(places) == len(new) and is_each_old_once:
            return places
    if old == new:
        return range(len(old))
    return [old.index(row) if old.count(row) == new.count(row) == 1 else None for row in new]


def _row_spans(text: str, name: str) -> list[tuple[int, int]]:
    """A row runs from the comments above its heading to its last line that isn't blank."""
    headings = [statement for statement in statements(text) if not statement.value]
    spans = []
    for index, heading in enumerate(headings):
        if heading.key[0] == name and len(heading.key) == 2:
            later_tops = (later.top for later in headings[index:] if later.key[:2] != heading.key)
            up_to_next = text[: next(later_tops, len(text))]
            spans.append((heading.top, next_line_start(text, len(up_to_next.rstrip()))))
    return spans


def _split_off_loose_comments(block: str) -> tuple[str, str]:
    """Split a row's own lines from the comments that follow it after a blank line."""
    end = statements(block)[-1].end
    for line in block[end:].split("\n"):
        if not line.strip():
            break
        end += len(line) + 1
    return block[:end], block[end:]


def _left_of_deleted_row(lines: str, loose_comments: str) -> str:
    """A row with a comment stays as a comment, so that it is clear what that was about."""
    if not any(is_comment(token) for token in TOKEN.finditer(lines)):
        return loose_comments.lstrip("\n")
    return "".join(f"# {line}\n" for line in lines.splitlines()) + loose_comments


def _name_tokens(text: str, key: Key) -> list[Token]:
    """Find each place where the last part of the key is written."""
    if inline := _inline_table(text, key[:-1]):
        return [first for entry, first, _ in inline.entries() if entry == key]
    tokens = []
    for statement in _statements_under(text, key):
        parts_after = len(_without_indexes(statement.key[len(key) :]))
        if parts_after < len(statement.names):  # Otherwise it is in the heading above.
            tokens.append(statement.names[-1 - parts_after])
    return tokens


def _statements_under(text: str, key: Key) -> list[Statement]:
    return [statement for statement in statements(text) if statement.key[: len(key)] == key]


def _assignment(text: str, key: Key) -> Statement | None:
    """Find the key's `key = value`."""
    return next((line for line in statements(text) if line.key == key and line.value), None)


def _inline_table(text: str, table: Key) -> Statement | None:
    """Find the statement that holds this table between braces, if it is written so."""
    if table and (line := _assignment(text, table[:1])):
        for key, _, value in line.entries():
            if key == table and value and value[0] == "{":
                return line
    return None


def _heading_at(text: str, offset: int) -> Key | None:
    """There is none inside a value, where a line of a map can look like a comment."""
    above = [statement for statement in statements(text) if statement.start <= offset]
    return above[-1].table if above and above[-1].end <= offset else None


def _value(text: str, key: Key) -> Any:
    value: Any = lower_keys(tomli.loads(text))[0]
    for name in key:
        table: Any = dict(enumerate(value)) if isinstance(value, list) else value
        value = table.get(name) if isinstance(table, dict) else None
    return value


def _without_indexes(key: Key) -> list[str]:
    return [part for part in key if isinstance(part, str)]


def _spelled(key: Key) -> str:
    return tomlkit.key(_without_indexes(key)).as_string()
