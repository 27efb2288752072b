"""The keys of a DomiDice layout."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from rollsheet import limits
from rollsheet.games.domidice.maze.notation import (
    CORRIDOR,
    INSIDE,
    drawn_rows,
    mirror,
    read_mask,
    write_map,
)
from rollsheet.games.domidice.maze.parse import parse_map
from rollsheet.layout.keys import AnyCase, Color, Sentences, Words
from rollsheet.layout.messages import BadValueError, FaultsError
from rollsheet.layout.model import DiceLabels, Layout, Standard
from rollsheet.layout.picture import PictureKey, read_rows
from rollsheet.layout.validate import Repairs
from rollsheet.locale.language import Plural

LevelName = Literal["easy", "medium", "hard"]

# Three built-in mazes had a higher par in release 1.0.0. Each is known by its level, seed and par.
_FIRST_PARS = {("medium", 93, 28): 37, ("hard", 21, 39): 49, ("medium", 17, 28): 34}
_MAP_KEY = """\
<> a domino lying across    ^ above v: one standing up
[] doubles only             n above u: the same, standing up
S  START    F  FINISH    .  nothing
#  a freehand corridor: Rollsheet lays the dominoes"""
_LEVEL = Standard("A maze's level, under its title.")
_PAR = Plural("par {par} turn", "par {par} turns")
_REMINDER = (
    "Join {START} to {FINISH}. Write both dice on any empty domino. Touching halves must match; "
    "heavy dominoes take only doubles. No fit? Pass: next turn one die may be a 0, and after "
    "two passes, both."
)


class DomiDiceLabels(DiceLabels):
    zero: Annotated[Words, Standard("A small button that offers a 0. Up to 8 letters.")] = "Zero"
    start: Annotated[Words, Standard("On a small disc. Up to 6 letters.")] = "START"
    finish: Annotated[Words, Standard("On a small flag. Up to 7; best another initial.")] = "FINISH"
    dominoes: Annotated[Words, Standard("Over the count of written dominoes.")] = "Dominoes"
    passes: Annotated[Words, Standard("Over the count of turns in which nothing fit.")] = "Passes"
    turns: Annotated[Words, Standard("Over the count of turns.")] = "Turns"
    tolls: Annotated[Words, Standard("What others' dominoes cost. Up to 6 letters.")] = "Tolls"
    winner: Annotated[Words, Standard("Before a box for the winner's number.")] = "Winner"
    easy: Annotated[Words, _LEVEL] = "easy"
    medium: Annotated[Words, _LEVEL] = "medium"
    hard: Annotated[Words, _LEVEL] = "hard"
    par: Annotated[Words, Standard("What a good player needs, as in golf.", _PAR, "par")] = (
        _PAR.many
    )
    seed: Annotated[Words, Standard("The number that makes this maze again.")] = "seed {seed}"
    reminder: Annotated[Sentences, Standard("The rules in three lines.", _REMINDER)] = (
        _REMINDER.format(START="START", FINISH="FINISH")
    )
    tip: Annotated[Sentences, Standard("Heavy ones have a heavy outline, and take doubles.")] = (
        "Tip: fill the heavy dominoes on your route before their neighbors."
    )


class DomiDiceLayout(Layout):
    """A DomiDice maze."""

    game: Annotated[Literal["domidice"], AnyCase]
    title: Words = Field("DomiDice", description="Printed large at the top")
    accent: Color = Field("#2b55a2", description="The sheet's color")
    level: Annotated[LevelName | None, AnyCase] = Field(None, description="easy, medium or hard")
    par: int | None = Field(None, ge=1, le=99_999, description="A good player's median turns")
    seed: int | None = Field(
        None, ge=0, le=limits.SEED, description="What `rollsheet maze` made it from"
    )
    map: Annotated[str, PictureKey(drawn_rows)] = Field(description=_MAP_KEY)
    shape: Annotated[str | None, PictureKey(read_rows)] = Field(
        None, description="The outline tinted behind the maze: # inside, . outside"
    )
    tint: Annotated[str | None, PictureKey(read_rows)] = Field(
        None, description="The dominoes that stand out, such as the letter that you drew: # tinted"
    )
    labels: DomiDiceLabels = Field(default_factory=DomiDiceLabels)

    @field_validator("map")
    @classmethod
    def _tiled(cls, text: str, info: ValidationInfo) -> str:
        repairs = info.context or Repairs(allowed=True)
        # Tiling is slow, and may improve: a played board must hold the dominoes that were printed.
        if CORRIDOR in text and not repairs.allowed:
            raise ValueError("the map was never tiled")
        found = parse_map(text)
        repairs.made.extend(replace(repair, key=("map",)) for repair in found.repairs)
        if found.faults:
            raise FaultsError(found.faults)
        return write_map(found.maze)

    @field_validator("shape", "tint")
    @classmethod
    def _the_size_of_the_map(cls, text: str | None, info: ValidationInfo) -> str | None:
        if text is None:
            return None
        rows, name = read_mask(text), info.field_name
        # A map that has faults is not in `info.data`, and has no size to compare with.
        wanted = info.data["map"].split("\n") if "map" in info.data else rows
        if (len(rows[0]), len(rows)) != (len(wanted[0]), len(wanted)):
            raise BadValueError(
                f"the {name} is {len(rows[0])} × {len(rows)} spaces, but the map is "
                f"{len(wanted[0])} × {len(wanted)}. Fill the smaller one up with dots.",
                "it is not the size of the grid. Remove it, or change the grid's size.",
            )
        if not any(INSIDE in row for row in rows):
            raise BadValueError(
                f"nothing is inside this {name}. Mark the inside with #.",
                "nothing is inside it. Remove it.",
            )
        return "\n".join(rows)


def maze_key(layout: DomiDiceLayout) -> str:
    """Give a value that is equal for a maze and its mirror image."""
    return min(layout.map, mirror(layout.map))


def as_first_released(keys: dict[str, Any]) -> dict[str, Any]:
    par = _FIRST_PARS.get((keys.get("level", ""), keys.get("seed", 0), keys.get("par", 0)))
    return keys | {"par": par} if par else keys


def mirrored(layout: DomiDiceLayout) -> DomiDiceLayout:
    pictures = {"map": layout.map, "shape": layout.shape, "tint": layout.tint}
    return layout.model_copy(update={key: mirror(text) for key, text in pictures.items() if text})
