"""What makes a form smart: controls and actions on each board, and one script for them all."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rollsheet.drawing.shapes import FULL_NAME, Field, Kind, Script
from rollsheet.game import Referee
from rollsheet.games import GAMES
from rollsheet.runtime.controls import controls, status_width
from rollsheet.runtime.words import FIRST_STEP, STATUS

_SHARED_SCRIPTS = ("board.js", "moves.js", "keys.js", "pdf_reader.js")


def _call(handler: str, argument: str = "event") -> str:
    # Joining PDFs keeps the fields' actions but drops the document's script.
    return f"this.Rollsheet&&Rollsheet.{handler}({argument})"


_CLICK = {"activate": _call("click", f'"{FULL_NAME}"')}
_TYPING = {event: _call(event) for event in ("keystroke", "validate", "mouseDown", "focus", "blur")}
# Readers use one or the other: Firefox lets only buttons be activated.
_CLICK_OR_TYPE = _CLICK | _TYPING | {"mouseUp": _call("click", "event.target.name")}
_NAMING = dict.fromkeys(("validate", "blur"), _call("rename"))


def smart_fields(
    fields: Sequence[Field], referee: Referee, words: Mapping[str, str]
) -> list[Field]:
    """A plain board's fields, with controls round them and actions on those that need any."""
    table = referee.table
    actions = dict.fromkeys([*table["dice"], *table["marks"], *table["results"]], _TYPING)
    actions |= dict.fromkeys([*table["spaces"], *table["standsFor"]], _CLICK_OR_TYPE)

    def smart(field: Field) -> Field:
        if field.kind is Kind.BUTTON:
            return replace(field, actions=_CLICK)
        if field.name in actions:
            # Chromium hides keys from the script once a field is full.
            return replace(field, actions=actions[field.name], max_length=None)
        return replace(field, actions=_NAMING) if field.name in table["names"] else field

    first = controls(referee.frame, referee.buttons, f"{words['goal']} {FIRST_STEP}")
    return [smart(field) for field in (*first, *fields, *referee.targets)]


def board_table(referee: Referee) -> str:
    """All that the script knows of one kind of board, in JSON."""
    width = status_width(referee.frame, len(referee.buttons))
    table = {**referee.table, "buttons": list(referee.buttons), "statusWidth": width}
    return json.dumps(table, separators=(",", ":"))


def document_script(boards: Sequence[tuple[str, str]]) -> Script:
    """The script for these boards, each given as its game's name and its table in JSON."""
    games = [GAMES[name] for name in dict.fromkeys(name for name, _ in boards)]
    tables = {board: number for number, board in enumerate(dict.fromkeys(boards))}
    data = {
        "words": {game.name: {**STATUS, **game.words} for game in games},
        # Tables stay text until a board is played, so that a thick book opens quickly.
        "tables": [{"game": name, "json": table} for name, table in tables],
        "boards": [tables[board] for board in boards],
    }
    files = [Path(__file__).with_name(name) for name in _SHARED_SCRIPTS]
    files += [script for game in games for script in game.scripts]
    code = [file.read_text("ascii") for file in files]
    start = f"Rollsheet.start(this, {json.dumps(data)});\n"
    return Script(on_opening="\n".join([*code, start]), before_saving=_call("finish"))
