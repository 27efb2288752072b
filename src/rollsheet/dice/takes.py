"""What a roll lets one write, by a `takes` formula. takes.js agrees."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement, islice, product
from typing import NamedTuple

from rollsheet.dice.cup import Cup
from rollsheet.dice.keys import LEAST_NUMBER, MOST_NUMBER
from rollsheet.formulas.bounds import bounds_of
from rollsheet.formulas.evaluate import Supply, evaluate_list
from rollsheet.formulas.tree import Call, Supplied, Tree, supplied_in, uses
from rollsheet.playing.dice_series import Roll

_MOST_ROLLS_TRIED = 2_000

DiceSet = int  # has a bit for each die, by its place in the cup
# Equal dice can serve for each other, so it stays open which of them a turn's entries have used.
Spent = frozenset[DiceSet]
NOTHING_SPENT: Spent = frozenset([0])


class Choice(NamedTuple):
    """One item of a `takes`, with the dice that it names."""

    tree: Tree
    dice: DiceSet


class Offer(NamedTuple):
    number: int
    dice: DiceSet


Takes = tuple[Choice, ...]


def choices_in(tree: Tree, cup: Cup) -> Takes:
    """Take a list apart. A kind of dice gives a choice for each die."""
    match tree:
        case Call("list", items):
            return tuple(choice for item in items for choice in choices_in(item, cup))
        case Supplied(name, "list") if name in cup.names:
            places = cup.names[name]
            return tuple(Choice(cup.supplied[cup.dice[n].name], 1 << n) for n in places)
    named = {place for name in supplied_in(tree) for place in cup.names.get(name, ())}
    return (Choice(tree, sum(1 << place for place in named)),)


def offers(takes: Takes, supply: Supply, spent: Spent = NOTHING_SPENT) -> list[Offer]:
    """List what the roll in `supply` offers, with the dice that are left. Only whole numbers do."""
    return [
        Offer(int(number), choice.dice)
        for choice in takes
        if any(not used & choice.dice for used in spent)
        for number in evaluate_list(choice.tree, supply)
        if number.denominator == 1
    ]


def spent_after(cup: Cup, spent: Spent, taken: Sequence[Offer]) -> Spent:
    """`taken` has each offer by which the entry can have been made."""
    if not cup.uses_up or not taken:
        return spent
    return frozenset(used | each.dice for used in spent for each in taken if not used & each.dice)


def possible_numbers(takes: Takes, cup: Cup) -> list[int]:
    """List what some roll may offer. Where that is hard to tell, the list has more."""
    return sorted({number for choice in takes for number in _possible(choice.tree, cup)})


@lru_cache(maxsize=256)
def _possible(tree: Tree, cup: Cup) -> frozenset[int]:
    rolls = list(islice(rolls_for([tree], cup), _MOST_ROLLS_TRIED + 1))
    if len(rolls) <= _MOST_ROLLS_TRIED and supplied_in(tree) <= cup.names.keys():
        takes = (Choice(tree, 0),)
        return frozenset(each.number for roll in rolls for each in offers(takes, cup.supply(roll)))
    least, most = bounds_of(Call("max", (tree,)), {})
    return frozenset(range(max(least, LEAST_NUMBER), min(most, MOST_NUMBER) + 1))


def rolls_for(trees: Sequence[Tree], cup: Cup) -> Iterator[Roll]:
    """Yield a roll for each way that the dice can fall, as far as these formulas can tell."""
    names = {name for tree in trees for name in supplied_in(tree)}
    sees_order = any(uses(tree, "last") for tree in trees)
    kinds = []
    for kind in cup.kinds:
        dice = [cup.dice[place] for place in cup.names[kind]]
        numbers = sorted({face.number for face in dice[0].faces})
        falls: Iterable[Roll]
        if sees_order or any(die.name in names for die in dice):
            falls = product(*(numbers if names & {kind, d.name} else numbers[:1] for d in dice))
        else:
            told_apart = numbers if kind in names else numbers[:1]
            falls = combinations_with_replacement(told_apart, len(dice))
        kinds.append(list(islice(falls, _MOST_ROLLS_TRIED + 1)))
    return (tuple(chain(*falls)) for falls in product(*kinds))
