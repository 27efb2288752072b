"""Finding the formulas that would reckon with a symbol.

Formulas know each symbol by a number above all real ones. That number must never show.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from rollsheet.dice.cup import Cup
from rollsheet.dice.symbols import FIRST_SYMBOL
from rollsheet.formulas.tree import IT, Call, Chain, Supplied, Tree, amounts_of, parts_of

_SAME_OR_NOT = ("=", "<>")
_RECKONING = ("sum", "abs", "mod", "floor", "ceil", "round", "straight")


class Holder(NamedTuple):
    """A name that may stand for a symbol."""

    name: str
    has_numbers: bool  # as well, as a die may


Holders = Mapping[str, Holder]  # by the names that a formula has for them


def holders_among(cup: Cup) -> dict[str, Holder]:
    return {
        name: Holder(name, has_numbers=dice.least < FIRST_SYMBOL)
        for name, dice in cup.supplied.items()
        if dice.most >= FIRST_SYMBOL
    }


def misuse_of_symbols(tree: Tree, holders: Holders, must_give_a_number: bool) -> str | None:
    holder = _holder_of(tree, holders) if must_give_a_number else None
    return next(_misuses(tree, holders), holder and _not_a_number(holder))


def _holder_of(tree: Tree, holders: Holders) -> Holder | None:
    """Find the name whose symbol this part may give."""
    if isinstance(tree, Supplied):
        return holders.get(tree.name)
    inside = _holders_inside(tree, holders)
    amounts = amounts_of(tree) if isinstance(tree, Call) else ()
    return next(filter(None, (_holder_of(each, inside) for each in amounts)), None)


def _holders_inside(tree: Tree, holders: Holders) -> Holders:
    """`each` brings `it`. And a die that is tested for its symbols is taken to be handled right."""
    match tree:
        case Call("each" | "each_one", (source, _)):
            others = {name: holder for name, holder in holders.items() if name != IT}
            return others | ({IT: holder} if (holder := _holder_of(source, holders)) else {})
        case Call("if" | "and" | "or", operands) if any(h.has_numbers for h in holders.values()):
            tested = {name for operand in operands for name in _tested_for_a_symbol(operand)}
            return {
                n: each for n, each in holders.items() if not (each.has_numbers and n in tested)
            }
    return holders


def _tested_for_a_symbol(tree: Tree) -> Iterator[str]:
    for part in parts_of(tree):
        match part:
            case Chain(("=" | "<>",), pair) | Call("countif", pair):
                if any(isinstance(each, Fraction) and each >= FIRST_SYMBOL for each in pair):
                    yield from (each.name for each in pair if isinstance(each, Supplied))


def _misuses(tree: Tree, holders: Holders) -> Iterator[str]:
    if not isinstance(tree, Call | Chain):
        return
    inside = _holders_inside(tree, holders)
    for operand in tree.operands:
        yield from _misuses(operand, inside)
        holder = _holder_of(operand, inside)
        if holder and (_reckons_with(tree, holder) or _is_looked_up_as_a_number(operand, tree)):
            yield _not_a_number(holder)
        elif holder and not holder.has_numbers and _compares_with_a_number(tree, inside):
            yield f"{holder.name} has only symbols, and no symbol equals a number. Name a symbol."


def _reckons_with(tree: Call | Chain, holder: Holder) -> bool:
    if isinstance(tree, Call):
        return tree.name in _RECKONING or (tree.name in ("min", "max") and holder.has_numbers)
    asks_if_used = tree.operators == (">",) and tree.operands[1] == 0 and not holder.has_numbers
    return tree.operators[0] not in _SAME_OR_NOT and not asks_if_used


def _is_looked_up_as_a_number(operand: Tree, tree: Tree) -> bool:
    match tree:
        case Call("lookup", (first, Call("list", (*_, Fraction() as highest)), _)):
            return operand is first and highest < FIRST_SYMBOL
    return False


def _compares_with_a_number(tree: Tree, holders: Holders) -> bool:
    match tree:
        case Chain(("=" | "<>",), pair) | Call("countif", pair):
            # An empty space is 0.
            return any(
                (isinstance(each, Fraction) and 0 < each < FIRST_SYMBOL)
                or (isinstance(each, Supplied) and each.most < FIRST_SYMBOL)
                for each in pair
                if _holder_of(each, holders) is None
            )
    return False


def _not_a_number(holder: Holder) -> str:
    name = holder.name
    if holder.has_numbers:
        return (
            f"{name} may be a symbol, which is no number. Say what that is worth, as in "
            f"sum(each({name}, if(it = star, 0, it))), with your own symbol."
        )
    return (
        f"{name} has symbols, which are no numbers. Count them, as in countif({name}, star), or "
        "compare them with =."
    )
