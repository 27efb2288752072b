"""`rollsheet.score`."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, BinaryIO

from rollsheet.api.load import load
from rollsheet.files import StrPath
from rollsheet.games import GAMES
from rollsheet.games.details import with_fields_of
from rollsheet.results.find_files import InputFile, find_files
from rollsheet.results.played_board import FileError
from rollsheet.results.played_files import gathered, read_file
from rollsheet.results.ranking import RankedBoard, rank
from rollsheet.values import Remark


@dataclass(frozen=True)
@with_fields_of(game.score_details for game in GAMES.values())
class ScoredBoard:
    """It also has every game's own figures. Those of another kind of board are None."""

    file: str
    page: int | None
    board: int
    game: str
    title: str
    player: str | None
    state: str
    rank: int | None
    problems: list[Remark]
    notes: list[Remark]
    date: str | None
    dice: int | None

    if TYPE_CHECKING:

        def __getattr__(self, figure: str) -> Any: ...


@dataclass(frozen=True)
class ScoreResult:
    boards: list[ScoredBoard]
    errors: list[FileError]


def score(
    files: StrPath | BinaryIO | Iterable[StrPath | BinaryIO], *, recursive: bool = False
) -> ScoreResult:
    """Score and rank every board in these PDFs or folders. What can't be read is in `.errors`."""
    boards, errors = score_files(find_files(files, recursive))
    return ScoreResult([scored_board(board) for board in boards], errors)


def score_files(files: Iterable[InputFile]) -> tuple[list[RankedBoard], list[FileError]]:
    boards, errors = gathered((file, read_file(load, file)) for file in files)
    return rank(boards), errors


def scored_board(board: RankedBoard) -> ScoredBoard:
    return ScoredBoard(**_attributes(board))


def as_json(board: RankedBoard) -> dict[str, Any]:
    """Without the figures of other kinds of board."""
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
        "notes": board.score.notes,
        "date": board.values.text("date") or None,
        "dice": board.context.dice,
        **vars(board.score.details),
    }
