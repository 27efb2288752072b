"""The hidden `layout` field, which says what a board is. Played PDFs depend on this format."""

import json

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.games import GAMES, read_layout
from rollsheet.games.domidice.maze.notation import CORRIDOR
from rollsheet.layout.model import FORMAT, Layout, as_data


class NewerFormatError(RollsheetError):
    pass


def write_hidden_layout(layout: Layout, players: int) -> str:
    """One line of ASCII, which every reader keeps as it is."""
    data = as_data(layout)
    stamp = {"format": data.pop("format"), "players": players, "layout": data}
    return json.dumps(stamp, separators=(",", ":"))


def read_hidden_layout(text: str) -> tuple[Layout, int]:
    if len(text) > limits.LAYOUT_BYTES:
        raise RollsheetError("its hidden layout is over the limit of 1 MB")
    try:
        stamp = json.loads(text)
    except (ValueError, RecursionError):
        stamp = None
    if not isinstance(stamp, dict):
        raise RollsheetError("its hidden layout is missing or unreadable")
    version, players, data = (stamp.get(key) for key in ("format", "players", "layout"))
    if type(version) is int and version > FORMAT:
        raise NewerFormatError
    if not isinstance(data, dict) or type(players) is not int:
        raise RollsheetError("its hidden layout is incomplete")
    # Tiling is slow, and may improve: a played board must hold the dominoes that were printed.
    if any(CORRIDOR in str(value) for key, value in data.items() if key.strip().lower() == "map"):
        raise RollsheetError("its hidden layout has a map that was never tiled")
    reading = read_layout(data | {"format": version})
    if reading.layout is None:
        raise RollsheetError(f"its hidden layout has a fault ({reading.faults[0].message})")
    if not 1 <= players <= (limits.PLAYERS if GAMES[reading.layout.game].can_be_shared else 1):
        raise RollsheetError("its hidden layout has the wrong number of players")
    return reading.layout, players
