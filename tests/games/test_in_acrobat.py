"""Behind a stand-in that follows Adobe's documentation. Acrobat itself has not been tried."""

from tests.support.layouts import columns, maze
from tests.support.scripts import ScriptedBoard


def test_a_clicked_space_shows_its_number_and_keeps_the_focus():
    sheet = ScriptedBoard("dicolumns", "acrobat")
    sheet.roll(3)
    sheet.click("r6c1")
    assert (sheet["r6c1"], sheet.focus) == ("3", "r6c1")
    assert sheet.save()["r6c1"] == "3"


def test_both_halves_of_a_clicked_domino_show():
    sheet = ScriptedBoard(maze("S<><>F"), "acrobat")
    sheet.roll(3, 4)
    sheet.click("r1c2")
    assert (sheet["r1c2"], sheet["r1c3"]) == ("3", "4")


def test_what_keys_write_into_the_focused_field_shows():
    sheet = ScriptedBoard("dicolumns", "acrobat")
    sheet.do(("goTo", "die1"))
    sheet.press("r", 5)
    assert (sheet["die1"], sheet.focus) == ("5", "die1")
    sheet.do(("goTo", "r6c2"))
    sheet.press(" ")
    assert (sheet["r6c2"], sheet.focus) == ("5", "r6c2")


def test_on_a_board_of_few_spaces_too():
    sheet = ScriptedBoard(columns({2: 10}, columns=2, rows=1, rerolls=0), "acrobat")
    sheet.roll(3)
    sheet.click("r1c1")
    assert (sheet["r1c1"], sheet.focus) == ("3", "r1c1")


def test_the_focus_stays_where_a_number_is_being_typed():
    sheet = ScriptedBoard(columns(die=20), "acrobat")
    sheet.click("r6c1")
    sheet.press("12")
    assert (sheet["r6c1"], sheet.focus) == ("12", "r6c1")
    sheet.press("\n")
    assert sheet.save()["r6c1"] == "12"
