"""One game in several files, as after a second download or in a copy of a folder."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rollsheet.games.registry import GAMES
from rollsheet.lists.spelling import name_key
from rollsheet.locale.language import message
from rollsheet.playing.typed_numbers import number_in
from rollsheet.results.played_board import FileError, Notice, PlayedBoard, with_notice
from rollsheet.wording.phrases import shown

_IN_TWO_FILES = message("This game is in {file} too, and counts once.")
_COPY = "copy|kopie|copia|copie|cópia|kopia|копия|копія"
# What browsers and file managers add to the name of a second copy.
_COPY_MARK = re.compile(
    rf"(?i)( ?\(\d+\)|[ _][-–—]? ?\(?({_COPY})( \d+)?\)?)+$|^({_COPY}) (of|von|de|di|van) "
)
_TOO_MANY_FOR_CHANCE = 5  # so many players don't nearly all repeat their results
_NEARLY_ALL = 0.8

Games = set[Hashable]  # those of one table


def counted_once(
    rounds: Sequence[Sequence[PlayedBoard]],
) -> tuple[list[list[PlayedBoard]], list[FileError]]:
    """Of equal games, one in the first of their rounds counts. It and its copies have a note.

    The errors are for rows in which the copy of a table differs from it.
    """
    marked, errors = [list(boards) for boards in rounds], []
    originals = dict(_copied_tables([board for boards in rounds for board in boards]))
    first: dict[Hashable, tuple[list[PlayedBoard], int]] = {}
    for boards in marked:
        played = [
            place for place, board in enumerate(boards) if board.is_played and not board.is_copy
        ]
        for place in sorted(played, key=lambda x: _precedence(boards[x], originals)):
            board = boards[place]
            original = originals.get(board.file)
            if board.is_on_paper:
                marks: list[Hashable] = [(_game_on_paper(board), original or board.file)]
            else:
                marks = _marks_of_a_sheet(board)
            if found := first.get(marks[0]):
                its_round, kept = found
                boards[place] = with_notice(replace(board, is_copy=True), _notice(its_round[kept]))
                its_round[kept] = with_notice(its_round[kept], _notice(board))
            elif original:
                boards[place] = replace(board, is_copy=True)
                problem = f"this table is a copy of {original}, but for this row. Keep only one."
                errors.append(FileError(board.file, f"row {board.number}: {problem}"))
            else:
                for mark in marks:
                    first.setdefault(mark, (boards, place))
    return marked, errors


def _precedence(board: PlayedBoard, originals: dict[str, str]) -> tuple[object, ...]:
    """The copy that was filled in last counts: it has a name, and all the passes of a maze."""
    value = board.score.standings[0].value
    return board.file in originals, not _names(board), value is None, -(value or 0), len(board.file)


def _names(board: PlayedBoard) -> tuple[str, ...]:
    return tuple(name_key(each.player) for each in board.score.standings if each.player)


def _marks_of_a_sheet(board: PlayedBoard) -> list[Hashable]:
    """The first makes it a copy of another, and any of them makes another a copy of it.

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
        return [(board.layout_key, spaces, names), by_file]
    return [by_file]


def _game_on_paper(board: PlayedBoard) -> Hashable:
    return _names(board), board.layout_key, board.paper_result, _occasion(board)


def _occasion(board: PlayedBoard) -> tuple[str, str]:
    return board.values.text("dice"), board.values.text("date")


def _copied_tables(boards: Sequence[PlayedBoard]) -> Iterator[tuple[str, str]]:
    """Each table that is a copy of an earlier one, with that one.

    A row has no spaces, and a player may well get one result twice. So whole tables are compared.
    """
    tables: dict[str, Games] = {}
    dated = set()
    for board in (each for each in boards if each.is_on_paper):
        tables.setdefault(board.file, set()).add(_game_on_paper(board))
        if any(_occasion(board)):
            dated.add(board.file)
    originals: dict[str, Games] = {}
    for file, games in tables.items():
        for other, its_games in originals.items():
            share = len(games & its_games) / len(games)
            is_large = len(games) >= _TOO_MANY_FOR_CHANCE
            if (
                (games == its_games and file in dated)
                or (is_large and share >= _NEARLY_ALL)
                or (share > 1 / 2 and _are_named_alike(Path(file), Path(other)))
            ):
                yield file, other
                break
        else:
            originals[file] = games


def _are_named_alike(first: Path, second: Path) -> bool:
    """As the tables in week1 and "week1 - old" are, or a paper.csv beside a paper.xlsx."""

    def is_a_copy_of(name: str, other: str) -> bool:
        goes_on = re.match(rf"{re.escape(other)}[\W_]", name)
        return _COPY_MARK.sub("", name) == other or name == other or bool(goes_on)

    def are_alike(one: str, other: str) -> bool:
        return is_a_copy_of(one, other) or is_a_copy_of(other, one)

    return are_alike(first.stem, second.stem) and are_alike(first.parent.name, second.parent.name)


def _notice(other: PlayedBoard) -> Notice:
    return Notice("duplicate", _IN_TWO_FILES, {"file": shown(other.file, 200)})
