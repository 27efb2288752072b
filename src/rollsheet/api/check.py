"""`rollsheet.check`."""

import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from rollsheet import limits
from rollsheet.api.load import AnyLayout, validate_any
from rollsheet.errors import require_range
from rollsheet.files import is_path
from rollsheet.game import Review
from rollsheet.games import GAMES
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.messages import Finding, LayoutError

GAMES_TO_PLAY = 1000


@dataclass(frozen=True)
class CheckResult:
    """A figure is None where it belongs to the other game, or can't be known."""

    file: str | None
    game: str | None
    ok: bool
    problems: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    max_score: int | None = None
    map: list[str] | None = None
    dominoes: int | None = None
    doubles: int | None = None
    route_length: int | None = None
    win_rate: float | None = None
    mean: float | None = None
    p10: int | None = None
    par: int | None = None
    p90: int | None = None


def check(layout: AnyLayout, *, games: int = GAMES_TO_PLAY, seed: int = 0) -> CheckResult:
    """Find a layout's faults, or else see how it plays. Only an unreadable file raises."""
    require_range("games", games, 1, limits.GAMES)
    require_range("seed", seed, 0, limits.SEED)
    return examine(layout, range(games), seed)[0]


def examine(
    layout: AnyLayout, games: Iterable[int], seed: int
) -> tuple[CheckResult, Review | None]:
    file = os.fspath(layout) if is_path(layout) else None
    try:
        checked, source = validate_any(layout)
    except LayoutError as error:
        return CheckResult(file, None, False, error.findings), None
    if checked.layout is not None:
        return _review(LoadedLayout(checked.layout, source, checked.repairs), file, games, seed)
    if source:
        problems, notes = source.locate(checked.faults), source.locate(checked.repairs)
    else:
        problems = [Finding(fault.for_python()) for fault in checked.faults]
        notes = [Finding(repair.message) for repair in checked.repairs]
    return CheckResult(file, checked.game, False, problems, notes), None


def as_json(result: CheckResult) -> dict[str, Any]:
    own = GAMES[result.game].review_keys if result.game else ()
    data = asdict(result)
    return {key: data[key] for key in ("file", "game", "ok", "problems", "notes", *own)}


def _review(
    loaded: LoadedLayout, file: str | None, games: Iterable[int], seed: int
) -> tuple[CheckResult, Review]:
    layout = loaded.layout
    review = GAMES[layout.game].review(layout, games, seed)
    notes = loaded.repairs + review.notes
    if not all(text.isascii() for text in loaded.texts().values()):
        from rollsheet.document.compose import unprintable
        from rollsheet.drawing.fonts import Fonts

        notes += unprintable(loaded.texts(), Fonts())
    return CheckResult(file, layout.game, True, [], loaded.locate(notes), **review.figures), review
