"""Exact steps with numbers. A step is too large wherever evaluate.js would not be exact."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce

from rollsheet.formulas.tree import MOST_ON_THE_WAY

Number = Fraction | int  # Python works much faster with an int

_HIGHEST_POWER = 64  # of any base but 0, 1 and -1, this is too large already


class UnknownError(ArithmeticError):
    """A step is too large, or needs a cell that is unknown."""


def plainest(number: Fraction) -> Number:
    top, bottom = number.as_integer_ratio()
    return top if bottom == 1 else number


def size_of(number: Number) -> Number:
    return -number if number < 0 else number


def step(name: str, a: Number, b: Number) -> Number:
    if isinstance(a, int) and isinstance(b, int):
        result = _STEPS[name](a, b)
        most = MOST_ON_THE_WAY
        if -most <= a <= most and -most <= b <= most and -most <= result <= most:
            return result
        raise UnknownError
    left, right = a.numerator * b.denominator, b.numerator * a.denominator
    numerators = {"+": left + right, "-": left - right, "*": a.numerator * b.numerator}
    needed = (left, right, a.denominator * b.denominator, numerators.get(name, 0))
    if max(map(abs, needed)) > MOST_ON_THE_WAY:
        raise UnknownError
    return _STEPS[name](a, b)


def folded(name: str, numbers: list[Number]) -> Number:
    """Take the step +, min or max through a list. An empty one gives 0."""
    if not numbers:
        return 0
    most = MOST_ON_THE_WAY // len(numbers)  # no step with such whole numbers can be too large
    if isinstance(sum(numbers), int) and -most <= min(numbers) and max(numbers) <= most:
        return _AT_ONCE[name](numbers)
    return reduce(partial(step, name), numbers)


def rounded(number: Number, decimals: int) -> Number:
    """Halves go away from 0, as in a spreadsheet."""
    if isinstance(number, int) and decimals >= 0 and abs(number) * 10**decimals <= MOST_ON_THE_WAY:
        return number
    scale = Fraction(10) ** decimals
    scaled = step("*", number, scale)
    size = math.floor(size_of(scaled) + Fraction(1, 2))
    return step("/", -size if scaled < 0 else size, scale)


def remainder(a: Number, b: Number) -> Number:
    """It has the sign of b, as in a spreadsheet."""
    return step("-", a, step("*", b, step("//", a, b))) if b else 0


def _power(base: Number, exponent: Number) -> Number:
    times = abs(int(exponent))
    if times > _HIGHEST_POWER:
        times = _HIGHEST_POWER + times % 2
    # No step on the way is larger than the last, so only that need be checked.
    result = step("*", base ** (times - 1), base) if times else 1
    return step("/", 1, result) if exponent < 0 else result


_AT_ONCE: dict[str, Callable[[list[Number]], Number]] = {"+": sum, "min": min, "max": max}
_STEPS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: plainest(Fraction(a, b)) if b else 0,
    "//": lambda a, b: a // b if b else 0,
    "^": _power,
    "^^": lambda a, b: math.floor(_power(a, b)),
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
}
