"""The functions for lists of spaces, symbols in formulas, and what is said of a faulty formula."""

import pytest

import rollsheet
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.position import Position
from rollsheet.playing.values import Values
from tests.support.custom_games import custom

AREAS = [
    {"id": "a", "map": "ppq\nppq\n###"},
    {"id": "blank", "map": "##"},
    {"id": "town", "map": "####", "entry": ["tree", "big rock", "house"]},
]
ENTRIES = [5, 5, 2, 5, None, 2, 3, 4, 0]
BOXES = [{"id": name, "label": name} for name in ("x", "y", "z")]


def layout_with(formula):
    return custom(*AREAS, rows=[*BOXES, {"id": "total", "formula": formula}])


def result(formula):
    position = Position(design_of(layout_with(formula)))
    symbols = position.design.areas[2].symbols
    town = [symbols["tree"], symbols["tree"], symbols["big rock"], None]
    position.entries[:] = [*ENTRIES, None, None, *town]
    return position.tally(Values({"p1_x": "0", "p1_z": "1"})).total(1)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        *[("sum(a)", 26), ("count(a)", 8), ("size(a)", 9), ("size(a, blank, x:z)", 14)],
        *[("full(a)", 0), ("full(a_r3)", 1), ("full(x, z)", 1), ("full(x:z)", 0)],
        *[("min(a_r2)", 2), ("max(blank)", 0), ("and(a_r2)", 0), ("a_r2c2 + 1", 1)],
        *[("last(a_c2)", 4), ("last(a)", 0), ("last(a_r2, blank)", 2)],
        *[("distinct(a)", 5), ("distinct(blank)", 0), ("distinct(x:z, 1, 7)", 3)],
        *[("countif(a, 5)", 3), ("countif(a, 0)", 1), ("countif(x:z, 0)", 1)],
        *[("countif({a_r1, a_c1}, 2 + 3)", 4), ("countif(blank, 0)", 0)],
        *[("alike(a)", 3), ("alike(a, 2)", 2), ("alike(a, 5)", 1), ("alike(a, 6)", 0)],
        *[("alike(a, 0)", 0), ("alike(blank)", 0)],
        *[("straight(a)", 4), ("straight(a, z)", 6), ("straight(a_p)", 1), ("straight(blank)", 0)],
        ("sum(each(rows(a), full(it)))", 2),
        ("max(each(columns(a), sum(it)))", 13),
        ("sum(each(diagonals(a), sum(it)))", 10),
        ("sum(each(regions(a), alike(it) * size(it)))", 16),
        ("sum(each(groups(a), size(it) ^ 2))", 16),
        ("count(each(runs(a), 0))", 4),
        ("sum(each(a, it < 3))", 3),
        ("sum(each({2, 5}, it * countif(a, it)))", 19),
        ("sum(each(rows(a), sum(each(it, it > 2)) * count(it)))", 14),
        ("sum(each(a_r1, it + z))", 15),
        ("max(each(groups(blank), 9))", 0),
        *[("countif(town, tree)", 2), ("countif(town, 'big rock')", 1), ("distinct(town)", 2)],
        *[("countif(town, house)", 0), ("town_r1c1 = 'Tree'", 1), ("town_r1c4 = tree", 0)],
        ("sum(each(a, it * 100000000)) * 1000000 / 999999999", None),
    ],
)
def test_a_formula_gives(formula, value):
    assert result(formula) == value


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("a + 1", "a is a list, but one number goes here"),
        ("sum(rows(a))", "several lists, which only each can take"),
        ("each(a, it)", "Put it in sum, min or max"),
        ("sum(each(a))", "each takes 2 arguments, but has 1"),
        ("sum(each(x:z, it))", "must be lists, an area, dice, or whole numbers"),
        ("sum(each({0.5, 1}, it))", "must be lists, an area, dice, or whole numbers"),
        ("sum(each(rows(a), it))", "it is a list"),
        ("sum(each(rows(x), 1))", "rows takes the id of one area"),
        ("sum(each(regions(blank), 1))", "blank has no regions"),
        ("sum(each(diagonals(town), 1))", "as many rows of squares as columns"),
        ("size(1)", "size takes only rows or spaces"),
        ("full(x + 1)", "full takes only rows or spaces"),
        ("distinct()", "distinct takes 1 argument or more"),
        ("countif(a)", "countif takes 2 arguments, but has 1"),
        ("countif(a, blank)", "blank is a list"),
        ("alike(a, 1, 2)", "alike takes 1 or 2 arguments, but has 3"),
        ("countif(town, 'pond')", 'there is no symbol "pond"'),
        ("countif(town, tre)", "Did you mean tree?"),
        ("value", "only allow can use value"),
        ("turns", "a game without [[dice]] has no turns"),
    ],
)
def test_a_fault_says_what_to_write(formula, words):
    with pytest.raises(rollsheet.RollsheetError) as refusal:
        layout_with(formula)
    assert words in str(refusal.value)


def test_formulas_that_take_too_many_steps_are_refused():
    area = {"id": "a", "map": "\n".join(["#" * 20] * 20)}
    by_row, by_space = "sum(each(a_r1, countif(a, it)))", "sum(each(a, countif(a, it)))"
    assert custom(area | {"allow": f"{by_row} < 9"}, rows=[{"formula": by_row}])
    with pytest.raises(rollsheet.RollsheetError, match="a move needs over 100,000 steps"):
        custom(area, rows=[{"formula": by_space}])
    with pytest.raises(rollsheet.RollsheetError, match="needs over 10,000 steps"):
        custom(area | {"allow": f"{by_row} = {by_row}"})
