"""`rollsheet.check`."""

import os
from dataclasses import dataclass, field, fields
from typing import Any

from rollsheet import limits
from rollsheet.api.load import AnyLayout, validate_any
from rollsheet.document.printable import not_in_title_font, read_look, unprintable
from rollsheet.errors import whole_number
from rollsheet.games.interface import Analysis, Watch
from rollsheet.games.registry import GAMES
from rollsheet.layout.messages import Finding, LayoutError
from rollsheet.layout.model import folder_of
from rollsheet.layout.source import LoadedLayout
from rollsheet.system.files import is_path


@dataclass(frozen=True)
class CheckResult:
    """What `check` found. A figure that is another game's, or is unknown, is None."""

    file: str | None
    game: str | None
    ok: bool
    problems: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    # DiColumns. It has games, mean, p10, par and p90 too, which are the coach's.
    max_score: int | None = None
    # DomiDice
    map: list[str] | None = None
    dominoes: int | None = None
    doubles: int | None = None
    route_length: int | None = None
    win_rate: float | None = None
    mean: float | None = None
    p10: int | None = None
    par: int | None = None
    p90: int | None = None
    route: list[str] | None = None
    routes: int | None = None
    novice_win_rate: float | None = None
    # A custom game. It has mean, p10, par and p90 too, which are the greedy player's scores.
    games: int | None = None
    greedy: dict[str, Any] | None = None
    random: dict[str, Any] | None = None
    unused_spaces: list[str] | None = None


def check(layout: AnyLayout, *, games: int | None = None, seed: int = 0) -> CheckResult:
    """Find a layout's faults, or else see how it plays. Only an unreadable file raises.

    Without `games`, a maze is played 1,000 times, and other games as often as is quick.
    """
    if games is not None:
        whole_number("games", games, 1, limits.GAMES)
    whole_number("seed", seed, 0, limits.SEED)
    result, _ = check_and_analyze(layout, games, seed, watch=lambda games_over: None)
    return result


def check_and_analyze(
    layout: AnyLayout, games: int | None, seed: int, watch: Watch
) -> tuple[CheckResult, Analysis[Any] | None]:
    """Do as `check`. For a valid layout, also return all that its game has to say about it."""
    file = os.fspath(layout) if is_path(layout) else None
    try:
        checked, source = validate_any(layout)
    except LayoutError as error:
        return CheckResult(file, None, False, error.findings), None
    if checked.layout is None:
        if source:
            problems, notes = source.locate(checked.faults), source.locate(checked.repairs)
        else:
            problems = _with_keys(checked.faults)
            notes = [Finding(repair.message) for repair in checked.repairs]
        return CheckResult(file, checked.game, False, problems, notes), None
    loaded = LoadedLayout(checked.layout, source)
    faults, printing_notes = _faults_in_printing(loaded)
    if faults:
        repairs = loaded.locate(checked.repairs)
        return CheckResult(file, checked.game, False, loaded.locate(faults), repairs), None
    analysis = GAMES[loaded.layout.game].check(loaded.layout, games, seed, watch)
    notes = loaded.locate(checked.repairs + analysis.notes + printing_notes)
    return CheckResult(file, checked.game, True, [], notes, **vars(analysis.details)), analysis


def as_json(result: CheckResult) -> dict[str, Any]:
    """Give the result with its own game's figures only."""
    figures = fields(GAMES[result.game].check_details) if result.game else ()
    return {
        "file": result.file,
        "game": result.game,
        "ok": result.ok,
        "problems": [_finding_as_json(each) for each in result.problems],
        "notes": [_finding_as_json(each) for each in result.notes],
        **{figure.name: getattr(result, figure.name) for figure in figures},
    }


def _finding_as_json(finding: Finding) -> dict[str, Any]:
    return {"message": finding.message, "line": finding.line, "column": finding.column}


def _faults_in_printing(loaded: LoadedLayout) -> tuple[list[Finding], list[Finding]]:
    """Find the faults of a layout's logo and fonts, and notes on characters that won't print.

    Those characters are no fault, because the option `font` may still supply them.
    """
    texts, files = loaded.texts(), loaded.files()
    if not files and all(text.isascii() for text in texts.values()):
        return [], []  # so that no font need be loaded
    look = read_look(files, folder_of(loaded.layout))
    notes = unprintable(texts, look.fonts) + not_in_title_font(loaded.layout.title, look.fonts)
    if loaded.source:
        return look.faults, notes
    return _with_keys(look.faults), _with_keys(notes)


def _with_keys(findings: list[Finding]) -> list[Finding]:
    return [Finding(finding.for_python()) for finding in findings]
