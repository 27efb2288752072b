"""The one script that plays all the boards of a document."""

import json
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from rollsheet.drawing.fields import Role
from rollsheet.drawing.sheet import Script, Sheet
from rollsheet.runtime.controls import letters_shown
from rollsheet.runtime.lights import lit_spaces
from rollsheet.runtime.words import DICE_STATUS, ONLY_IN_PDFS, SERIES_STATUS, STATUS

_ENGINE = ("board.js", "typed_numbers.js", "words.js", "dice_series.js", "moves.js", "keys.js")
# Under these keys, the engine finds the names of a board's fields.
_FIELD_LISTS = {
    "dice": Role.DIE,
    "spaces": Role.SPACE,
    "marks": Role.MARK,
    "results": Role.RESULT,
    "names": Role.PLAYER_NAME,
    "buttons": Role.BUTTON,
}


class DocumentScript:
    """Collects the boards as they are written, and keeps only a line of JSON for each kind."""

    def __init__(self, is_web_page: bool = False) -> None:
        self._is_web_page = is_web_page
        self._games: dict[str, Script] = {}
        # These two give a number to each distinct set of words, and to each distinct table.
        self._words: dict[str, int] = {}
        self._tables: dict[tuple[str, int, str], int] = {}  # by game, words' number and JSON
        self._table_of: WeakKeyDictionary[Sheet, int] = WeakKeyDictionary()
        self._lit_tables: set[int] = set()
        self._boards: list[int | None] = []

    def add_board(self, sheet: Sheet) -> None:
        """Call this for every sheet with fields, whether or not it has a script."""
        if sheet.script and sheet not in self._table_of:
            self._games.setdefault(sheet.script.game, sheet.script)
            words = json.dumps(_words(sheet, sheet.script, self._is_web_page))
            words_number = self._words.setdefault(words, len(self._words))
            table_json = json.dumps(_table(sheet, sheet.script), separators=(",", ":"))
            table = (sheet.script.game, words_number, table_json)
            self._table_of[sheet] = self._tables.setdefault(table, len(self._tables))
            if lit_spaces(sheet):
                self._lit_tables.add(self._table_of[sheet])
        self._boards.append(self._table_of.get(sheet))

    @property
    def is_needed(self) -> bool:
        return bool(self._games)

    @property
    def has_lights(self) -> bool:
        return bool(self._lit_tables)

    def code(self, *host: str) -> str:
        """Join the engine, the host's files, which tie it to an output, and the games' rules."""
        files = [Path(__file__).parent / name for name in (*_ENGINE, *host)]
        files += [file for script in self._games.values() for file in script.files]
        return "\n".join(file.read_text("ascii") for file in dict.fromkeys(files))

    def data(self) -> dict[str, Any]:
        """Give the data that the host's `start` function takes."""
        tables = []
        for (game, words_number, text), number in self._tables.items():
            # A PDF's tables stay text until a board is played, so a thick book opens quickly.
            table: dict[str, Any] = {"json": text}
            if self._is_web_page:
                table = {"table": json.loads(text)}
            elif number in self._lit_tables:
                table["hasLights"] = True
            tables.append({"game": game, "words": words_number, **table})
        words = [json.loads(text) for text in self._words]
        return {"words": words, "tables": tables, "boards": self._boards}


def _words(sheet: Sheet, script: Script, is_web_page: bool) -> dict[str, Any]:
    dice = DICE_STATUS if any(field.role is Role.DIE for field in sheet.fields) else {}
    series = SERIES_STATUS if "series" in script.data else {}
    messages = {**STATUS, **dice, **series, **script.words}
    chosen = {key: text for key, text in messages.items() if not key.endswith("_by_touch")}
    if is_web_page:
        # A web page leaves out the words that it never says, so that it stays small.
        left_out = ({*ONLY_IN_PDFS} - script.words.keys()) | {*script.only_in_pdfs}
        keys = [key for key in chosen if key not in left_out]
        chosen = {key: messages.get(f"{key}_by_touch", messages[key]) for key in keys}
        for part in script.on_page:
            chosen |= part.words
    return sheet.language.for_script(chosen)


def _table(sheet: Sheet, script: Script) -> dict[str, Any]:
    """Gather all that the engine and the game's rules know about one kind of board."""
    table: dict[str, Any] = {}
    for key, role in _FIELD_LISTS.items():
        table[key] = [field.name for field in sheet.fields if field.role is role]
    table["standsFor"] = {each.name: each.stands_for for each in sheet.fields if each.stands_for}
    status = next(field for field in sheet.fields if field.role is Role.STATUS)
    table["statusWidth"] = letters_shown(status)
    if sheet.is_turned:
        table["isTurned"] = True
    return {**table, **script.data}
