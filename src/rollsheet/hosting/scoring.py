"""An evening's results, read from its folders as `score` and `league` read them."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rollsheet import limits
from rollsheet.api.league import league_of
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import State
from rollsheet.games.registry import GAMES
from rollsheet.locale.bundled import parse_language
from rollsheet.results.find_files import InputFile, games_in
from rollsheet.results.league.rounds import Round
from rollsheet.results.league.standings import LeaguePlayer
from rollsheet.results.played_board import PlayedBoard, PlayedFile, scored_in
from rollsheet.results.played_files import read_file
from rollsheet.results.ranking import RankedBoard, by_contest, rank
from rollsheet.results.summary import error_lines
from rollsheet.system.files import exists

_language = lru_cache(maxsize=1)(parse_language)


class Result(NamedTuple):
    file: str  # without its folder
    who: str
    state: State
    rank: int | None
    words: str  # such as "250 points"
    outcome: str  # the same, after the state of a game that is not finished
    progress: float  # from 0 to 1
    is_ranked: bool


class Scores(NamedTuple):
    rounds: dict[str, list[Result]]  # by folder, with the best first
    standings: Sequence[LeaguePlayer]
    errors: Sequence[str]


NO_SCORES = Scores({}, [], [])


class RoundFolder(NamedTuple):
    path: Path
    dice: int | None
    spaces: tuple[str, ...]  # those of its board


class _Contents(NamedTuple):
    folder: RoundFolder
    files: tuple[tuple[InputFile, bytes], ...]  # each with a digest, which tells when it changes


def score_evening(folders: Sequence[RoundFolder], language: str) -> Scores:
    """Score each round's folder. A file is scored again only if it has changed.

    `language` is a code, or the path of a catalog.
    """
    contents = []
    for folder in folders:
        found = games_in(folder.path, recursive=True) if exists(folder.path) else []
        files = tuple((file, _digest_of(file)) for file in found)
        contents.append(_Contents(folder, files))
    return _scores(tuple(contents), language)


def _digest_of(file: InputFile) -> bytes:
    try:
        return hashlib.sha256(file.read()).digest()
    except RollsheetError:  # reading it again gives the error
        return b""


@lru_cache(maxsize=1)
def _scores(contents: tuple[_Contents, ...], language: str) -> Scores:
    played: dict[str, PlayedFile] = {}
    rounds = []
    for folder, files in contents:
        played |= {file.name: _played(file, digest, language) for file, digest in files}
        rounds.append(Round(folder.path.name, [file for file, _ in files], [], is_named=True))
    league = league_of(rounds, played, errors_on_folders=[], best=None)
    results = {
        folder.path.name: [_result(board, folder.spaces) for board in _ranking(boards, folder.dice)]
        for (folder, _), boards in zip(contents, league.rounds, strict=True)
    }
    return Scores(results, league.result.players, error_lines(league.result.errors))


def _ranking(boards: Sequence[PlayedBoard], dice: int | None) -> list[RankedBoard]:
    """A stray game with other dice is ranked apart, and must not win the round."""
    contests = by_contest(rank(boards))
    with_these_dice = [table for contest, table in contests.items() if contest.dice == dice]
    return max(with_these_dice, key=len, default=[])


@lru_cache(maxsize=20 * limits.SEATS)
def _played(file: InputFile, digest: bytes, language: str) -> PlayedFile:
    found = read_file(file)
    return replace(found, boards=[scored_in(_language(language), each) for each in found.boards])


def _result(board: RankedBoard, spaces: Sequence[str]) -> Result:
    score, progress = board.score, 1.0
    if score.state != "finished":
        progress = GAMES[board.layout.game].progress(board.layout, board.values, spaces)
    words = score.short_result or score.result
    return Result(
        file=Path(board.file).name,
        who=board.who,
        state=score.state,
        rank=board.rank,
        words=words,
        outcome=replace(board, score=replace(score, result=words)).outcome,
        progress=progress,
        is_ranked=score.contest.is_ranked,
    )
