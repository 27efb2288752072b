"""The keys of a custom game's layout."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from rollsheet import limits
from rollsheet.dice.keys import DiceKinds, Turn
from rollsheet.games.custom.arrangement import lines_of
from rollsheet.games.custom.assemble import Keys, assemble
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.keys import MOST_AREAS, AreaKeys
from rollsheet.layout.keys import AnyCase, Sentences, Words
from rollsheet.layout.messages import BadValueError
from rollsheet.layout.model import DiceLabels, Layout, Rule, Standard
from rollsheet.layout.picture import PictureKey
from rollsheet.layout.validate import is_played
from rollsheet.locale.language import message
from rollsheet.pads.rows import Formula, Row
from rollsheet.wording.phrases import shown

_LONGEST_ARRANGEMENT = 4000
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
    """Any number but 0 counts as true, so `ends = 20` would end the game before it begins."""
    if str(ends).strip().isdecimal():
        count = shown(str(ends).strip())
        advice = f"this must say when the game ends. To end after {count} turns, write"
        formula = f"turns >= {count}"
        raise BadValueError(f'{advice} "{formula}".', on_page=f"{advice} {formula}.")
    return ends


def _checked_together(arrangement: str | None, info: ValidationInfo) -> str | None:
    """Check the keys against each other. Those with faults of their own are not in `info.data`."""
    found = info.data
    dice, rows = ((found[key] or []) if key in found else None for key in ("dice", "rows"))
    keys = Keys(dice, found.get("turn"), found.get("areas"), rows, found.get("ends"), arrangement)
    assemble(keys, is_played(info))
    return arrangement


Arrangement = Annotated[
    str,
    Field(max_length=_LONGEST_ARRANGEMENT),
    AfterValidator(lambda text: "\n".join(lines_of(text))),
    PictureKey(lines_of),
]


class CustomLayout(Layout):
    """A roll-and-write game of one's own."""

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
    # This comes after all the keys that decide the play, so that its check can see them.
    arrangement: Annotated[Arrangement | None, AfterValidator(_checked_together)] = Field(
        None,
        validate_default=True,
        description="Lines of areas' ids and the word rows, placed as on the sheet",
    )
    rules: list[Rule] | None = Field(
        None, max_length=limits.RULE_CARDS, description="The cards on its page of rules."
    )
    labels: CustomLabels = Field(default_factory=CustomLabels)


def design_of(layout: CustomLayout) -> Design:
    """Give a valid layout's design."""
    dice, rows = layout.dice or [], layout.rows or []
    keys = Keys(dice, layout.turn, layout.areas, rows, layout.ends, layout.arrangement)
    design = assemble(keys, is_played=True)
    assert design is not None
    return design
