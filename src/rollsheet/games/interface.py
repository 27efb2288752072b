"""The interface between a game and the rest of Rollsheet, and what it takes and returns.

A game's folder has a class that implements `Game`, and whichever of the `Has...` protocols it can.
"""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar, runtime_checkable

from rollsheet.drawing.fields import Field
from rollsheet.drawing.frame import HALF_LETTER
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.large_print import LargePrint
from rollsheet.drawing.shapes import Shape
from rollsheet.drawing.sheet import Script, Sheet
from rollsheet.drawing.style import USUAL_STYLE, Style
from rollsheet.layout.keys import Table
from rollsheet.layout.messages import LayoutMessage
from rollsheet.layout.model import Layout
from rollsheet.locale.language import Language, Message
from rollsheet.playing.dice_series import Rolls
from rollsheet.playing.values import Remark, Values

L = TypeVar("L", bound=Layout)
D = TypeVar("D")

State = Literal["empty", "playing", "finished", "blocked", "invalid"]
# Called often during a long check, with how many games are over. It may raise, to stop the check.
Watch = Callable[[int], None]
BLOCKED: Final = "blocked"
PaperResult = int | Literal["blocked"]


class Game(Protocol[L]):
    title: str  # a name, or else a message
    credit: str  # a message, printed on every board and rules page
    model: type[L]
    most_players: int  # on one board
    uses_dice: bool = True
    space_name: str = r"r[0-9]+c[0-9]+"  # a pattern for the names of its spaces' fields
    # Dataclasses. Their fields are the game's own keys in JSON, and attributes in Python.
    score_details: type
    check_details: type

    def space_mm(self, layout: L, context: "Context") -> float:
        """The smallest space on paper. Several rooms are tried before one is drawn, so be quick."""

    def draw(self, layout: L, context: "Context") -> "Board": ...

    def score(self, layout: L, context: "Context", values: Values) -> "Score[Any]": ...

    def check(self, layout: L, games: int, seed: int, watch: Watch) -> "Analysis[Any]":
        """`games` is how many to simulate, if the game does that."""

    def slips(self, layout: L) -> list[LayoutMessage]:
        """Notes on what is most likely not meant. Every build asks for them, so be quick."""
        return []

    def board_key(self, layout: L) -> Hashable:
        """It is equal for layouts that are played alike, whatever their words and their look."""
        return layout.model_dump_json(exclude=set(Layout.model_fields))


@runtime_checkable
class HasRules(Protocol):
    def rules(self, layout: Any, language: Language) -> "Rules": ...


@runtime_checkable
class HasRolls(Protocol):
    """Its boards follow `Context.dice`, and its `score` holds them against that series."""

    def rolls(self, layout: Any) -> Rolls: ...

    def words_for_called_rolls(self) -> Mapping[Message, Message]:
        """Pairs each message that tells players to roll with one that says the rolls are called."""


@runtime_checkable
class HasPaperResult(Protocol):
    paper_column: str  # in a table of games that were played on paper
    paper_advice: str  # what to type there
    can_be_blocked: bool = False

    def score_on_paper(self, layout: Any, context: "Context", result: PaperResult) -> "Score[Any]":
        """The game of one unnamed player. It refuses a result that no game can have."""


@runtime_checkable
class HasPlayersKey(Protocol):
    def usual_players(self, layout: Any) -> int:
        """How many the layout is for, unless the option says otherwise."""


@runtime_checkable
class HasMirror(Protocol[L]):
    def mirror(self, layout: L) -> L: ...


@runtime_checkable
class HasLevels(Protocol):
    def level(self, layout: Any) -> str | None:
        """How hard the layout says it is."""


@runtime_checkable
class HasGenerator(Protocol):
    def stand_in(self, level: str) -> Layout:
        """As large as a new layout of this level, for trying the options before a long wait."""

    def generate(
        self, wanted: Sequence[tuple[str, int]], jobs: int | None
    ) -> Generator[tuple[Layout, str], None, None]:
        """For each level and seed in turn, a layout and any note on it. Close it to stop."""

    def difficulty(self, layout: Any) -> float:
        """Of a generated layout, within its level."""


@runtime_checkable
class HasAnswer(Protocol):
    def answer(self, layout: Any, language: Language) -> "Answer": ...


@runtime_checkable
class HasHighlights(Protocol):
    def highlights(
        self, layout: Any, language: Language, details: Any, boxes: Mapping[str, Box]
    ) -> Sequence[Shape]:
        """A figure for the report to draw on a played board, given its fields' boxes."""


@runtime_checkable
class HasEditor(Protocol):
    def editor(self) -> "EditorControls": ...


class Context(NamedTuple):
    """What decides a board, beside its layout. That and the language come from `translated`."""

    players: int = 1
    room: Size = HALF_LETTER
    style: Style = USUAL_STYLE
    dice: int | None = None  # the number of the series that it rolls

    @property
    def series_name(self) -> str:
        if self.dice is None:
            return ""
        # Translators: printed on boards that all get the same rolls. {number} tells which.
        return self.language.say("Dice series {number}", number=self.dice)

    @property
    def large(self) -> LargePrint | None:
        return self.style.large

    @property
    def language(self) -> Language:
        return self.style.language


class Board(NamedTuple):
    """The sheet is what prints, with the fields that a plain form has."""

    sheet: Sheet
    result_box: Box  # where the report may write the result over the artwork
    # A smart form adds these.
    controls: Sequence[Field] = ()
    script: Script | None = None


@dataclass(frozen=True)
class Contest:
    """The boards that are ranked against each other."""

    key: Hashable
    heading: str = field(compare=False)
    is_ranked: bool = True
    dice: int | None = None  # a game leaves this to whoever scores its board


class Standing(NamedTuple):
    """One player's place in a contest. The lowest value wins, and None takes no rank."""

    player: str | None
    value: Fraction | None = None


@dataclass(frozen=True)
class Score(Generic[D]):
    state: State
    contest: Contest
    standings: Sequence[Standing]  # one for each player
    details: D
    result: str = ""  # a few words for the ranking
    explanation: Sequence[str] = ()  # lines for a board that is scored alone
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    totals: Mapping[str, object] = field(default_factory=dict)  # the right values, by field name
    csv_cells: Mapping[str, str] = field(default_factory=dict)  # in place of details that are lists


@dataclass(frozen=True)
class Analysis(Generic[D]):
    """What `check` learns about a valid layout."""

    details: D
    summary: Sequence[str]  # lines for the terminal
    notes: list[LayoutMessage] = field(default_factory=list)
    for_editor: Mapping[str, Any] = field(default_factory=dict)  # what its page shows besides


Diagram = Callable[[Box], Sequence[Shape]]


class Card(NamedTuple):
    """A heading, a diagram drawn into the box it is given, and `lines` of room for the words.

    A diagram says what it shows by being a `figure`, or by tagging its own words.
    """

    heading: str
    text: str
    diagram: Diagram
    lines: int = 5


@dataclass(frozen=True)
class Rules:
    """Layouts whose rules are equal, and in the same words, share their pages."""

    subtitle: str
    cards: Sequence[Card] = field(compare=False)
    variant: Hashable = None
    dice: tuple[int, ...] = ()  # shown in the banner


class Answer(NamedTuple):
    """What a book shows of a board that is a puzzle, beside the board itself."""

    proportions: Size  # of both pictures, in spaces
    unsolved: Diagram  # with no words, as artwork
    solved: Diagram  # a figure
    target: int | None  # a good player's result
    target_words: str
    headings: tuple[str, str]  # over a column of targets, and one of results


class EditorRoute(NamedTuple):
    """Something that a game's controls ask of Python: what they send, and how it is answered."""

    request: type[Table]
    answer: Callable[[Any], dict[str, Any]]


class EditorControls(NamedTuple):
    """The folder has controls.html, controls.css and controls.js: see editor/static/games.js."""

    folder: Path
    setup: Mapping[str, Any] = {}  # sent to the page as it opens
    routes: Mapping[str, EditorRoute] = {}
    # Run after each edit, on the draft and its layout if it is valid. Gives data, and advice.
    inspect: Callable[[Mapping[str, Any], Any], tuple[dict[str, Any], list[LayoutMessage]]] = (
        lambda draft, layout: ({}, [])
    )
    slow_imports: Sequence[str] = ()  # loaded at the start, so that the first edit needn't wait
