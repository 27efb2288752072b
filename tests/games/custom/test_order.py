"""Whether a filled sheet kept its rules, against trying every order of its entries."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from typing import get_args

import pytest

import rollsheet
from rollsheet.games.custom import rules
from rollsheet.games.custom.judging.order import proven_breaches, without
from rollsheet.games.custom.judging.order_search import verdict_on
from rollsheet.games.custom.keys import RuleName
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.script import script_of
from rollsheet.locale.language import ENGLISH
from tests.support.custom_games import custom
from tests.support.engines import Duktape, Node

OF_PLACES = ("in-order", "no-skipping", "touching", "stacked")
OF_VALUES = [rule for rule in get_args(RuleName) if rule not in OF_PLACES]
PLACE_RULES = [list(mix) for size in range(5) for mix in combinations(OF_PLACES, size)]
NEAR = "sum(each(neighbors, abs(it - value) <= 1)) > 0"
ALLOWS = [
    "countif(neighbors, value) = 0",
    "value > max(neighbors)",
    "value >= max(column)",
    "value >= last(a)",
    "sum(row) + value <= 6",
    "count(neighbors) <= 1",
    "count(neighbors) <> 1",
    "mod(sum(a) + value, 2) = 1",
    "value <= count(a) + 1",
    "count(a) < 2 * count(b)",
    "count(a) <= count(b)",
    "countif(b, value) > countif(a, value)",
    "value <> last(b)",
    "distinct(region) < 2",
    "max(each(groups(a), size(it))) < 3",
    "sum(each(runs(a), size(it))) <= value",
    "not(full(a_r1))",
    "a_r1c1 <> value",
    "and(neighbors)",
    "sum(neighbors) - value",
    NEAR,
    f"or(count(a) = 0, {NEAR})",
    f"if(count(a) = 0, value < 3, {NEAR})",
    "or(count(a) = 0, countif(row, value) > 0, count(column) > 1)",
    "or(count(a) = 0, count(neighbors) = 1)",
    "and(count(a) = 0, value > 1)",
    "or(column_number = 2, count(neighbors) >= row_number)",
    "and(or(value = 1, count(row) > 0), count(column) < 2, a_r1)",
    "and(or(value <> 2, value <> b_r1c1), or(value > 1, count(b) > count(a)))",
    "value <> if(value = 1, last(row), if(value = 2, max(b), count(neighbors)))",
    "sum(each(neighbors, if(it > value, count(row), count(b)))) <> 1",
]


def small_design(seed):
    """Give two small areas. The first may see the second, and the second the first."""
    chance = random.Random(seed)
    letters = chance.choices("pq#.g", [5, 5, 3, 1, 1], k=8)
    picture = f"p{''.join(letters[:2])}\n{''.join(letters[2:5])}\n{''.join(letters[5:7])}q"
    a = {"id": "a", "map": picture, "min": chance.choice([-1, 0, 1, 1, 1]), "max": 3}
    a["cells"] = chance.choice(["square", "hex"])
    a["rules"] = chance.choice([[], [], ["touching"], ["stacked"], PLACE_RULES[seed % 16]])[:]
    a["rules"] += chance.sample(OF_VALUES, chance.choice([0, 0, 0, 1, 2]))
    if "g" in picture:
        a["legend"] = {"g": {"given": 2, "region": False}}
    if chance.random() < 0.85:
        a["allow"] = chance.choice(ALLOWS)
    b = {"id": "b", "map": "###", "min": 1, "max": 3}
    b |= chance.choice([{}, {"rules": ["in-order"]}, {"allow": "count(a) >= count(b)"}])
    try:
        return custom(a, b)
    except rollsheet.RollsheetError:  # some rules can't go together
        return None


def legal_sheet(design, chance, most):
    position = Position(design)
    for _ in range(most):
        empty = [space for space in design.open_spaces if not position.has(space.index)]
        chance.shuffle(empty)
        tries = ((s, v) for s in empty for v in _shuffled(design.area_of(s).values, chance))
        space, value = next((t for t in tries if not rules.broken_rule(position, *t)), (None, 0))
        if space is None:
            break
        position.entries[space.index] = value
    return position


def _shuffled(values, chance):
    return chance.sample(values, len(values))


def tampered(position, chance):
    position = position.copy()
    for space in chance.sample(position.design.open_spaces, chance.randint(1, 2)):
        position.entries[space.index] = chance.choice(
            [None, *position.design.area_of(space).values]
        )
    return position


@cache
def small_sheets(seeds):
    sheets = []
    for seed in range(seeds):
        if layout := small_design(seed):
            chance = random.Random(seed)
            legal = [legal_sheet(design_of(layout), chance, most) for most in (3, 5, 7)]
            sheets.append((layout, [*legal, *(tampered(each, chance) for each in legal * 2)]))
    return sheets


def has_an_order(final):
    @cache
    def can_finish(left):
        position = without(final, (space.index for space in left))
        allowed = (s for s in left if not rules.broken_rule(position, s, final.entries[s.index]))
        return not left or any(can_finish(left - {space}) for space in allowed)

    return can_finish(frozenset(final.written()))


def fields(breaches):
    return [(breach.space.field, breach.rule) for breach in breaches]


SEEDS = 200


@pytest.mark.slow
def test_the_verdict_is_that_of_trying_every_order():
    seen = Counter()
    for layout, sheets in small_sheets(SEEDS):
        for sheet in sheets:
            is_legal, verdict, proven = (
                has_an_order(sheet),
                verdict_on(sheet),
                proven_breaches(sheet),
            )
            case = (layout.areas, sheet.entries)
            assert (not verdict.breaches, verdict.undecided) == (is_legal, []), case
            assert not (is_legal and proven), case
            seen["legal" if is_legal else proven[0].rule if proven else "searched"] += 1
    # Any entries can have been made in reading order, so in-order alone is never broken.
    assert {*seen, "in-order"} == {"legal", "searched", "allow", *OF_PLACES, *OF_VALUES}


FIRST_BREACHES = """
var design = CustomPositions.designOf(given.table);
given.sheets.map(function (entries) {
  entries = entries.map(function (entry) { return entry === undefined ? null : entry; });
  var breach = CustomOrder.firstBreach({ design: design, entries: entries, turns: 0 });
  return breach ? [[breach.space.field, breach.rule]] : [];
})
"""


def first_breaches(engine, cases):
    engine.start_afresh()
    code = "\n".join(file.read_text() for file in script_of(cases[0][0], ENGLISH).files)
    engine.run(f"var Rollsheet = {{ games: {{}} }};\n{code}\nnull")
    found = []
    for layout, sheets in cases:
        table, entries = script_of(layout, ENGLISH).data, [sheet.entries for sheet in sheets]
        found.append(engine.run(FIRST_BREACHES, table=table, sheets=entries))
    return found


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "count"), [(Duktape, 10), (Node, SEEDS)])
def test_the_script_finds_the_same_first_breach(kind, count):
    cases = small_sheets(SEEDS)[:count]
    for (layout, sheets), found in zip(cases, first_breaches(kind(), cases), strict=True):
        expected = [fields(proven_breaches(sheet))[:1] for sheet in sheets]
        assert [[*map(tuple, each)] for each in found] == expected, layout.areas


def square(side, allow, named=(), **keys):
    area = {"id": "a", "map": "\n".join(["#" * side] * side), "min": 1, "max": 6, **keys}
    other = {"id": "b", "map": "\n".join(["#" * side] * side), "min": 1, "max": 6}
    areas = [area | {"allow": allow, "rules": list(named)}] + [other] * ("(b" in allow)
    return design_of(custom(*areas))


USUAL = [
    ("countif(neighbors, value) = 0", []),
    ("countif(neighbors, value) = 0", ["touching"]),
    ("sum(each(neighbors, abs(it - value) < 2)) = 0", []),
    ("value > max(neighbors)", []),
    ("value >= max(neighbors)", ["touching"]),
    ("value >= max(column)", ["stacked"]),
    ("value <> last(a)", ["no-skipping"]),
    ("sum(row) + value <= 15", []),
    ("count(neighbors) <= 1", ["touching"]),
    ("countif(a, value) < countif(b, value)", []),
    (f"or(count(a) = 0, {NEAR})", []),
    (f"or(count(a) = 0, {NEAR})", ["touching"]),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("allow", "named", "side"),
    [(*rule, 5) for rule in USUAL] + [(*USUAL[n], 20) for n in (1, 4, 5, 11)],
)
def test_the_usual_rules_are_decided_on_a_large_sheet(allow, named, side):
    chance = random.Random(side)
    legal = legal_sheet(square(side, allow, named), chance, 400)
    assert verdict_on(legal) == ([], [])
    for _ in range(6 if side == 5 else 1):
        assert not verdict_on(tampered(legal, chance)).undecided


def filled(design, numbers):
    return Position(design, [int(each) if each.isdigit() else None for each in numbers])


def test_only_the_entries_that_block_each_other_are_blamed():
    design = design_of(custom({"id": "a", "map": "#######", "allow": "value > max(neighbors)"}))
    breaches = verdict_on(filled(design, "1235542")).breaches
    assert fields(breaches) == [("a_r1c4", "allow"), ("a_r1c5", "allow")]


def apart_by_and(other):
    tests = (f"or(number <> {n}, value <> {other}_r1c{n})" for n in range(1, 13))
    return f"and({', '.join(tests)})"


def apart_by_if(other):
    return (
        "value <> "
        + "".join(f"if(number = {n}, {other}_r1c{n}, " for n in range(1, 9))
        + "0"
        + ")" * 8
    )


@pytest.mark.parametrize("apart", [apart_by_and, apart_by_if])
def test_a_long_rule_is_judged_by_what_it_reads_for_each_entry(apart):
    track = {"numbers": [*range(1, 13)], "min": 1}
    a, b = track | {"id": "a", "allow": apart("b")}, track | {"id": "b", "allow": apart("a")}
    layout = custom(a, b)
    sheet = filled(design_of(layout), "1" * 12 + "222222122222")
    assert fields(verdict_on(sheet).breaches) == [("a_r1c7", "allow"), ("b_r1c7", "allow")]
    assert first_breaches(Duktape(), [(layout, [sheet])]) == [[[["a_r1c7", "allow"]]]]
    assert verdict_on(filled(design_of(layout), "1" * 12 + "2" * 12)) == ([], [])


def test_a_rule_that_is_too_hard_accuses_nobody():
    design = square(5, "mod(sum(a) + value, 2) = 0")
    assert verdict_on(filled(design, "2" * 23 + "11")) == ([], [design.areas[0]])
