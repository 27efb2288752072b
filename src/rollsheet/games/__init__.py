"""The table of games. Each is a folder that fills in one `Game`."""

from collections.abc import Mapping
from typing import Any

from rollsheet.game import Game
from rollsheet.games.dicolumns import DICOLUMNS
from rollsheet.games.domidice import DOMIDICE
from rollsheet.layout.model import Layout
from rollsheet.layout.validate import Validation, validate

GAMES: dict[str, Game[Any]] = {game.name: game for game in (DICOLUMNS, DOMIDICE)}


def read_layout(data: Mapping[str, Any], may_repair: bool = True) -> Validation[Layout]:
    """The one check that every layout passes, whether from a file, a PDF or the editor."""
    return validate(data, GAMES, model_of, may_repair)


def model_of(game: str) -> type[Layout]:
    return GAMES[game].model
