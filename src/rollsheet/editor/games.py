"""What each game brings to the editor."""

from typing import Any

from rollsheet.games.interface import (
    DiceGame,
    EditorControls,
    Puzzle,
)
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import defaults
from rollsheet.layout.translate import standard_labels
from rollsheet.locale.bundled import LANGUAGES, bundled
from rollsheet.locale.language import Language


def game_controls() -> dict[str, EditorControls]:
    """A game that has none is edited by its words and as text."""
    return {name: controls for name, game in GAMES.items() if (controls := game.editor())}


def describe_game(name: str, usual: Language) -> dict[str, Any]:
    game, controls = GAMES[name], game_controls().get(name)
    uses = {
        "mirror": isinstance(game, Puzzle),
        # A layout with a key for them has a box of its own.
        "players": game.most_players > 1 and "players" not in game.model.model_fields,
        "rules": game.rules is not None,
        "dice": isinstance(game, DiceGame),
    }
    languages = {"": usual} | {code: bundled(code) for code in LANGUAGES}
    labels = {code: standard_labels(game.model, each) for code, each in languages.items()}
    return {
        "defaults": defaults(game.model) | {"labelsIn": labels},
        "unusedOptions": [option for option in uses if not uses[option]],
        "controls": controls and controls.setup,
    }
