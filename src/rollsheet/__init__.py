"""Print-ready, fillable PDF sheets for the dice games DiColumns and DomiDice.

The names in `__all__` are the public API. Everything else is internal, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rollsheet.errors import RollsheetError
from rollsheet.version import __version__ as __version__

if TYPE_CHECKING:
    from rollsheet.api.building import BuildResult, build
    from rollsheet.api.checking import CheckResult, check
    from rollsheet.api.generating import generate_maze
    from rollsheet.api.loading import load
    from rollsheet.api.saving import save
    from rollsheet.api.scoring import FileError, ScoredBoard, ScoreResult, score
    from rollsheet.games.dicolumns.rules import Run
    from rollsheet.games.verdict import Remark
    from rollsheet.layout.faults import Finding
    from rollsheet.layout.model import Layout

__all__ = [
    "BuildResult",
    "CheckResult",
    "FileError",
    "Finding",
    "Layout",
    "Remark",
    "RollsheetError",
    "Run",
    "ScoreResult",
    "ScoredBoard",
    "build",
    "check",
    "generate_maze",
    "load",
    "save",
    "score",
]

# Each is imported on first use, so that no command waits for another's libraries.
_HOMES = {
    "api.building": ("BuildResult", "build"),
    "api.checking": ("CheckResult", "check"),
    "api.generating": ("generate_maze",),
    "api.loading": ("load",),
    "api.saving": ("save",),
    "api.scoring": ("FileError", "ScoredBoard", "ScoreResult", "score"),
    "games.dicolumns.rules": ("Run",),
    "games.verdict": ("Remark",),
    "layout.faults": ("Finding",),
    "layout.model": ("Layout",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"rollsheet.{home}"), name)
        raise AttributeError(f"module 'rollsheet' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, "__version__"})
