"""What `score` and `league` make of the copied files, for the page and for its downloads."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from rollsheet.api.build import as_pdf
from rollsheet.api.exports import as_spreadsheet
from rollsheet.api.league import add_up, has_games, league_report
from rollsheet.api.score import score_files
from rollsheet.editor.progress import with_progress
from rollsheet.editor.scoring.copies import Copies
from rollsheet.errors import RollsheetError
from rollsheet.options import SheetOptions
from rollsheet.results.find_files import find_files
from rollsheet.results.league.rounds import Round, find_rounds
from rollsheet.results.ranking import by_contest
from rollsheet.results.report import NO_REPORT, compose_report
from rollsheet.results.summary import (
    Section,
    error_lines,
    ranking_sections,
    standings_table,
    why_no_ranking,
)
from rollsheet.wording.phrases import counted

_WATCH_FILES = partial(with_progress, what="files")
_WATCH_PAGES = partial(with_progress, what="pages")


class Ranking:
    """Stands for `rollsheet score --recursive`."""

    name = "results"

    def __init__(self, copies: Copies) -> None:
        found = find_files(copies.to_score, recursive=True)
        files = [file.named_from(copies.base) for file in found]
        self._scores = score_files(_WATCH_FILES(files, len(files)))
        boards, errors, self.read = self._scores
        played = sum(board.counts for board in boards)
        self.heading = f"One ranking of {counted(played, 'game')}"
        self.has_results = played > 0
        self.errors = error_lines(errors)
        self.sections = [*ranking_sections(boards), Section(lines=why_no_ranking(boards, errors))]

    def spreadsheet(self, file: str) -> bytes:
        return as_spreadsheet(Path(file), self.name, self._scores.as_rows())

    def report(self, options: SheetOptions) -> tuple[bytes, list[str]]:
        if not by_contest(self._scores.boards):
            raise RollsheetError(NO_REPORT)
        composition = compose_report(self._scores.boards, self._scores.errors, options)
        return as_pdf(composition, _WATCH_PAGES), composition.notes


class Standings:
    """Stands for `rollsheet league`."""

    name = "standings"

    def __init__(self, copies: Copies, best: int | None, top: int | None) -> None:
        rounds, errors = find_rounds(copies.to_score, has_games)
        rounds = [_named_from(copies.base, each) for each in rounds]
        errors = [replace(error, file=copies.without_base(error.file)) for error in errors]
        # A server with threads can't fork, and a browser has no processes.
        self._league = add_up(rounds, errors, best, jobs=1, watch=_WATCH_FILES)
        self._top = top
        result = self._league.result
        self.heading = f"A league of {counted(len(rounds), 'round')}"
        self.has_results = bool(result.players)
        self.errors = error_lines(result.errors)
        self.read = result.read
        table = standings_table(result.rounds, result.players, best) if result.players else []
        self.sections = [Section("Standings", table), Section("Notes", lines=result.notes)]

    def spreadsheet(self, file: str) -> bytes:
        return as_spreadsheet(Path(file), self.name, self._league.as_rows())

    def report(self, options: SheetOptions) -> tuple[bytes, list[str]]:
        composition = league_report(self._league, f"{self.name}.pdf", self._top, options)
        return as_pdf(composition, _WATCH_PAGES), composition.notes


def _named_from(base: str, found: Round) -> Round:
    files = [file.named_from(base) for file in found.files]
    return found._replace(name=found.name.removeprefix(base), files=files)
