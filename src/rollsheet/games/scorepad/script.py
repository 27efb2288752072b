"""What a score pad needs to play itself on screen."""

from pathlib import Path

from rollsheet.drawing.sheet import Script
from rollsheet.games.interface import Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, has_teams, pad_of
from rollsheet.pads import script
from rollsheet.pads.pad import name_fields

_FILES = (*script.FILES, Path(__file__).with_name("play.js"))


def script_of(layout: ScorePadLayout, context: Context) -> Script:
    teams = [name_fields(player, layout.team_size) for player in range(1, context.players + 1)]
    data = script.pad_data(pad_of(layout), teams, context.language, layout.winner == "lowest")
    for_teams = words.TEAM_STATUS if has_teams(layout) else {}
    return Script(layout.game, _FILES, words.STATUS | for_teams, data)
