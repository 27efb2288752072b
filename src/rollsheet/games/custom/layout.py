"""The keys of a custom game's layout."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from rollsheet import limits
from rollsheet.dice.keys import DiceKinds, Turn
from rollsheet.games.custom.assemble import Keys, assemble
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.keys import MOST_AREAS, AreaKeys
from rollsheet.layout.keys import AnyCase, Sentences, Words
from rollsheet.layout.messages import BadValueError
from rollsheet.layout.model import DiceLabels, Layout, Rule, Standard
from rollsheet.layout.validate import is_played
from rollsheet.pads.rows import Formula, Row
from rollsheet.wording.phrases import shown

_LONGEST_ARRANGEMENT = 4000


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


Arrangement = Annotated[str, Field(max_length=_LONGEST_ARRANGEMENT)]


class CustomLayout(Layout):
    """A roll-and-write game of one's own."""

    game: Annotated[Literal["custom"], AnyCase]
    title: Words = Field("My game", description="Printed large at the top")
    author: Words = Field("", description="The designer's credit, printed at the foot")
    dice: DiceKinds | None = Field(None, description="Each [[dice]] is one kind of dice.")
    turn: Turn | None = Field(None, description="What a player may do with one roll.")
    areas: list[AreaKeys] = Field(
        min_length=1, max_length=MOST_AREAS, description="Each [[areas]] is a grid or a track."
    )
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
