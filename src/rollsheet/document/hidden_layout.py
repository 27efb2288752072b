"""The hidden `layout` field, which says what a board is. Played PDFs depend on this format."""

import json
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games.registry import GAMES, read_layout
from rollsheet.layout import formats
from rollsheet.layout.keys import annotated_with
from rollsheet.layout.model import Layout, as_data
from rollsheet.layout.own_files import FileKey
from rollsheet.system.json_text import parse_json


class HiddenLayout(NamedTuple):
    layout: Layout
    players: int
    dice: int | None


class NewerFormatError(RollsheetError):
    pass


def write_hidden_layout(layout: Layout, players: int, dice: int | None) -> str:
    """Write the layout as one line of ASCII, which every PDF reader keeps as it is."""
    data = as_data(layout)
    for key in annotated_with(type(layout), FileKey):  # they are of no use on another computer
        data.pop(key, None)
    data.pop("rules", None)  # they decide nothing, and stored games must not depend on their words
    hidden = {"format": data.pop("format"), "players": players, "layout": data}
    if dice is not None:
        hidden["dice"] = dice
    return json.dumps(hidden, separators=(",", ":"))


def read_hidden_layout(text: str) -> HiddenLayout:
    if len(text) > limits.LAYOUT_BYTES:
        raise RollsheetError("its hidden layout is over the limit of 1 MB")
    try:
        hidden = parse_json(text)
    except ValueError:
        hidden = None
    if not isinstance(hidden, dict):
        raise RollsheetError("its hidden layout is missing or unreadable")
    version, players, data = hidden.get("format"), hidden.get("players"), hidden.get("layout")
    if formats.is_newer(version):
        raise NewerFormatError
    if not isinstance(data, dict) or type(players) is not int:
        raise RollsheetError("its hidden layout is incomplete")
    checked = read_layout(data | {"format": version}, may_repair=False)
    if checked.layout is None:
        raise RollsheetError(f"its hidden layout has a fault ({checked.faults[0].message})")
    game, dice = GAMES[checked.layout.game], hidden.get("dice")
    if not 1 <= players <= game.most_players:
        raise RollsheetError("its hidden layout has the wrong number of players")
    is_series = type(dice) is int and 0 <= dice <= limits.DICE and game.has_series(checked.layout)
    if dice is not None and not is_series:
        raise RollsheetError("its hidden layout names a series of dice that it can't have")
    return HiddenLayout(checked.layout, players, dice)
