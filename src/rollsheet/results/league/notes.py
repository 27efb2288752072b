"""What whoever runs a league should look into."""

from collections.abc import Hashable, Iterator, Sequence

from rollsheet.lists.spelling import name_key, near_matches
from rollsheet.phrases import at_most, counted, listed, shown
from rollsheet.results.duplicates import game_of
from rollsheet.results.league.rounds import Round
from rollsheet.results.league.standings import LeaguePlayer, Rounds, player_of
from rollsheet.results.played_board import PlayedBoard

_MOST_LISTED = 5
_ROUNDS_TO_BE_TWO = 2  # two names that meet in so many rounds are two people


def league_notes(
    rounds: Sequence[Round], boards: Rounds, players: Sequence[LeaguePlayer]
) -> list[str]:
    notes = at_most([*_on_names([each.name for each in rounds], players)])
    if players[1:] and rounds[1:] and all(len({*map(player_of, x)} - {None}) < 2 for x in boards):
        notes.append(
            "No round has more than one player. If these folders are players and not rounds, "
            "name the folder above theirs."
        )
    for each, own in zip(rounds, boards, strict=True):
        notes += [*_on_unread(each), *_on_dice(each.name, own), *_on_round(each.name, own)]
    return notes + at_most([*_on_games_handed_in_again(boards)])


def _on_unread(folder: Round) -> Iterator[str]:
    if files := [shown(path.name) for path in folder.unread]:
        files[_MOST_LISTED:] = [f"{len(files) - _MOST_LISTED} more"] * bool(files[_MOST_LISTED:])
        yield (
            f"{folder.name}: {listed(files)} {'were' if files[1:] else 'was'} not read. Games "
            "count from .pdf and .html files, and from a table called paper.csv, .xlsx or .ods."
        )


def _on_dice(name: str, boards: Sequence[PlayedBoard]) -> Iterator[str]:
    """A sheet that came late is easily put in the wrong week."""
    series: dict[Hashable, dict[int | None, list[PlayedBoard]]] = {}
    for board in filter(player_of, boards):
        contest = board.score.contest
        series.setdefault(contest.key, {}).setdefault(contest.dice, []).append(board)
    for alike in series.values():
        for fewer in sorted(alike.values(), key=len)[:-1]:
            others = f", as in {counted(len(fewer) - 1, 'other game')}," * bool(fewer[1:])
            yield (
                f"{name}: the dice in {fewer[0].place}{others} are not those of the rest, so they "
                "are ranked apart. Check that this is the right round."
            )


def _on_names(rounds: Sequence[str], players: Sequence[LeaguePlayer]) -> Iterator[str]:
    played = {
        each.player: [
            x for x, points in zip(rounds, each.rounds, strict=True) if points is not None
        ]
        for each in players
    }

    def described(name: str) -> str:
        where = counted(len(played[name]), "round") if played[name][2:] else listed(played[name])
        return f'"{shown(name)}" ({where})'

    for first, second in near_matches([*played]):
        if len({*played[first]} & {*played[second]}) < _ROUNDS_TO_BE_TWO:
            yield (
                f"{described(first)} and {described(second)} are counted as two players. "
                "If they are one, correct the name."
            )


def _on_round(name: str, boards: Sequence[PlayedBoard]) -> list[str]:
    played = [board for board in boards if board.is_played and not board.is_copy]
    notes = [] if played else [f"{name}: nothing has been played in this round."]
    if unranked := sum(not board.score.contest.is_ranked for board in played):
        notes.append(
            f"{name}: {counted(unranked, 'board')} of a kind that is not ranked, left out."
        )
    files: dict[Hashable, dict[str, PlayedBoard]] = {}
    for board in (each for each in played if each.score.contest.is_ranked):
        if not (player := player_of(board)):
            notes.append(f"{board.place}: this game has no name, and is left out. Type one in.")
            continue
        start = f"{shown(player)} ({board.place}):"
        notes += [
            f"{start} {each.message} It earns no points." for each in board.score.problems[:1]
        ]
        notes += [f"{start} {each.message}" for each in board.score.notes]
        if board.score.state == "playing":
            notes.append(f"{start} This game is not finished, and earns no points.")
        elif board.score.state == "finished":
            source = board.place if board.is_on_paper else board.file
            files.setdefault((name_key(player), board.score.contest), {})[source] = board
    for sources in (each for each in files.values() if len(each) > 1):
        player = shown(player_of(next(iter(sources.values()))))
        notes.append(
            f"{player} has games in {listed([*sources][:4])}; the best counts. "
            "If they are two people's, give them different names."
        )
    return at_most(notes)


def _on_games_handed_in_again(rounds: Rounds) -> Iterator[str]:
    first: dict[Hashable, PlayedBoard] = {}
    for board in (each for boards in rounds for each in boards if not each.is_on_paper):
        if player_of(board) and (earlier := first.setdefault(game_of(board), board)) is not board:
            yield f"{board.place}: this game is in {earlier.file} too, and counts in both rounds."
