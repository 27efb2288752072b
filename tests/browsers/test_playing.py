"""Whole games in real Chromium and real Firefox, saved with the browser's own button."""

import pytest

import rollsheet
from tests.support.agreement import assert_one_story, board_values, saved_game
from tests.support.games import Clicks, Keys, RealDice, play_dicolumns, play_domidice
from tests.support.layouts import LOOP, maze
from tests.support.pdfs import values_in
from tests.support.readers import BROWSERS, opened
from tests.support.scripts import ScriptedBoard

pytestmark = pytest.mark.parametrize("browser", BROWSERS)

SMALL_MAZE = "S<><>^.\n^....v.\nv<><>F."


def other(browser):
    (name,) = BROWSERS.keys() - {browser}
    return name


def test_both_boards_of_a_plain_form_keep_what_is_typed(browser):
    rollsheet.build(["dicolumns", "domidice"], "sheet.pdf", boards=1, form="plain")
    typed = {"b1.name": "Zoë", "b1.r6c1": "3", "b1.total": "150", "b2.name": "Al", "b2.r1c5": "0"}
    with opened(browser, "sheet.pdf") as hands:
        for name, text in typed.items():
            hands.type(name, text)
        hands.save("saved.pdf")
    filled = {k: v for k, v in values_in("saved.pdf").items() if v and not k.endswith("layout")}
    assert filled == typed


@pytest.mark.parametrize("way", [Clicks, RealDice])
def test_dicolumns(browser, way):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        play_dicolumns(way(hands))
        hands.save("saved.pdf")
    assert saved_game("saved.pdf").state == "finished"
    before, after = (board_values(values_in(each), "b2.") for each in ("sheet.pdf", "saved.pdf"))
    assert after == before


@pytest.mark.parametrize(
    ("layout", "players", "way"),
    [
        (rollsheet.load("domidice-1"), 1, Clicks),
        (maze(SMALL_MAZE), 1, RealDice),
        (maze(SMALL_MAZE), 3, Clicks),
        (maze(SMALL_MAZE), 2, RealDice),
    ],
    ids=["clicks", "real-dice", "shared-clicks", "shared-real-dice"],
)
def test_domidice(browser, layout, players, way):
    rollsheet.build(layout, "sheet.pdf", players=players)
    with opened(browser, "sheet.pdf") as hands:
        turns = play_domidice(way(hands), layout)
        hands.save("saved.pdf")
    board = saved_game("saved.pdf")
    # The dice are the reader's own, and about one game in a hundred ends blocked.
    assert board.state in ("finished", "blocked")
    assert board.turns == turns


def test_tab_goes_from_the_date_along_the_route(browser):
    rollsheet.build(maze("F<>^\n...v\n.S<>"), "sheet.pdf", boards=1, form="plain")
    with opened(browser, "sheet.pdf") as hands:
        hands.click("date")
        hands.press("\t1\t2\t3\t4\t5\t6\t")
        values = hands.values()
    route = ["r3c3", "r3c4", "r1c4", "r2c4", "r1c2", "r1c3"]
    typed = [values[name] for name in route]
    # Firefox goes by position, whatever the file says.
    assert typed == list("123456") if browser == "chromium" else all(typed)


def test_a_maze_in_large_print(browser):
    rollsheet.build(maze(SMALL_MAZE), "sheet.pdf", theme="large-print")
    with opened(browser, "sheet.pdf") as hands:
        turns = play_domidice(Clicks(hands), maze(SMALL_MAZE))
        hands.save("saved.pdf")
    assert saved_game("saved.pdf").turns == turns


def test_dicolumns_by_typing_alone(browser):
    rollsheet.build("dicolumns", "sheet.pdf", boards=1)
    with opened(browser, "sheet.pdf") as hands:
        for row, numbers in zip(
            "654321", ["3125", "3551", "3512", "3552", "3452", "6666"], strict=True
        ):
            hands.click(f"r{row}c1")
            hands.press("\t".join(numbers))
        hands.save("saved.pdf")  # with the last number not yet entered
    board = saved_game("saved.pdf")
    assert (board.state, board.score) == ("finished", 400)


@pytest.mark.parametrize("players", [1, 2])
def test_a_maze_by_typing_alone(browser, players):
    rollsheet.build(maze(LOOP), "sheet.pdf", players=players)
    with opened(browser, "sheet.pdf") as hands:
        hands.type("r1c2", "2")
        hands.type("r1c3", "3")
        assert hands.values()["r1c3"] == ""
        for column, digit in zip(range(3, 8), "22000", strict=True):
            hands.type(f"r1c{column}", digit)
        hands.click("passes")
        hands.press("3\n")
        hands.save("saved.pdf")
    board = saved_game("saved.pdf")
    assert (board.state, board.turns, board.notes) == ("finished", 6, [])


def test_dicolumns_by_keys_alone(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    paths = ScriptedBoard("dicolumns", paper="letter").key_paths()
    with opened(browser, "sheet.pdf") as hands:
        keys = Keys(hands, paths)
        play_dicolumns(keys)
        hands.press("u")
        assert assert_one_story(keys.look()).state == "playing"
        keys.place("r1c3")
        hands.press("nnu")
        hands.save("saved.pdf", with_keys=True)
    assert saved_game("saved.pdf").state == "finished"


def test_a_maze_by_keys_alone(browser):
    rollsheet.build("domidice-1", "sheet.pdf")
    paths = ScriptedBoard("domidice-1", paper="letter").key_paths()
    with opened(browser, "sheet.pdf") as hands:
        turns = play_domidice(Keys(hands, paths), rollsheet.load("domidice-1"))
        hands.save("saved.pdf", with_keys=True)
    board = saved_game("saved.pdf")
    assert board.state in ("finished", "blocked")
    assert board.turns == turns


def test_a_saved_game_is_carried_on_with_one_click_and_then_with_many(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened(other(browser), "sheet.pdf") as hands:
        play_dicolumns(Clicks(hands), range(5))
        hands.click("roll")
        hands.save("waiting.pdf")
    with opened(browser, "waiting.pdf") as hands:
        hands.click("r1c2")
        hands.save("placed.pdf")
    assert values_in("placed.pdf")["b1.r6c2"] == values_in("waiting.pdf")["b1.die1"] != ""
    with opened(browser, "placed.pdf") as hands:
        play_dicolumns(Clicks(hands), range(6, 27))
        hands.save("saved.pdf")
    assert saved_game("saved.pdf").state == "finished"


def test_a_shared_maze_goes_on_in_the_other_browser(browser):
    rollsheet.build(maze("S[][]F"), "sheet.pdf", players=2)
    with opened(browser, "sheet.pdf") as hands:
        hands.type("player1", "Ann")
        hands.type("player2", "Bo")
        for die in "12" * 5:  # two passes each, then Ann's roll waits
            hands.type("die2" if die == "2" else "die1", die)
        hands.save("half.pdf")
    with opened(other(browser), "half.pdf") as hands:
        assert hands.values()["status"].startswith("Ann's turn. 1-2 fits nowhere")
        hands.click("roll")
        for _ in range(3):
            hands.click("zero")
        hands.click("r1c2")
        hands.type("die1", "3")
        hands.type("die2", "4")
        hands.type("r1c4", "0")
        hands.save("saved.pdf")
    board = saved_game("saved.pdf")
    assert (board.state, board.passes, board.winner, board.tolls) == ("finished", 4, 2, [1, 1])
    assert "Bo completed the chain" in values_in("saved.pdf")["b1.status"]
