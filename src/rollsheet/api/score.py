"""`rollsheet.score`."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from rollsheet.api.exports import export, export_path
from rollsheet.api.load import load
from rollsheet.games.dicolumns.rules import Run
from rollsheet.games.interface import State
from rollsheet.lists.write import Rows
from rollsheet.playing.values import Remark
from rollsheet.results.duplicates import counted_once
from rollsheet.results.find_files import InputFile, find_files
from rollsheet.results.one_target import by_one_target
from rollsheet.results.played_board import FileError
from rollsheet.results.played_files import gathered, read_file
from rollsheet.results.ranking import RankedBoard, rank
from rollsheet.system.files import StrPath

# These are permanent. Each is an attribute of ScoredBoard.
_COLUMNS = (
    "file", "page", "board", "game", "title", "player",
    "state", "rank", "score", "turns", "par", "problems", "totals", "winners", "notes",
    "date", "dice",
)  # fmt: skip


@dataclass(frozen=True)
class ScoredBoard:
    """One board and its result. A figure that its kind of board doesn't have is None."""

    file: str
    page: int | None
    board: int
    game: str
    title: str
    player: str | None
    state: State
    rank: int | None
    problems: list[Remark]
    notes: list[Remark]
    date: str | None
    dice: int | None
    # DiColumns and custom games
    score: int | float | None = None
    # DiColumns
    runs: list[Run] | None = None
    # DomiDice
    dominoes: int | None = None
    passes: int | None = None
    turns: int | None = None
    par: int | None = None  # DiColumns has it too, with a series of dice
    route: list[str] | None = None
    # Shared mazes and score pads
    players: list[str | None] | None = None
    # Shared mazes
    tolls: list[int] | None = None
    winner: int | None = None
    toll_winners: list[int] | None = None
    # Score pads
    totals: list[int | float | None] | None = None
    winners: list[int] | None = None


@dataclass(frozen=True)
class ScoreResult:
    """What `score` found. `read` says what each table of games on paper was found to hold."""

    boards: list[ScoredBoard]
    errors: list[FileError]
    read: list[str]


class Scores(NamedTuple):
    boards: list[RankedBoard]
    errors: list[FileError]
    read: list[str]

    def as_json(self) -> dict[str, Any]:
        return {
            "boards": [_as_json(board) for board in self.boards],
            "errors": [asdict(error) for error in self.errors],
            "read": self.read,
        }

    def as_rows(self) -> Rows:
        return [_COLUMNS, *(_as_row(board) for board in self.boards if board.counts)]


def score(
    files: StrPath | BinaryIO | Iterable[StrPath | BinaryIO],
    *,
    recursive: bool = False,
    output: StrPath | None = None,
    force: bool = False,
) -> ScoreResult:
    """Score and rank every board in these PDFs or folders. What can't be read is in `.errors`.

    `output` is the path of an .xlsx, .csv or .json file to write.
    """
    path = None if output is None else export_path(output)
    found = find_files(files, recursive)
    scores = score_files(found)
    if path:
        export_scores(scores, found, path, force)
    return ScoreResult([scored_board(each) for each in scores.boards], scores.errors, scores.read)


def score_files(files: Iterable[InputFile]) -> Scores:
    boards, errors, read = gathered([(file, read_file(file)) for file in files], load)
    rounds, errors_on_copies = counted_once([boards])  # all the boards are one round
    return Scores(rank(by_one_target(rounds[0])), errors + errors_on_copies, read)


def export_scores(scores: Scores, files: Iterable[InputFile], path: Path, force: bool) -> None:
    read = [file.name for file in files]
    export(path, "results", scores.as_rows(), scores.as_json(), read, force)


def scored_board(board: RankedBoard) -> ScoredBoard:
    return ScoredBoard(**_attributes(board))


def _as_row(board: RankedBoard) -> list[object]:
    scored = scored_board(board)
    row = {column: getattr(scored, column) for column in _COLUMNS}
    row["problems"] = " ".join(problem.message for problem in scored.problems)
    row["notes"] = " ".join(note.message for note in scored.notes)
    row["player"] = board.names
    row.update(board.score.csv_cells)
    return list(row.values())


def _as_json(board: RankedBoard) -> dict[str, Any]:
    """Give a board with the figures of its own kind only."""
    data = asdict(scored_board(board))
    return {key: data[key] for key in _attributes(board)}


def _attributes(board: RankedBoard) -> dict[str, Any]:
    return {
        "file": board.file,
        "page": board.page,
        "board": board.number,
        "game": board.layout.game,
        "title": board.layout.title,
        "player": board.player,
        "state": board.score.state,
        "rank": board.rank,
        "problems": board.score.problems,
        "notes": board.notes,
        "date": board.values.text("date") or None,
        "dice": board.context.dice,
        **vars(board.score.details),
    }
