"""One played board with its score, and the notes on it that are the same in every game."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from rollsheet.drawing.sheet import Style
from rollsheet.games.interface import Context, DiceGame, PaperResult, Puzzle, Score
from rollsheet.games.registry import GAMES
from rollsheet.layout.model import Layout
from rollsheet.layout.translate import translated
from rollsheet.locale.language import Language, message
from rollsheet.playing.values import Remark, Values
from rollsheet.system.json_text import parse_json
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import in_one_line, shown

AnyBoard = TypeVar("AnyBoard", bound="PlayedBoard")
Cells = dict[str, str]  # one row of a table of games on paper, by our names for its columns

_RESTARTED = message("This game was started over with {NEW}, so its first rolls were known.")
_HINTED = message("The player took a hint in this game.")
_IN_TWO_FILES = message("This game is in {file} too, and counts once.")
# Translators: `build` is the name of a command, and stays. {boards} is one of its options.
_SHARED_FIELDS = message(
    "This page shares its fields with another, as the pages of joined files do, so anything typed "
    "since the joining may be mixed up. To get one file, build it in one go: "
    "`build` takes several layouts, and {boards}."
)


@dataclass(frozen=True)
class FileError:
    """Says why a file, or a part of one, could not be scored."""

    file: str
    message: str


@dataclass(frozen=True, kw_only=True)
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
    paper_result: PaperResult | None = None
    is_copy: bool = False  # of a game that is counted elsewhere
    also_in: tuple[str, ...] = ()  # the other files that hold this game
    shares_fields: bool = False  # with a board on another page of its file
    lower_target: int | None = None  # of another sheet of this puzzle, which this one is ranked by

    @property
    def notes(self) -> list[Remark]:
        """List the game's own notes, and then those on the board's file, in its language."""
        notes, say = list(self.score.notes), self.context.language.say
        state = self.values.text("state")
        if self.context.dice is not None and _is_set(state, "memory", "restarted"):
            notes.append(Remark("restarted", [], say(_RESTARTED)))
        if _is_set(state, "hinted"):
            notes.append(Remark("hint", [], say(_HINTED)))
        if self.lower_target and isinstance(game := GAMES[self.layout.game], Puzzle):
            notes.append(game.note_on_target(self.lower_target, self.context.language))
        if self.shares_fields:
            words = say(_SHARED_FIELDS, boards=option(boards=None))
            notes.append(Remark("shared-fields", [], words))
        for file in self.also_in:
            notes.append(Remark("duplicate", [], say(_IN_TWO_FILES, file=shown(file, 200))))
        return notes

    @property
    def counts(self) -> bool:
        return self.is_played and not self.is_copy

    @property
    def is_played(self) -> bool:
        return self.score.state != "empty"

    @property
    def is_on_paper(self) -> bool:
        return self.paper_result is not None

    @property
    def place(self) -> str:
        return f"{self.file}, {'row' if self.is_on_paper else 'board'} {self.number}"


@dataclass
class PlayedFile:
    boards: list[PlayedBoard] = field(default_factory=list)
    paper_rows: dict[int, Cells] = field(default_factory=dict)  # games on paper, by row number
    read: list[str] = field(default_factory=list)  # sentences on what a table was found to hold
    errors: list[str] = field(default_factory=list)  # which don't name the file
    is_passed_over: bool = False  # it is no sheet, and no cause for an error beside sheets


class Setup(NamedTuple):
    """Describes a board before anything is written on it."""

    stored: Layout
    layout: Layout
    context: Context
    layout_key: Hashable

    @classmethod
    def of(cls, stored: Layout, players: int, dice: int | None, language: Language) -> "Setup":
        layout, language = translated(stored, language)
        key = stored.game, GAMES[stored.game].board_key(stored)
        return cls(stored, layout, Context(players, style=Style(language), dice=dice), key)

    def played(
        self,
        file: str,
        page: int | None,
        number: int,
        values: Values,
        paper_result: PaperResult | None = None,
    ) -> PlayedBoard:
        score = self.score(values, paper_result)
        return PlayedBoard(
            file=file,
            page=page,
            number=number,
            values=values,
            score=score,
            paper_result=paper_result,
            **self._asdict(),
        )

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


def scored_in(language: Language, board: AnyBoard) -> AnyBoard:
    """Score the board again, so that its words are in this language."""
    setup = Setup.of(board.stored, board.context.players, board.context.dice, language)
    score = setup.score(board.values, board.paper_result)
    return replace(board, layout=setup.layout, context=setup.context, score=score)


def _is_set(state: str, *keys: str) -> bool:
    """Look into the state that runtime/board.js stores in a hidden field, and a page adds to."""
    try:
        value = parse_json(state)
        for key in keys:
            value = value[key]
    except (ValueError, LookupError, TypeError):
        return False
    return value is True
