"""One played board with its score, and the notes on it that are the same in every game."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from rollsheet.drawing.sheet import Style
from rollsheet.games.interface import Context, DiceGame, PaperResult, Score
from rollsheet.games.registry import GAMES
from rollsheet.layout.model import Layout
from rollsheet.layout.translate import translated
from rollsheet.locale.language import Language, message
from rollsheet.playing.values import Remark, Values
from rollsheet.wording.phrases import in_one_line

B = TypeVar("B", bound="PlayedBoard")

_RESTARTED = message("This game was started over with {NEW}, so its first rolls were known.")


class Notice(NamedTuple):
    """A note that can still be said in any language."""

    code: str
    text: str
    values: Mapping[str, object] = {}

    def in_words(self, language: Language) -> Remark:
        return Remark(self.code, [], language.say(self.text, **self.values))


@dataclass(frozen=True)
class FileError:
    """Why a file, or a part of one, could not be scored."""

    file: str
    message: str


@dataclass(frozen=True)
class PlayedBoard:
    file: str
    page: int | None  # None for a game on paper
    number: int  # of the board in its file, or of its row in a table of games on paper
    stored: Layout  # as the PDF holds it
    layout: Layout  # with its words in the context's language
    context: Context
    layout_key: Hashable  # equal for layouts that are played alike
    values: Values
    score: Score[Any]
    paper_result: PaperResult | None
    notices: tuple[Notice, ...]
    is_copy: bool  # of a game that is counted in another file

    @property
    def is_played(self) -> bool:
        return self.score.state != "empty"

    @property
    def is_on_paper(self) -> bool:
        return self.paper_result is not None

    @property
    def place(self) -> str:
        return f"{self.file}, {'row' if self.is_on_paper else 'board'} {self.number}"


class PaperRow(NamedTuple):
    """A game on paper, as its table has it."""

    number: int
    cells: dict[str, str]  # the name, and the other columns by their own names


@dataclass
class PlayedFile:
    boards: list[PlayedBoard] = field(default_factory=list)
    paper_rows: list[PaperRow] = field(default_factory=list)
    read: list[str] = field(default_factory=list)  # sentences on what a table was found to hold
    errors: list[str] = field(default_factory=list)  # which don't name the file
    is_passed_over: bool = False  # it is no sheet, and no cause for an error beside sheets


class Setup(NamedTuple):
    """What a board is, before anything is written on it."""

    stored: Layout
    layout: Layout
    context: Context
    layout_key: Hashable

    @classmethod
    def of(cls, stored: Layout, players: int, dice: int | None, language: Language) -> "Setup":
        layout, language = translated(stored, language)
        key = stored.game, GAMES[stored.game].board_key(stored)
        return cls(stored, layout, Context(players, style=Style(language), dice=dice), key)

    def on_paper(self, file: str, row: PaperRow, result: PaperResult) -> PlayedBoard:
        values = Values(row.cells)
        score = self.score(values, result)
        return PlayedBoard(file, None, row.number, *self, values, score, result, (), False)

    def played(self, file: str, page: int, number: int, values: Values) -> PlayedBoard:
        score = self.score(values, None)
        board = PlayedBoard(file, page, number, *self, values, score, None, (), False)
        is_restarted = self.context.dice is not None and _is_restarted(values.text("state"))
        return with_notice(board, Notice("restarted", _RESTARTED)) if is_restarted else board

    def score(self, values: Values, paper_result: PaperResult | None) -> Score[Any]:
        game, context = GAMES[self.layout.game], self.context
        if paper_result is None:
            score = game.score(self.layout, context, values)
        else:
            assert isinstance(game, DiceGame)
            score = game.score_on_paper(self.layout, context, paper_result)
            named = score.standings[0]._replace(player=values.text("name"))
            score = replace(score, standings=[named])
        heading = in_one_line(score.contest.heading, context.series_name)
        return replace(score, contest=replace(score.contest, heading=heading, dice=context.dice))


def scored_in(language: Language, board: B) -> B:
    """The same board and result, in other words."""
    setup = Setup.of(board.stored, board.context.players, board.context.dice, language)
    score = setup.score(board.values, board.paper_result)
    notes = [*score.notes, *(each.in_words(setup.context.language) for each in board.notices)]
    return replace(
        board, layout=setup.layout, context=setup.context, score=replace(score, notes=notes)
    )


def with_notice(board: B, notice: Notice) -> B:
    notes = [*board.score.notes, notice.in_words(board.context.language)]
    return replace(board, score=replace(board.score, notes=notes), notices=(*board.notices, notice))


def _is_restarted(state: str) -> bool:
    """As runtime/board.js stores it."""
    try:
        return json.loads(state)["memory"]["restarted"] is True
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
