"""What makes a form smart: controls and actions on each board, and one script for them all."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rollsheet.games import GAMES
from rollsheet.games.game import Referee
from rollsheet.games.words import STATUS
from rollsheet.sheet.controls import controls
from rollsheet.sheet.drawing import Field, Kind

_SHARED_SCRIPTS = ("board.js", "events.js")


def smart_fields(fields: Sequence[Field], referee: Referee) -> list[Field]:
    """A plain board's fields, with controls before them and actions on those that need any."""
    actions = dict.fromkeys(referee.spaces, _calls("click", "commit", "leave"))
    actions |= dict.fromkeys(referee.tallies, _calls("commit", "leave"))
    by_kind = {Kind.BUTTON: _calls("click"), Kind.DIE: _calls("commit", "leave")}
    return [
        *(
            replace(field, actions=by_kind.get(field.kind, {}))
            for field in controls(referee.frame, referee.buttons, STATUS["first"])
        ),
        *(replace(f, actions=actions[f.name]) if f.name in actions else f for f in fields),
    ]


def _calls(*events: str) -> dict[str, str]:
    # Joining PDFs keeps the fields' actions but drops the document's script.
    return {
        name: f'if (typeof Rollsheet != "undefined") Rollsheet.{name}(event);' for name in events
    }


def document_script(boards: Sequence[tuple[str, str]]) -> str:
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
    return "\n".join([*code, f"Rollsheet.start(this, {json.dumps(data)});\n"])
