"""A double click, or a key that is held down, presses Roll or New once."""

import pytest

from tests.support.layouts import maze
from tests.support.scripts import READERS, ScriptedBoard

in_each = pytest.mark.parametrize("reader", [*READERS, "acrobat"])
# MuPDF's scripts hear of no single key.
with_keys = pytest.mark.parametrize("reader", ["chromium", "firefox", "okular", "acrobat"])
NO_DOUBLES = [0.1, 0.9] * 40  # each is a pass, where only a double fits


def with_a_move(reader):
    sheet = ScriptedBoard("dicolumns", reader)
    sheet.roll(3)
    sheet.click("r6c1")
    return sheet


def clicks(name, *pauses):
    return [step for pause in pauses for step in (("click", name), ("wait", pause))]


def held(key, first_repeat=660):
    """For two seconds. No usual keyboard takes longer to start repeating."""
    pauses = [first_repeat, *[40] * 35, 1000]
    return [step for pause in pauses for step in (("press", key), ("wait", pause))]


@in_each
@pytest.mark.parametrize("pauses", [(150, 1000), (450, 1000), (150, 150, 1000)])
def test_a_double_click_on_new_only_asks(reader, pauses):
    sheet = with_a_move(reader)
    sheet.do(*clicks("new", *pauses))
    assert (sheet["r6c1"], "again" in sheet["status"]) == ("3", True)
    sheet.do(*clicks("new", *pauses))
    assert (sheet["r6c1"], "Undo" in sheet["status"]) == ("", True)


@in_each
def test_a_double_click_on_roll_is_one_turn_and_a_later_click_another(reader):
    sheet = ScriptedBoard(maze("S[]F"), reader, players=4)
    sheet.do(*clicks("roll", 150, 450), dice=NO_DOUBLES)
    assert sheet["passes"] == "1"
    sheet.do(*clicks("roll", 600, 600), dice=NO_DOUBLES)
    assert sheet["passes"] == "3"


@in_each
def test_quick_play_is_no_double_click(reader):
    sheet = ScriptedBoard("dicolumns", reader)
    turn = [*clicks("roll", 100), *clicks("start1", 100)]
    sheet.do(*turn * 3, dice=[0.4] * 3)
    assert [sheet[f"r{row}c1"] for row in (6, 5, 4)] == ["3"] * 3


@in_each
def test_undo_can_be_clicked_as_fast_as_one_likes(reader):
    sheet = ScriptedBoard("dicolumns", reader)
    for space in ("r6c1", "r6c2"):
        sheet.type(space, 3)
    sheet.do(*clicks("undo", 100, 100))
    assert (sheet["r6c1"], sheet["r6c2"]) == ("", "")


@with_keys
@pytest.mark.parametrize("key", "nт")
def test_holding_n_only_asks(reader, key):
    sheet = with_a_move(reader)
    sheet.do(("goTo", "r6c2"), *held(key))
    assert (sheet["r6c1"], sheet["r6c2"], "again" in sheet["status"]) == ("3", "", True)
    sheet.press(key)
    assert sheet["r6c1"] == ""


@with_keys
@pytest.mark.parametrize("first_repeat", [250, 660])
def test_holding_r_is_one_turn(reader, first_repeat):
    sheet = ScriptedBoard(maze("S[]F"), reader, players=4)
    sheet.do(("goTo", "r1c2"), *held("r", first_repeat), dice=NO_DOUBLES)
    assert sheet["passes"] == "1"
    sheet.press("r", 1, 2)
    assert sheet["passes"] == "2"
