"""How many decimals a formula's result can have, so that no fraction is lost in silence."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from rollsheet.formulas.tokens import FormulaError, Token
from rollsheet.formulas.tree import (
    COMPARISONS,
    COUNTING,
    Call,
    Cells,
    Chain,
    Supplied,
    Tree,
    amounts_of,
)

ENDLESS = math.inf


def decimals_of(tree: Tree, of_cells: Sequence[int]) -> float:
    """Count the most decimals that the result can have. `of_cells` has those of each place.

    Raise `FormulaError` for a step that would drop decimals, or that can't take any.
    """
    match tree:
        case Fraction():
            return decimals_in(tree)
        case Cells(places):
            return max(of_cells[place] for place in places)
        case Supplied():
            return 0
        case Chain():
            return _of_chain(tree, of_cells)
    inner = {id(operand): decimals_of(operand, of_cells) for operand in tree.operands}
    match tree:
        case Call("round", (_, Fraction() as kept)):
            return max(int(kept), 0)
        case Call(name) if name in (*COUNTING, "floor", "ceil", "round"):
            return 0
    return max((inner[id(amount)] for amount in amounts_of(tree)), default=0)


def decimals_in(number: Fraction) -> int:
    """Count the decimals of a number that was written with a point."""
    return next(places for places in count() if 10**places % number.denominator == 0)


def _of_chain(chain: Chain, of_cells: Sequence[int]) -> float:
    result, *rest = [decimals_of(operand, of_cells) for operand in chain.operands]
    for sign, operand, decimals in zip(chain.operators, chain.operands[1:], rest, strict=True):
        if sign in ("^", "^^") and decimals:
            raise FormulaError("a power must be a whole number.", Token("", *chain.spans[1]))
        if sign in ("//", "^^") and (result or decimals):
            raise FormulaError(
                f"{sign[0]} rounds down here, which would drop the decimals. To keep two, write "
                "round(..., 2) around this. To drop them, write floor(...) around it.",
                Token("", *chain.span),
            )
        if sign in COMPARISONS:
            if result or decimals:
                _refuse_quotients(chain.operands)
            result = 0
        elif sign == "*":
            result += decimals
        elif sign == "^" and isinstance(operand, Fraction) and operand > 0:
            result *= int(operand)
        elif sign in ("/", "^"):
            result = ENDLESS
        else:
            result = max(result, decimals)
    return result


def _refuse_quotients(compared: Sequence[Tree]) -> None:
    for side in compared:
        if isinstance(side, Chain) and "//" in side.operators:
            raise FormulaError(
                "/ rounds down to a whole number here, but this is compared with decimals. "
                "Write round(..., 2) around it, or multiply instead, as in a >= 0.5 * b.",
                Token("", *side.span),
            )
