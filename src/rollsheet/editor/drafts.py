"""A draft is a layout's keys and values as the page holds them, valid or not."""

from collections.abc import Mapping
from typing import Any

from tomlkit.exceptions import TOMLKitError

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games import GAMES, read_layout
from rollsheet.games.domidice.notation import drawn_rows
from rollsheet.layout.decoding import decode
from rollsheet.layout.faults import LayoutError, PictureError, cite
from rollsheet.layout.model import FORMAT, PICTURE_KEYS, Layout
from rollsheet.layout.source import Source
from rollsheet.layout.validation import lower_keys
from rollsheet.layout.writing import to_toml, update_toml

Draft = dict[str, Any]

_TABLES = ("board", "scoring", "labels")


def open_draft(content: bytes, file: str) -> dict[str, Any]:
    """A file's text and its draft; or, where the page's controls can't show it, its faults."""
    if len(content) > limits.LAYOUT_BYTES:
        raise RollsheetError(f"{file}: this file is over 1 MB, the limit for a layout file.")
    text = None
    try:
        source = Source(file, text := decode(content, file))
        written = source.parse()
    except LayoutError as error:
        return {"text": text, "data": None, "faults": str(error).split("\n")}
    if (draft := _editable(written)) is not None:
        return {"text": text, "data": draft, "faults": []}
    findings = source.locate(read_layout(written).faults)
    return {"text": text, "data": None, "faults": [cite(file, each) for each in findings]}


def draft_text(draft: Draft, original: str | None) -> str:
    """The draft as a file. The text that it was opened from lends its comments."""
    wanted = _editable(draft)
    if wanted is None:
        raise RollsheetError("This layout can't be written: its game or its map is unreadable.")
    before = _reopened(original) if original else None
    try:
        if original and before and before["game"] == wanted["game"]:
            text = update_toml(original, before, wanted)
        else:
            text = to_toml(wanted, GAMES[wanted["game"]].model)
        if _reopened(text) is not None:
            return text
    except (TOMLKitError, TypeError, ValueError):
        pass
    raise RollsheetError("This layout can't be written so that it opens again. Mend its faults.")


def valid_layout(draft: Draft) -> Layout:
    reading = read_layout(draft)
    if reading.layout is None:
        raise RollsheetError(f"Mend this first: {reading.faults[0].message}")
    return reading.layout


def _reopened(text: str) -> Draft | None:
    draft: Draft | None = open_draft(text.encode(errors="replace"), "The layout")["data"]
    return draft


def _editable(written: Mapping[str, Any]) -> Draft | None:
    data, doubled = lower_keys(written)
    game = str(data.get("game")).strip().lower()
    tables_fit = all(isinstance(data.get(key, {}), dict) for key in _TABLES)
    if doubled or game not in GAMES or data.get("format", FORMAT) != FORMAT or not tables_fit:
        return None
    draft = {key: _plain(value, key in _TABLES) for key, value in data.items()} | {"game": game}
    for key in PICTURE_KEYS:
        if key in GAMES[game].model.model_fields and (key in data or key == "map"):
            if not isinstance(data.get(key), str):
                return None
            try:
                draft[key] = "\n".join(drawn_rows(data[key]))
            except PictureError:
                return None
    return draft


def _plain(value: object, is_table: bool = False) -> object:
    """Whatever JavaScript would change, such as a date or 4.0, goes to it as text."""
    if is_table and isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    is_exact = isinstance(value, int) and abs(value) <= limits.SEED
    return value if is_exact else str(value)
