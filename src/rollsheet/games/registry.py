"""The registry of games. Each lives in its folder, and is loaded when it is first used."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from rollsheet.games.interface import Game
from rollsheet.layout.model import Layout
from rollsheet.layout.validate import Validation, validate


class Registry(Mapping[str, Game[Any]]):
    """Finds a game by the name in a layout's `game` key."""

    def __init__(self) -> None:
        self._modules: dict[str, str] = {}

    def register(self, name: str, module: str) -> None:
        """Add the game that this module holds as `GAME`."""
        self._modules[name] = module

    def __getitem__(self, name: str) -> Game[Any]:
        game: Game[Any] = import_module(self._modules[name]).GAME
        return game

    def __contains__(self, name: object) -> bool:
        return name in self._modules

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)


GAMES = Registry()
GAMES.register("dicolumns", "rollsheet.games.dicolumns.game")
GAMES.register("domidice", "rollsheet.games.domidice.game")
GAMES.register("scorepad", "rollsheet.games.scorepad.game")
GAMES.register("custom", "rollsheet.games.custom.game")

# Built-in layouts, which are the files in layouts/.
STARTER_PACK = ("dicolumns", "domidice-easy", "domidice-medium", "domidice-twin", "domidice-hard")
BOOK_GAME = "domidice"  # a book generates its new boards with this game
PAPER_LAYOUT = "dicolumns"  # for a game on paper whose row names no layout
ALIASES = {"domidice": "domidice-1", "scorepad": "categories"}


def model_of(game: str) -> type[Layout]:
    return GAMES[game].model


def read_layout(data: Mapping[str, Any], may_repair: bool = True) -> Validation[Layout]:
    """Validate a layout. Every layout comes through here, from a file, a PDF or the editor."""
    return validate(data, GAMES, model_of, may_repair)
