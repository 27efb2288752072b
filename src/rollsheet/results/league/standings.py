"""Points for each round, and the standings that they add up to."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rollsheet.games.interface import Contest
from rollsheet.lists.spelling import name_key, plain_words
from rollsheet.results.played_board import PlayedBoard

Rounds = Sequence[Sequence[PlayedBoard]]


@dataclass(frozen=True)
class LeaguePlayer:
    """`rounds` has the points of each round, and None for one that the player missed."""

    player: str
    rank: int
    points: int
    rounds: list[int | None]


def player_of(board: PlayedBoard) -> str | None:
    """Tell whose game this is, if it is one that a league counts."""
    if not board.counts or not board.score.contest.is_ranked:
        return None
    name = board.score.standings[0].player or ""
    return " ".join(name.split()) or None


def standings(rounds: Rounds, best: int | None) -> list[LeaguePlayer]:
    """List the players, best first. Ties share a rank, and the next is left out."""
    earned = [_points(boards) for boards in rounds]
    spellings: dict[str, Counter[str]] = {}
    for boards in rounds:
        for name in filter(None, map(player_of, boards)):
            spellings.setdefault(name_key(name), Counter())[name] += 1
    points = {key: [in_round.get(key) for in_round in earned] for key in spellings}
    totals = {key: sum(best_rounds(points[key], best)) for key in spellings}
    ascending = sorted(totals.values())
    players = []
    for key, names in spellings.items():
        ahead = len(ascending) - bisect_right(ascending, totals[key])
        players.append(LeaguePlayer(_usual_spelling(names), 1 + ahead, totals[key], points[key]))
    return sorted(players, key=lambda each: (each.rank, plain_words(each.player), each.player))


def round_cells(player: LeaguePlayer, best: int | None, missed: str) -> list[str]:
    """Write each round's points for a table. A round that doesn't count is in brackets."""
    counting = best_rounds(player.rounds, best)
    cells = []
    for points in player.rounds:
        if points is None:
            cells.append(missed)
        elif points in counting:
            counting.remove(points)  # so of equal rounds, the earlier ones count
            cells.append(str(points))
        else:
            cells.append(f"({points})")
    return cells


def best_rounds(points: Sequence[int | None], best: int | None) -> list[int]:
    """Pick the points of the rounds that count."""
    return sorted((each for each in points if each is not None), reverse=True)[:best]


def _points(boards: Sequence[PlayedBoard]) -> dict[str, int]:
    """Work out a round's points, by each name's key. One who finished no game has 0."""
    points = {name_key(name): 0 for name in map(player_of, boards) if name}
    contests: dict[Contest, dict[str, Fraction]] = {}
    for board, *_ in finished_games(boards):
        key, value = name_key(player_of(board) or ""), board.score.standings[0].value
        assert value is not None
        bests = contests.setdefault(board.score.contest, {})
        bests[key] = min(value, bests.get(key, value))
    for bests in contests.values():
        ordered = sorted(bests.values())
        for key, value in bests.items():
            points[key] += 1 + len(ordered) - bisect_right(ordered, value)
    return points


def finished_games(boards: Sequence[PlayedBoard]) -> list[list[PlayedBoard]]:
    """Group the finished games by player and layout. Only the first of a group scores.

    That is the best one with the dice that most of the round had.
    """
    games: dict[Hashable, list[PlayedBoard]] = {}
    players: dict[Contest, set[str]] = {}
    for board in boards:
        name = player_of(board)
        if name and board.score.standings[0].value is not None:
            games.setdefault((name_key(name), board.layout_key), []).append(board)
            players.setdefault(board.score.contest, set()).add(name_key(name))

    def precedence(board: PlayedBoard) -> tuple[int, Fraction | None]:
        return -len(players[board.score.contest]), board.score.standings[0].value

    return [sorted(each, key=precedence) for each in games.values()]


def _usual_spelling(spellings: Mapping[str, int]) -> str:
    """Take the commonest spelling, but prefer any that has both capitals and small letters."""
    return max(
        spellings, key=lambda name: (not (name.islower() or name.isupper()), spellings[name])
    )
