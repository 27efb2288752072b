"""A book in real Chromium and real Firefox."""

import pytest

import rollsheet
from tests.support.books import WIDE
from tests.support.games import Clicks, play_domidice
from tests.support.layouts import maze
from tests.support.pdfs import values_in
from tests.support.readers import BROWSERS, opened


@pytest.mark.parametrize("browser", BROWSERS)
def test_from_the_contents_to_a_maze_and_from_the_results_back(browser):
    layout = maze("S<>F\n.^..\n.v..", par=2)  # which no roll can block
    rollsheet.build_book(layout, "book.pdf", easy=1, seed=1)
    with opened(browser, "book.pdf", page=3) as hands:
        hands.follow("Results, page 6", to_page=6)
        hands.type("results1.name1", "Ann")
        hands.follow("Maze 1, page 4", to_page=4)
        hands.type("name", "Ann")
        turns = play_domidice(Clicks(hands), layout)
        hands.save("saved.pdf")
    played, untouched = rollsheet.score("saved.pdf").boards
    assert (played.player, played.page, played.state, played.turns) == ("Ann", 4, "finished", turns)
    assert (untouched.state, values_in("saved.pdf")["results1.name1"]) == ("empty", "Ann")


@pytest.mark.parametrize("browser", BROWSERS)
def test_a_sideways_maze_stands_upright_on_screen(browser):
    rollsheet.build_book(WIDE, "book.pdf", cover=False, rules=False)
    with opened(browser, "book.pdf") as hands:
        _, _, width, height = hands.viewer.page_box()
        hands.click("r3c2")
        hands.press("w4\n5\n")
        assert [hands.values()[name] for name in ("r2c2", "r3c2")] == ["4", "5"]
        hands.click("r1c2")
        hands.press("4\n1\n")
        if browser == "firefox":
            box = 'document.getElementsByName("b1.status")[0]'
            assert hands.viewer.run(f"return {box}.clientWidth > {box}.clientHeight;")  # its lines
        hands.save("saved.pdf")
    assert width > height
    board = rollsheet.score("saved.pdf").boards[0]
    assert (board.state, board.route) == ("finished", ["r1c2", "r1c3"])
