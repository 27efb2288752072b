"""The PDFs in real Chromium and real Firefox."""

import pytest

import rollsheet
from tests.support.games import play_dicolumns, play_domidice
from tests.support.layouts import LOOP, maze
from tests.support.pdfs import values_in
from tests.support.programs import need
from tests.support.readers import READERS, opened


@pytest.fixture(params=READERS)
def browser(request):
    need(request.param)
    return request.param


def second_board(path):
    return {name: value for name, value in values_in(path).items() if name.startswith("b2.")}


def test_both_boards_of_a_plain_form_keep_what_is_typed(browser):
    rollsheet.build(["dicolumns", "domidice"], "sheet.pdf", boards=1, form="plain")
    typed = {"b1.name": "Zoë", "b1.r6c1": "3", "b1.total": "150", "b2.name": "Al", "b2.r1c5": "0"}
    with opened(browser, "sheet.pdf") as hands:
        for name, text in typed.items():
            hands.type(name, text)
        hands.save("saved.pdf")
    filled = {k: v for k, v in values_in("saved.pdf").items() if v and not k.endswith("layout")}
    assert filled == typed


def test_a_whole_game_of_dicolumns(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.type("b1.name", "Ada")
        play_dicolumns(hands)
        hands.save("saved.pdf")
    values, board = values_in("saved.pdf"), rollsheet.score("saved.pdf").boards[0]
    assert (board.player, board.state, board.notes) == ("Ada", "finished", [])
    assert values["b1.total"] == str(board.score)
    assert f"you scored {board.score} points" in values["b1.status"]
    assert second_board("saved.pdf") == second_board("sheet.pdf")


def test_a_whole_game_of_domidice(browser):
    rollsheet.build("domidice-1", "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.type("b1.name", "Ada")
        turns = play_domidice(hands, rollsheet.load("domidice-1"))
        hands.save("saved.pdf")
    values, board = values_in("saved.pdf"), rollsheet.score("saved.pdf").boards[0]
    assert (board.turns, values["b1.turns"], board.notes) == (turns, str(turns), [])
    # The dice are the reader's own, and about one game in a hundred ends blocked.
    ending = {"finished": f"Finished in {turns} turns", "blocked": "The maze is blocked"}
    assert ending[board.state] in values["b1.status"]
    assert second_board("saved.pdf") == second_board("sheet.pdf")


def test_moves_against_the_rules_do_not_stay(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.type("b1.r6c1", "4")
        for name, text, stays, why in [
            ("b1.r2c2", "4", "", "right above Start"),
            ("b1.r6c2", "9", "", "from 1 to 6"),
            ("b1.r6c1", "2", "4", "can't be changed"),
            ("b1.r6c1", "", "4", "can't be changed"),
        ]:
            hands.type(name, text)
            values = hands.values()
            assert values[name] == stays
            assert why in values["b1.status"]
        hands.click("b1.undo")
        assert hands.values()["b1.r6c1"] == ""
        hands.type("b1.die1", "5")
        hands.click("b1.r1c3")
        hands.click("b1.new")
        assert (hands.values()["b1.r6c3"], hands.values()["b1.die1"]) == ("5", "")
        hands.click("b1.new")
        hands.save("saved.pdf")
    assert values_in("saved.pdf") == values_in("sheet.pdf")


def test_a_saved_game_goes_on_in_the_other_browser(browser):
    (other,) = set(READERS) - {browser}
    need(other)
    rollsheet.build(maze("S[][]F"), "sheet.pdf", players=2)
    with opened(browser, "sheet.pdf") as hands:
        hands.type("b1.player1", "Ann")
        hands.type("b1.player2", "Bo")
        for die in "12" * 5:  # two passes each, then Ann's roll waits
            hands.type("b1.die2" if die == "2" else "b1.die1", die)
        hands.save("half.pdf")
    with opened(other, "half.pdf") as hands:
        assert hands.values()["b1.status"].startswith("Ann's turn. 1-2 fits nowhere")
        hands.click("b1.roll")
        for _ in range(3):
            hands.click("b1.zero")
        hands.click("b1.r1c2")
        hands.type("b1.die1", "3")
        hands.type("b1.die2", "4")
        hands.type("b1.r1c4", "0")
        hands.save("saved.pdf")
    board = rollsheet.score("saved.pdf").boards[0]
    assert (board.state, board.passes, board.winner, board.tolls) == ("finished", 4, 2, [1, 1])
    assert "Bo completed the chain" in values_in("saved.pdf")["b1.status"]


def test_a_maze_can_be_played_by_typing_alone(browser):
    rollsheet.build(maze(LOOP), "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.type("b1.r1c2", "2")
        hands.type("b1.r1c3", "3")
        assert hands.values()["b1.r1c3"] == ""
        for column, digit in zip(range(3, 8), "22000", strict=True):
            hands.type(f"b1.r1c{column}", digit)
        hands.type("b1.passes", "3")
        hands.save("saved.pdf")
    board = rollsheet.score("saved.pdf").boards[0]
    assert (board.state, board.turns, board.notes) == ("finished", 6, [])
    assert "Finished in 6 turns" in values_in("saved.pdf")["b1.status"]
