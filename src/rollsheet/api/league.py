"""`rollsheet.league`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from rollsheet import limits
from rollsheet.api.load import load
from rollsheet.errors import RollsheetError, WrongTypeError, whole_number
from rollsheet.files import StrPath, is_path, user_path
from rollsheet.options import SheetOptions
from rollsheet.output import check_report
from rollsheet.results.find_files import InputFile
from rollsheet.results.league.notes import league_notes
from rollsheet.results.league.rounds import find_rounds
from rollsheet.results.league.standings import LeaguePlayer, Rounds, standings
from rollsheet.results.played_board import FileError, PlayedFile
from rollsheet.results.played_files import gathered, read_file
from rollsheet.workers import in_workers

Watch = Callable[[Iterator[PlayedFile], int], Iterable[PlayedFile]]


@dataclass(frozen=True)
class LeagueResult:
    """`rounds` are the folders' names, and `players` come best first."""

    rounds: list[str]
    players: list[LeaguePlayer]
    errors: list[FileError]
    notes: list[str]


class League(NamedTuple):
    result: LeagueResult
    rounds: Rounds
    best: int | None


def league(
    folders: StrPath | Iterable[StrPath],
    *,
    best: int | None = None,
    report: StrPath | None = None,
    title: str | None = None,
    paper: str = "letter",
    lang: StrPath | None = None,
    font: StrPath | Sequence[StrPath] | None = None,
    jobs: int | None = 1,
    force: bool = False,
) -> LeagueResult:
    """Standings over rounds. Each folder is a round, or one folder holds a folder for each.

    What can't be read is in `.errors`. `report` is the path of a PDF to write. `jobs` is as for
    `build_book`.
    """
    options = SheetOptions.parse(title=title, paper=paper, lang=lang, font=font)
    if report is not None and not is_path(report):
        raise WrongTypeError.of("report", "the path of a .pdf file", report)
    found = read_league(folders, best, jobs)
    if report is not None:
        found.result.notes.extend(write_league_report(found, report, options, force))
    return found.result


def read_league(
    folders: object, best: int | None, jobs: int | None, watch: Watch = lambda files, count: files
) -> League:
    given: list[Any] = [folders]
    if isinstance(folders, Iterable) and not is_path(folders):
        given = [*folders]
    if not given or not all(map(is_path, given)):
        raise WrongTypeError.of("folders", "the path of a folder, or a list of them", folders)
    for name, number in {"best": best, "jobs": jobs}.items():
        if number is not None:
            whole_number(name, number, 1, limits.BOARDS)
    rounds, errors, notes = find_rounds(given, _has_games)
    files, boards = [file for each in rounds for file in each.files], []
    with closing(in_workers(partial(read_file, load), files, jobs)) as coming:
        read = dict(zip((file.name for file in files), watch(coming, len(files)), strict=True))
    for each in rounds:
        own, own_errors = gathered((file, read[file.name]) for file in each.files)
        boards.append(own)
        # A round that is yet to be played may hold only its list of rolls.
        errors += [error for error in own_errors if not read[error.file].is_passed_over]
    names, players = [each.name for each in rounds], standings(boards, best)
    notes += league_notes(rounds, boards, players)
    return League(LeagueResult(names, players, errors, notes), boards, best)


def _has_games(file: InputFile) -> bool:
    return any(board.is_played for board in read_file(load, file).boards)


def write_league_report(
    found: League, report: StrPath, options: SheetOptions, force: bool
) -> list[str]:
    """Returns the notes on it."""
    # Here, so that standings without a report need not load ReportLab.
    from rollsheet.api.build import write_composition
    from rollsheet.results.league.report import compose_league_report

    result, rounds, best = found
    read = {board.file for boards in rounds for board in boards}
    check_report(user_path(report), read | {error.file for error in result.errors}, force)
    if not result.players:
        raise RollsheetError(f"{report}: no game with a name was found, so there is no report.")
    made = compose_league_report(result.rounds, rounds, result.players, best, options)
    return write_composition(made, report, force).notes
