"""The interface between a game and the rest of Rollsheet, and what it takes and returns.

Every game is a `Game`. One that a class can play for a ranking, with the same dice, is also a
`DiceGame`. One whose boards are puzzles that Rollsheet can make and solve is also a `Puzzle`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field
from rollsheet.drawing.frame import HALF_LETTER
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.large_print import LargePrint
from rollsheet.drawing.shapes import Paint, Shape
from rollsheet.drawing.sheet import USUAL_STYLE, Script, Sheet, Style
from rollsheet.layout.keys import Table
from rollsheet.layout.messages import Finding
from rollsheet.layout.model import Layout
from rollsheet.layout.translate import label_messages, labels_model
from rollsheet.locale.language import Language, Message
from rollsheet.playing.dice_series import Roll, Rolls
from rollsheet.playing.values import Remark, Values

L = TypeVar("L", bound=Layout)
D = TypeVar("D")

State = Literal["empty", "playing", "finished", "blocked", "invalid"]
# Called often during a long check, with how many games are over. It may raise, to stop the check.
Watch = Callable[[int], None]
BLOCKED: Final = "blocked"
PaperResult = int | Fraction | Literal["blocked"]


class Game(ABC, Generic[L]):
    """What Rollsheet asks of every game. `L` is the class of the game's layouts."""

    title: str  # a name, or else a message
    credit: str  # a message, printed on every board and rules page
    model: type[L]
    most_players: int  # on one board
    takes_turns: bool = False  # in a room, those who share a board can move only in their turns
    # Each of its layouts is a game of its maker's own. It goes by its title, and is not unofficial.
    is_ones_own: bool = False
    space_name: str = r"r[0-9]+c[0-9]+"  # a pattern for the names of its spaces' fields
    check_details: type  # the dataclass of the figures that `check` reports
    # A game that has a page of rules sets this to the function that writes them. That gives None
    # for a layout that has no rules.
    rules: "Callable[[L, Language], Rules | None] | None" = None
    # A game whose board is a table sets this to the function that makes it for a web page.
    draw_for_screen: "Callable[[L, Context], Board] | None" = None

    @abstractmethod
    def space_mm(self, layout: L, context: "Context") -> float:
        """Measure the smallest space on paper. Several rooms are tried, so this must be quick."""

    @abstractmethod
    def draw(self, layout: L, context: "Context") -> "Board":
        """Draw an empty board."""

    @abstractmethod
    def score(self, layout: L, context: "Context", values: Values) -> "Score[Any]":
        """Work out the result from what the players wrote on a board."""

    @abstractmethod
    def check(self, layout: L, games: int | None, seed: int, watch: Watch) -> "Analysis[Any]":
        """Find out how a valid layout plays, in so many simulated `games`. None lets it choose."""

    def slips(self, layout: L) -> list[Finding]:
        """List what the layout most likely doesn't mean. Every build asks, so be quick."""
        return []

    def board_key(self, layout: L) -> Hashable:
        """Give a value that is equal for layouts that play alike, whatever their words and look."""
        return layout.model_dump_json(exclude=set(Layout.model_fields))

    def as_first_released(self, keys: dict[str, Any]) -> dict[str, Any]:
        """Undo what has changed in a built-in layout since release 1.0.0, for a page's id."""
        return keys

    def has_series(self, layout: L) -> bool:
        """Say whether this layout's boards can follow a series of dice."""
        return False

    def usual_players(self, layout: L) -> int:
        """Say how many players share a board, unless the option `players` says otherwise."""
        return 1

    def other_spaces(self, layout: L) -> Collection[str]:
        """List the fields that are spaces too, though their names don't fit `space_name`."""
        return ()

    def name_fields(self, layout: L, player: int) -> list[str]:
        """List the fields for one player's name on a shared board. A team has one for each."""
        return [f"player{player}"]

    def may_move(self, layout: L, players: int, player: int, before: Values, after: Values) -> bool:
        """Say whether a room lets this player, counted from 1, change a shared board like this."""
        return True

    def has_entries(self, layout: L, player: int, values: Values) -> bool:
        """Say whether a player has entries on a board where anyone can write for anyone."""
        return False

    def progress(self, layout: L, values: Values, spaces: Sequence[str]) -> float:
        """Say roughly how far a game has come, from 0 to 1, for a room's screen."""
        return sum(1 for space in spaces if values.text(space)) / len(spaces)

    def highlights(
        self, layout: L, language: Language, details: Any, boxes: Mapping[str, Box]
    ) -> Sequence[Shape]:
        """Draw what the report points out on a played board. `boxes` are those of its fields."""
        return []

    def editor(self) -> "EditorControls | None":
        """Give the game's own controls. Without them, it is edited by its words and as text."""
        return None


class DiceGame(Game[L]):
    """A game that rolls dice, though a layout of one's own may do without.

    A whole class can play it with the same rolls, on screen or on paper. Its boards follow the
    series in `Context.dice`, and its `score` checks that they did, or notes that it can't.
    """

    paper_column: str  # the column for results, in a table of games that were played on paper
    paper_advice: str  # what to type in that column
    can_be_blocked: bool = False
    can_be_negative: bool = False
    # With a series of dice, players are told that the rolls are called out, and not to roll.
    called_reminder: Message
    called_rules: Mapping[Message, Message]  # by the text of the card that each replaces
    # A game that has a coach sets this to the function that lists its field for each roll.
    coach: "Callable[[L, Sequence[Roll]], list[str]] | None" = None

    def has_series(self, layout: L) -> bool:
        return True

    def checks_series(self, layout: L) -> bool:
        """Say whether `score` can tell if this layout's boards have followed their series."""
        return True

    def is_ranked(self, layout: L) -> bool:
        return True

    def paper_decimals(self, layout: L) -> int:
        """Say how many decimals a result may have. Only with some is it given as a fraction."""
        return 0

    def called_dice(self, layout: L) -> Sequence["CalledDie"]:
        """Describe each die, for whoever calls the rolls."""
        draw = partial(parts.die, stroke=Paint.INK)
        return [CalledDie(range(1, sides + 1), draw) for sides in self.rolls(layout).sides_of_each]

    @abstractmethod
    def rolls(self, layout: L) -> Rolls:
        """Say which dice are rolled on each turn."""

    @abstractmethod
    def score_on_paper(self, layout: L, context: "Context", result: PaperResult) -> "Score[Any]":
        """Score the game of one unnamed player. Refuse a result that no game can have."""

    def words_for_called_rolls(self) -> dict[Message, Message]:
        """Pair each message that tells players to roll with one that says the rolls are called."""
        reminder, _ = label_messages(labels_model(self.model))["reminder"]
        return {reminder: self.called_reminder, **self.called_rules}


class Puzzle(Game[L]):
    """A game whose boards Rollsheet can make and solve, so that they can fill a book."""

    @abstractmethod
    def generate(
        self, wanted: Sequence[tuple[str, int]], jobs: int | None
    ) -> Generator[tuple[L, str], None, None]:
        """Yield a layout, and any note on it, for each level and seed. Close it to stop."""

    @abstractmethod
    def stand_in(self, level: str) -> L:
        """Give a layout as large as a new one, for trying the options before a long wait."""

    @abstractmethod
    def answer(self, layout: L, language: Language) -> "Answer":
        """Solve the puzzle, for the last pages of a book."""

    @abstractmethod
    def level(self, layout: L) -> str | None:
        """Say how hard the layout claims to be."""

    @abstractmethod
    def difficulty(self, layout: L) -> float:
        """Rate a generated layout among those of its level. A book starts with the lowest."""

    @abstractmethod
    def note_on_target(self, target: int, language: Language) -> Remark:
        """Say that a game is ranked against this lower target, which another sheet has."""

    @abstractmethod
    def mirror(self, layout: L) -> L:
        """Give the same puzzle with left and right swapped."""


class Context(NamedTuple):
    """Everything besides its layout that decides how a board is drawn and scored."""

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


class CalledDie(NamedTuple):
    faces: Sequence[int | str]
    draw: Callable[[Box, int], Shape]  # takes a square, and the place of a face from 1
    kind: str = ""  # its name, if the game has several


class Board(NamedTuple):
    """What a game draws. The sheet is what prints, and has the fields of a plain form."""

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
    dice: int | None = None  # filled in afterwards by `results`, not by the game


class Standing(NamedTuple):
    """One player's place in a contest. The lowest value wins, and None takes no rank."""

    player: str | None
    value: Fraction | None = None
    target: int | None = None  # of a puzzle, if the value is a result divided by that


@dataclass(frozen=True)
class Score(Generic[D]):
    """A played board's result. Each field of `details` is also one of `ScoredBoard`."""

    state: State
    contest: Contest
    standings: Sequence[Standing]  # one for each player
    details: D
    result: str = ""  # a few words for the ranking
    short_result: str = ""  # fewer, if that will do where all have played the same board
    explanation: Sequence[str] = ()  # lines for a board that is scored alone
    # This gives a remark under them. It is a function, as it may have to simulate many games.
    comparison: Callable[[], Sequence[str]] = field(default=list, compare=False)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    totals: Mapping[str, object] = field(default_factory=dict)  # the right values, by field name
    csv_cells: Mapping[str, str] = field(default_factory=dict)  # in place of details that are lists


@dataclass(frozen=True)
class Analysis(Generic[D]):
    """What `check` learns about a valid layout. Each field of `details` is one of `CheckResult`."""

    details: D
    summary: Sequence[str]  # lines for the terminal
    notes: list[Finding] = field(default_factory=list)
    for_editor: Mapping[str, Any] = field(default_factory=dict)  # what its page shows besides


Diagram = Callable[[Box], Sequence[Shape]]


class Card(NamedTuple):
    """One rule on a page of rules. It has room for so many `lines` of text.

    The diagram draws itself into the box that it is given. For a screen reader, it must either be
    a `figure` with a description, or tag its own words. If no card has a diagram, each is as tall
    as its text needs.
    """

    heading: str
    text: str
    diagram: Diagram | None = None
    lines: int = 5


@dataclass(frozen=True)
class Rules:
    """A game's rules. Layouts whose rules are equal, in the same words, share one page of them."""

    subtitle: str
    cards: Sequence[Card] = field(compare=False)
    variant: Hashable = None
    dice: tuple[int, ...] = ()  # shown in the banner
    title: str = ""  # in place of the game's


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
    """A game's own part of the editor.

    The folder has controls.html, controls.css and controls.js, as editor/static/games.js describes.
    """

    folder: Path
    setup: Mapping[str, Any] = {}  # sent to the page as it opens
    routes: Mapping[str, EditorRoute] = {}
    # Runs after each edit. It gets the draft, and the layout if the draft is valid. It returns data
    # for the controls, and advice for the user.
    inspect: Callable[[Mapping[str, Any], Any], tuple[dict[str, Any], list[Finding]]] = (
        lambda draft, layout: ({}, [])
    )
    slow_imports: Sequence[str] = ()  # loaded at the start, so that the first edit needn't wait
