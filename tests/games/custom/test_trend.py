"""What trend.py says of a formula must hold on every sheet."""

import random
from collections import Counter
from itertools import pairwise

import pytest

import rollsheet
from rollsheet.formulas.evaluate import evaluate
from rollsheet.formulas.trend import is_one_way, only_helps, trend_of
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.position import Position
from tests.support.custom_games import custom

LISTS = ["a", "a_r1", "b", "c", "{a, 2}", "{a_r1c1, c_r1c1}", "each(a, it > 1)", "each(a, it - 2)"]
LISTS += ["each(c, abs(it))", "each(a, count(a))", "each(rows(a), full(it))", "each(b, count(a))"]
LISTS += ["each(groups(a), size(it))"]
OF_A_LIST = "sum max min count size full last distinct straight alike and or"
FORMS = ["({} + {})", "({} - {})", "({} * {})", "(2 * {})", "({} * (-1))", "({} = 0)", "({} <> 0)"]
FORMS += ["({} > {})", "({} <= {})", "({} = {})", "and({}, {})", "or({}, {})", "not({})", "abs({})"]
FORMS += ["max({}, {})", "if(count(b), {}, {})", "if({}, {}, {})", "countif(a, {})", "alike(a, {})"]
FIXED = ["b"]


def formula(chance, depth):
    if depth:
        return chance.choice(FORMS).format(
            *(formula(chance, chance.randrange(depth)) for _ in "abc")
        )
    call = f"{chance.choice(OF_A_LIST.split())}({chance.choice(LISTS)})"
    return chance.choice([call, call, call, "a_r1c2", "c_r1c1", "1", "2", "alike(a, 2)"])


def design_with(text):
    """Only c may hold a negative number, and b never changes."""
    a = {"id": "a", "map": "##\n##", "min": 0, "max": 3}
    b, c = {"id": "b", "map": "##", "max": 2}, {"id": "c", "map": "##", "min": -2, "max": 2}
    return design_of(custom(a, b, c, rows=[{"formula": text}]))


def results_while_filling(design, chance):
    position, spaces = Position(design), chance.sample(design.spaces, len(design.spaces))
    for space in sorted(spaces, key=lambda space: space.area != 1):
        position.entries[space.index] = chance.choice(design.area_of(space).values)
        if space.area != 1 or position.has(4) == position.has(5):
            yield evaluate(design.pad.total.formula, [], [], supply=position.supply).number


@pytest.mark.slow
def test_a_trend_holds_while_spaces_are_filled():
    seen = Counter()
    for seed in range(700):
        chance = random.Random(seed)
        text = formula(chance, seed % 4)
        try:
            design = design_with(text)
        except rollsheet.RollsheetError:
            continue
        tree = design.pad.total.formula
        trend = trend_of(tree, FIXED)
        seen[trend] += 1
        for _ in range(0 if trend is None else 12):
            for before, after in pairwise(results_while_filling(design, chance)):
                assert before == after or (after - before) * trend > 0, text
                if is_one_way(tree, FIXED) and bool(before) != bool(after):
                    assert bool(after) == only_helps(tree, FIXED), text
    assert min(seen[trend] for trend in (None, -1, 0, 1)) > 10


@pytest.mark.parametrize(
    ("text", "trend"),
    [
        ("countif(a, 2) = 0", -1),
        ("sum(each(a, abs(it - 2) <= 1)) > 0", 1),
        ("sum(a) + 3 <= 2 * count(b)", -1),
        ("not(full(a))", -1),
        ("sum(c) > 0", None),
        ("count(a) = 1", None),
        ("and(each(a, it > 1))", None),
    ],
)
def test_the_usual_rules_have_their_trend(text, trend):
    assert trend_of(design_with(text).pad.total.formula, FIXED) == trend
