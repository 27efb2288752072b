"""A pad's dice in real Chromium and real Firefox."""

import pytest

import rollsheet
from tests.support.agreement import saved_game
from tests.support.readers import BROWSERS, opened


@pytest.mark.parametrize("browser", BROWSERS)
def test_a_turn_of_yacht_by_clicks_and_one_by_keys(browser):
    rollsheet.build("yacht", "sheet.pdf", players=["Ann", "Bo"], boards=1)

    with opened(browser, "sheet.pdf") as hands:
        hands.click("roll")
        hands.click("die2")
        hands.press("\t ")
        hands.click("roll")
        dice = [text for name, text in hands.values().items() if name.startswith("die")]
        assert [face.startswith("[") for face in dice] == [False, True, True, False, False]
        anns = sum(int(face.strip("[]")) for face in dice)
        hands.click("p1_choice")
        hands.press("rd ")
        hands.save("saved.pdf")
    totals = saved_game("saved.pdf").totals
    assert (totals[0], totals[1] >= 5) == (anns, True)
