"""Whole games in another language, in real Chromium and real Firefox."""

import re

import pytest

import rollsheet
from tests.support.games import Clicks, RealDice, play_dicolumns, play_domidice
from tests.support.layouts import maze
from tests.support.pdfs import EXAMPLE, played, values_in
from tests.support.readers import BROWSERS, opened

pytestmark = pytest.mark.parametrize("browser", BROWSERS)


def test_dicolumns_ranks_with_an_english_board(browser):
    rollsheet.build("dicolumns", "sheet.pdf", lang="pl", boards=1)
    with opened(browser, "sheet.pdf") as hands:
        hands.type("name", "Łucja")
        play_dicolumns(RealDice(hands))
        hands.save("saved.pdf")
    polish, english, _ = rollsheet.score(["saved.pdf", played("dicolumns", EXAMPLE)]).boards
    assert (polish.player, polish.state, polish.notes) == ("Łucja", "finished", [])
    assert (english.rank, polish.rank) == (1, 2)
    assert re.search(f"pełna.* {polish.score} punktów", values_in("saved.pdf")["b1.status"])


def test_a_maze_ends_in_the_right_plural(browser):
    layout = maze("S<>F\n.^..\n.v..")  # which no roll can block
    rollsheet.build(layout, "sheet.pdf", lang="pl")
    with opened(browser, "sheet.pdf") as hands:
        turns = play_domidice(Clicks(hands), layout)
        hands.save("saved.pdf")
    board = rollsheet.score("saved.pdf").boards[0]
    assert (board.state, board.turns) == ("finished", turns)
    assert f" {turns} {'turze' if turns == 1 else 'turach'}!" in values_in("saved.pdf")["b1.status"]
