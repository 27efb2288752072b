"""A book in real Chromium and real Firefox."""

import pytest

import rollsheet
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
