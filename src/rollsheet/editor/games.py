"""What each game brings to the editor."""

from typing import Any

from rollsheet.games.interface import (
    EditorControls,
    HasEditor,
    HasMirror,
    HasPlayersKey,
    HasRolls,
    HasRules,
)
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import defaults
from rollsheet.layout.translate import standard_labels
from rollsheet.locale.bundled import LANGUAGES, bundled
from rollsheet.locale.language import Language


def game_controls() -> dict[str, EditorControls]:
    """A game that has none is edited by its words and as text."""
    return {name: game.editor() for name, game in GAMES.items() if isinstance(game, HasEditor)}


def describe_game(name: str, usual: Language) -> dict[str, Any]:
    game, controls = GAMES[name], game_controls().get(name)
    uses = {
        "mirror": isinstance(game, HasMirror),
        # A layout with a key for them has a box of its own.
        "players": game.most_players > 1 and not isinstance(game, HasPlayersKey),
        "rules": isinstance(game, HasRules),
        "dice": isinstance(game, HasRolls),
    }
    languages = {"": usual} | {code: bundled(code) for code in LANGUAGES}
    labels = {code: standard_labels(game.model, each) for code, each in languages.items()}
    return {
        "defaults": defaults(game.model) | {"labelsIn": labels},
        "unusedOptions": [option for option in uses if not uses[option]],
        "controls": controls and controls.setup,
    }
