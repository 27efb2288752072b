"""A draft is a layout's keys and values as the page holds them, valid or not."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import tomli
from tomlkit.exceptions import TOMLKitError

from rollsheet import limits
from rollsheet.document.compose import unprintable
from rollsheet.drawing.fonts import Fonts
from rollsheet.errors import RollsheetError
from rollsheet.games import GAMES, read_layout
from rollsheet.games.domidice.maze.notation import drawn_rows
from rollsheet.layout.decode import RICH_TEXT, decode_anyway, other_format, tidy
from rollsheet.layout.edit import remove_key, rename_key, update_toml
from rollsheet.layout.messages import Key, LayoutError, LayoutMessage, PictureError
from rollsheet.layout.model import FORMAT, PICTURE_KEYS, Layout, printed_texts
from rollsheet.layout.source import Source
from rollsheet.layout.validate import lower_keys
from rollsheet.layout.write import to_toml

Draft = dict[str, Any]

_TABLES = ("board", "scoring", "labels")


def open_draft(content: bytes, file: str) -> dict[str, Any]:
    """A file's text, and its draft unless the page's controls can't show it."""
    require_small(content, file)
    if (other := other_format(content)) and not content.startswith(RICH_TEXT):
        raise RollsheetError(f"{file} is {other[0]}.")
    text, guess = decode_anyway(content)
    if guess and "\0" in text:
        raise RollsheetError(f"{file} is not a text file.")
    note = f"{file} is not UTF-8, so it was read as {guess}. Check any letters with accents."
    return {"text": text, "data": draft_of(text), "note": note if guess else None}


def require_small(content: bytes, file: str) -> None:
    if len(content) > limits.LAYOUT_BYTES:
        raise RollsheetError(f"{file} is over 1 MB, the limit for a layout file.")


def draft_of(text: str) -> Draft | None:
    try:
        return _editable(Source("", tidy(text)).parse())
    except LayoutError:
        return None


def draft_text(
    draft: Draft | None, original: str | None, renamed: Iterable[tuple[Key, Key]] = ()
) -> str:
    """The draft as a file. The text that it was opened from lends its comments."""
    if draft is None:
        text = original or ""
    else:
        with _refused_if_unreadable("This layout can't be written. Mend its faults first."):
            text = _written(draft, original, renamed)
    require_small(text.encode(), "This layout")
    return text


def mended(text: str, key: Key, meant: Key | None) -> str:
    """The text with an unknown key renamed or moved; or removed, if nothing was meant by it."""
    with _refused_if_unreadable("That can't be done here. Change the file as text instead."):
        text = tidy(text)
        Source("", text).parse()
        text = rename_key(text, key, meant) if meant else remove_key(text, key)
        tomli.loads(text)
    return text


def valid_layout(draft: Draft) -> Layout:
    reading = read_layout(draft)
    if reading.layout is None:
        raise _mend_first(reading.faults[0])
    return reading.layout


def printable_layout(draft: Draft) -> Layout:
    layout = valid_layout(draft)
    if faults := unprintable(printed_texts(layout), Fonts()):
        raise _mend_first(faults[0])
    return layout


def _mend_first(fault: LayoutMessage) -> RollsheetError:
    return RollsheetError(f"Mend this first: {fault.on_page or fault.message}")


def _written(draft: Draft, original: str | None, renamed: Iterable[tuple[Key, Key]]) -> str:
    if (wanted := _editable(draft)) is None:
        raise ValueError("its game or its map is unreadable")
    before = draft_of(original or "")
    if original and before and before["game"] == wanted["game"]:
        text = tidy(original)
        for old, new in renamed:
            text = rename_key(text, old, new)
        text = update_toml(text, draft_of(text) or {}, wanted)
    else:
        text = to_toml(wanted, GAMES[wanted["game"]].model)
    if draft_of(text) is None:
        raise ValueError("it would not open again")
    return text


@contextmanager
def _refused_if_unreadable(message: str) -> Iterator[None]:
    try:
        yield
    except (TOMLKitError, TypeError, ValueError):
        raise RollsheetError(message) from None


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
