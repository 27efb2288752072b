"""One pad or one maze on several phones."""

from contextlib import ExitStack
from pathlib import Path

from tests.support.editor import eventually
from tests.support.layouts import maze_file
from tests.support.room_phones import CONNECTED, TWO_ROWS, games_in, guest
from tests.support.rooms import hosting

BOXES = ("p1_a", "p2_a", "p1_b", "p2_b")
NOT_YOUR_MOVE = "You can take back only your own move, if it is the last."


def all_show(players, names, texts):
    eventually(lambda: [each.written(*names) for each in players], [texts] * len(players))


def totals():
    return [board.totals for board in games_in("results/round-1")]


def test_two_phones_keep_one_pad():
    Path("pad.toml").write_text(TWO_ROWS)
    with hosting("pad.toml --players 2") as host, guest(host) as ann, guest(host) as bo:
        both = [ann.join("Ann"), bo.join("Bo")]
        all_show(both, ["player1", "player2"], ["Ann", "Bo"])

        # Without a network, neither can hear of the other's entry first.
        for each in both:
            each.go_offline()
        ann.write("p1_a", "3")
        bo.write("p2_a", "4")
        for each in both:
            each.go_online()
        all_show(both, BOXES, ["3", "4", "", ""])
        assert ann.notices() == bo.notices() == []

        bo.go_offline()
        ann.write("p1_b", "5")
        bo.write("p1_b", "6")
        eventually(totals, [[8, 4]])
        boxes = bo.sizes(".box")
        bo.go_online()
        eventually(bo.notices, ["Beans, Ann: your 6 was not taken, as someone else wrote first."])
        assert bo.middle("#notices span")
        assert bo.sizes(".box") == boxes
        assert bo.smallest_type() >= 12
        assert bo.violations() == []
        all_show(both, BOXES, ["3", "4", "5", ""])

        bo.tap("undo")
        assert (bo.status.startswith(NOT_YOUR_MOVE), bo.written("p1_b")) == (True, ["5"])
        ann.tap("undo")
        all_show(both, BOXES, ["3", "4", "", ""])

        bo.tap("p1_b")
        bo.press("2")  # half of a number
        ann.write("p1_b", "1")
        refusal = "Beans, Ann: your 2 was not taken, as someone else wrote first."
        eventually(lambda: bo.notices()[1:], [refusal])
        ann.go_offline()  # so that the last entry and the winner reach her at once
        bo.write("p2_b", "9")
        bo.wait_for_line("Bo wins")
        ann.go_online()
        for each in both:
            each.wait_for_line("Bo wins")
            assert each.all("dialog[open]", "each.id") == ["standings"]
            each.close_dialog()
        assert totals() == [[4, 13]]

        bo.tap("p2_b")
        bo.tab.keys("n", "Escape", "N", "Escape")
        assert bo.sizes("dialog, [data-name=new], #again, #show-games") == []
        bo.tap("player1")
        bo.tab.keys("x", "Enter")
        all_show(both, ["player1", *BOXES], ["Ann", "3", "4", "1", "9"])


def test_a_fifth_player_adds_a_column_and_nothing_is_lost():
    Path("pad.toml").write_text(TWO_ROWS)
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    with hosting("pad.toml") as host, ExitStack() as phones:
        ann, bo, cy, di = (phones.enter_context(guest(host)).join(name) for name in names[:4])
        ann.write("p1_a", "3")
        all_show([bo, cy], ["p1_a", "player5"], ["3", None])
        bo.go_offline()
        bo.write("p2_a", "4")
        cy.tap("p3_b")
        cy.press("1")  # the first half of 12

        ed = phones.enter_context(guest(host)).join("Ed")
        ed.write("p5_a", "7")
        eventually(totals, [[3, 0, 0, 0, 7]])
        bo.go_online()
        everyone = [ann, bo, cy, di, ed]
        for each in everyone:
            each.wait_for(lambda each=each: each.written("player5") == ["Ed"], "the fifth column")
        assert (cy.all(".current"), cy.written("p3_b")) == (["p3_b"], ["1"])
        cy.press("2", "Next box")

        all_show(everyone, ["p1_a", "p2_a", "p3_b", "p5_a"], ["3", "4", "12", "7"])
        all_show(everyone, [f"player{number}" for number in range(1, 6)], names)
        assert [each.notices() for each in everyone] == [[]] * 5
        assert totals() == [[3, 4, 12, 0, 7]]


def test_on_a_maze_only_the_player_whose_turn_it_is_can_move():
    def cannot_move(player, space):
        before = player.values()
        player.tap("roll")
        assert player.status.startswith("It is not your turn.")
        player.tap("die1", space, "undo", space)
        player.tab.keys("Enter", "Space", "r", "4", "z", "d", "u", "Backspace", "n")
        assert (player.values(), player.all(".fits, dialog[open]")) == (before, [])

    Path("maze.toml").write_text(maze_file("S[][]F"))
    # This series begins with two double fours.
    with hosting("maze.toml --players 2 --dice 214") as host, guest(host) as ann, guest(host) as bo:
        ann.join("Ann").wait_for_line("Waiting for more players.")
        both = [ann, bo.join("Bo")]
        ann.wait_for_line(CONNECTED)
        all_show(both, ["player1", "player2"], ["Ann", "Bo"])
        cannot_move(bo, "r1c2")
        ann.tap("roll")
        all_show(both, ["die1", "die2"], ["4", "4"])
        cannot_move(bo, "r1c2")
        ann.tap("r1c2")
        all_show(both, ["r1c2", "r1c3", "owner_r1c2"], ["4", "4", "1"])

        bo.tab.keys("r")
        all_show(both, ["die1", "die2"], ["4", "4"])
        cannot_move(ann, "r1c4")
        bo.tap("r1c4")
        all_show(both, ["r1c4", "r1c5", "owner_r1c4"], ["4", "4", "2"])
        (board,) = games_in("results/round-1")
        assert (board.state, board.turns, board.problems) == ("finished", 2, [])
        assert ann.notices() == bo.notices() == []
