"""A custom game in a PDF, behind the stand-ins for readers."""

import pytest

import rollsheet
from tests.support.agreement import assert_one_story, saved_game
from tests.support.custom_games import custom, hillside
from tests.support.pdfs import built, reader, widgets
from tests.support.readers import opened
from tests.support.scripts import READERS, ScriptedBoard

in_each = pytest.mark.parametrize("name", [*READERS, "acrobat"])
TWO_DICE = [{"id": "white", "count": 2}]
FITTING_A_4 = {"fields_r1c2", "fields_r2c1", "path_r1c3"}


def either_die(**keys):
    area = {"id": "lane", "map": "####", "takes": "white"}
    rows = [{"id": "total", "formula": "sum(lane)"}]
    return custom(area, **{"dice": TWO_DICE, "rows": rows} | keys)


def with_symbols(*symbols, **area):
    rows = [{"id": "total", "formula": f'countif(yard, "{symbols[0]}")'}]
    return custom({"id": "yard", "map": "###", "entry": list(symbols), **area}, rows=rows)


def with_a_4_waiting(name="chromium", **options):
    sheet = ScriptedBoard(hillside(), name, **options)
    sheet.roll(2, 3)
    sheet.click("fields_r1c1")
    sheet.roll(2, 2)
    return sheet


@pytest.mark.parametrize("name", ["chromium", "firefox", "acrobat"])
def test_lights_show_where_the_roll_fits_and_take_clicks(name):
    sheet = ScriptedBoard(hillside(), name)
    sheet.open(fields_r1c1=5)
    sheet.roll(2, 2)
    assert sheet.lit == FITTING_A_4
    sheet.reopen()
    if name != "acrobat":
        assert sheet.lit == FITTING_A_4
    sheet.click("path_r1c3_light")
    assert (sheet["path_r1c3"], sheet.lit, sheet.focus) == ("X", set(), "path_r1c3")
    sheet.click("undo")
    assert sheet.lit == FITTING_A_4


@pytest.mark.parametrize("name", [*READERS[1:], "acrobat"])
def test_lights_that_chromium_saved_go_out_in_any_reader(name):
    sheet = with_a_4_waiting()
    sheet.reopen()
    sheet.reader = name
    sheet.reopen()
    assert sheet.lit == FITTING_A_4
    sheet.click("path_r1c3")
    assert (sheet["path_r1c3"], sheet.lit) == ("X", set())
    sheet.reopen()
    assert sheet.lit == set()


def test_only_spaces_that_take_a_roll_have_lights_and_those_are_hidden():
    bonus = {"id": "bonus", "map": "#", "free": True}
    area = {"id": "lane", "cells": "hex", "map": "##\n##", "takes": "white"}
    found = widgets(reader(built(custom(area, bonus, dice=TWO_DICE), boards=1)))
    lights = {name: each["/F"] for name, each in found.items() if name.endswith("_light")}
    assert lights == {f"b1.lane_r{row}c{column}_light": 2 for row in "12" for column in "12"}
    edges = [[float(edge) for edge in each["/Rect"]] for each in found.values()]
    for number, a in enumerate(edges):
        for b in edges[:number]:
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    for layout, form in [(hillside(), "plain"), (with_symbols("tree"), "smart")]:
        assert not any("light" in name for name in widgets(reader(built(layout, form=form))))


def test_only_a_layouts_own_dice_take_clicks():
    assert "/A" in widgets(reader(built(hillside())))["b1.die1"]
    assert "/A" not in widgets(reader(built("dicolumns")))["b1.die1"]


def test_the_status_line_names_the_only_place_that_fits():
    sheet = with_a_4_waiting("okular")
    sheet.click("path_r1c3")
    sheet.roll(2, 3)
    assert "It fits here: Path, space 4." in sheet["status"]
    assert sheet.lit == set()


@in_each
def test_a_click_with_a_choice_is_finished_by_typing(name):
    sheet = ScriptedBoard(either_die(), name)
    sheet.roll(3, 5)
    sheet.click("lane_r1c2_light" if sheet.lit else "lane_r1c2")
    assert (sheet["lane_r1c2"], "Type one of these: 3, 5." in sheet["status"]) == ("", True)
    sheet.press("5\n")
    values = sheet.save()
    assert (values["lane_r1c2"], values["die1"], values["p1_total"]) == ("5", "", "5")


@in_each
def test_a_tick_that_took_a_roll_stays_and_says_why(name):
    sheet = with_a_4_waiting(name)
    sheet.click("path_r1c3")
    sheet.click("path_r1c3")
    assert sheet["path_r1c3"] == "X"
    assert sheet["status"].startswith("Entries can't be changed: use Undo.")


def test_a_refusal_names_the_rule_in_the_sheets_language():
    sheet = ScriptedBoard(either_die(), lang="de")
    sheet.type("lane_r1c1", 9)
    assert sheet["status"].startswith("Lane: ")
    assert ("1 bis 6" in sheet["status"], "Only" in sheet["status"]) == (True, False)


def test_a_long_refusal_is_not_crowded_out_by_the_end_of_the_game():
    rule = "Bonuses are only for those who have kept all of their numbers under the five."
    bonus = {"id": "bonus", "label": "The bonuses of this long game", "map": "#", "free": True}
    bonus |= {"allow": "max(lane) < 5", "allow_message": rule}
    layout = custom({"id": "lane", "map": "#"}, bonus, rows=[{"formula": "sum(lane) + sum(bonus)"}])
    sheet = ScriptedBoard(layout, paper="a5")
    sheet.type("lane_r1c1", 7)
    sheet.type("bonus_r1c1", 1)
    assert (sheet["bonus_r1c1"], rule in sheet["status"]) == ("", True)


def test_a_game_without_dice_never_speaks_of_them():
    sheet = ScriptedBoard(custom({"id": "lane", "map": "##", "entry": "tick"}))
    said = [sheet["status"]]
    for name in ("undo", "lane_r1c1", "new", "new"):
        sheet.click(name)
        said.append(sheet["status"])
    sheet.do(("goTo", "lane_r1c1"))
    sheet.press("?")
    assert "roll" not in " ".join([*said, sheet["status"]]).lower()
    assert said[1] == "Nothing to undo. Click a space."


def test_the_keys_are_what_the_help_says():
    faces = ["star", "moon"]
    area = {"id": "sky", "map": "###", "entry": faces, "takes": "sign"}
    dice, turn = [{"id": "sign", "count": 2, "faces": faces}], {"may_pass": True}
    sheet = ScriptedBoard(custom(area, dice=dice, turn=turn))
    sheet.do(("goTo", "sky_r1c1"))
    sheet.press("?")
    assert sheet["status"].endswith("For symbols here: S. Z ends the turn.")
    sheet.press("r", 1, 2, sides=2)
    assert (sheet["die1"], sheet["die2"]) == ("star", "moon")
    sheet.press("z")
    assert (sheet["die1"], sheet["status"].startswith("Turn ended.")) == ("", True)
    sheet.press("r", 1, 2, sides=2)
    sheet.press("dstar\n")
    assert (sheet["sky_r1c1"], sheet["sky_r1c2"], sheet["die1"]) == ("", "star", "")


@in_each
def test_a_designers_words_stay_text(name):
    symbols = ["constructor", "__proto__", "</script>", "a b\\", "{count}"]
    rule = """No "twins', </script> {row} $& \\u0041."""
    layout = with_symbols(*symbols, allow="countif(neighbors, value) = 0", allow_message=rule)
    sheet = ScriptedBoard(layout, name)
    sheet.junk = ()
    for symbol in symbols:
        sheet.type("yard_r1c1", symbol)
        sheet.type("yard_r1c2", symbol)
        assert (sheet["yard_r1c1"], sheet["yard_r1c2"]) == (symbol, "")
        assert sheet["status"].startswith(f"Yard: {rule}")
        assert sheet["p1_total"] == str(int(symbol == "constructor"))


def test_a_row_may_have_the_id_of_a_button():
    rows = [{"id": "undo", "tick": True}, {"formula": "undo + sum(lane)"}]
    sheet = ScriptedBoard(either_die(rows=rows))
    sheet.click("p1_undo")
    sheet.click("undo")
    assert sheet["p1_undo"] == ""


def test_an_entry_is_corrected_unless_others_depend_on_it():
    area = {"id": "lane", "map": "####", "rules": ["touching"]}
    sheet = ScriptedBoard(custom(area, dice=TWO_DICE, rows=[{"formula": "sum(lane)"}]))
    for column in "123":
        sheet.type(f"lane_r1c{column}", column)
    sheet.type("lane_r1c2", 7)
    sheet.type("lane_r1c2", "")
    assert (sheet["lane_r1c2"], "must touch" in sheet["status"]) == ("7", True)
    sheet.type("lane_r1c3", "")
    assert assert_one_story(sheet.save()).details.score == 8


def test_turns_with_real_dice_are_counted_or_typed():
    sheet = ScriptedBoard(either_die(ends="turns >= 5"))
    sheet.type("lane_r1c1", 3)
    sheet.type("lane_r1c2", 3)
    sheet.click("end_turn")
    assert sheet["turns"] == "3"
    for wrong in (1, 6, "q"):
        sheet.type("turns", wrong)
        assert (sheet["turns"], "number from 2 to 5 " in sheet["status"]) == ("3", True)
    sheet.type("turns", 5)
    assert assert_one_story(sheet.save()).state == "finished"


def test_a_game_that_scores_its_turns_can_be_stopped_in_the_first():
    rows = [{"id": "stopped", "tick": True}, {"id": "total", "formula": "sum(lane) - turns"}]
    sheet = ScriptedBoard(either_die(rows=rows, ends="stopped", turn={"moves": 2}))
    sheet.roll(1, 1)
    sheet.click("lane_r1c1")
    sheet.click("p1_stopped")
    assert assert_one_story(sheet.save()).state == "finished"


@pytest.mark.parametrize("first", [2, ""], ids=["typed over", "erased first, as on a phone"])
def test_real_dice_that_fit_nowhere_take_a_turn(first):
    area = {"id": "lane", "numbers": [7, 8], "entry": "tick", "takes": "sum(white)"}
    sheet = ScriptedBoard(custom(area, dice=TWO_DICE, ends="turns >= 5"))
    for die, face in [("die1", 3), ("die2", 4), ("die2", 1)]:
        sheet.type(die, face)
    assert ("It fits nowhere" in sheet["status"], sheet["turns"]) == (True, "")
    sheet.type("die1", first)
    assert (sheet["die1"], sheet["die2"], sheet["turns"]) == (str(first), "", "1")
    while sheet["turns"]:
        sheet.click("undo")
    assert (sheet["die1"], sheet["die2"]) == ("3", "1")


@pytest.mark.parametrize("dice", [None, 7])
def test_turns_with_the_sheets_dice_cannot_be_typed(dice):
    sheet = ScriptedBoard(either_die(ends="turns >= 5"), dice=dice)
    if not dice:
        sheet.roll(1, 1)
    sheet.type("turns", 2)
    assert (sheet["turns"], sheet["status"].startswith("The sheet fills in")) == ("", True)


@in_each
def test_what_was_filled_in_without_scripts_is_tidied_and_judged(name):
    sheet = ScriptedBoard(hillside(ends="turns >= 9"), name)
    sheet.open(fields_r1c1=5, fields_r2c4=6, path_r1c1="v", path_r1c2="-")
    sheet.click("undo")
    assert "Fields, row 2, column 4 breaks a rule. Each entry must touch" in sheet["status"]
    assert (sheet["path_r1c1"], sheet["path_r1c2"], sheet["turns"]) == ("X", "", "3")
    assert assert_one_story(sheet.save(), may_be_invalid=True).state == "invalid"
    sheet.type("fields_r2c4", "")
    assert assert_one_story(sheet.save()).details.score == 1


@in_each
def test_a_turn_goes_on_after_reopening(name):
    sheet = ScriptedBoard(either_die(turn={"rerolls": 1, "moves": 2, "use_up": True}), name)
    sheet.roll(3, 5)
    sheet.click("die1")
    sheet.reopen()
    sheet.roll(6)
    sheet.type("lane_r1c1", 3)
    sheet.reopen()
    sheet.roll(1, 1)
    sheet.click("lane_r1c2")
    assert [sheet[each] for each in ("lane_r1c1", "lane_r1c2", "die1")] == ["3", "6", ""]


def test_a_die_is_let_go_if_the_sheet_was_changed_elsewhere():
    sheet = ScriptedBoard(either_die(turn={"rerolls": 1}))
    sheet.roll(3, 5)
    sheet.click("die1")
    sheet.reopen(lane_r1c1=2)
    sheet.click("lane_r1c2")
    assert (sheet["die1"], "3, 5" in sheet["status"]) == ("3", True)


@pytest.mark.parametrize("dice", [None, 7])
def test_nothing_gives_a_fresh_roll(dice):
    sheet = ScriptedBoard(either_die(turn={"rerolls": 1}), dice=dice)
    sheet.roll(1, 2)
    sheet.roll(3, 3)
    rolled = sheet["die1"], sheet["die2"]
    for clicks in (["undo"], ["new", "undo"], ["new", "new", "undo", "undo"], ["die1"]):
        for name in clicks:
            sheet.click(name)
        sheet.type("lane_r1c1", rolled[0])
        sheet.click("undo")
        sheet.reopen()
        sheet.roll(6, 6)
        assert (sheet["die1"], sheet["die2"], sheet["lane_r1c1"]) == (*rolled, "")


@in_each
def test_a_double_click_on_roll_spends_one_throw(name):
    sheet = ScriptedBoard(either_die(turn={"rerolls": 2}), name)
    sheet.do(*[("click", "roll"), ("wait", 150)] * 2, dice=[0.1, 0.9] * 2)
    assert "2 rolls left" in sheet["status"]


def test_a_turn_that_was_begun_without_scripts_is_finished_with_them():
    sheet = ScriptedBoard(either_die(turn={"moves": 2}, ends="turns >= 2"))
    sheet.open(lane_r1c1=1, lane_r1c2=2, lane_r1c3=3)
    sheet.click("undo")
    assert (sheet["turns"], assert_one_story(sheet.save()).state) == ("1", "playing")
    sheet.type("lane_r1c4", 4)
    assert (sheet["turns"], assert_one_story(sheet.save()).state) == ("2", "finished")


@pytest.mark.slow
def test_a_turn_in_the_engine_of_mupdf():
    rollsheet.build(either_die(turn={"rerolls": 1}, ends="turns >= 1"), "sheet.pdf")
    with opened("mutool", "sheet.pdf") as hands:
        for name in ("roll", "die1", "roll"):
            hands.click(name)
        die = hands.values()["die1"]
        hands.type("lane_r1c2", die)
        hands.save("saved.pdf")
    board = saved_game("saved.pdf")
    assert (board.state, board.score) == ("finished", int(die))
