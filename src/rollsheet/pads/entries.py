"""What players write in a pad's boxes, and how a pad writes its numbers. entries.js agrees."""

from decimal import Decimal
from fractions import Fraction

from rollsheet.formulas.tree import Tree
from rollsheet.pads.pad import Cell
from rollsheet.playing.typed_numbers import decimal_in, is_cross, is_dash, number_in, plain_sign

TOO_LARGE = "#NUM!"  # as spreadsheets say it, in any language
TICK = "X"
OTHER_TICKS = ("v", "✓", "✔")


def is_tick_sign(text: str) -> bool:
    return plain_sign(text) in (plain_sign(TICK), *OTHER_TICKS)


def points_in(text: str, cell: Cell) -> Fraction | None:
    """Read a number as this cell takes it. A dash or an x is another way to write 0."""
    if is_dash(text) or is_cross(text):
        return Fraction(0)
    if cell.decimals:
        return decimal_in(text)
    number = number_in(text)
    return None if number is None else Fraction(number)


def worth_of(text: str, cell: Cell) -> Tree | None:
    """Read what was typed into a box. Give None if the box doesn't take it."""
    if cell.is_tick and is_tick_sign(text):
        return Fraction(1)
    for sign, worth in cell.symbols.items():
        if plain_sign(sign) == plain_sign(text):
            return worth
    number = points_in(text, cell)
    if number is None or (number * 10**cell.decimals).denominator != 1:
        return None
    is_allowed = number in cell.values if cell.values else cell.least <= number <= cell.most
    return number if is_allowed else None


def is_nothing(text: str, cell: Cell) -> bool:
    """People put a dash or a 0 in a box that is closed, and mean no harm."""
    worth = worth_of(text, cell)
    return (points_in(text, cell) if worth is None else worth) == 0


def written(number: Fraction | None, decimals: int, point: str = ".") -> str:
    if number is None:
        return TOO_LARGE
    return f"{Decimal(number.numerator) / number.denominator:.{decimals}f}".replace(".", point)
