"""What a score pad needs to play itself on screen."""

from pathlib import Path

from rollsheet.dice import script as dice_script
from rollsheet.drawing.sheet import Script
from rollsheet.games.interface import Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, has_teams, pad_of, rolls_in
from rollsheet.pads import script
from rollsheet.pads.pad import name_fields

_FILES = (*script.FILES, Path(__file__).with_name("play.js"))
_DICE_FILES = (
    *dice_script.FILES,
    *(Path(__file__).with_name(f"{name}.js") for name in ("turn_order", "play_with_dice")),
)


def script_of(layout: ScorePadLayout, context: Context) -> Script:
    teams = [name_fields(player, layout.team_size) for player in range(1, context.players + 1)]
    data = script.pad_data(pad_of(layout), teams, context.language, layout.winner == "lowest")
    said = words.STATUS | (words.TEAM_STATUS if has_teams(layout) else {})
    if not layout.dice:
        return Script(layout.game, _FILES, said, data)
    cup, takes = rolls_in(layout)
    data["cup"] = dice_script.cup_data(cup)
    data["takes"] = {box: dice_script.takes_data(each) for box, each in takes.items()}
    files, said = (*_FILES, *_DICE_FILES), said | words.DICE_STATUS
    return Script("scorepad_with_dice", files, said, data, words.ONLY_IN_PDFS)
