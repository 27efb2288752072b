"""What play.js needs to know about a maze."""

from pathlib import Path

from rollsheet.drawing.sheet import Script
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.rules import SIDES
from rollsheet.games.domidice.words import ON_TYPING, STATUS
from rollsheet.playing.grid import cell_names

_FILES = tuple(map(Path(__file__).with_name, ("rules.js", "play.js")))


def script(layout: DomiDiceLayout, players: int) -> Script:
    """The script finds the halves of domino n as the board's spaces 2n and 2n + 1."""
    maze = maze_of(layout.map)
    data = {
        "least": 0,
        "most": SIDES,
        "sides": SIDES,
        "touching": {half.name: cell_names(others) for half, others in maze.touching.items()},
        "doubles": [int(domino.double) for domino in maze.dominoes],
        "neighbors": maze.neighbors,
        "atStart": maze.at_start,
        "atFinish": maze.at_finish,
        "par": layout.par,
        "players": players,
    }
    return Script(layout.game, _FILES, STATUS, data, ON_TYPING)
