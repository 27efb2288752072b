"""`rollsheet.league`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rollsheet import limits
from rollsheet.api.exports import export, export_path
from rollsheet.api.load import load
from rollsheet.api.outputs import check_result
from rollsheet.errors import RollsheetError, WrongTypeError, whole_number
from rollsheet.lists.write import Rows
from rollsheet.options import SheetOptions
from rollsheet.results.duplicates import counted_once
from rollsheet.results.find_files import InputFile
from rollsheet.results.league.notes import check_rounds, league_notes, unranked
from rollsheet.results.league.rounds import Round, find_rounds
from rollsheet.results.league.standings import LeaguePlayer, Rounds, standings
from rollsheet.results.one_target import by_one_target
from rollsheet.results.played_board import FileError, PlayedFile
from rollsheet.results.played_files import gathered, read_file
from rollsheet.system.files import StrPath, is_path, user_path
from rollsheet.system.workers import in_workers

if TYPE_CHECKING:
    from rollsheet.document.compose import Composition

Watch = Callable[[Iterator[PlayedFile], int], Iterable[PlayedFile]]


@dataclass(frozen=True)
class LeagueResult:
    """A league's standings. `rounds` are the folders' names, and `players` come best first.

    `read` says what each table of games on paper was found to hold.
    """

    rounds: list[str]
    players: list[LeaguePlayer]
    errors: list[FileError]
    notes: list[str]
    read: list[str]


class League(NamedTuple):
    result: LeagueResult
    rounds: Rounds
    best: int | None
    files: list[str]  # all that were read

    def as_rows(self) -> Rows:
        players = self.result.players
        rows = ([each.player, each.rank, each.points, *each.rounds] for each in players)
        return [["player", "rank", "points", *self.result.rounds], *rows]


def league(
    folders: StrPath | Iterable[StrPath],
    *,
    best: int | None = None,
    output: StrPath | None = None,
    report: StrPath | None = None,
    top: int | None = None,
    title: str | None = None,
    paper: str = "letter",
    lang: StrPath | None = None,
    font: StrPath | Sequence[StrPath] | None = None,
    jobs: int | None = 1,
    force: bool = False,
) -> LeagueResult:
    """Add up a league's rounds. Each folder is a round, or one folder holds a folder for each.

    What can't be read is in `.errors`. `output` is the path of an .xlsx, .csv or .json file to
    write, and `report` that of a PDF, which names only the first `top` players. `jobs` is as for
    `build_book`.
    """
    options = SheetOptions.parse(title=title, paper=paper, lang=lang, font=font)
    if report is not None and not is_path(report):
        raise WrongTypeError.of("report", "the path of a .pdf file", report)
    if top is not None:
        whole_number("top", top, 1, limits.BOARDS)
    path = None if output is None else export_path(output)
    found = read_league(folders, best, jobs)
    if path:
        export_league(found, path, force)
    if report is not None:
        found.result.notes.extend(write_league_report(found, report, top, options, force))
    return found.result


def read_league(
    folders: object, best: int | None, jobs: int | None, watch: Watch = lambda files, count: files
) -> League:
    given: list[Any] = [folders]
    if isinstance(folders, Iterable) and not is_path(folders):
        given = list(folders)
    if not given or not all(map(is_path, given)):
        raise WrongTypeError.of("folders", "the path of a folder, or a list of them", folders)
    for name, number in {"best": best, "jobs": jobs}.items():
        if number is not None:
            whole_number(name, number, 1, limits.BOARDS)
    rounds, errors = find_rounds(given, has_games)
    return add_up(rounds, errors, best, jobs, watch)


def add_up(
    rounds: Sequence[Round],
    errors_on_folders: Sequence[FileError],
    best: int | None,
    jobs: int | None,
    watch: Watch,
) -> League:
    played = _read_in_workers([file for each in rounds for file in each.files], jobs, watch)
    return league_of(rounds, played, errors_on_folders, best)


def league_of(
    rounds: Sequence[Round],
    played: Mapping[str, PlayedFile],
    errors_on_folders: Sequence[FileError],
    best: int | None,
) -> League:
    """Add up the rounds, whose files have been read. `played` has those by their names."""
    in_rounds = [
        gathered([(file, played[file.name]) for file in each.files], load) for each in rounds
    ]
    counted, errors_on_copies = counted_once([found.boards for found in in_rounds])
    boards = [by_one_target(its_boards) for its_boards in counted]
    errors = [*errors_on_folders, *errors_on_copies]
    check_rounds(rounds, boards)
    for found, its_boards in zip(in_rounds, boards, strict=True):
        # A round that is yet to be played may hold only its list of rolls.
        errors += [error for error in found.errors if not played[error.file].is_passed_over]
        errors += unranked(its_boards)
    players = standings(boards, best)
    result = LeagueResult(
        rounds=[each.name for each in rounds],
        players=players,
        errors=errors,
        notes=league_notes(rounds, boards, players),
        read=[sentence for found in in_rounds for sentence in found.read],
    )
    return League(result, boards, best, files=list(played))


def _read_in_workers(
    files: Sequence[InputFile], jobs: int | None, watch: Watch
) -> dict[str, PlayedFile]:
    names = [file.name for file in files]
    with closing(in_workers(read_file, files, jobs)) as coming:
        return dict(zip(names, watch(coming, len(files)), strict=True))


def has_games(file: InputFile) -> bool:
    found = read_file(file)
    return bool(found.paper_rows) or any(board.is_played for board in found.boards)


def export_league(found: League, path: Path, force: bool) -> None:
    export(path, "standings", found.as_rows(), asdict(found.result), found.files, force)


def write_league_report(
    found: League, report: StrPath, top: int | None, options: SheetOptions, force: bool
) -> list[str]:
    """Write the report, and return the notes on it."""
    # This is imported here, so that standings without a report need not load ReportLab.
    from rollsheet.api.build import write_composition

    read = {board.file for boards in found.rounds for board in boards}
    read |= {error.file for error in found.result.errors}
    check_result(user_path(report), [".pdf"], read, force)
    return write_composition(league_report(found, report, top, options), report, force).notes


def league_report(
    found: League, report: StrPath, top: int | None, options: SheetOptions
) -> "Composition":
    """Compose the report. `report` is the name of its file, for the messages."""
    from rollsheet.results.league.report import compose_league_report  # few runs need it

    result, rounds, best, _ = found
    played = [board for boards in rounds for board in boards if board.counts]
    if played and not any(board.score.contest.is_ranked for board in played):
        raise RollsheetError(
            f"{report}: score pads and shared pages are not ranked, so there is no report. "
            "`score` gives their results."
        )
    if not result.players:
        raise RollsheetError(f"{report}: no game with a name was found, so there is no report.")
    return compose_league_report(result.rounds, rounds, result.players, best, top, options)
