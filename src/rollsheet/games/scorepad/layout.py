"""The keys of a score pad's layout."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from rollsheet import limits
from rollsheet.dice.cup import faults_of_dice
from rollsheet.dice.keys import DiceKinds, Turn
from rollsheet.formulas.tree import ACROSS_PLAYERS, is_call, places_in, uses
from rollsheet.layout.keys import AnyCase, Sentences, Words
from rollsheet.layout.messages import BadValueError, FaultsError, Finding, WholeLayoutError
from rollsheet.layout.model import DiceLabels, Layout, Rule, Standard
from rollsheet.layout.validate import is_played
from rollsheet.pads.assemble import assemble
from rollsheet.pads.pad import Pad, name_fields
from rollsheet.pads.rolls import Rolls, rolls_of
from rollsheet.pads.rows import Formula, Row, refuse_bare_number
from rollsheet.pads.tally import Tally
from rollsheet.pads.words import quoted
from rollsheet.playing.values import Values

_MOST_TIEBREAKS = 8
_MOST_IN_A_TEAM = 4

_ROWS = """\
From top to bottom, at most 60. Each [[rows]] is a heading, or else has any of these:
  label, hint, color    what is printed beside its boxes
  id                    its name in formulas
  values, min, max      what its boxes take: a list, or a least and a most
  symbols, decimals     signs such as { X = 10 }, and 1 or 2 places after the point
  tick, optional        true for a box to tick, or for one that may stay blank
  shared                true for one box that all players share
  repeat, start         so many rounds, with {n} in the label for each one's number
  formula               works it out from the rows above, like "sum(first:last) - penalty"
  parts                 several boxes and formulas side by side, each with keys like these
  only_if               its boxes are open only while this holds
  check, check_message  what must hold, and what to say if it doesn't
  takes                 with [[dice]], what a roll gives in its boxes, like "sum(dice)"
"""


Tiebreaks = Annotated[list[Formula], Field(max_length=_MOST_TIEBREAKS)]


class ScorePadLabels(DiceLabels):
    reminder: Annotated[Sentences, Standard("Over the table, in up to two lines.")] = (
        "Take a column each, and write your points in its boxes. A dash or an x counts as 0."
    )


def _checked_rows(rows: list[Row], info: ValidationInfo) -> list[Row]:
    pad = assemble(rows, is_played=is_played(info))
    last = pad.total
    if last is None or last.formula is None or is_played(info):
        return rows
    if pad.called_total and uses(last.formula, *ACROSS_PLAYERS):
        problem = (
            "as the last formula, this would decide the game, and not "
            f"{quoted(pad, pad.called_total)} above it. If it should, give it the id total, and "
            "that row another. If it is only for show, make the two rows parts of one, with the "
            "total last."
        )
    elif is_call(last.formula, "rank") and info.data.get("winner") == "highest":
        problem = (
            "the last formula decides the game, so the last place would win. To show both, "
            "make the place and the total two parts of one row, with the total last."
        )
    else:
        return rows
    raise FaultsError([Finding(problem, (*last.key, "formula"))])


def _against_rows(info: ValidationInfo, ends: str | None, tiebreak: list[str]) -> Pad | None:
    """The rows are missing here if they have faults of their own."""
    if "rows" not in info.data:
        return None
    try:
        return assemble(info.data["rows"], ends, tiebreak, is_played(info))
    except FaultsError as error:
        raise FaultsError(replace(fault, key=fault.key[1:]) for fault in error.faults) from None


def _no_bare_target(ends: object) -> object:
    return refuse_bare_number(ends, "at {} points", "max(everyone(total)) >= {}")


def _checked_ends(ends: str, info: ValidationInfo) -> str:
    pad = _against_rows(info, ends, [])
    if pad and pad.ends is not None and not list(places_in(pad.ends)):
        raise BadValueError(
            "this names no row, so it holds from the start or never. Write a formula such as "
            "max(everyone(total)) >= 100."
        )
    return ends


def _checked_tiebreak(tiebreak: list[str], info: ValidationInfo) -> list[str]:
    _against_rows(info, info.data.get("ends"), tiebreak)
    return tiebreak


def _checked_dice(turn: Turn | None, info: ValidationInfo) -> Turn | None:
    """Keys with faults of their own are not in `info.data`."""
    if "dice" not in info.data:
        return turn
    dice, rows = info.data["dice"] or [], info.data.get("rows")
    if rows is not None:
        rolls_of(assemble(rows, is_played=is_played(info)), rows, dice, turn, is_played(info))
    elif faults := list(faults_of_dice(dice, turn)):
        raise WholeLayoutError(faults)
    return turn


Ending = Annotated[Formula, BeforeValidator(_no_bare_target), AfterValidator(_checked_ends)]


class ScorePadLayout(Layout):
    """A score pad for any game."""

    game: Annotated[Literal["scorepad"], AnyCase]
    title: Words = Field("Score pad", description="Printed large at the top")
    players: int = Field(4, ge=1, le=limits.PLAYERS, description=f"Columns, 1 to {limits.PLAYERS}")
    team_size: int | None = Field(
        None, ge=1, le=_MOST_IN_A_TEAM, description="Names over each column", examples=[2]
    )
    winner: Annotated[Literal["highest", "lowest"], AnyCase] = Field(
        "highest", description="Or lowest; by the last row that has a formula"
    )
    across: bool | None = Field(
        None, description="Rounds run across the paper, as in bowling", examples=[True]
    )
    rows: Annotated[list[Row], AfterValidator(_checked_rows)] = Field(description=_ROWS)
    ends: Ending | None = Field(
        None,
        description="The game ends with the round in which this holds",
        examples=["max(everyone(total)) >= 100"],
    )
    tiebreak: Annotated[Tiebreaks, AfterValidator(_checked_tiebreak)] | None = Field(
        None, description="Tried in order; the higher wins", examples=[["coins"]]
    )
    dice: DiceKinds | None = Field(None, description="Each [[dice]] is one kind of dice.")
    # This comes after the rows and the dice, so that its check can see them.
    turn: Annotated[Turn | None, AfterValidator(_checked_dice)] = Field(
        None, validate_default=True, description="What a player may do with one roll."
    )
    rules: list[Rule] | None = Field(
        None, max_length=limits.RULE_CARDS, description="The cards on its page of rules."
    )
    labels: ScorePadLabels = Field(default_factory=ScorePadLabels)


def has_teams(layout: ScorePadLayout) -> bool:
    return (layout.team_size or 1) > 1


def pad_of(layout: ScorePadLayout) -> Pad:
    """Give a valid layout's pad."""
    return assemble(layout.rows, layout.ends, layout.tiebreak or (), is_played=True)


def rolls_in(layout: ScorePadLayout) -> Rolls:
    return rolls_of(pad_of(layout), layout.rows, layout.dice or [], layout.turn, is_played=True)


def tally_of(layout: ScorePadLayout, players: int, typed: Values) -> Tally:
    teams = [name_fields(player, layout.team_size) for player in range(1, players + 1)]
    return Tally(pad_of(layout), teams, typed, lowest_wins=layout.winner == "lowest")
