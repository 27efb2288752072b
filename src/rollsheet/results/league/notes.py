"""What whoever runs a league should look into: games that can't be ranked, and likely slips."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice

from rollsheet.errors import RollsheetError
from rollsheet.games.interface import Contest
from rollsheet.lists.spelling import name_key, near_matches, plain_words
from rollsheet.results.league.rounds import Round
from rollsheet.results.league.standings import LeaguePlayer, Rounds, finished_games, player_of
from rollsheet.results.played_board import FileError, PlayedBoard
from rollsheet.results.ranking import notes_for_all
from rollsheet.wording.phrases import at_most, counted, listed, shown

_MOST_LISTED = 5
_MOST_ON_NAMES = 40
_MOST_LONE_ROUNDS = 2  # in each of which another player played alone
_ROUNDS_TO_BE_TWO = 2  # two names that meet in so many rounds are two people


def check_rounds(rounds: Sequence[Round], boards: Rounds) -> None:
    """A school's download has a folder for each pupil. As rounds, they would make everyone win."""
    players: dict[str, set[str]] = {}  # by folder
    for folder, its_boards in zip(rounds, boards, strict=True):
        if names := {name_key(name) for name in map(player_of, its_boards) if name}:
            players[folder.name] = names
    everyone = set().union(*players.values())
    is_one_each = all(len(each) == 1 for each in players.values()) and len(everyone) == len(players)
    are_named_for_them = all(
        set(plain_words(folder)) & set(plain_words(min(names))) for folder, names in players.items()
    )
    is_likely = are_named_for_them or len(players) > _MOST_LONE_ROUNDS
    if len(players) > 1 and is_one_each and is_likely and not rounds[0].is_named:
        raise RollsheetError(
            f"Each of these folders, such as {rounds[0].name}, has one player, so they seem to be "
            "players and not rounds. Put the folder that holds them into a term's folder, and name "
            "that. If they are rounds, name each one."
        )


def unranked(boards: Sequence[PlayedBoard]) -> Iterator[FileError]:
    """Report the games that would earn points if something were put right."""
    for board in boards:
        if not board.counts or not board.score.contest.is_ranked:
            continue
        place = f"board {board.number}"
        if not player_of(board):
            yield FileError(board.file, f"{place}: this game has no name. Type one in.")
        elif board.score.state == "finished" and board.score.standings[0].value is None:
            reasons = " ".join(note.message for note in board.notes)
            yield FileError(board.file, f"{place}: {reasons}")


def league_notes(
    rounds: Sequence[Round], boards: Rounds, players: Sequence[LeaguePlayer]
) -> list[str]:
    notes = list(islice(_on_names([each.name for each in rounds], players), _MOST_ON_NAMES + 1))
    if len(notes) > _MOST_ON_NAMES:
        notes[-1] = "More names are nearly alike."
    for folder, its_boards in zip(rounds, boards, strict=True):
        notes += _on_unread(folder)
        notes += _on_dice(folder.name, its_boards)
        notes += _on_round(folder.name, its_boards)
    return notes


def _on_unread(folder: Round) -> Iterator[str]:
    files = [shown(path.name) for path in folder.unread[:_MOST_LISTED]]
    if len(folder.unread) > _MOST_LISTED:
        files.append(f"{len(folder.unread) - _MOST_LISTED} more")
    if files:
        yield (
            f"{folder.name}: {listed(files)} {'were' if len(files) > 1 else 'was'} not read. Games "
            "count from .pdf, .html and .json files, and from a table called paper.csv, .xlsx "
            "or .ods."
        )


def _on_dice(name: str, boards: Sequence[PlayedBoard]) -> Iterator[str]:
    """A sheet that came late is easily put in the wrong week."""
    series: dict[Hashable, dict[int | None, list[PlayedBoard]]] = {}
    passed_over = {id(board) for games in finished_games(boards) for board in games[1:]}
    for board in boards:
        if player_of(board) and id(board) not in passed_over:
            contest = board.score.contest
            series.setdefault(contest.key, {}).setdefault(contest.dice, []).append(board)
    for by_dice in series.values():
        for fewer in sorted(by_dice.values(), key=len)[:-1]:
            others = f", as in {counted(len(fewer) - 1, 'other game')}," if len(fewer) > 1 else ""
            yield (
                f"{name}: the dice in {fewer[0].place}{others} are not those of the rest, so they "
                "are ranked apart. Check that this is the right round."
            )


def _on_names(rounds: Sequence[str], players: Sequence[LeaguePlayer]) -> Iterator[str]:
    played: dict[str, list[str]] = {}  # the names of each player's rounds
    for player in players:
        points_by_round = zip(rounds, player.rounds, strict=True)
        played[player.player] = [name for name, points in points_by_round if points is not None]

    def described(name: str) -> str:
        count = len(played[name])
        return f'"{shown(name)}" ({counted(count, "round") if count > 2 else listed(played[name])})'

    for first, second in near_matches(list(played)):
        if len(set(played[first]) & set(played[second])) < _ROUNDS_TO_BE_TWO:
            yield (
                f"{described(first)} and {described(second)} are counted as two players. "
                "If they are one, correct the name."
            )


def _on_round(name: str, boards: Sequence[PlayedBoard]) -> list[str]:
    played = [board for board in boards if board.counts]
    notes = []
    if not played and any(board.is_copy for board in boards):
        notes.append(f"{name}: all its games are copies of those in another round.")
    elif not played:
        notes.append(f"{name}: nothing has been played in this round.")
    if others := sum(not board.score.contest.is_ranked for board in played):
        notes.append(f"{name}: {counted(others, 'board')} of a kind that is not ranked, left out.")
    contests: dict[Contest, list[PlayedBoard]] = {}
    for board in filter(player_of, played):
        contests.setdefault(board.score.contest, []).append(board)
    for_all = {contest: notes_for_all(table) for contest, table in contests.items()}
    for contest, shared in for_all.items():
        notes += [f"{name}: {shown(contest.heading, 100)}: {note.message}" for note in shared]
    for board in filter(player_of, played):
        start = f"{shown(player_of(board))} ({board.place}):"
        if board.score.problems:
            notes.append(f"{start} {board.score.problems[0].message} It earns no points.")
        if board.score.state != "finished" or board.score.standings[0].value is not None:
            own = (note for note in board.notes if note not in for_all[board.score.contest])
            notes += [f"{start} {note.message}" for note in own]
        if board.score.state == "playing":
            notes.append(f"{start} This game is not finished, and earns no points.")
    for best, *rest in finished_games(played):
        places = [other.place for other in rest if other.file != best.file or other.is_on_paper]
        if places:
            notes.append(
                f"{shown(player_of(best))} scores once for this layout, with {best.place}, and "
                f"not with {listed(places[:_MOST_LISTED])}. If they are two people's games, give "
                "them different names."
            )
    return at_most(notes)
