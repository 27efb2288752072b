"""Formulas that can be read in two ways. They are refused, with a spelling for each meaning."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rollsheet.games.scorepad.formula.tokens import narrowed
from rollsheet.games.scorepad.formula.tree import (
    ROUNDINGS,
    Call,
    Chain,
    Span,
    Tree,
    amounts_of,
    parts_of,
)
from rollsheet.layout.messages import Finding
from rollsheet.wording.phrases import shown

_LONGEST_SHOWN = 120


def two_meanings(formula: str, tree: Tree) -> Finding | None:
    """The first such fault in this text, whose tree is given too."""
    calls = (part for part in parts_of(tree) if isinstance(part, Call))
    commas = (fault for call in calls for fault in _commas_in_numbers(formula, call))
    return next(commas, None) or next(_multiplied_quotients(formula, tree), None)


def _multiplied_quotients(formula: str, tree: Tree) -> Iterator[Finding]:
    if not isinstance(tree, Call | Chain) or _is_a_rounding(tree):
        return
    if isinstance(tree, Chain) and "*" in tree.operators:
        yield from _in_a_product(formula, tree)
    for operand in tree.operands:
        yield from _multiplied_quotients(formula, operand)


def _in_a_product(formula: str, product: Chain) -> Iterator[Finding]:
    signs, spans = product.operators, product.spans
    whole = spans[0][0], spans[-1][1]
    divided = ((spans[0][0], span[1]) for span, pair in _between(product) if pair == ("/", "*"))
    factors = (x for sign, x in zip(("*", *signs), product.operands, strict=True) if sign == "*")
    inner = next((span for factor in factors for span in _quotients(factor)), None)
    if not (quotient := inner or next(divided, None)):
        return
    early = _floored(formula, quotient)
    late = _floored(formula, whole) if inner else _divided_last(formula, product)
    after = len(formula) - whole[1]
    first, second = (shown(x[whole[0] : len(x) - after], _LONGEST_SHOWN) for x in (early, late))
    yield Finding(
        f"this multiplies a quotient, which can mean two things. To round it down first, write "
        f"{first}. To round down only at the end, write {second}.",
        span=whole,
        mends=((f"Write {first}", early), (f"Write {second}", late)),
    )


def _between(chain: Chain) -> Iterator[tuple[Span, tuple[str, str]]]:
    """Each inner operand's place, with the signs before and after it."""
    return zip(chain.spans[1:-1], pairwise(chain.operators), strict=True)


def _quotients(tree: Tree) -> Iterator[Span]:
    """The places of those that go into this part's value, and are not rounded by name."""
    if isinstance(tree, Chain) and "/" in tree.operators:
        yield tree.spans[0][0], tree.spans[-1][1]
    elif not _is_a_rounding(tree):
        for operand in amounts_of(tree):
            yield from _quotients(operand)


def _is_a_rounding(tree: Tree) -> bool:
    return isinstance(tree, Call) and tree.name in ROUNDINGS


def _floored(formula: str, span: Span) -> str:
    before, inside, after = formula[: span[0]], formula[span[0] : span[1]], formula[span[1] :]
    has_own_brackets = re.search(r"(?<![\w\s])\s*\($|^\s*\($", before) and after.startswith(")")
    if has_own_brackets:
        return f"{before[:-1]}floor({inside}{after}"
    return f"{before}floor({inside}){after}"


def _divided_last(formula: str, product: Chain) -> str:
    first, *others = (formula[start:end] for start, end in product.spans)
    steps = sorted(zip(product.operators, others, strict=True), key=lambda step: step[0] == "/")
    text = first + "".join(f" {sign} {operand}" for sign, operand in steps)
    return formula[: product.spans[0][0]] + text + formula[product.spans[-1][1] :]


def _commas_in_numbers(formula: str, call: Call) -> Iterator[Finding]:
    """A comma between two digits may part two arguments, or thousands, or decimals."""
    text = narrowed(formula)
    gaps = [(end, start) for (_, end), (start, _) in pairwise(call.spans)]
    separators = [text[start:end] for start, end in gaps]
    for (start, end), separator in zip(gaps, separators, strict=True):
        left = re.search(r"(?<!\w)\d+$", text[:start])
        right = re.match(r"\d+", text[end:])
        if separator != "," or not left or not right:
            continue
        if _may_be_one_number(call, separators, left, right[0]):
            written = f"{left[0]},{right[0]}"
            apart = f"{formula[:end]} {formula[end:]}"
            mends = [(f"Write {left[0]}, {right[0]}", apart)]
            if len(right[0]) == 3:
                mends.insert(0, (f"Write {left[0]}{right[0]}", formula[:start] + formula[end:]))
            yield Finding(
                f"{written} may be one number or two. A formula has only whole numbers, with no "
                "comma in them: write a thousand as 1000, and one and a half times a row as "
                "row * 3 / 2. For two arguments, put a space after the comma.",
                span=(left.start(), end + right.end()),
                mends=tuple(mends),
            )


def _may_be_one_number(call: Call, separators: list[str], left: re.Match[str], right: str) -> bool:
    if re.match(r"0\d", right) or any(";" in each for each in separators):
        return True
    if call.name == "if" or right == "0":  # `if` has its three arguments, so it lacks none
        return False
    if left[0] in ("0", "1") and re.search(r"[*×]\s*$", left.string[: left.start()]):
        return True  # nobody multiplies by 0 or 1
    if len(call.operands) == 2 and call.name != "sum":  # nobody takes the least of one number
        return False
    return len(right) == 3 or any(each != "," for each in separators)
