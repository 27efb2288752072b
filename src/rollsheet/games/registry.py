"""The registry of games. Each lives in its folder, and is loaded when it is first used."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from rollsheet.games.interface import Game
from rollsheet.layout.model import Layout
from rollsheet.layout.validate import Validation, validate


class Registry(Mapping[str, Game[Any]]):
    """Games by the name that a layout's `game` key gives them."""

    def __init__(self) -> None:
        self._modules: dict[str, str] = {}

    def register(self, name: str, module: str) -> None:
        """The module has the game as `GAME`. Register it before using `score` or `check`."""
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

# Built-in layouts, which are the files in layouts/.
STARTER_PACK = ("dicolumns", "domidice-easy", "domidice-medium", "domidice-twin", "domidice-hard")
BOOK_GAME = "domidice"  # of the boards that a book generates
PAPER_LAYOUT = "dicolumns"  # of a game on paper whose row names none
ALIASES = {"domidice": "domidice-1", "scorepad": "categories"}


def model_of(game: str) -> type[Layout]:
    return GAMES[game].model


def read_layout(data: Mapping[str, Any], may_repair: bool = True) -> Validation[Layout]:
    """The one check that every layout passes, whether from a file, a PDF or the editor."""
    return validate(data, GAMES, model_of, may_repair)
