"""Whole games in MuPDF's own engine."""

import pytest

import rollsheet
from tests.support.agreement import saved_game
from tests.support.games import Clicks, RealDice, play_dicolumns, play_domidice
from tests.support.readers import opened


@pytest.mark.slow
@pytest.mark.parametrize("way", [Clicks, RealDice])
def test_dicolumns(way):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened("mutool", "sheet.pdf") as hands:
        play_dicolumns(way(hands))
        hands.save("saved.pdf")
    assert saved_game("saved.pdf").state == "finished"


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_domidice(players):
    rollsheet.build("domidice-1", "sheet.pdf", players=players)
    with opened("mutool", "sheet.pdf") as hands:
        turns = play_domidice(Clicks(hands), rollsheet.load("domidice-1"))
        hands.save("saved.pdf")
    board = saved_game("saved.pdf")
    assert board.state in ("finished", "blocked")
    assert board.turns == turns


@pytest.mark.slow
def test_its_sums_give_the_series_of_dice():
    rollsheet.build("dicolumns", "sheet.pdf", dice=999_999_999)
    with opened("mutool", "sheet.pdf") as hands:
        play_dicolumns(Clicks(hands))
        hands.save("saved.pdf")
    board = saved_game("saved.pdf")
    assert (board.state, board.dice, board.problems) == ("finished", 999_999_999, [])


@pytest.mark.slow
def test_a_button_is_not_taken_for_the_field_last_typed_in():
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened("mutool", "sheet.pdf") as hands:
        hands.type("r2c2", "4")
        hands.type("die1", "5")
        hands.click("new")
        values = hands.values()
    assert [name for name in values if name[0] in "rd" and values[name]] == ["die1"]
    assert values["status"].startswith("Click New again")
