"""The hidden `layout` field, which says what a board is. Played PDFs depend on this format."""

import json

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games import GAMES, read_layout
from rollsheet.layout import formats
from rollsheet.layout.keys import annotated_with
from rollsheet.layout.model import Layout, as_data
from rollsheet.layout.own_files import FileKey


class NewerFormatError(RollsheetError):
    pass


def write_hidden_layout(layout: Layout, players: int) -> str:
    """One line of ASCII, which every reader keeps as it is."""
    data = as_data(layout)
    for key in annotated_with(type(layout), FileKey):  # they are of no use on another computer
        data.pop(key, None)
    del data["format"]
    hidden = {
        "format": formats.lowest_format(data, type(layout)),
        "players": players,
        "layout": data,
    }
    return json.dumps(hidden, separators=(",", ":"))


def read_hidden_layout(text: str) -> tuple[Layout, int]:
    if len(text) > limits.LAYOUT_BYTES:
        raise RollsheetError("its hidden layout is over the limit of 1 MB")
    try:
        hidden = json.loads(text)
    except (ValueError, RecursionError):
        hidden = None
    if not isinstance(hidden, dict):
        raise RollsheetError("its hidden layout is missing or unreadable")
    version, players, data = (hidden.get(key) for key in ("format", "players", "layout"))
    if formats.is_newer(version):
        raise NewerFormatError
    if not isinstance(data, dict) or type(players) is not int:
        raise RollsheetError("its hidden layout is incomplete")
    checked = read_layout(data | {"format": version}, may_repair=False)
    if checked.layout is None:
        raise RollsheetError(f"its hidden layout has a fault ({checked.faults[0].message})")
    if not 1 <= players <= GAMES[checked.layout.game].most_players:
        raise RollsheetError("its hidden layout has the wrong number of players")
    return checked.layout, players
