"""Scored boards as a ranking for the terminal."""

from collections.abc import Sequence

from rollsheet.cli.terminal import print_lines, print_table
from rollsheet.results.ranking import RankedBoard, by_contest, in_ranking_order, remarks_on
from rollsheet.wording.phrases import shortened


def show_ranking(boards: Sequence[RankedBoard]) -> None:
    for index, (contest, table) in enumerate(by_contest(boards).items()):
        if index > 0:
            print_lines("")
        print_lines(contest.heading, bold=True)
        print_table([("Rank", "Player", "Result", "Sheet"), *map(_row, table)])
    played = in_ranking_order(boards)
    if len(played) == 1 and played[0].score.explanation:
        print_lines("", *played[0].score.explanation)
    for heading, remarks in remarks_on(boards).items():
        _show_list(heading, [f"{_whose(board)}: {each.message}" for board, each in remarks])
    if played:
        _show_list("Nothing played yet", _unplayed(boards))


def _row(board: RankedBoard) -> tuple[str, ...]:
    rank = str(board.rank or "-")
    return rank, shortened(board.who), shortened(board.outcome, 200), _where(board)


def _where(board: RankedBoard) -> str:
    return board.with_title(board.place)


def _whose(board: RankedBoard) -> str:
    return f"{shortened(board.who)} ({_where(board)})"


def _unplayed(boards: Sequence[RankedBoard]) -> list[str]:
    """List the boards that have a name and nothing else, then the files that nobody has touched."""
    named = [each for each in boards if not each.is_played and each.player]
    touched = {each.file for each in boards if each.is_played or each.player}
    files = dict.fromkeys(each.file for each in boards)
    return [*map(_whose, named), *(file for file in files if file not in touched)]


def _show_list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print_lines("")
        print_lines(heading, bold=True)
        print_lines(*lines)
