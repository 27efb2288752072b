"""`rollsheet.score`."""

import math
import os
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from rollsheet.files import StrPath, exists, matching
from rollsheet.games.dicolumns.rules import Run
from rollsheet.results.played_files import PlayedBoard, PlayedFiles
from rollsheet.values import Contest, Remark

_COMMON_KEYS = ("file", "page", "board", "game", "title", "player", "state", "rank")
_NO_PDFS = "there are no PDFs in this folder. Name the folder that holds the played sheets."


@dataclass(frozen=True)
class ScoredBoard:
    """A figure is None where it belongs to another kind of board, or can't be known."""

    file: str
    page: int
    board: int
    game: str
    title: str
    player: str | None
    state: str
    rank: int | None
    problems: list[Remark]
    notes: list[Remark]
    score: int | None = None
    runs: list[Run] | None = None
    dominoes: int | None = None
    passes: int | None = None
    turns: int | None = None
    par: int | None = None
    route: list[str] | None = None
    players: list[str | None] | None = None
    tolls: list[int] | None = None
    winner: int | None = None
    toll_winners: list[int] | None = None


@dataclass(frozen=True)
class FileError:
    """Why a file, or a part of one, could not be scored."""

    file: str
    message: str


@dataclass(frozen=True)
class ScoreResult:
    boards: list[ScoredBoard]
    errors: list[FileError]


@dataclass(frozen=True)
class Entry:
    """A board's result, with what it takes to describe and redraw it."""

    scored: ScoredBoard
    played: PlayedBoard

    @property
    def who(self) -> str:
        names = self.scored.players or [self.scored.player]
        return ", ".join(filter(None, names)) or "(no name)"

    @property
    def outcome(self) -> str:
        """The result in a few words, and the state too unless the game was finished."""
        state = {"finished": "", "playing": "not finished", "invalid": "broke a rule"}
        words = state.get(self.scored.state, self.scored.state), self.played.verdict.result
        return ", ".join(filter(None, words))

    def as_json(self) -> dict[str, Any]:
        data = asdict(self.scored)
        keys = (*_COMMON_KEYS, "problems", "notes", *self.played.verdict.figures)
        return {key: data[key] for key in keys}


def score(files: StrPath | Iterable[StrPath]) -> ScoreResult:
    """Score and rank every board in these PDFs or folders. What can't be read is in `.errors`."""
    entries, errors = score_files(
        find_pdfs([files] if isinstance(files, str | os.PathLike) else files)
    )
    return ScoreResult([entry.scored for entry in entries], errors)


def find_pdfs(wanted: Iterable[StrPath]) -> list[str]:
    """Folders and wildcards as the files that they stand for, each file once."""
    found: dict[str, str] = {}
    for file in (file for name in wanted for match in matching(name) for file in _pdfs_in(match)):
        found.setdefault(file if "\0" in file else os.path.realpath(file), file)
    return list(found.values())


def _pdfs_in(name: str) -> list[str]:
    try:
        inside = sorted(Path(name).iterdir())
    except (OSError, ValueError):
        return [name]
    # macOS leaves a hidden ._name.pdf beside each file on a stick or in a zip.
    pdfs = [p for p in inside if p.suffix.lower() == ".pdf" and not p.name.startswith(".")]
    return [str(path) for path in pdfs if path.is_file()] or [name]


def score_files(files: Iterable[str]) -> tuple[list[Entry], list[FileError]]:
    reader = PlayedFiles()
    boards: list[PlayedBoard] = []
    errors: list[FileError] = []
    reports: list[FileError] = []
    for file in files:
        if exists(Path(file)) and Path(file).is_dir():
            errors.append(FileError(file, _NO_PDFS))
            continue
        found = reader.read(file)
        boards += found.boards
        (reports if found.is_report else errors).extend(FileError(file, e) for e in found.errors)
    # Last time's report is often in the folder too, and is worth a word only if it is alone.
    return _ranked(boards), errors if boards else errors + reports


def _ranked(boards: list[PlayedBoard]) -> list[Entry]:
    standings: dict[Contest, list[Fraction]] = {}
    for board in boards:
        if board.verdict.standing is not None:
            standings.setdefault(board.verdict.contest, []).append(board.verdict.standing)
    for field in standings.values():
        field.sort()

    def entry(board: PlayedBoard) -> Entry:
        verdict, rank = board.verdict, None
        if verdict.standing is not None:
            rank = 1 + bisect_left(standings[verdict.contest], verdict.standing)
        scored = ScoredBoard(
            file=board.file,
            page=board.page,
            board=board.number,
            game=board.layout.game,
            title=board.layout.title,
            player=board.entries.text("name") or None,
            state=verdict.state,
            rank=rank,
            problems=verdict.problems,
            notes=verdict.notes,
            **verdict.figures,
        )
        return Entry(scored, board)

    return [entry(board) for board in boards]


def tables(entries: Iterable[Entry]) -> dict[Contest, list[Entry]]:
    """The boards that were played on, by contest, best first and the unranked last."""
    found: dict[Contest, list[Entry]] = {}
    for entry in entries:
        if entry.scored.state != "empty":
            found.setdefault(entry.played.verdict.contest, []).append(entry)
    for table in found.values():
        table.sort(key=lambda entry: entry.scored.rank or math.inf)
    return found


def in_ranking_order(entries: Iterable[Entry]) -> list[Entry]:
    """The boards that were played on, table after table."""
    return [entry for table in tables(entries).values() for entry in table]


def remarks_on(entries: Iterable[Entry]) -> dict[str, list[tuple[Entry, Remark]]]:
    """What there is to say under the ranking, by heading."""
    played = in_ranking_order(entries)
    found = {
        "Broken rules": [(entry, each) for entry in played for each in entry.scored.problems],
        "Notes": [(entry, each) for entry in played for each in entry.scored.notes],
    }
    return {heading: remarks for heading, remarks in found.items() if remarks}
