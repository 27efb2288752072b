"""Ranking played boards, each within its contest."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rollsheet.games.interface import Contest
from rollsheet.locale.language import message
from rollsheet.playing.values import Remark
from rollsheet.results.played_board import PlayedBoard
from rollsheet.wording.phrases import shown

STATE_WORDS = {
    # Translators: how a game stands, in a ranking.
    "playing": message("not finished"),
    "blocked": message("blocked"),
    "invalid": message("broke a rule"),
}


@dataclass(frozen=True)
class RankedBoard(PlayedBoard):
    rank: int | None  # of its best player
    title_in_file: str  # if that tells it from others of its game there, as in a book

    @property
    def counts(self) -> bool:
        return self.is_played and not self.is_copy

    @property
    def player(self) -> str | None:
        """The name on a board for one."""
        standings = self.score.standings
        return standings[0].player if len(standings) == 1 else None

    @property
    def names(self) -> str:
        """Those of its players that gave one."""
        return ", ".join(each.player for each in self.score.standings if each.player)

    @property
    def who(self) -> str:
        return self.names or self.context.language.say("(no name)")

    def with_title(self, where: str) -> str:
        return ": ".join(filter(None, [where, self.title_in_file]))

    @property
    def outcome(self) -> str:
        """The result in a few words, and the state too unless the game was finished."""
        state = self.context.language.say(STATE_WORDS.get(self.score.state, ""))
        return ", ".join(filter(None, [state, self.score.result]))


def rank(boards: Sequence[PlayedBoard]) -> list[RankedBoard]:
    """Ties share a rank, and the next is left out."""
    contests: dict[Contest, list[Fraction]] = {}
    for board in boards:
        contests.setdefault(board.score.contest, []).extend(_standings(board))
    for standings in contests.values():
        standings.sort()

    def rank_of(board: PlayedBoard) -> int | None:
        own = _standings(board)
        return 1 + bisect_left(contests[board.score.contest], min(own)) if own else None

    titles: dict[tuple[str, str], set[str]] = {}
    for board in boards:
        titles.setdefault((board.file, board.layout.game), set()).add(board.layout.title)

    def title_of(board: PlayedBoard) -> str:
        return shown(board.layout.title) * (len(titles[board.file, board.layout.game]) > 1)

    return [
        RankedBoard(**vars(board), rank=rank_of(board), title_in_file=title_of(board))
        for board in boards
    ]


def _standings(board: PlayedBoard) -> list[Fraction]:
    values = [each.value for each in board.score.standings if each.value is not None]
    return [] if board.is_copy else values


def by_contest(boards: Iterable[RankedBoard]) -> dict[Contest, list[RankedBoard]]:
    """The boards that were played on, best first and the unranked last."""
    found: dict[Contest, list[RankedBoard]] = {}
    for board in boards:
        if board.counts:
            found.setdefault(board.score.contest, []).append(board)
    for table in found.values():
        table.sort(key=lambda board: board.rank or math.inf)
    return found


def in_ranking_order(boards: Iterable[RankedBoard]) -> list[RankedBoard]:
    """The boards that were played on, contest after contest."""
    return [board for table in by_contest(boards).values() for board in table]


def remarks_on(boards: Iterable[RankedBoard]) -> dict[str, list[tuple[RankedBoard, Remark]]]:
    """What there is to say under the ranking, by its heading's message."""
    played = in_ranking_order(boards)
    found = {
        message("Broken rules"): [
            (board, each) for board in played for each in board.score.problems
        ],
        message("Notes"): [(board, each) for board in played for each in board.score.notes],
    }
    return {heading: remarks for heading, remarks in found.items() if remarks}
