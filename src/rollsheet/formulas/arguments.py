"""What each function takes, and the fault if it gets something else."""

import math
from fractions import Fraction
from itertools import pairwise

from rollsheet.formulas.tree import (
    IT,
    MOST_DECIMALS,
    OF_AREAS,
    OF_BLANKS,
    Call,
    Cells,
    Supplied,
    Tree,
    is_call,
)

_MOST_ZEROS = 6  # round(a, -6) gives whole millions

# How many arguments a function may have, and how to write it. The rest take a list of any length.
_USES = {
    "if": ((3,), "Write if(test, value if so, value if not)."),
    "not": ((1,), "Write not(test)."),
    "abs": ((1,), "Write abs(a - b)."),
    "mod": ((2,), "For the remainder of a divided by b, write mod(a, b)."),
    "lookup": ((3,), "Write lookup(a, {0, 1, 4}, {-1, 1, 2}): the thresholds, then their values."),
    "floor": ((1,), "It gives a whole number. For whole fives, write floor(a / 5) * 5."),
    "ceil": ((1,), "It gives a whole number. For whole fives, write ceil(a / 5) * 5."),
    "round": ((1, 2), "Write round(a / b), or round(a / b, 1) to keep one decimal."),
    "everyone": ((1,), "Write everyone(a), or everyone(a + b)."),
    "rank": ((1,), "Write rank(a) to put the highest first, or rank(-a) for the lowest."),
    "ties": ((1,), "Write ties(a)."),
    "previous": ((1, 2), "Write previous(a), or previous(a, 2) for two rounds back."),
    "next": ((1, 2), "Write next(a), or next(a, 2) for two rounds ahead."),
    "countif": ((2,), "Write countif(list, x), or countif({a, b}, x) for several lists."),
    "alike": ((1, 2), "Write alike(list, 1) for the largest set of equal entries."),
    "each": ((2,), "Write each(rows(a), sum(it)): the lists, then a formula for one of them."),
    **{name: ((1,), f"Write {name}(a), with the id of an area.") for name in OF_AREAS},
}


def advice_on(name: str) -> str:
    return _USES[name][1] if name in _USES else f"Write {name}(a, b)."


def takes_a_list(name: str, index: int) -> bool:
    """Say whether a list may stand as this argument of the function."""
    return name not in _USES or (name in ("everyone", "countif", "alike") and index == 0)


def it_of(source: Tree) -> Supplied | None:
    """Say what `it` is where `each` goes through this, if it can."""
    match source:
        case Supplied(kind="lists"):
            average = math.ceil(source.size / max(source.lists, 1))  # for counting the steps
            return Supplied(IT, "list", source.least, source.most, average, source.longest)
        case Supplied():
            return Supplied(IT, "number", source.least, source.most)
        case Call("list", items):
            whole = [int(n) for n in items if isinstance(n, Fraction) and n.denominator == 1]
            if len(whole) == len(items):
                return Supplied(IT, "number", min(whole), max(whole))
    return None


def wrong_count(name: str, count: int) -> str | None:
    if name not in _USES:
        return None if count else f"{name} takes 1 argument or more, but has 0. {advice_on(name)}"
    counts, advice = _USES[name]
    if count in counts:
        return None
    wanted = " or ".join(map(str, counts))
    noun = "argument" if counts == (1,) else "arguments"
    return f"{name} takes {wanted} {noun}, but has {count}. {advice}"


def wrong_argument(name: str, operands: tuple[Tree, ...]) -> tuple[int, str] | None:
    """Find the first argument of the wrong kind. Give its index, and the fault."""
    match name, operands:
        case _ if name in OF_BLANKS:
            for index, operand in enumerate(operands):
                if not _is_boxes(operand):
                    return index, (
                        f"{name} takes only rows or spaces, and asks which of them are used. "
                        "To count the tests that hold, write sum(a > 0, b > 0)."
                    )
        case "last", _:
            for index, operand in enumerate(operands):
                if not isinstance(operand, Cells | Supplied):
                    return index, "last takes only rows or spaces, as in last(running)."
        case "round", (_, places) if places not in range(-_MOST_ZEROS, MOST_DECIMALS + 1):
            return 1, (
                f"this says how many decimals to keep, so write a number from 0 to "
                f"{MOST_DECIMALS} here. For whole tens, write -1."
            )
        case "lookup", (_, Call("list", thresholds), Call("list", values)):
            return _wrong_lookup(thresholds, values)
    return None


def _is_boxes(tree: Tree) -> bool:
    match tree:
        case Call("everyone", (inside,)):
            return _is_boxes(inside)
        case Call("list", items):
            return all(map(_is_boxes, items))
    return isinstance(tree, Cells | Supplied) or is_call(tree, "nothing", "each", "each_one")


def _wrong_lookup(thresholds: tuple[Tree, ...], values: tuple[Tree, ...]) -> tuple[int, str] | None:
    numbers = [each for each in thresholds if isinstance(each, Fraction)]
    if len(numbers) < len(thresholds):
        return 1, "the thresholds must be plain numbers, as in {0, 1, 4}."
    if any(later <= earlier for earlier, later in pairwise(numbers)):
        return 1, (
            "each threshold must be higher than the one before. Sort them from the lowest up, "
            "and put the values in the same order."
        )
    if len(values) != len(thresholds):
        return 2, (
            f"the first list has {len(thresholds)} numbers, but this one has {len(values)}. "
            "Give one value for each threshold."
        )
    return None
