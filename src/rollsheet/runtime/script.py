"""The one script that plays all the boards of a document."""

import json
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from rollsheet.drawing.fields import Role
from rollsheet.drawing.sheet import Script, Sheet
from rollsheet.locale.language import Message
from rollsheet.runtime.controls import letters_shown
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
    """Takes the boards as they are written. Of each it keeps only a line of JSON."""

    def __init__(self, by_touch: bool = False) -> None:
        self._by_touch = by_touch
        self._games: dict[str, Script] = {}
        self._words: dict[str, int] = {}  # numbers, by JSON
        self._tables: dict[tuple[str, int, str], int] = {}  # numbers, by game, words and JSON
        self._table_of: WeakKeyDictionary[Sheet, int] = WeakKeyDictionary()
        self._boards: list[int | None] = []

    def add_board(self, sheet: Sheet) -> None:
        """Every sheet with fields counts, whether or not it has a script."""
        if sheet.script and sheet not in self._table_of:
            self._games.setdefault(sheet.script.game, sheet.script)
            words = json.dumps(sheet.language.for_script(_messages(sheet.script, self._by_touch)))
            table = (
                sheet.script.game,
                self._words.setdefault(words, len(self._words)),
                json.dumps(_table(sheet, sheet.script), separators=(",", ":")),
            )
            self._table_of[sheet] = self._tables.setdefault(table, len(self._tables))
        self._boards.append(self._table_of.get(sheet))

    @property
    def is_needed(self) -> bool:
        return bool(self._games)

    def code(self, *host: str) -> str:
        """The engine, the files in this folder that tie it to an output, and each game's rules."""
        files = [Path(__file__).parent / name for name in (*_ENGINE, *host)]
        files += [file for script in self._games.values() for file in script.files]
        return "\n".join(file.read_text("ascii") for file in files)

    def data(self) -> dict[str, Any]:
        """What the host's `start` takes."""
        return {
            "words": [json.loads(words) for words in self._words],
            # Tables stay text until a board is played, so that a thick book opens quickly.
            "tables": [
                {"game": game, "words": words, "json": table} for game, words, table in self._tables
            ],
            "boards": self._boards,
        }


def _messages(script: Script, by_touch: bool) -> dict[str, Message]:
    dice = DICE_STATUS if "sides" in script.data else {}
    series = SERIES_STATUS if "series" in script.data else {}
    every = {**STATUS, **dice, **series, **script.words}
    left_out = (*ONLY_IN_PDFS, *script.only_in_pdfs) if by_touch else ()
    return {
        key: every.get(key + "_by_touch" * by_touch, text)
        for key, text in every.items()
        if not key.endswith("_by_touch") and key not in left_out
    }


def _table(sheet: Sheet, script: Script) -> dict[str, Any]:
    """All that the engine and the game's rules know of one kind of board."""
    fields = sheet.fields
    return {
        **{key: [f.name for f in fields if f.role is role] for key, role in _FIELD_LISTS.items()},
        "standsFor": {field.name: field.stands_for for field in fields if field.stands_for},
        "statusWidth": next(letters_shown(field) for field in fields if field.role is Role.STATUS),
        **({"isTurned": True} if sheet.is_turned else {}),
        **script.data,
    }
