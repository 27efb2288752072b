"""One game in several files, as after a second download or in a copy of a folder."""

import os
import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from rollsheet.files import exists
from rollsheet.games import GAMES
from rollsheet.lists.spelling import name_key
from rollsheet.locale.language import message
from rollsheet.phrases import shown
from rollsheet.results.played_board import Notice, PlayedBoard, with_notice
from rollsheet.typed_numbers import number_in

_IN_TWO_FILES = message("This game is in {file} too, and counts once.")
_COPY = "copy|kopie|copia|copie|cópia|kopia|копия|копія"
# What browsers and file managers add to the name of a second copy.
_COPY_MARK = re.compile(
    rf"(?i)( ?\(\d+\)|[ _][-–—]? ?\(?({_COPY})( \d+)?\)?)+$|^({_COPY}) (of|von|de|di|van) "
)
_TOO_MANY_FOR_CHANCE = 5  # so many players never have the same results in two rounds


def counted_once(rounds: Sequence[Sequence[PlayedBoard]]) -> list[list[PlayedBoard]]:
    """Of equal games, one in the first of their rounds counts. It and its copies have a note."""
    marked = [list(boards) for boards in rounds]
    on_paper = _PaperMarks([board for boards in rounds for board in boards if board.is_on_paper])
    first: dict[Hashable, tuple[list[PlayedBoard], int]] = {}
    for boards in marked:
        played = [place for place, board in enumerate(boards) if board.is_played]
        for place in sorted(played, key=lambda place: _precedence(boards[place])):
            board = boards[place]
            own, others = on_paper.of(board) if board.is_on_paper else _marks_of_a_sheet(board)
            if found := next((first[mark] for mark in own if mark in first), None):
                its_round, kept = found
                boards[place] = with_notice(replace(board, is_copy=True), _notice(its_round[kept]))
                its_round[kept] = with_notice(its_round[kept], _notice(board))
            else:
                for mark in (*own, *others):
                    first.setdefault(mark, (boards, place))
    return marked


def _precedence(board: PlayedBoard) -> tuple[object, ...]:
    """The copy that was filled in last counts: it has a name, and all the passes of a maze."""
    value = board.score.standings[0].value
    return not _names(board), value is None, -(value or 0), len(board.file)


def _names(board: PlayedBoard) -> tuple[str, ...]:
    return tuple(name_key(each.player) for each in board.score.standings if each.player)


def _marks_of_a_sheet(board: PlayedBoard) -> tuple[list[Hashable], list[Hashable]]:
    """What makes it a copy of another, and what else makes another a copy of it.

    A game is its player, its layout and its spaces. Without a name, only its file's name tells a
    copy from another's game.
    """
    space_name = GAMES[board.layout.game].space_name
    if board.score.state == "playing":  # two games can begin alike, and differ in the waiting roll
        space_name += r"|die[0-9]"
    is_a_space = re.compile(space_name).fullmatch
    spaces = frozenset(
        (field, name_key(text) if (number := number_in(text)) is None else number)
        for field, text in board.values.typed().items()
        if is_a_space(field) and field not in board.score.totals and text.strip()
    )
    file = _COPY_MARK.sub("", Path(board.file).stem[-255:])
    by_file = board.layout_key, spaces, file, board.number
    if names := _names(board):
        return [(board.layout_key, spaces, names)], [by_file]
    return [by_file], []


class _PaperMarks:
    """A row has no spaces, and a player may well get one result twice. So its table must tell."""

    def __init__(self, boards: Sequence[PlayedBoard]) -> None:
        tables: dict[str, set[Hashable]] = {}
        for board in boards:
            tables.setdefault(board.file, set()).add((_game(board), _occasion(board)))
        self._tables = {file: frozenset(games) for file, games in tables.items()}
        self._numbers = {games: number for number, games in enumerate(self._tables.values())}
        self._table_number = cache(lambda file: self._numbers[self._tables[file]])
        self._folder = cache(_original_folder)

    def of(self, board: PlayedBoard) -> tuple[list[Hashable], list[Hashable]]:
        marks: list[Hashable] = [(_game(board), _occasion(board), self._folder(board.file))]
        if any(_occasion(board)) or len(self._tables[board.file]) >= _TOO_MANY_FOR_CHANCE:
            marks.append((_game(board), _occasion(board), self._table_number(board.file)))
        return marks, []


def _game(board: PlayedBoard) -> Hashable:
    return _names(board), board.layout_key, board.paper_result


def _occasion(board: PlayedBoard) -> tuple[str, str]:
    return board.values.text("dice"), board.values.text("date")


def _original_folder(file: str) -> Path:
    """The one that holds this file, or the one of which that is a copy."""
    original = Path()
    for part in Path(os.path.realpath(file)).parent.parts:
        plain = _COPY_MARK.sub("", part)
        original /= plain if plain and exists(original / plain) else part
    return original


def _notice(other: PlayedBoard) -> Notice:
    return Notice("duplicate", _IN_TWO_FILES, {"file": shown(other.file, 200)})
