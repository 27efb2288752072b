"""Layouts as new, commented TOML files."""

from collections.abc import Mapping
from typing import Any, TypeGuard

import tomlkit
from tomlkit.items import Item

from rollsheet.layout.keys import Table, annotated_with, inner_tables
from rollsheet.layout.picture import PictureKey, PictureText
from rollsheet.layout.translate import standard_labels
from rollsheet.locale.bundled import bundled, known_code
from rollsheet.locale.language import ENGLISH

_OPENING = "# A Rollsheet layout. Change it in any text editor, or with `rollsheet edit`."


def to_toml(data: Mapping[str, Any], model: type[Table]) -> str:
    """Write a new file that explains its keys, and lists every label as a comment."""
    lines, pictures, tables = [_OPENING], [], []
    for key, info in model.model_fields.items():
        value, inner = data.get(key), inner_tables(model).get(key)
        explanation = [f"# {line}" for line in (info.description or "").splitlines()]
        if value is None and info.examples:
            lines.append(_line(key, info.examples[0], info.description, is_off=True))
        if key == "labels" or value is None:
            continue
        if isinstance(value, Mapping):
            tables += ["", *explanation, f"[{key}]", *table_lines(value, inner)]
        elif is_list_of_tables(value):
            tables += ["", *explanation]
            if explanation:
                tables.append("")
            tables += [f"[[{key}]]", *table_lines(value[0], inner)]
            for row in value[1:]:  # It is enough to explain the keys of the first.
                tables += ["", f"[[{key}]]", *table_lines(row)]
        elif key in annotated_with(model, PictureKey) and isinstance(value, str):
            pictures += ["", *explanation, _line(key, PictureText(value))]
        else:
            lines.append(_line(key, value, info.description))
    labels = _label_lines(data, model)
    return "\n".join([*lines, *pictures, *tables, "", *labels]) + "\n"


def is_list_of_tables(value: object) -> TypeGuard[list[Mapping[str, Any]]]:
    return isinstance(value, list) and bool(value) and all(isinstance(v, Mapping) for v in value)


def toml_value(value: Any) -> Item:
    """Spell the value as it stands after `key =`."""
    if isinstance(value, PictureText):
        picture = value.strip("\n") + "\n"
        if "'''" not in picture and picture.replace("\n", "").isprintable():
            return tomlkit.value(f"'''\n{picture}'''")
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: toml_value(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(toml_value, value))
        return array.multiline(is_list_of_tables(value))
    item: Item = tomlkit.item(value)
    return item


def table_lines(table: Mapping[str, Any], model: type[Table] | None = None) -> list[str]:
    known = model.model_fields if model else {}
    return [
        _line(key, value, known[key].description if key in known else None)
        for key, value in table.items()
    ]


def _line(key: str, value: Any, comment: str | None = None, is_off: bool = False) -> str:
    line = f"{tomlkit.key(key).as_string()} = {toml_value(value).as_string()}"
    if is_off:
        line = f"# {line}"
    return f"{line:<24}  # {comment}" if comment else line


def _label_lines(data: Mapping[str, Any], model: type[Table]) -> list[str]:
    changed = data.get("labels", {})
    code = known_code(str(data.get("language")))
    labels = standard_labels(model, bundled(code) if code else ENGLISH) | dict(changed)
    return [
        "# The words on the board. To change one, remove the # before it.",
        "[labels]",
        *(_line(key, text, is_off=key not in changed) for key, text in labels.items()),
    ]
