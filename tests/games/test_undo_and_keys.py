"""Undo, New, the keys and the status line, behind a stand-in for a reader."""

import pytest

import rollsheet
from rollsheet.system.resources import built_in_layouts
from tests.support.layouts import FORK, maze
from tests.support.pdfs import built, values_in
from tests.support.scripts import ScriptedBoard


def test_undo_brings_back_a_cleared_game_with_its_roll_and_its_moves():
    sheet = ScriptedBoard("dicolumns")
    sheet.type("r6c1", 3)
    sheet.type("r6c2", 4)
    sheet.type("die1", 5)
    before = sheet.save()
    for _ in range(4):
        sheet.click("new")
    assert "Undo brings the game back" in sheet["status"]
    sheet.reopen()
    sheet.click("undo")
    assert [sheet[name] for name in ("r6c1", "r6c2", "die1")] == ["3", "4", "5"]
    sheet.click("undo")
    assert [sheet[name] for name in ("r6c1", "r6c2", "die1")] == ["3", "", ""]
    assert before["total"] == sheet["total"] == "0"


def test_undo_never_gives_a_fresh_roll():
    sheet = ScriptedBoard("dicolumns")
    sheet.type("r6c1", 3)
    sheet.click("roll")  # which asks first
    sheet.roll(2)
    for clicks in (["undo"], ["r1c2", "undo", "undo"], ["new", "new", "undo", "undo"]):
        for name in clicks:
            sheet.click(name)
        sheet.reopen()
        sheet.roll(6)
        assert (sheet["r6c1"], sheet["r6c2"], sheet["die1"]) == ("3", "", "2")


@pytest.mark.parametrize("name", ["dicolumns", "domidice"])
def test_a_stray_roll_among_real_dice_asks_first_and_keeps_undo(name):
    sheet = ScriptedBoard(maze(FORK) if name == "domidice" else name)
    space = "r1c2" if name == "domidice" else "r6c1"
    for die in (each for each in sheet.names if each.startswith("die")):
        sheet.type(die, 3)
    sheet.click(space)
    sheet.roll(2, 2)
    assert (sheet["die1"], "Roll again" in sheet["status"]) == ("", True)
    sheet.click("undo")
    assert sheet[space] == ""
    sheet.click(space)
    sheet.roll(2, 2)
    assert sheet["die1"] == ""
    sheet.roll(3, 3)
    assert sheet["die1"] == "3"


def test_the_sheets_own_dice_never_ask():
    sheet = ScriptedBoard("dicolumns")
    for die in (1, 2, 3):
        sheet.roll(die)
        sheet.click("start1")
    assert [sheet[f"r{row}c1"] for row in (6, 5, 4)] == ["1", "2", "3"]


def test_the_status_line_says_where_a_die_landed():
    sheet = ScriptedBoard("dicolumns")
    sheet.do(("goTo", "r1c2"), ("wait",))
    for row in (6, 5):
        sheet.press("r ", 4)
        assert sheet["status"].startswith(f"Dropped to row {row}, column 2.")
    sheet.roll(2)
    sheet.click("reroll1")
    assert sheet["status"].startswith("Put in a Re-Rolls box.")


def test_a_blocked_maze_names_its_domino_and_offers_undo():
    sheet = ScriptedBoard(maze("S<>[]<>F"))
    for space, number in {"r1c2": 1, "r1c3": 2, "r1c6": 3, "r1c7": 4}.items():
        sheet.type(space, number)
    sheet.reopen()
    sheet.click("roll")
    assert "nothing fits in row 1, column 4. Undo takes that move back." in sheet["status"]


@pytest.mark.parametrize(
    ("first", "second", "called"),
    [
        ("Christopher Smith", "Christopher Jones", "Christopher Smith"),
        ("Maria de los Angeles Ruiz", "Maria de los Angeles Soto", "Maria Ruiz"),
        ("Wolfeschlegelsteinhausen A", "Wolfeschlegelsteinhausen B", "Wolfeschlegelstei... (1)"),
        ("Ann", "ann", "Ann (1)"),
    ],
)
def test_players_with_like_names_are_told_apart(first, second, called):
    shared, pad = ScriptedBoard(maze("S<>F"), players=2), ScriptedBoard("rounds", players=2)
    for sheet in (shared, pad):
        sheet.type("player1", first)
        sheet.type("player2", second)
    shared.roll(1, 2)
    shared.click("r1c2")
    pad.type(next(name for name in pad.names if name.startswith("p1_")), 5)
    assert f"{called} completed the chain and wins!" in shared["status"]
    assert pad["status"].startswith(f"{called} leads")


def test_a_pass_with_the_sheets_own_dice_stands():
    sheet = ScriptedBoard(maze("S[]F"))
    sheet.roll(3, 4)
    sheet.click("undo")
    assert (sheet["passes"], sheet["status"][:15]) == ("1", "Nothing to undo")


def test_game_after_game_does_not_swell_the_file():
    sheet, sizes = ScriptedBoard("dicolumns"), set()
    for _ in range(4):
        sheet.type("r6c1", 3)
        sheet.click("new")
        sheet.click("new")
        sizes.add(len(sheet["state"]))
    assert len(sizes) == 1


def test_typed_passes_are_moves_and_hand_on_the_turn():
    sheet = ScriptedBoard(maze(FORK), players=2)
    sheet.type("passes", 1)
    assert "Player 2's turn" in sheet["status"]
    sheet.click("undo")
    assert (sheet["passes"], "Player 1's turn" in sheet["status"]) == ("", True)


def test_the_status_line_takes_up_a_new_name():
    sheet = ScriptedBoard(maze(FORK), players=2)
    sheet.roll(1, 2)
    sheet.type("player1", "Ann")
    assert sheet["status"].startswith("Ann's turn. Click the half")


@pytest.mark.parametrize(
    ("name", "goal"), [("dicolumns", "Line up equal numbers"), ("domidice", "Join START to FINISH")]
)
def test_the_first_message_gives_the_goal_and_the_way_to_the_keys(name, goal):
    first = values_in(built(name))["b1.status"]
    assert first.startswith(goal)
    assert "type ? in a space for keys" in first
    sheet = ScriptedBoard(name)
    sheet.click("die1")
    sheet.press("?")
    assert (sheet["status"][:12], sheet["die1"]) == ("Keys: R roll", "")


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_layouts())
def test_the_keys_lead_from_every_space_to_every_other(name):
    paths = ScriptedBoard(rollsheet.load(name), paper="letter").key_paths()
    assert len(paths) == len({start for start, _ in paths}) ** 2 > 0


@pytest.mark.parametrize(
    ("name", "status"), [("domidice", "A 0 is on offer"), ("dicolumns", "Keys:")]
)
def test_z_presses_a_games_own_button_if_it_has_one(name, status):
    sheet = ScriptedBoard(name)
    sheet.click("die1")
    sheet.press("z")
    assert sheet["status"].startswith(status)
