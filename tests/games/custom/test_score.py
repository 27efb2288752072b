"""Scoring one sheet of a custom game."""

from fractions import Fraction

import pytest

import rollsheet
from rollsheet.games.registry import GAMES
from rollsheet.locale.bundled import bundled
from rollsheet.playing.values import Values
from tests.games.custom.sheets import blank_sheet, said, score_of
from tests.support.custom_games import custom, hillside
from tests.support.layouts import for_a_game

DIE = [{"id": "die"}]
TOTAL = {"id": "total", "label": "Total", "formula": "sum(a)"}


def track(*rows, area=None, **keys):
    own = {"id": "a", "label": "Path", "map": "####", "max": 9} | (area or {})
    return custom(own, rows=[*rows] or [TOTAL], title="Walk", **keys)


def entries(numbers):
    return {f"a_r1c{n}": each for n, each in enumerate(numbers, 1) if each != "."}


def test_a_sheet_is_empty_then_playing_then_finished():
    scores = [score_of(track(), **entries(each)) for each in ("....", "-", "12", "1234")]
    assert [each.state for each in scores] == ["empty", "empty", "playing", "finished"]
    assert [each.details.score for each in scores] == [0, 0, 3, 10]
    assert [each.standings[0].value for each in scores] == [None, None, None, -10]
    assert (scores[3].result, scores[3].contest.heading) == ("10 points", "Walk, by score")
    assert [each.totals for each in scores[1:3]] == [{}, {"p1_total": "3"}]


def test_a_game_is_over_when_no_space_can_take_an_entry():
    layout = track(area={"rules": ["ascending"]})
    assert [score_of(layout, **entries(e)).state for e in ("8", "9")] == ["playing", "finished"]


def test_the_terminal_shows_each_row():
    score = score_of(hillside(), fields_r1c3=5, fields_r1c4=9, fields_r2c3=2, path_r1c2="x")
    assert score.explanation == ["Full fields   9", "Total        10"]


def test_a_score_may_have_decimals():
    layout = track(TOTAL | {"formula": "sum(a) / 4", "decimals": 2})
    score = score_of(layout, **entries("1234"))
    assert (score.details.score, score.result) == (2.5, "2.50 points")
    assert score.standings[0].value == Fraction(-5, 2)
    assert score_of(layout, language=bundled("de"), a_r1c1=1).totals == {"p1_total": "0,25"}


def test_without_a_formula_nobody_is_ranked():
    score = score_of(custom({"id": "a", "map": "#"}, title="Doodle"), a_r1c1=1)
    assert (score.state, score.details.score, score.standings[0].value) == ("finished", None, None)
    assert (score.contest.heading, score.contest.is_ranked) == ("Doodle, not ranked", False)


def test_a_bad_value_has_its_place_and_says_what_goes_there():
    score = score_of(hillside(), fields_r2c3=13, path_r1c1="y")
    rule = "Only a whole number from 2 to 12 goes here."
    assert said(score.problems) == [
        ("bad-value", "fields_r2c3", f'Fields, row 2, column 3 holds "13". {rule}'),
        ("bad-value", "path_r1c1", 'Path, space 1 holds "y". Only X goes here.'),
    ]
    assert (score.state, score.details.score, score.totals) == ("invalid", None, {})


def test_a_broken_rule_has_its_place_and_its_rule():
    assert said(score_of(hillside(), fields_r1c1=4, fields_r1c2=4).problems) == [
        ("broken-rule", "fields_r1c2", "Fields, row 1, column 2: No two alike in a region.")
    ]
    layout = track(area={"allow": "value <> 7", "allow_message": "No {sevens}."})
    assert said(score_of(layout, a_r1c3=7).problems) == [
        ("broken-rule", "a_r1c3", "Path, space 3: No {sevens}.")
    ]


def test_a_rule_that_cant_be_decided_gets_a_note():
    area = {"map": "#" * 25, "allow": "mod(sum(a) + value, 2) = 0"}
    score = score_of(track(area=area), **entries("2" * 23 + "11"))
    assert (score.state, [note.code for note in score.notes]) == ("finished", ["unchecked-rule"])
    assert score.notes[0].message.startswith("Path: ")


BONUS = {"id": "bonus", "label": "Bonus", "values": [0, 5]}


def test_the_rows_have_the_troubles_of_a_pad():
    checked = BONUS | {"check": "bonus <= sum(a)", "check_message": "Too much."}
    layout = track(checked, {"id": "extra", "label": "Extra", "only_if": "full(a)"}, TOTAL)
    assert said(score_of(layout, p1_bonus=3).problems) == [
        ("bad-value", "p1_bonus", 'Bonus holds "3". Only these go here: 0, 5.')
    ]
    assert said(score_of(layout, a_r1c1=1, p1_bonus=5, p1_extra=2).problems) == [
        ("closed-box", "p1_extra", 'Extra holds "2". This box is not in play now.'),
        ("failed-check", "p1_bonus", "Bonus: Too much."),
    ]


def test_a_blank_box_keeps_a_game_from_being_finished():
    layout = track(BONUS, {"id": "tip", "label": "Tip", "optional": True}, TOTAL)
    score = score_of(layout, **entries("1234"))
    assert score.state == "playing"
    assert said(score.notes) == [("blank-box", "p1_bonus", "Bonus: This box is still blank.")]
    assert score_of(layout, **entries("123")).notes == []
    assert score_of(layout, **entries("1234"), p1_bonus=0).state == "finished"


def test_a_wrong_total_is_only_noted():
    score = score_of(track(), **entries("1234"), p1_total=11)
    assert (score.state, score.details.score) == ("finished", 10)
    assert said(score.notes) == [
        ("wrong-total", "p1_total", 'The sheet says "11" for Total; it is 10.')
    ]


def test_a_score_that_is_too_large_takes_no_rank():
    score = score_of(track(TOTAL | {"formula": "sum(a) ^ 20"}), **entries("1234"))
    assert (score.state, score.details.score, score.standings[0].value) == ("finished", None, None)
    assert said(score.notes) == [("too-large", "p1_total", "Total is too large to show.")]


@pytest.mark.parametrize(
    ("field", "place"), [("a_r1c2", "Path, space 2"), ("p1_bonus", "row 1"), ("turns", "the turns")]
)
def test_a_missing_field_is_an_error(field, place):
    layout = track(BONUS, TOTAL, dice=DIE, ends="turns >= 3")
    values = {name: "" for name in blank_sheet(layout) if name != field}
    with pytest.raises(rollsheet.RollsheetError, match=f"its field for {place}"):
        GAMES["custom"].score(*for_a_game(layout), Values(values))


def timed(formula="sum(a)", ends="turns >= 3"):
    total, area = TOTAL | {"formula": formula}, {"takes": "die"}
    return track(total, area=area, dice=DIE, turn={"may_pass": True}, ends=ends)


@pytest.mark.parametrize(
    ("numbers", "turns", "state", "codes"),
    [
        ("12", "3", "finished", []),
        ("", "3", "finished", []),
        ("12", "2", "playing", []),
        ("12", "", "playing", ["blank-box"]),
        ("123", "", "finished", ["blank-box"]),
        ("123", "1", "finished", ["wrong-total"]),
        ("12", "9", "finished", ["wrong-total"]),
        ("12", "soon", "invalid", ["bad-value"]),
        ("1234", "3", "invalid", ["broken-rule"]),
    ],
)
def test_the_turns_come_from_their_box_and_from_the_entries(numbers, turns, state, codes):
    score = score_of(timed(), **entries(numbers), turns=turns)
    assert (score.state, [each.code for each in score.problems + score.notes]) == (state, codes)


def test_a_score_that_needs_the_turns_waits_for_a_count_that_fits():
    layout = timed("sum(a) - turns", ends=None)
    scores = [score_of(layout, **entries("1234"), turns=turns) for turns in ("", 2, 6)]
    assert [each.standings[0].value for each in scores] == [None, None, -4]


@pytest.mark.parametrize(
    ("ends", "rules", "legal", "too_far"),
    [
        ("count(a) >= 2", [], "12", "123"),
        ("total >= 10", [], "191", "991"),
        ("total >= 10", ["no-skipping"], "119", "191"),
        ("or(full(a), countif(a, 6) > 0)", [], "126", "166"),
    ],
)
def test_an_entry_after_the_end_breaks_a_rule_if_no_order_avoids_it(ends, rules, legal, too_far):
    layout = track(area={"rules": rules}, ends=ends)
    assert score_of(layout, **entries(legal)).state == "finished"
    assert said(score_of(layout, **entries(too_far)).problems) == [
        ("broken-rule", "The game was over before its last entry was made.")
    ]


def test_an_end_that_may_have_come_late_accuses_nobody():
    by_a_box = track(BONUS, TOTAL, ends="bonus > 0")
    assert score_of(by_a_box, **entries("12"), p1_bonus=5).state == "finished"
    misses = {"id": "misses", "map": "##", "entry": "tick", "free": True}
    by_free_ticks = custom({"id": "a", "map": "###"}, misses, rows=[TOTAL], ends="full(misses)")
    ticks = {"misses_r1c1": "x", "misses_r1c2": "x"}
    assert score_of(by_free_ticks, **entries("12"), **ticks).state == "finished"


@pytest.mark.parametrize(("sign", "state"), [("+", "invalid"), ("-", "finished")])
def test_an_end_that_free_entries_only_hasten_is_judged_without_them(sign, state):
    others = {"id": "others", "map": "##", "entry": "tick", "free": True}
    ends = f"count(a) {sign} count(others) >= 2"
    layout = custom({"id": "a", "map": "####"}, others, rows=[TOTAL], ends=ends)
    assert score_of(layout, **entries("123")).state == state
    assert score_of(layout, **entries("12"), others_r1c1="x").problems == []


def contest_of(area=None, total=None, **keys):
    own = {"id": "a", "map": "aab", "takes": "die", "rules": ["touching", "ascending"]}
    rows = [TOTAL | (total or {})]
    return score_of(custom(own | (area or {}), rows=rows, **{"dice": DIE} | keys)).contest


def test_layouts_that_play_alike_are_one_contest():
    look = {"label": "Lane", "color": "#123456", "map": "ccd", "rules": ["ascending", "touching"]}
    words = {"label": "Sum", "formula": "SUM( a )"}
    dice = [{"id": "die", "color": "#aa0000", "faces": [1, 2, 3, 4, 5, 6]}]
    assert contest_of(look, words, title="B", dice=dice, arrangement="rows a") == contest_of()


def test_any_other_rule_makes_another_contest():
    contests = [
        contest_of(),
        contest_of({"map": "aabb"}),
        contest_of({"rules": ["touching"]}),
        contest_of({"takes": "7 - die"}),
        contest_of({"allow": "value > 1"}),
        contest_of({"legend": {"b": {"given": 6}}}),
        contest_of(total={"formula": "max(a)"}),
        contest_of(total={"formula": "sum(a_a)"}),
        contest_of({"map": "abb"}, {"formula": "sum(a_a)"}),
        contest_of({"rules": ["different-in-region"]}),
        contest_of({"rules": ["different-in-region"], "map": "abb"}),
        contest_of(dice=[{"id": "die", "faces": [1, 1, 2, 3, 4, 5, 6]}]),
        contest_of(turn={"may_pass": True}),
        contest_of(turn={"rerolls": 1}),
        contest_of(ends="count(a) >= 2"),
    ]
    assert len(set(contests)) == len(contests)
