"""Spelling a formula that only adds and subtracts, with the labels that players know."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from math import comb, prod

from rollsheet.dice.cup import Cup
from rollsheet.dice.takes import Takes
from rollsheet.formulas.tree import Call, Cells, Chain, Supplied, Tree
from rollsheet.locale.language import Language
from rollsheet.pads.pad import Cell, Pad
from rollsheet.pads.words import name_of

_MOST_CHOICES = 8  # a longer list is of no help at the table

_Dice = tuple[tuple[int, int], ...]  # the sign and the place of each die in a sum


def sum_of_rows(cell: Cell, pad: Pad, language: Language) -> str:
    """Give no words unless the cell is a plain sum of others."""
    if cell.formula is None or cell.only_if is not None:
        return ""
    terms: list[tuple[int, str]] = []
    for sign, term in _terms(cell.formula):
        match term:
            case Fraction(denominator=1):
                terms += [(sign if term > 0 else -sign, str(abs(term)))] if term else []
            case Cells(places) if _is_same_in_each_round(cell, places, pad):
                terms += [(sign, name) for name in _names_of_cells(places, pad, language)]
            case _:
                return ""
    return _spelled(terms)


def sums_of_dice(takes: Takes, cup: Cup) -> list[str]:
    """Spell each choice. Give none unless all are plain sums, of dice that have names."""
    sums = _dice_in(takes, cup)
    alike = Counter(_kinds_in(dice, cup) for dice in sums)

    def spelled(dice: _Dice) -> str:
        kinds = _kinds_in(dice, cup)
        if alike[kinds] == _ways_to_pick(kinds, cup):  # any die of its kind will do
            return _spelled((sign, cup.name_of_kind(kind)) for sign, kind in kinds)
        return _spelled((sign, _numbered(place, cup)) for sign, place in dice)

    choices = list(dict.fromkeys(map(spelled, sums)))
    return choices if cup.name_of_kind(0) and len(choices) <= _MOST_CHOICES else []


def any_dice_added(takes: Takes, cup: Cup) -> int | None:
    """Say how many dice are added up, if it doesn't matter which."""
    sums = _dice_in(takes, cup)
    sizes = {len(dice) for dice in sums}
    if len(sizes) != 1 or any(sign < 0 for dice in sums for sign, _ in dice):
        return None
    (size,) = sizes
    return size if len(sums) == comb(len(cup.dice), size) else None


def _terms(tree: Tree, sign: int = 1) -> Iterator[tuple[int, Tree]]:
    match tree:
        case Chain(operators, operands) if set(operators) <= {"+", "-"}:
            for operator, operand in zip(("+", *operators), operands, strict=True):
                yield from _terms(operand, sign if operator == "+" else -sign)
        case Call("sum" | "list", operands):
            for operand in operands:
                yield from _terms(operand, sign)
        case _:
            yield sign, tree


def _spelled(terms: Iterable[tuple[int, str]]) -> str:
    signed = (f"{'+' if sign > 0 else '-'} {name}" for sign, name in terms)
    return " ".join(signed).removeprefix("+ ")


def _is_same_in_each_round(cell: Cell, places: Iterable[int], pad: Pad) -> bool:
    """A repeated row is told once, so it can't name the cells of one round."""
    return cell.round is None or all(pad.cells[place].round is None for place in places)


def _names_of_cells(places: Iterable[int], pad: Pad, language: Language) -> Iterator[str]:
    for _, rounds in groupby((pad.cells[place] for place in places), key=lambda cell: cell.key):
        names = [name_of(pad, cell, language) for cell in rounds]
        yield from [names[0], "...", names[-1]] if len(names) > 3 else names


def _dice_in(takes: Takes, cup: Cup) -> list[_Dice]:
    sums = []
    for choice in takes:
        dice: list[tuple[int, int]] = []
        for sign, term in _terms(choice.tree):
            if not isinstance(term, Supplied) or term.name not in cup.names:
                return []
            dice += [(sign, place) for place in cup.names[term.name]]
        if len(dice) != choice.dice.bit_count():  # a die counts twice
            return []
        sums.append(tuple(sorted(dice, key=lambda die: (-die[0], die[1]))))
    return list(dict.fromkeys(sums))


def _kinds_in(dice: _Dice, cup: Cup) -> _Dice:
    return tuple((sign, cup.dice[place].kind) for sign, place in dice)


def _ways_to_pick(kinds: _Dice, cup: Cup) -> int:
    return prod(
        comb(there, added) * comb(there - added, kinds.count((-1, kind)))
        for kind, name in enumerate(cup.kinds)
        for there, added in [(len(cup.names[name]), kinds.count((1, kind)))]
    )


def _numbered(place: int, cup: Cup) -> str:
    kind = cup.dice[place].kind
    name, places = cup.name_of_kind(kind), cup.names[cup.kinds[kind]]
    return f"{name} {places.index(place) + 1}" if len(places) > 1 else name
