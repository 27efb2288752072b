"""Results as tables and lines of text, which the terminal and the editor's page both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollsheet.games.interface import Contest
from rollsheet.results.league.standings import LeaguePlayer, round_cells
from rollsheet.results.played_board import FileError
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.wording.phrases import shortened

_NOTHING_PLAYED = (
    "Nothing has been played yet: every board is empty. Fill one in, save, and score again."
)


class Section(NamedTuple):
    heading: str = ""
    table: Sequence[Sequence[str]] = ()  # the columns' headings first
    lines: Sequence[str] = ()


def ranking_sections(boards: Sequence[RankedBoard]) -> Iterator[Section]:
    """Give each contest's table, and then whatever there is to say under them."""
    for contest, table in by_contest(boards).items():
        yield Section(contest.heading, [("Rank", "Player", "Result", "Sheet"), *map(_row, table)])
    played = in_ranking_order(boards)
    if len(played) == 1:
        score = played[0].score
        yield from (Section(lines=each) for each in (score.explanation, score.comparison()) if each)
    for heading, remarks in remarks_on(boards).items():
        lines = [f"{_whose(about)}: {remark.message}" for about, remark in remarks]
        yield Section(heading, lines=lines)
    if played and (unplayed := _unplayed(boards)):
        yield Section("Nothing played yet", lines=unplayed)


def why_no_ranking(boards: Sequence[RankedBoard], errors: Sequence[FileError]) -> list[str]:
    """Say why there is no ranking, unless there is one or the errors say so already."""
    return [_NOTHING_PLAYED] if boards and not by_contest(boards) and not errors else []


def standings_table(
    rounds: Sequence[str], players: Sequence[LeaguePlayer], best: int | None
) -> list[list[str]]:
    table = [["Rank", "Player", "Points", *map(shortened, rounds)]]
    for each in players:
        cells = round_cells(each, best, "-")
        table.append([str(each.rank), shortened(each.player), str(each.points), *cells])
    return table


def error_lines(errors: Sequence[FileError]) -> list[str]:
    return [f"{error.file}: {error.message}" for error in errors]


def _row(board: RankedBoard) -> tuple[str, ...]:
    rank = str(board.rank or "-")
    return rank, shortened(board.who), shortened(board.outcome, 200), _where(board)


def _where(board: RankedBoard) -> str:
    return board.with_title(board.place)


def _whose(about: RankedBoard | Contest) -> str:
    if isinstance(about, Contest):
        return about.heading
    return f"{shortened(about.who)} ({_where(about)})"


def _unplayed(boards: Sequence[RankedBoard]) -> list[str]:
    """List the boards that have a name and nothing else, then the files that nobody has touched."""
    named = [each for each in boards if not each.is_played and each.names]
    touched = {each.file for each in boards if each.is_played or each.names}
    files = dict.fromkeys(each.file for each in boards)
    return [*map(_whose, named), *(file for file in files if file not in touched)]
