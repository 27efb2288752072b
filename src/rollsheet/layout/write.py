"""Layouts as new, commented TOML files."""

from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import Item, String, StringType, Trivia

from rollsheet.layout.model import PICTURE_KEYS, Layout, Table, defaults

_OPENING = "A Rollsheet layout. Change it in any text editor, or with `rollsheet edit`."


def to_toml(data: Mapping[str, Any], model: type[Layout]) -> str:
    """A new file that explains its keys, and lists every label as a comment."""
    lines = [f"# {_OPENING}"]
    blocks = []
    for key, info in model.model_fields.items():
        value = data.get(key)
        explanation = [f"# {line}" for line in (info.description or "").splitlines()]
        if key == "labels":
            continue
        if isinstance(value, Mapping):
            blocks += ["", *explanation, f"[{key}]", *_table_lines(value, info.annotation)]
        elif key in PICTURE_KEYS and value is not None:
            blocks += ["", *explanation, _line(key, value)]
        elif value is not None:
            lines.append(_line(key, value, info.description))
    return "\n".join([*lines, *blocks, "", *_label_lines(data.get("labels", {}), model)]) + "\n"


def toml_value(key: str, value: Any) -> Item:
    if key in PICTURE_KEYS and isinstance(value, str):
        picture = value.strip("\n") + "\n"
        if "'''" not in picture and picture.replace("\n", "").isprintable():
            return String(StringType.MLL, picture, "\n" + picture, Trivia())
    item: Item = tomlkit.item(value)
    return item


def _line(key: str, value: Any, comment: str | None = None) -> str:
    line = f"{tomlkit.key(key).as_string()} = {toml_value(key, value).as_string()}"
    return f"{line:<24}  # {comment}" if comment else line


def _table_lines(table: Mapping[str, Any], model: Any) -> list[str]:
    known = model.model_fields if isinstance(model, type) and issubclass(model, Table) else {}
    return [
        _line(key, value, known[key].description if key in known else None)
        for key, value in table.items()
    ]


def _label_lines(changed: Mapping[str, Any], model: type[Layout]) -> list[str]:
    labels = defaults(model)["labels"] | dict(changed)
    return [
        "# The words on the board. To change one, remove the # before it.",
        "[labels]",
        *(("" if key in changed else "# ") + _line(key, text) for key, text in labels.items()),
    ]
