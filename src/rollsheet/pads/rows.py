"""The keys of a pad's rows and of their parts, and the faults that one can have by itself."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema
from pydantic.config import JsonDict

from rollsheet.formulas.decimals import decimals_in
from rollsheet.formulas.tree import MOST_DECIMALS
from rollsheet.layout.keys import LONGEST_ID, AnyCase, Color, Table, Words, fault_of_id
from rollsheet.layout.messages import BadValueError, FaultsError, Finding
from rollsheet.playing.typed_numbers import decimal_in, number_in, plain_sign
from rollsheet.wording.phrases import shown

MOST_ROWS = 60
MOST_PARTS = 8
MOST_IN_A_BOX = 999_999

_LONGEST_FORMULA = 500
_MOST_VALUES = 100
_MOST_SYMBOLS = 12
_LONGEST_SIGN = 4
_LATEST_START = 999
_FOR_A_FORMULA = 'For a limit that changes, use a check, such as check = "bid <= n".'

_OF_A_BOX = ("values", "min", "max", "symbols", "tick", "optional", "takes")
_OF_A_CELL = (*_OF_A_BOX, "formula", "shared", "decimals")
_OF_A_LINE = ("id", "label", "repeat", "start", "parts", "check", "check_message", "only_if")
# A key, what it makes of a row or a part, and the keys that it then can't have.
_CLASHES = [
    ("heading", "a heading", (*_OF_A_LINE, *_OF_A_CELL)),
    ("parts", "a row with parts", _OF_A_CELL),
    ("formula", "a {} with a formula", _OF_A_BOX),
    ("tick", "a {} to tick", ("values", "min", "max", "symbols", "decimals")),
    ("shared", "a shared {}", ("takes",)),
    ("values", "a {} with a list of values", ("min", "max")),
]
# A key, and another that it makes no sense without.
_NEEDS = [("check_message", "check"), ("start", "repeat")]


def _number(value: object) -> int | float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise BadValueError(
            f"this must be a number, written without quotes. {_FOR_A_FORMULA}",
            on_page="type a number.",
            in_python=f"this must be a number. {_FOR_A_FORMULA}",
        )
    if not abs(value) <= MOST_IN_A_BOX:
        limit = -MOST_IN_A_BOX if value < 0 else MOST_IN_A_BOX
        raise BadValueError(f"this is over the limit of {limit:,}. Choose a number nearer to 0.")
    return value


def _worth(value: object) -> int | float | str:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        raise BadValueError(
            'this must be a number, or a formula between quotes, like "10 - first".',
            on_page="type a number or a formula.",
            in_python="this must be a number, or a formula as text.",
        )
    if not isinstance(value, str):
        return _number(value)
    if len(value) > _LONGEST_FORMULA:
        raise BadValueError(f"this is over the limit of {_LONGEST_FORMULA} characters. Shorten it.")
    return value


def _checked_signs(symbols: dict[str, int | float | str]) -> dict[str, int | float | str]:
    seen: dict[str, str] = {}
    for sign in symbols:
        problem = None
        if not 0 < len(sign) <= _LONGEST_SIGN or not sign.isprintable() or " " in sign:
            problem = f"must have 1 to {_LONGEST_SIGN} characters, and no space"
        elif number_in(sign) is not None or decimal_in(sign) is not None:
            problem = "is a number. Use a letter, or a sign such as /"
        elif sign in Part.model_fields:  # most likely, it was typed under [rows.symbols]
            problem = f'is a key. Move it above the symbols, or write "{sign.upper()}" for a sign'
        elif plain_sign(sign) in seen:
            problem = f'is typed just like "{seen[plain_sign(sign)]}". Keep one of the two'
        if problem:
            raise FaultsError([Finding(f'the symbol "{shown(sign)}" {problem}.', (sign,))])
        seen[plain_sign(sign)] = sign
    return symbols


_IN_A_BOX = {"type": "number", "minimum": -MOST_IN_A_BOX, "maximum": MOST_IN_A_BOX}
_A_SIGN: JsonDict = {"minLength": 1, "maxLength": _LONGEST_SIGN}
Number = Annotated[int | float, PlainValidator(_number), WithJsonSchema(_IN_A_BOX)]
Worth = Annotated[
    int | float | str, PlainValidator(_worth), WithJsonSchema({"type": ["number", "string"]})
]
Symbols = Annotated[
    dict[str, Worth],
    Field(max_length=_MOST_SYMBOLS, json_schema_extra={"propertyNames": _A_SIGN}),
    AfterValidator(_checked_signs),
]
Formula = Annotated[str, Field(max_length=_LONGEST_FORMULA)]
Id = Annotated[Annotated[str, Field(max_length=LONGEST_ID)] | None, AnyCase]
Values = Annotated[list[Number], Field(min_length=1, max_length=_MOST_VALUES)]
Decimals = Annotated[int, Field(ge=1, le=MOST_DECIMALS)]


class Part(Table):
    """A box or a formula, which stands beside others in each player's column."""

    id: Id = None
    label: Words | None = None
    hint: Words | None = None
    values: Values | None = None
    min: Number | None = None
    max: Number | None = None
    formula: Formula | None = None
    symbols: Symbols | None = None
    tick: bool | None = None
    optional: bool | None = None
    shared: bool | None = None
    decimals: Decimals | None = None
    only_if: Formula | None = None
    check: Formula | None = None
    check_message: Words | None = None
    color: Color | None = None
    takes: Formula | None = None


class Row(Table):
    """A heading, a row of boxes, a row that a formula works out, or a row of several parts."""

    # Browsers find their stored games by these keys in this order, so a row can't extend `Part`.
    heading: Words | None = None
    id: Id = None
    label: Words | None = None
    hint: Words | None = None
    values: Values | None = None
    min: Number | None = None
    max: Number | None = None
    repeat: int | None = Field(None, ge=1, le=MOST_ROWS)
    start: int | None = Field(None, ge=0, le=_LATEST_START)
    formula: Formula | None = None
    symbols: Symbols | None = None
    tick: bool | None = None
    optional: bool | None = None
    shared: bool | None = None
    decimals: Decimals | None = None
    parts: list[Part] | None = Field(None, min_length=1, max_length=MOST_PARTS)
    only_if: Formula | None = None
    check: Formula | None = None
    check_message: Words | None = None
    color: Color | None = None
    takes: Formula | None = None


def refuse_bare_number(ends: object, when: str, test: str) -> object:
    """Any number but 0 counts as true, so `ends = 100` would end a game at once.

    `when` and `test` say what was probably meant, with {} for the number.
    """
    if str(ends).strip().isdecimal():
        number = shown(str(ends).strip())
        advice = f"this must say when the game ends. To end {when.format(number)}, write"
        formula = test.format(number)
        raise BadValueError(f'{advice} "{formula}".', on_page=f"{advice} {formula}.")
    return ends


def rounds_of(row: Row) -> list[int | None]:
    """List the numbers of a row's rounds. A row that is not repeated has one, without a number."""
    if row.repeat is None:
        return [None]
    first = 1 if row.start is None else row.start
    return list(range(first, first + row.repeat))


def exact(number: float) -> Fraction:
    """Take a number as it was written, so that 0.1 is a tenth."""
    return Fraction(str(number))


def faults_of(keys: Row | Part) -> Iterator[Finding]:
    """Find what is wrong with a row or a part by itself. The faults' keys start at it."""
    if clash := next(_clashes(keys), None):
        yield clash
        return
    for key, needed in _NEEDS:
        if _has(keys, key) and not _has(keys, needed):
            yield Finding(f"{key} does nothing without {needed}. Add that, or remove this.", (key,))
    if keys.min is not None and keys.max is not None and keys.min > keys.max:
        yield Finding(
            f"min is {keys.min:,}, which is more than max, {keys.max:,}. Swap them.",
            ("min",),
            on_page=f"this is more than the most, {keys.max:,}. Swap them.",
        )
    yield from _too_many_decimals(keys)
    if keys.id is not None and (fault := fault_of_id(keys.id, "full_house")):
        yield Finding(fault, ("id",))


def _has(keys: Row | Part, key: str) -> bool:
    value = getattr(keys, key, None)
    return value is not None and value is not False


def _clashes(keys: Row | Part) -> Iterator[Finding]:
    for key, kind, others in _CLASHES:
        clashing = [other for other in others if _has(keys, other)]
        if not _has(keys, key) or not clashing:
            continue
        noun = "row" if isinstance(keys, Row) else "part"
        problem = f"{kind.format(noun)} can't also have {clashing[0]}."
        remedy = on_page = "Remove one of the two."
        if key == "heading":  # most likely, a line is missing
            remedy = "Remove it, or start a new row with [[rows]] above it."
        elif key == "parts":
            remedy = on_page = "Put it in each part that it is meant for."
        yield Finding(f"{problem} {remedy}", (clashing[0],), on_page=f"{problem} {on_page}")


def _too_many_decimals(keys: Row | Part) -> Iterator[Finding]:
    given = {"min": [keys.min or 0], "max": [keys.max or 0], "values": keys.values or []}
    for key, numbers in given.items():
        for number in numbers:
            needed = decimals_in(exact(number))
            if needed > MOST_DECIMALS:
                yield Finding(f"a box takes at most {MOST_DECIMALS} decimals. Round it.", (key,))
                break
            if needed > (keys.decimals or 0):
                advice = f"Add decimals = {needed}, or round it."
                yield Finding(f"{number} has more decimals than this box takes. {advice}", (key,))
                break
