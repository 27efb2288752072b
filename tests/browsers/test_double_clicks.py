"""Double clicks and held keys in real Chromium and real Firefox."""

import pytest

import rollsheet
from tests.support.layouts import maze
from tests.support.readers import BROWSERS, opened

pytestmark = pytest.mark.parametrize("browser", BROWSERS)


def test_new_asks_first_however_it_is_pressed(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.type("r6c1", "3")
        hands.click("new", times=2)
        assert hands.values()["r6c1"] == "3"
        hands.click("new")
        assert hands.values()["r6c1"] == ""

        hands.type("r6c1", "4")
        hands.click("r6c2")
        hands.hold("n")
        values = hands.values()
        assert (values["r6c1"], values["r6c2"], "again" in values["status"]) == ("4", "", True)


def test_roll_throws_once_however_it_is_pressed(browser):
    rollsheet.build(maze("S[]F"), "sheet.pdf", players=4, dice=1)  # it starts with passes
    with opened(browser, "sheet.pdf") as hands:
        hands.click("roll", times=2)
        assert hands.values()["passes"] == "1"
        hands.click("r1c2")
        hands.hold("r")
        assert hands.values()["passes"] == "2"
        hands.click("roll")
        assert hands.values()["passes"] == "3"
