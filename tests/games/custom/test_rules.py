"""What formulas see of a position, and which entries it allows."""

import pytest

from rollsheet.dice.takes import spent_after
from rollsheet.games.custom import rules
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.position import Position
from tests.support.custom_games import custom

TWO_DICE = [{"id": "die", "count": 2}]


def standing(picture, layout=None, **keys):
    """Rows are parted by spaces. A digit is an entry, _ an empty space and . a hole."""
    plain = "".join("#" if sign.isdigit() or sign == "_" else sign for sign in picture)
    area = {"id": "a", "map": plain, **keys}
    area["map"] = area["map"].replace(" ", "\n")
    position = Position(design_of(custom(area, **layout or {})))
    signs = picture.replace(" ", "").replace(".", "")
    for space, sign in zip(position.design.spaces, signs, strict=True):
        if sign != "_" and space.given is None:
            position.entries[space.index] = int(sign)
    return position


def lists(position, name):
    shown = (["_" if n is None else str(n) for n in each] for each in position.supply(name))
    return " ".join(map("".join, shown))


def open_to(position, value):
    """Draw the area with o where this value may go, and x where a rule refuses it."""
    [area] = position.design.areas
    signs = [["."] * area.width for _ in range(area.height)]
    moves = {move.space for move in rules.moves_for(position, None) if move.value == value}
    for space in area.spaces:
        sign = position.entries[space.index]
        if sign is None:
            sign = "x" if rules.broken_rule(position, space, value) else "o"
        assert (space in moves) == (sign == "o")
        signs[space.cell.row][space.cell.column] = str(sign)
    return " ".join(map("".join, signs))


@pytest.mark.parametrize(
    ("name", "seen"),
    [
        ("a", "12_4678_"),
        ("a_r2", "46"),
        ("a_c3", "_6_"),
        ("a_r3c2", "8"),
        ("a_y", "_6_"),
        ("rows(a)", "12_ 46 78_"),
        ("columns(a)", "147 28 _6_"),
        ("diagonals(a)", "1_ _7"),
        ("regions(a)", "124 _6_"),
    ],
)
def test_a_name_gives_its_spaces_without_holes(name, seen):
    assert lists(standing("12_ 4.6 78_", map="xxy x.y ##y"), name) == seen


@pytest.mark.parametrize(
    ("picture", "cells", "groups", "runs"),
    [
        ("11_ _12 2_1", "square", "111 2 2 1", "11 11 111"),
        ("12 21", "square", "1 2 2 1", "11 22"),
        ("12 21", "hex", "1 22 1", "22"),
        ("1__ 1__ _1_", "hex", "111", "111"),
        ("_1_ 1__ 1__", "hex", "111", "111"),
        ("1__ 1__ 1__", "hex", "111", "11 11"),
        ("11.11_1", "square", "11 11 1", "11 11"),
        ("00_0", "square", "00 0", "00"),
        ("___", "square", "", ""),
    ],
)
def test_groups_and_runs(picture, cells, groups, runs):
    position = standing(picture, cells=cells)
    assert (lists(position, "groups(a)"), lists(position, "runs(a)")) == (groups, runs)


def test_ticks_are_worth_their_numbers_and_yet_are_all_alike():
    position = standing("23_5", entry="tick", numbers=[2, 3, 4, 5])
    assert (lists(position, "groups(a)"), lists(position, "runs(a)")) == ("23 5", "23")
    assert [move.value for move in rules.moves_for(position, None)] == [4]


def test_a_given_entry_counts_but_was_not_written():
    position = standing("_3_", map="g##", legend={"g": {"given": 3}})
    assert lists(position, "groups(a)") == "33"
    assert [space.field for space in position.written()] == ["a_r1c2"]


@pytest.mark.parametrize(
    ("rule", "value", "drawn"),
    [
        ("in-order", 5, "ooo ooo"),
        ("in-order", 5, "1xx x1o"),
        ("no-skipping", 5, "oxx xxx"),
        ("no-skipping", 5, "11. oxx"),
        ("ascending", 5, "x3oo7x oooooo"),
        ("ascending", 3, "x3x.4x"),
        ("ascending", 0, "o3xx"),
        ("descending", 5, "x7oo3x"),
        ("descending", 7, "x7xx3x"),
        ("different-in-row", 5, "5.x 4oo"),
        ("different-in-column", 5, "54o .oo xoo"),
        ("touching", 5, "oo oo"),
        ("touching", 5, "xox o0. xox"),
        ("stacked", 5, "xxo ox1 1o1"),
        ("stacked", 5, "ox .x oo"),
    ],
)
def test_a_named_rule(rule, value, drawn):
    position = standing(drawn.replace("o", "_").replace("x", "_"), rules=[rule])
    assert open_to(position, value) == drawn


def test_plain_spaces_are_no_region():
    position = standing("5__ 5__", map="ppq ##p", rules=["different-in-region"])
    assert open_to(position, 5) == "5xo 5ox"


@pytest.mark.parametrize("drawn", ["xoox o1ox xoox", "xxxx xoox xo1o xoox"])
def test_a_hex_touches_six(drawn):
    position = standing(drawn.replace("o", "_").replace("x", "_"), cells="hex", rules=["touching"])
    assert open_to(position, 5) == drawn


@pytest.mark.parametrize(
    ("rule", "drawn"), [("in-order", "oo4o"), ("no-skipping", "ox4x"), ("touching", "xo4o")]
)
def test_a_given_entry_can_be_touched_but_closes_nothing_before_it(rule, drawn):
    position = standing("____", map="##g#", legend={"g": {"given": 4}}, rules=[rule])
    assert open_to(position, 5) == drawn


@pytest.mark.parametrize(
    ("allow", "drawn"),
    [
        ("value <> 5", "5xx xx2"),
        ("countif(neighbors, value) = 0", "5xo xo2"),
        ("size(neighbors) = 3", "5ox xo2"),
        ("sum(row) + value < 9", "5xx oo2"),
        ("count(column) = 0", "5ox xo2"),
        ("sum(region) <> 5", "5xo oo2"),
        ("count(a) <= 2", "5oo oo2"),
        ("a_r2c3 <> 2", "5xx xx2"),
        ("row_number = 2", "5xx oo2"),
        ("column_number > row_number", "5oo xx2"),
    ],
)
def test_allow_sees_the_sheet_before_the_entry(allow, drawn):
    assert open_to(standing("5__ __2", map="pp# #qq", allow=allow), 5) == drawn


def test_allow_sees_the_printed_number():
    assert open_to(standing("___", numbers=[4, 5, 6], allow="value >= number"), 5) == "oox"


def test_a_refusal_names_a_rule_of_places_first_and_allow_last():
    keys = {"rules": ["different-in-row", "touching"], "allow": "value < 5"}
    position = standing("5__", **keys)
    _, near, far = position.design.spaces
    tried = [(far, 5), (near, 5), (near, 6), (near, 4)]
    assert [rules.broken_rule(position, *each) for each in tried] == [
        *("touching", "different-in-row", "allow", None)
    ]


@pytest.mark.parametrize(
    ("keys", "roll", "moves"),
    [
        ({"takes": "die"}, (2, 5), {(1, 2), (1, 5), (2, 2), (2, 5)}),
        ({"takes": "die", "max": 4}, (2, 5), {(1, 2), (2, 2)}),
        ({"takes": "sum(die)", "entry": "tick", "numbers": [6, 7]}, (2, 5), {(2, 7)}),
        ({"takes": "die1 > 4", "entry": "tick"}, (5, 2), {(1, 1), (2, 1)}),
        ({"takes": "die1 > 4", "entry": "tick"}, (2, 5), set()),
        ({"min": 8, "max": 8}, (2, 5), {(1, 8), (2, 8)}),
    ],
)
def test_a_roll_gives_these_columns_and_values(keys, roll, moves):
    found = rules.moves_for(standing("__", {"dice": TWO_DICE}, **keys), roll)
    assert {(move.space.cell.column + 1, move.value) for move in found} == moves


@pytest.mark.parametrize(("roll", "left"), [((2, 5), [5]), ((2, 2), [2])])
def test_a_die_that_is_used_up_offers_nothing_more(roll, left):
    position = standing("_", {"dice": TWO_DICE, "turn": {"moves": 2, "use_up": True}}, takes="die")
    first = next(move for move in rules.moves_for(position, roll) if move.value == 2)
    spent = spent_after(position.design.cup, frozenset([0]), first.taken)
    assert [move.value for move in rules.moves_for(position, roll, spent)] == left


@pytest.mark.parametrize(
    ("picture", "ends", "is_over"),
    [("123", None, True), ("1_3", None, False), ("1_2", None, True), ("1_3", "sum(a) > 3", True)],
)
def test_a_game_is_over_when_ends_holds_or_nothing_can_be_written(picture, ends, is_over):
    position = standing(picture, {"ends": ends}, rules=["ascending"])
    assert rules.is_over(position, position.tally()) == is_over


def test_a_free_area_keeps_no_game_going():
    position = Position(
        design_of(custom({"id": "a", "map": "#"}, {"id": "b", "map": "#", "free": True}))
    )
    position.entries[0] = 1
    assert rules.is_over(position, position.tally())
