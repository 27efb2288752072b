"""`rollsheet.check`."""

import os
from dataclasses import asdict, dataclass, field, fields
from typing import TYPE_CHECKING, Any

from rollsheet import limits
from rollsheet.api.load import AnyLayout, validate_any
from rollsheet.document.texts import not_in_title_font, unprintable
from rollsheet.errors import whole_number
from rollsheet.games.details import with_fields_of
from rollsheet.games.interface import Analysis, Watch
from rollsheet.games.registry import GAMES
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.messages import Finding, LayoutError, LayoutMessage
from rollsheet.layout.model import folder_of
from rollsheet.system.files import is_path

GAMES_TO_PLAY = 1000

_COMMON_KEYS = ("file", "game", "ok", "problems", "notes")


@dataclass(frozen=True)
@with_fields_of(game.check_details for game in GAMES.values())
class CheckResult:
    """It also has every game's own figures. Those of another game, or unknown, are None."""

    file: str | None
    game: str | None
    ok: bool
    problems: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)

    if TYPE_CHECKING:

        def __getattr__(self, figure: str) -> Any: ...


def check(layout: AnyLayout, *, games: int = GAMES_TO_PLAY, seed: int = 0) -> CheckResult:
    """Find a layout's faults, or else see how it plays. Only an unreadable file raises."""
    whole_number("games", games, 1, limits.GAMES)
    whole_number("seed", seed, 0, limits.SEED)
    return check_and_analyze(layout, games, seed, lambda _: None)[0]


def check_and_analyze(
    layout: AnyLayout, games: int, seed: int, watch: Watch
) -> tuple[CheckResult, Analysis[Any] | None]:
    """The result, and for a valid layout all that its game has to say about it."""
    file = os.fspath(layout) if is_path(layout) else None
    try:
        checked, source = validate_any(layout)
    except LayoutError as error:
        return CheckResult(file, None, False, error.findings), None
    if checked.layout is None:
        if source:
            problems, notes = source.locate(checked.faults), source.locate(checked.repairs)
        else:
            problems = [Finding(fault.for_python()) for fault in checked.faults]
            notes = [Finding(repair.message) for repair in checked.repairs]
        return CheckResult(file, checked.game, False, problems, notes), None
    loaded = LoadedLayout(checked.layout, source)
    faults, on_printing = _faults_in_printing(loaded)
    if faults:
        repairs = loaded.locate(checked.repairs)
        return CheckResult(file, checked.game, False, loaded.locate(faults), repairs), None
    analysis = GAMES[loaded.layout.game].check(loaded.layout, games, seed, watch)
    notes = loaded.locate(checked.repairs + analysis.notes + on_printing)
    return CheckResult(file, checked.game, True, [], notes, **vars(analysis.details)), analysis


def as_json(result: CheckResult) -> dict[str, Any]:
    """Without the figures of other games."""
    own = fields(GAMES[result.game].check_details) if result.game else ()
    data = asdict(result)
    return {key: data[key] for key in (*_COMMON_KEYS, *(each.name for each in own))}


def _faults_in_printing(loaded: LoadedLayout) -> tuple[list[LayoutMessage], list[LayoutMessage]]:
    """Those of its logo and fonts, and notes on characters that an option may still bring."""
    texts, files = loaded.texts(), loaded.files()
    if not files and all(text.isascii() for text in texts.values()):
        return [], []
    from rollsheet.document.looks import read_look  # slow, and seldom needed

    look = read_look(files, folder_of(loaded.layout))
    notes = unprintable(texts, look.fonts) + not_in_title_font(loaded.layout.title, look.fonts)
    if loaded.source:
        return look.faults, notes
    return _with_keys(look.faults), _with_keys(notes)


def _with_keys(messages: list[LayoutMessage]) -> list[LayoutMessage]:
    return [LayoutMessage(each.for_python()) for each in messages]
