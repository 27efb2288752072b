"""A layout's own dice through a turn, as a PDF's script plays them."""

import pytest

from rollsheet.games.custom.layout import design_of
from rollsheet.playing.dice_series import Rolls
from tests.support.custom_games import custom
from tests.support.scripts import READERS, ScriptedBoard

THREE = [{"id": "d", "count": 3}]


def game(takes="sum(d)", dice=THREE, **turn):
    return custom({"id": "a", "map": "######", "takes": takes}, dice=dice, turn=turn)


def dice_on(board):
    return " ".join(board[name] for name in board.names if name.startswith("die")).strip()


@pytest.mark.parametrize("reader", READERS)
def test_held_dice_stay_until_the_last_throw(reader):
    board = ScriptedBoard(game(rerolls=2), reader)
    board.roll(1, 2, 3)
    board.click("die1")
    board.click("die3")
    assert (dice_on(board), "2 rolls left" in board["status"]) == ("[1] 2 [3]", True)
    board.roll(6)
    assert (dice_on(board), "1 roll left" in board["status"]) == ("[1] 6 [3]", True)
    board.click("die1")
    board.roll(4, 5)
    board.click("die1")
    board.roll(1, 1, 1)
    assert (dice_on(board), board["status"][:22]) == ("4 5 3", "Place this roll first.")
    board.click("a_r1c1")
    assert (board["a_r1c1"], dice_on(board)) == ("12", "")


def test_space_holds_a_die_and_a_throw_needs_one_that_is_free():
    board = ScriptedBoard(game(rerolls=1))
    board.roll(1, 2, 3)
    for die in ("die1", "die2", "die3"):
        board.do(("goTo", die), ("wait",))
        board.press(" ")
    board.press("r", 6, 6, 6)
    assert (dice_on(board), board["status"][:18]) == ("[1] [2] [3]", "All dice are held.")
    board.press(" r", 6)
    assert dice_on(board) == "1 2 6"


@pytest.mark.parametrize("reader", ["chromium", "firefox"])
def test_neither_undo_nor_reopening_nor_typing_gives_a_fresh_roll(reader):
    board = ScriptedBoard(game(rerolls=1), reader)
    board.roll(1, 2, 3)
    board.click("die2")
    board.reopen()
    board.click("undo")
    board.type("die1", "6")
    board.type("die3", "")
    assert dice_on(board) == "1 [2] 3"
    board.roll(4, 4)
    board.click("a_r1c1")
    board.reopen()
    board.click("undo")
    board.click("undo")
    board.roll(6, 6, 6)
    assert (board["a_r1c1"], dice_on(board)) == ("", "4 2 4")


@pytest.mark.parametrize(
    ("may_pass", "roll", "after"),
    [(False, (6, 1, 1), "6 1 1"), (True, (6, 1, 1), "2 2 2"), (False, (1, 1, 1), "2 2 2")],
)
def test_a_roll_is_passed_only_if_that_is_allowed_or_it_fits_nowhere(may_pass, roll, after):
    area = {"id": "a", "map": "###", "entry": "tick", "takes": "d1 = 6"}
    board = ScriptedBoard(custom(area, dice=THREE, turn={"may_pass": may_pass}))
    board.roll(*roll)
    assert ("It fits nowhere." in board["status"]) == (roll[0] != 6)
    board.roll(2, 2, 2)
    assert dice_on(board) == after


def test_undo_brings_back_the_roll_that_was_passed():
    board = ScriptedBoard(game(may_pass=True))
    board.roll(1, 2, 3)
    board.click("end_turn")
    assert dice_on(board) == ""
    board.click("undo")
    assert dice_on(board) == "1 2 3"


@pytest.mark.parametrize(("use_up", "written"), [(False, "555"), (True, "552")])
def test_a_roll_gives_so_many_moves_and_may_use_its_dice_up(use_up, written):
    board = ScriptedBoard(game("d", moves=3, use_up=use_up, rerolls=1))
    board.roll(5, 2, 5)
    board.type("a_r1c1", 5)
    board.roll(1, 1, 1)  # Once the dice have served an entry, they are not thrown again.
    assert dice_on(board) == "5 2 5"
    board.type("a_r1c2", 5)
    board.type("a_r1c3", 5)
    if use_up:
        board.click("a_r1c3")
    assert ("".join(board[f"a_r1c{n}"] for n in (1, 2, 3)), dice_on(board)) == (written, "")


def test_real_dice_are_typed_by_their_faces_and_taken_back_by_undo():
    dice = [{"id": "d"}, {"id": "sky", "faces": ["sun", "star", 7]}]
    board = ScriptedBoard(game("d + 10 * (sky = star)", dice))
    board.type("die1", "7")
    assert board["status"].startswith("That die shows: 1, 2, 3, 4, 5, 6.")
    board.type("die1", "4")
    board.type("die2", "s")
    assert board["status"].startswith("That die shows: sun, star, 7.")
    board.type("die2", "ST")
    assert board["status"].startswith("You rolled D 4; Sky star.")
    board.click("a_r1c1")
    assert board["a_r1c1"] == "14"
    board.type("die1", "2")
    board.click("undo")
    assert (board["a_r1c1"], dice_on(board)) == ("14", "")


def test_a_series_gives_each_throw_its_dice_however_the_turns_before_it_went():
    layout = game(dice=[{"id": "d", "count": 2}, {"id": "e", "faces": [10, 20, 30]}], rerolls=2)
    dice = design_of(layout).cup.dice

    def due(place):
        roll = Rolls(3, (6, 6, 3), turns=2, throws=3).of(7)[place]
        return [die.faces[side - 1].text for die, side in zip(dice, roll, strict=True)]

    board = ScriptedBoard(layout, dice=7)
    board.type("die1", "1")
    assert dice_on(board) == ""
    board.roll()
    board.click("die1")
    board.roll()
    assert dice_on(board).split() == [f"[{due(0)[0]}]", *due(1)[1:]]
    board.click("a_r1c1")
    board.reopen()
    board.roll()
    assert dice_on(board).split() == due(3)
