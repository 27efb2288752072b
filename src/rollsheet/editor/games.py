"""What each game brings to the editor."""

from typing import Any

from rollsheet.game import EditorControls, HasEditor, HasMirror, HasRules
from rollsheet.games import GAMES
from rollsheet.layout.keys import defaults


def game_controls() -> dict[str, EditorControls]:
    """A game that has none is edited by its words and as text."""
    return {name: game.editor() for name, game in GAMES.items() if isinstance(game, HasEditor)}


def describe_game(name: str) -> dict[str, Any]:
    game, controls = GAMES[name], game_controls().get(name)
    uses = {
        "mirror": isinstance(game, HasMirror),
        "players": game.most_players > 1,
        "rules": isinstance(game, HasRules),
    }
    return {
        "defaults": defaults(game.model),
        "unusedOptions": [option for option in uses if not uses[option]],
        "controls": controls and controls.setup,
    }
