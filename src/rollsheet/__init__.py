"""Print-ready, fillable PDF sheets for the dice games DiColumns and DomiDice, and score pads.

The names in `__all__` are the public API. Everything else is internal, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rollsheet.errors import RollsheetError
from rollsheet.version import __version__ as __version__

if TYPE_CHECKING:
    from rollsheet.api.build import BuildResult, build
    from rollsheet.api.build_book import build_book
    from rollsheet.api.check import CheckResult, check
    from rollsheet.api.generate_maze import generate_maze
    from rollsheet.api.league import LeagueResult, league
    from rollsheet.api.load import load
    from rollsheet.api.rolls import rolls
    from rollsheet.api.save import save
    from rollsheet.api.score import ScoredBoard, ScoreResult, score
    from rollsheet.api.table import table
    from rollsheet.games.dicolumns.rules import Run
    from rollsheet.layout.messages import Finding
    from rollsheet.layout.model import Layout
    from rollsheet.results.league.standings import LeaguePlayer
    from rollsheet.results.played_board import FileError
    from rollsheet.values import Remark

__all__ = [
    "BuildResult",
    "CheckResult",
    "FileError",
    "Finding",
    "Layout",
    "LeaguePlayer",
    "LeagueResult",
    "Remark",
    "RollsheetError",
    "Run",
    "ScoreResult",
    "ScoredBoard",
    "build",
    "build_book",
    "check",
    "generate_maze",
    "league",
    "load",
    "rolls",
    "save",
    "score",
    "table",
]

# Each is imported on first use, so that no command waits for another's libraries.
_MODULES = {
    "api.build": ("BuildResult", "build"),
    "api.build_book": ("build_book",),
    "api.check": ("CheckResult", "check"),
    "api.generate_maze": ("generate_maze",),
    "api.league": ("LeagueResult", "league"),
    "api.load": ("load",),
    "api.rolls": ("rolls",),
    "api.save": ("save",),
    "api.score": ("ScoredBoard", "ScoreResult", "score"),
    "api.table": ("table",),
    "games.dicolumns.rules": ("Run",),
    "layout.messages": ("Finding",),
    "layout.model": ("Layout",),
    "results.league.standings": ("LeaguePlayer",),
    "results.played_board": ("FileError",),
    "values": ("Remark",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"rollsheet.{module}"), name)
        raise AttributeError(f"module 'rollsheet' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, "__version__"})
