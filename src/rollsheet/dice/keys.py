"""The keys of `[[dice]]` and `[turn]`."""

from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema

from rollsheet.dice.symbols import LONGEST_SYMBOL, checked_symbol
from rollsheet.layout.keys import Color, Name, PrintedSymbols, Table, Words
from rollsheet.layout.messages import BadValueError

MOST_DICE = 10
MOST_KINDS = 8
MOST_FACES = 30
LEAST_NUMBER, MOST_NUMBER = -99, 999  # on a face, or in a space
USUAL_FACES = (1, 2, 3, 4, 5, 6)

_MOST_REROLLS = 9
_MOST_MOVES = 10


def number_or_symbol(value: object) -> int | str:
    if isinstance(value, str):
        return checked_symbol(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise BadValueError(
            'this must be a whole number, or a word between quotes, like "star".',
            on_page="type a whole number or a word.",
            in_python="this must be a whole number, or a word as text.",
        )
    if not LEAST_NUMBER <= value <= MOST_NUMBER:
        raise BadValueError(f"this must be from {LEAST_NUMBER} to {MOST_NUMBER}.")
    return value


NumberOrSymbol = Annotated[
    int | str,
    PlainValidator(number_or_symbol),
    PrintedSymbols(),
    WithJsonSchema(
        {
            "type": ["integer", "string"],
            "minimum": LEAST_NUMBER,
            "maximum": MOST_NUMBER,
            "maxLength": LONGEST_SYMBOL,
        }
    ),
]


class Dice(Table):
    """One kind of dice."""

    id: Name = Field("dice", description="Their name in formulas")
    label: Words | None = Field(None, description="What players call them")
    count: int = Field(1, ge=1, le=MOST_DICE, description="How many there are")
    faces: list[NumberOrSymbol] | None = Field(
        None, min_length=2, max_length=MOST_FACES, description="Numbers or words; else 1 to 6"
    )
    color: Color | None = Field(None, description="Their color")


class Turn(Table):
    """What a player may do with one roll."""

    rerolls: int = Field(0, ge=0, le=_MOST_REROLLS, description="Further rolls, with dice held")
    moves: int | None = Field(
        None, ge=1, le=_MOST_MOVES, description="Entries for each roll; else 1", examples=[2]
    )
    may_pass: bool = Field(False, description="A roll may be left unused, even if it fits")
    use_up: bool | None = Field(
        None, description="Each die serves only one of a roll's entries", examples=[True]
    )


def _not_too_many(kinds: list[Dice]) -> list[Dice]:
    count = sum(kind.count for kind in kinds)
    if count > MOST_DICE:
        raise BadValueError(f"these are {count} dice in all; the limit is {MOST_DICE}.")
    return kinds


DiceKinds = Annotated[list[Dice], Field(max_length=MOST_KINDS), AfterValidator(_not_too_many)]
