"""Layouts as new, commented TOML files."""

from collections.abc import Mapping
from typing import Any, TypeGuard

import tomlkit
from tomlkit.items import Item

from rollsheet.layout.keys import Table, inner_tables
from rollsheet.layout.messages import Key
from rollsheet.layout.picture import PictureText, with_picture_texts
from rollsheet.layout.translate import standard_labels
from rollsheet.locale.bundled import bundled, known_code
from rollsheet.locale.language import ENGLISH

INDENT = "  "

_OPENING = "# A Rollsheet layout. Change it in any text editor, or with `rollsheet edit`."


def to_toml(data: Mapping[str, Any], model: type[Table]) -> str:
    """Write a new file that explains its keys, and lists every label as a comment."""
    data = with_picture_texts(data, model)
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
        elif isinstance(value, PictureText):
            pictures += ["", *explanation, _line(key, value)]
        else:
            lines.append(_line(key, value, info.description))
    labels = _label_lines(data, model)
    return "\n".join([*lines, *pictures, *tables, "", *labels]) + "\n"


def is_list_of_tables(value: object) -> TypeGuard[list[Mapping[str, Any]]]:
    return isinstance(value, list) and bool(value) and all(isinstance(v, Mapping) for v in value)


def toml_key(key: Key) -> str:
    """Spell the key as it stands in a heading or before `=`, which is without its indexes."""
    return tomlkit.key([part for part in key if isinstance(part, str)]).as_string()


def toml_value(value: Any, indent: str = "") -> str:
    """Spell the value as it stands after `key =`, on a line with this indent.

    Each table of a list gets a line of its own.
    """
    if isinstance(value, PictureText):
        picture = value.strip("\n") + "\n"
        if "'''" not in picture and picture.replace("\n", "").isprintable():
            return f"'''\n{picture}'''"
    if isinstance(value, Mapping):
        pairs = [f"{toml_key((key,))} = {toml_value(each, indent)}" for key, each in value.items()]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if is_list_of_tables(value):
        deeper = indent + INDENT
        lines = "".join(f"{deeper}{toml_value(each, deeper)},\n" for each in value)
        return f"[\n{lines}{indent}]"
    if isinstance(value, list):
        return f"[{', '.join(toml_value(each, indent) for each in value)}]"
    item: Item = tomlkit.item(value)
    return item.as_string()


def table_lines(
    table: Mapping[str, Any], model: type[Table] | None = None, indent: str = ""
) -> list[str]:
    known = model.model_fields if model else {}
    lines = []
    for key, value in table.items():
        comment = known[key].description if key in known else None
        if isinstance(value, PictureText):
            own = [_line(key, value, indent=indent)]
        elif isinstance(value, Mapping) and is_list_of_tables(list(value.values())):
            # Under a heading of their own, these would take in any key that is added below them.
            own = [f"{indent}{toml_key((key, name))} = {toml_value(value[name])}" for name in value]
        else:
            lines.append(_line(key, value, comment, indent=indent))
            continue
        lines += [f"{indent}# {comment}", *own] if comment else own
    return lines


def _line(
    key: str, value: Any, comment: str | None = None, is_off: bool = False, indent: str = ""
) -> str:
    line = f"{indent}{toml_key((key,))} = {toml_value(value, indent)}"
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
