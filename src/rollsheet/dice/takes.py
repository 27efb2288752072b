"""What a roll lets one write, by a `takes` formula. takes.js agrees."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement, islice, product
from typing import NamedTuple

from rollsheet.dice.cup import Cup
from rollsheet.dice.keys import LEAST_NUMBER, MOST_NUMBER
from rollsheet.dice.symbols import FIRST_SYMBOL
from rollsheet.formulas.bounds import bounds_of
from rollsheet.formulas.evaluate import Supply, evaluate_list
from rollsheet.formulas.tree import Call, Supplied, Tree, steps_of, supplied_in, uses
from rollsheet.playing.dice_series import Roll

_MOST_ROLLS_TRIED, _MOST_STEPS_TRIED = 2_000, 30_000
_MOST_SYMBOLS = 500  # more than all the dice and areas of one game can have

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
    most_steps = _MOST_STEPS_TRIED // max(len(takes), 1)
    return sorted({number for each in takes for number in _possible(each.tree, cup, most_steps)})


def can_offer(takes: Takes, cup: Cup, is_wanted: Callable[[int], bool]) -> bool:
    """Say whether some roll offers a wanted number. With too many rolls to try, it may."""
    trees = [choice.tree for choice in takes]
    rolls, most_rolls = rolls_for(trees, cup), _most_rolls(trees, _MOST_STEPS_TRIED)
    return any(
        tried > most_rolls
        or any(is_wanted(offer.number) for offer in offers(takes, cup.supply(roll)))
        for tried, roll in enumerate(rolls, 1)
    )


@lru_cache(maxsize=256)
def _possible(tree: Tree, cup: Cup, most_steps: int) -> frozenset[int]:
    most_rolls = _most_rolls([tree], most_steps)
    rolls = list(islice(rolls_for([tree], cup), most_rolls + 1))
    if len(rolls) <= most_rolls and supplied_in(tree) <= cup.names.keys():
        takes = (Choice(tree, 0),)
        return frozenset(each.number for roll in rolls for each in offers(takes, cup.supply(roll)))
    least, most = bounds_of(Call("max", (tree,)), {})
    return frozenset(range(max(least, LEAST_NUMBER), min(most, MOST_NUMBER) + 1)).union(
        range(max(least, FIRST_SYMBOL), min(most, FIRST_SYMBOL + _MOST_SYMBOLS) + 1)
    )


def _most_rolls(trees: Sequence[Tree], most_steps: int) -> int:
    return min(_MOST_ROLLS_TRIED, most_steps // max(sum(map(steps_of, trees)), 1))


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
