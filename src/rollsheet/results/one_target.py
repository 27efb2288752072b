"""Sheets of one puzzle that differ in their target, as an old and a new print of a maze may."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction

from rollsheet.results.played_board import PlayedBoard


def by_one_target(boards: Sequence[PlayedBoard]) -> list[PlayedBoard]:
    """Rank all of a round's games on one puzzle against the lowest of their targets.

    Otherwise a worse game could win, by its sheet's higher target.
    """
    lowest: dict[Hashable, int] = {}
    for board in boards:
        if target := _ranked_target(board):
            lowest[_puzzle(board)] = min(target, lowest.get(_puzzle(board), target))

    def against_the_lowest(board: PlayedBoard) -> PlayedBoard:
        own, target = _ranked_target(board), lowest.get(_puzzle(board))
        if not own or not target or own == target:
            return board
        [standing] = board.score.standings
        assert standing.value is not None
        standing = standing._replace(value=standing.value * Fraction(own, target), target=target)
        return replace(board, score=replace(board.score, standings=[standing]), lower_target=target)

    return [against_the_lowest(board) for board in boards]


def _ranked_target(board: PlayedBoard) -> int | None:
    standing = board.score.standings[0]
    return standing.target if board.counts and standing.value is not None else None


def _puzzle(board: PlayedBoard) -> Hashable:
    return board.score.contest, board.layout_key
