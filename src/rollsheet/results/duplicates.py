"""One game in several files, as after a second download."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from rollsheet.lists.spelling import name_key
from rollsheet.locale.language import message
from rollsheet.phrases import shown
from rollsheet.results.played_board import Notice, PlayedBoard, with_notice

_IN_TWO_FILES = message("This game is in {file} too, and counts once.")
# What browsers and file managers add to the name of a second copy.
_COPY_MARK = re.compile(r"(?i)( ?\(\d+\)| -? ?(copy|kopie|copia|copie|cópia|kopia|копия|копія))+$")


def counted_once(boards: Sequence[PlayedBoard]) -> list[PlayedBoard]:
    """Of equal games, the one with the shortest file name counts. Both have a note."""
    alike: dict[Hashable, list[int]] = {}
    for place, board in enumerate(boards):
        if board.is_played and not board.is_on_paper:
            alike.setdefault(game_of(board), []).append(place)
    marked = list(boards)
    for places in alike.values():
        kept, *copies = sorted(places, key=lambda place: len(boards[place].file))
        for copy in copies:
            marked[kept] = with_notice(marked[kept], _notice(boards[copy]))
            marked[copy] = with_notice(replace(boards[copy], is_copy=True), _notice(boards[kept]))
    return marked


def game_of(board: PlayedBoard) -> Hashable:
    """Without a name on the board, only its file's name tells a copy from another's game."""
    is_named = any(each.player for each in board.score.standings)
    file = "" if is_named else _COPY_MARK.sub("", Path(board.file).stem[-255:])
    typed = frozenset((field, name_key(text)) for field, text in board.values.typed().items())
    return board.values.text("layout"), board.number, file, typed


def _notice(other: PlayedBoard) -> Notice:
    return Notice("duplicate", _IN_TWO_FILES, {"file": shown(other.file, 200)})
