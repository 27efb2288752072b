"""The keys of `[[areas]]` and of their legends."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from rollsheet.dice.keys import LEAST_NUMBER, MOST_NUMBER, NumberOrSymbol, number_or_symbol
from rollsheet.dice.symbols import LONGEST_SYMBOL, checked_symbol
from rollsheet.drawing.icons import IconName
from rollsheet.games.custom import maps
from rollsheet.layout.keys import AnyCase, Color, Name, PrintedSymbols, Sentences, Table, Words
from rollsheet.layout.messages import BadValueError, FaultsError, Finding
from rollsheet.layout.picture import PictureKey
from rollsheet.pads.rows import Formula
from rollsheet.playing.typed_numbers import plain_sign
from rollsheet.wording.phrases import shown

MOST_AREAS = 12
MOST_SPACES = 900  # on the whole sheet
MOST_SYMBOLS = 12  # in one area
MOST_LETTERS = 60  # in one legend
LONGEST_TRACK = 100

RuleName = Literal[
    "in-order",
    "no-skipping",
    "ascending",
    "descending",
    "different-in-row",
    "different-in-column",
    "different-in-region",
    "touching",
    "stacked",
]


def _with_hyphens(rule: object) -> object:
    return re.sub(r"[\s_–—‐‑]+", "-", rule.strip().lower()) if isinstance(rule, str) else rule


def _no_card(rule: object) -> object:
    if isinstance(rule, dict):
        raise BadValueError(
            "a card with a heading and a text belongs to the whole game. Start it with [[rules]].",
            in_python="a card with a heading and a text goes in the rules of the layout itself.",
        )
    return rule


def _map(text: str, info: ValidationInfo) -> str:
    return maps.checked_map(text, is_hex=info.data.get("cells") == "hex")


def _entry(value: object) -> str | list[str]:
    if isinstance(value, str) and value.strip().lower() in ("number", "tick"):
        return value.strip().lower()
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise BadValueError(
            'this must be "number", "tick", or a list of symbols such as ["tree", "house"]. '
            "For the numbers that an area takes, use min and max."
        )
    if not 0 < len(value) <= MOST_SYMBOLS:
        raise BadValueError(f"an area can have 1 to {MOST_SYMBOLS} symbols, not {len(value):,}.")
    symbols = [checked_symbol(each) for each in value]
    spellings = [plain_sign(each) for each in symbols]
    for index, spelling in enumerate(spellings):
        if spelling in spellings[:index]:
            problem = f'the symbol "{shown(symbols[index])}" is here twice. Keep one.'
            raise FaultsError([Finding(problem, (index,))])
    return symbols


def _given(value: object) -> bool | int | str:
    return value if isinstance(value, bool) else number_or_symbol(value)


def _region(value: object) -> bool | str:
    letter = value.strip().lower() if isinstance(value, str) else ""
    if value is False or (len(letter) == 1 and letter.isalpha()):
        return letter or False
    raise BadValueError('this must be a letter of the map, such as "a", or false for no region.')


_A_SYMBOL = {"type": "string", "minLength": 1, "maxLength": LONGEST_SYMBOL}
_SYMBOLS = {"type": "array", "items": _A_SYMBOL, "minItems": 1, "maxItems": MOST_SYMBOLS}
Number = Annotated[int, Field(ge=LEAST_NUMBER, le=MOST_NUMBER)]
Symbol = Annotated[
    str, Field(max_length=LONGEST_SYMBOL), AfterValidator(checked_symbol), PrintedSymbols()
]
Map = Annotated[str, AfterValidator(_map), PictureKey(maps.rows_of_map)]
AnyRuleName = Annotated[RuleName, BeforeValidator(_with_hyphens), BeforeValidator(_no_card)]
Entry = Annotated[
    str | list[str],
    PlainValidator(_entry),
    WithJsonSchema({"anyOf": [{"enum": ["number", "tick"]}, _SYMBOLS]}),
    PrintedSymbols(),
]
Given = Annotated[
    bool | int | str,
    PlainValidator(_given),
    WithJsonSchema({"type": ["boolean", "integer", "string"]}),
]
Region = Annotated[
    bool | str, PlainValidator(_region), WithJsonSchema({"type": ["boolean", "string"]})
]


class Legend(Table):
    """What one letter of a map stands for."""

    color: Color | None = Field(None, description="Of its spaces")
    text: Words | None = Field(None, description="Printed in each of its spaces")
    icon: Annotated[IconName | None, AnyCase] = Field(None, description="The same, as a picture")
    number: Number | None = Field(None, description="Printed there; a tick is worth as much")
    symbol: Symbol | None = Field(None, description="The face of a die that a tick there needs")
    given: Given | None = Field(None, description="An entry that is there from the start")
    region: Region | None = Field(
        None, description="The letter of the region that it belongs to, or false for none"
    )


class AreaKeys(Table):
    """A grid or a track to write in."""

    _INSTEAD: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(
            ("rows", "columns", "width", "height", "size", "length", "spaces"),
            "Draw the area's spaces in its map, with a # for each and a line for each row.",
        ),
        **{
            name: f"It goes in the legend, for a letter of the map, as in legend.a.{name} = ..."
            for name in ("icon", "text", "given")
        },
        "symbols": 'List them in entry, as in entry = ["tree", "house"].',
        "tick": 'Write entry = "tick".',
        "hex": 'Write cells = "hex".',
        "formula": "Points are worked out in [[rows]]. Start one with that line.",
    }

    id: Name = Field(description="Its name in formulas")
    label: Words | None = Field(None, description="Printed over it")
    hint: Sentences | None = Field(None, description="Printed under the label")
    color: Color | None = Field(None, description="In place of the sheet's")
    cells: Annotated[Literal["square", "hex"], AnyCase] = Field("square", description="Or hex")
    map: Map | None = Field(
        None, description="A line for each row: # a space, . none, a letter a space of a region"
    )
    numbers: list[NumberOrSymbol] | None = Field(
        None,
        min_length=1,
        max_length=MOST_SPACES,
        description="Printed in its spaces, in reading order. Without a map, they make a track",
    )
    entry: Entry = Field("number", description='Or "tick", or a list of symbols to choose from')
    min: Number | None = Field(None, description="The lowest number that it takes")
    max: Number | None = Field(None, description="The highest number that it takes")
    takes: Formula | None = Field(None, description="What a roll lets one write here")
    free: bool | None = Field(None, description="An entry here takes no move, and can be changed")
    rules: list[AnyRuleName] | None = Field(
        None, max_length=20, description="What each entry must keep to"
    )
    allow: Formula | None = Field(None, description="A rule of your own, which must hold")
    allow_message: Words | None = Field(None, description="What to say if it doesn't")
    legend: dict[str, Legend] | None = Field(
        None, max_length=MOST_LETTERS, description="What the map's letters stand for"
    )
