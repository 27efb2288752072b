"""One game in several files, as after a second download or in a copy of a folder."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from rollsheet.games.registry import GAMES
from rollsheet.lists.spelling import name_key
from rollsheet.playing.typed_numbers import decimal_in, number_in
from rollsheet.results.played_board import FileError, PlayedBoard

_COPY = "copy|kopie|copia|copie|cópia|kopia|копия|копія"
# Browsers and file managers add this to the name of a second copy.
_COPY_MARK = re.compile(
    rf"(?i)( ?\(\d+\)|[ _][-–—]? ?\(?({_COPY})( \d+)?\)?)+$|^({_COPY}) (of|von|de|di|van) "
)
_TOO_MANY_FOR_CHANCE = 5  # so many players don't nearly all repeat their results
_NEARLY_ALL = 0.8


def counted_once(
    rounds: Sequence[Sequence[PlayedBoard]],
) -> tuple[list[list[PlayedBoard]], list[FileError]]:
    """Mark the copies of each game, so that it counts once, in the first round that has it.

    The errors are for rows in which the copy of a table differs from it.
    """
    marked, errors = [list(boards) for boards in rounds], []
    originals = dict(_copied_tables([board for boards in rounds for board in boards]))
    counted: dict[Hashable, tuple[list[PlayedBoard], int]] = {}  # each game's round and index
    for boards in marked:
        played = [(index, board) for index, board in enumerate(boards) if board.counts]
        for index, board in sorted(played, key=lambda pair: _precedence(pair[1], originals)):
            original = originals.get(board.file)
            if board.is_on_paper:
                keys: list[Hashable] = [(_game_on_paper(board), original or board.file)]
            else:
                keys = _keys_of_a_sheet(board)
            if keys[0] in counted:
                its_round, its_index = counted[keys[0]]
                kept = its_round[its_index]
                its_round[its_index] = replace(kept, also_in=(*kept.also_in, board.file))
                boards[index] = replace(board, is_copy=True, also_in=(kept.file,))
            elif original:
                boards[index] = replace(board, is_copy=True)
                problem = f"this table is a copy of {original}, but for this row. Keep only one."
                errors.append(FileError(board.file, f"row {board.number}: {problem}"))
            else:
                for key in keys:
                    counted.setdefault(key, (boards, index))
    return marked, errors


def _precedence(board: PlayedBoard, originals: dict[str, str]) -> tuple[object, ...]:
    """The copy that was filled in last counts: it has a name, and all the passes of a maze."""
    value = board.score.standings[0].value
    return board.file in originals, not _names(board), value is None, -(value or 0), len(board.file)


def _names(board: PlayedBoard) -> tuple[str, ...]:
    return tuple(name_key(each.player) for each in board.score.standings if each.player)


def _keys_of_a_sheet(board: PlayedBoard) -> list[Hashable]:
    """A board is a copy if its first key is among the keys of a board that counts.

    A game is its player, its layout and its spaces. Without a name, only its file's name tells a
    copy from another's game.
    """
    game = GAMES[board.layout.game]
    space_name = "|".join([game.space_name, *map(re.escape, game.other_spaces(board.layout))])
    if board.score.state == "playing":  # two games can begin alike, and differ in the waiting roll
        space_name += r"|die[0-9]+"
    spaces = frozenset(
        (field, _meaning_of(text))
        for field, text in board.values.typed().items()
        if text.strip() and re.fullmatch(space_name, field) and field not in board.score.totals
    )
    file = _COPY_MARK.sub("", Path(board.file).stem[-255:])  # a longer name would be slow to search
    by_file = board.layout_key, spaces, file, board.number
    if names := _names(board):
        return [(board.layout_key, spaces, names), by_file]
    return [by_file]


def _meaning_of(text: str) -> int | Fraction | str:
    for number in (number_in(text), decimal_in(text)):
        if number is not None:
            return number
    return name_key(text)


def _game_on_paper(board: PlayedBoard) -> Hashable:
    return _names(board), board.layout_key, board.paper_result, _occasion(board)


def _occasion(board: PlayedBoard) -> tuple[str, str]:
    return board.values.text("dice"), board.values.text("date")


def _copied_tables(boards: Sequence[PlayedBoard]) -> Iterator[tuple[str, str]]:
    """Pair each table that is a copy of an earlier one with that one.

    A row has no spaces, and a player may well get one result twice. So whole tables are compared.
    """
    tables: dict[str, set[Hashable]] = {}
    dated = set()
    for board in boards:
        if board.is_on_paper:
            tables.setdefault(board.file, set()).add(_game_on_paper(board))
            if any(_occasion(board)):
                dated.add(board.file)
    originals: dict[str, set[Hashable]] = {}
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
    """The tables in week1 and "week1 - old" are, and so is a paper.csv beside a paper.xlsx."""
    names = [(first.stem, second.stem), (first.parent.name, second.parent.name)]
    return all(_is_named_after(one, other) or _is_named_after(other, one) for one, other in names)


def _is_named_after(name: str, other: str) -> bool:
    goes_on = re.match(rf"{re.escape(other)}[\W_]", name)
    return name == other or _COPY_MARK.sub("", name) == other or bool(goes_on)
