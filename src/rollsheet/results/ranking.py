"""Ranking played boards, each within its contest."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rollsheet.games.interface import Contest
from rollsheet.locale.language import message
from rollsheet.playing.values import UNCHECKED_DICE, Remark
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
    def player(self) -> str | None:
        """Only a board for one player has a name here."""
        standings = self.score.standings
        return standings[0].player if len(standings) == 1 else None

    @property
    def names(self) -> str:
        return ", ".join(each.player for each in self.score.standings if each.player)

    @property
    def who(self) -> str:
        return self.names or self.context.language.say("(no name)")

    def with_title(self, where: str) -> str:
        return ": ".join(part for part in (where, self.title_in_file) if part)

    @property
    def outcome(self) -> str:
        """Say the result in a few words, and the state too unless the game was finished."""
        state = self.context.language.say(STATE_WORDS.get(self.score.state, ""))
        return ", ".join(part for part in (state, self.score.result) if part)


Placed = tuple[RankedBoard | Contest, Remark]


def rank(boards: Sequence[PlayedBoard]) -> list[RankedBoard]:
    """Rank each board in its contest. Ties share a rank, and the next is left out."""
    contests: dict[Contest, list[Fraction]] = {}
    titles: dict[tuple[str, str], set[str]] = {}
    for board in boards:
        contests.setdefault(board.score.contest, []).extend(_results(board))
        titles.setdefault((board.file, board.layout.game), set()).add(board.layout.title)
    for results in contests.values():
        results.sort()
    ranked = []
    for board in boards:
        results = _results(board)
        place = 1 + bisect_left(contests[board.score.contest], min(results)) if results else None
        has_other_titles = len(titles[board.file, board.layout.game]) > 1
        title = shown(board.layout.title) if has_other_titles else ""
        ranked.append(RankedBoard(**vars(board), rank=place, title_in_file=title))
    return ranked


def _results(board: PlayedBoard) -> list[Fraction]:
    """List what the board's players are ranked by. The lowest is the best."""
    values = [each.value for each in board.score.standings if each.value is not None]
    return [] if board.is_copy else values


def by_contest(boards: Iterable[RankedBoard]) -> dict[Contest, list[RankedBoard]]:
    """Group the boards that count by contest, with the best first and the unranked last."""
    found: dict[Contest, list[RankedBoard]] = {}
    for board in boards:
        if board.counts:
            found.setdefault(board.score.contest, []).append(board)
    for table in found.values():
        table.sort(key=lambda board: board.rank or math.inf)
    return found


def in_ranking_order(boards: Iterable[RankedBoard]) -> list[RankedBoard]:
    return [board for table in by_contest(boards).values() for board in table]


def remarks_on(boards: Iterable[RankedBoard]) -> dict[str, list[Placed]]:
    """Collect what there is to say under the ranking, by its untranslated heading."""
    problems, notes = list[Placed](), list[Placed]()
    for contest, table in by_contest(boards).items():
        problems += [(board, problem) for board in table for problem in board.score.problems]
        for_all = notes_for_all(table)
        notes += [(contest, note) for note in for_all]
        notes += [(board, note) for board in table for note in board.notes if note not in for_all]
    found = {message("Broken rules"): problems, message("Notes"): notes}
    return {heading: remarks for heading, remarks in found.items() if remarks}


def notes_for_all(contest: Sequence[PlayedBoard]) -> list[Remark]:
    """That the dice were taken on trust is said only once, if it goes for a whole contest."""
    sheets = [board.score for board in contest if not (board.is_on_paper or board.score.problems)]
    on_dice = (
        [note for note in sheets[0].notes if note.code == UNCHECKED_DICE] if sheets[1:] else []
    )
    return [note for note in on_dice if all(note in sheet.notes for sheet in sheets)]
