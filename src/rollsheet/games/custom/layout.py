"""The keys of a custom game's layout."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from rollsheet import limits
from rollsheet.dice.keys import DiceKinds, Turn
from rollsheet.games.custom.arrangement import lines_of
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.keys import MOST_AREAS, AreaKeys
from rollsheet.games.custom.reading.assemble import assemble, faults_beside
from rollsheet.games.custom.reading.sound_keys import Keys, sound_keys
from rollsheet.layout.bad_values import explain_errors
from rollsheet.layout.keys import AnyCase, Sentences, Words
from rollsheet.layout.messages import WholeLayoutError
from rollsheet.layout.model import DiceLabels, Layout, Rule, Standard
from rollsheet.layout.picture import PictureKey
from rollsheet.layout.validate import is_played
from rollsheet.locale.language import message
from rollsheet.pads.rows import Formula, Row, refuse_bare_number

_LONGEST_ARRANGEMENT = 4000
_MOST_FAULTS_PASSED = 200  # With more, nobody waits for further ones.
# Translators: the title of a game that its designer has not named yet.
_UNTITLED = message("My game")

_AREAS = """\
Each [[areas]] is a grid or a track, with an id and any of these:
  label, hint, color    what is printed over it
  map                   a line for each row: # a space, . none, a letter a space of a region
  cells                 "square" or "hex"
  numbers               what is printed in its spaces; without a map, they make a track
  entry, min, max       "number", "tick" or a list of symbols, and the least and most number
  takes, free           what a roll lets one write, like "sum(white)", or true for no roll
  rules                 a list, such as ["touching", "different-in-region"]
  allow, allow_message  a rule of your own, and what to say if it doesn't hold
  legend.a              the color, text, icon, number, symbol, given or region of the letter a
"""


class CustomLabels(DiceLabels):
    end_turn: Annotated[Words, Standard("A small button that ends a turn. Up to 8 letters.")] = (
        "Pass"
    )
    turns: Annotated[Words, Standard("Over the count of turns.")] = "Turns"
    reminder: Annotated[Sentences, Standard("Over the areas, in up to two lines.")] = (
        "Write in the spaces, as each area says. Then add up your points."
    )


def _no_bare_number(ends: object) -> object:
    return refuse_bare_number(ends, "after {} turns", "turns >= {}")


Arrangement = Annotated[
    str,
    Field(max_length=_LONGEST_ARRANGEMENT),
    AfterValidator(lambda text: "\n".join(lines_of(text))),
    PictureKey(lines_of),
]


class CustomLayout(Layout):
    """A roll-and-write game of one's own."""

    _INSTEAD: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(
            ("turns", "rounds"), 'To end the game after 20 turns, write ends = "turns >= 20".'
        ),
        "players": "A custom game's sheet is for one player. Give each player a sheet.",
        "winner": "The highest score wins. For the lowest, put a minus before the last formula.",
    }

    game: Annotated[Literal["custom"], AnyCase]
    title: Words = Field(_UNTITLED, description="Printed large at the top")
    author: Words = Field("", description="The designer's credit, printed at the foot")
    dice: DiceKinds | None = Field(None, description="Each [[dice]] is one kind of dice.")
    turn: Turn | None = Field(None, description="What a player may do with one roll.")
    areas: list[AreaKeys] = Field(min_length=1, max_length=MOST_AREAS, description=_AREAS)
    rows: list[Row] | None = Field(
        None, description="A score pad's rows, for one player. The last formula is the score."
    )
    ends: Annotated[Formula, BeforeValidator(_no_bare_number)] | None = Field(
        None,
        description="The game is over when this holds, or else when no space is left",
        examples=["turns >= 20"],
    )
    arrangement: Arrangement | None = Field(
        None, description="Lines of areas' ids and the word rows, placed as on the sheet"
    )
    rules: list[Rule] | None = Field(
        None, max_length=limits.RULE_CARDS, description="The cards on its page of rules."
    )
    labels: CustomLabels = Field(default_factory=CustomLabels)

    @model_validator(mode="wrap")
    @classmethod
    def _checked_together(
        cls, data: Any, check_each_key: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        """Check the keys against each other, even if some have faults of their own."""
        try:
            layout = check_each_key(data)
        except ValidationError as error:
            if error.error_count() > _MOST_FAULTS_PASSED:
                raise
            faults = list(explain_errors(error.errors(include_url=False), cls))
            if sound := sound_keys(data, cls, faults):
                faults += faults_beside(*sound, is_played(info))
            raise WholeLayoutError(faults) from None
        assemble(_keys_of(layout), is_played(info))
        return layout


def _keys_of(layout: CustomLayout) -> Keys:
    dice, rows = layout.dice or [], layout.rows or []
    return Keys(dice, layout.turn, layout.areas, rows, layout.ends, layout.arrangement)


def design_of(layout: CustomLayout) -> Design:
    """Give a valid layout's design."""
    return assemble(_keys_of(layout), is_played=True)
