"""A whole evening in real browsers, with a phone that drops out and a host that is killed."""

from pathlib import Path

import rollsheet
from tests.support.editor import eventually
from tests.support.room_phones import (
    CONNECTED,
    OFFLINE,
    THREE_SPACES,
    games_in,
    guest,
    guest_at_an_insecure_address,
    hosts_screen,
)
from tests.support.rooms import hosting

SPACES = ("r1c1", "r1c2", "r1c3")


def drop(player, *columns):
    for column in columns:
        player.tap("roll", f"start{column}")


def scores_in(number):
    boards = games_in(f"results/round-{number}")
    return {each.player: each.score for each in boards if each.state == "finished"}


def test_three_players_play_two_rounds_and_nothing_is_lost():
    Path("three.toml").write_text(THREE_SPACES)
    Path("class.txt").write_text("Ann\nBo\nŁucja\nDev\n", "utf-8")
    with (
        hosting("three.toml --names class.txt --dice 124") as host,
        hosts_screen(host) as screen,
        guest_at_an_insecure_address(host) as ann,
        guest(host, "firefox") as bo,
        guest(host) as lucja,
    ):
        assert screen.scan() == [host.address]
        eventually(ann.names, ["Ann", "Bo", "Łucja", "Dev"])
        players = {"Ann": ann, "Bo": bo, "Łucja": lucja}
        for name, player in players.items():
            player.join(name)
        eventually(screen.names, ["Ann", "Bo", "Łucja"])

        for player in players.values():
            drop(player, 1)
        for name, player in players.items():
            player.tab.reload()
            player.wait_for_line(f"Round 1 · {name}\n{CONNECTED}")
            assert player.written(*SPACES) == ["5", "", ""]

        lucja.go_offline()
        drop(lucja, 2, 3)
        assert "you scored 10 points" in lucja.status
        drop(ann, 2, 3)
        eventually(lambda: scores_in(1), {"Ann": 10})

        address = host.address
        host.stop()
        bo.wait_for_line(OFFLINE)
        drop(bo, 3, 2)
        host.start()
        assert host.address == address
        eventually(lambda: scores_in(1), {"Ann": 10, "Bo": 0})

        eventually(lambda: screen.all("#notices p"), [])
        screen.tap("#next")
        assert screen.text("#reason").startswith("Not everyone has finished.")
        screen.tap("#yes")
        ann.wait_for_line("Round 2 · Ann\nRound 1 · Ann wins (10 points)")
        bo.wait_for_line("Round 2 · Bo")
        assert (lucja.line, lucja.written(*SPACES)) == (OFFLINE, ["5", "5", "6"])

        lucja.go_online()
        lucja.wait_for_line("Round 2 · Łucja\nRound 1 · Ann and Łucja share the win (10 points)")
        assert scores_in(1) == {"Ann": 10, "Bo": 0, "Łucja": 10}
        assert (lucja.notices(), lucja.written(*SPACES)) == ([], ["", "", ""])

        drop(ann, 1, 3, 2)
        drop(bo, 3, 1, 2)
        drop(lucja, 1, 2, 3)
        assert lucja.written(*SPACES) == ["4", "4", "6"]
        for player in players.values():
            player.wait_for_line("Round 2 · Łucja wins (10 points)")
            assert player.text("#standings[open] #winner") == "Round 2 · Łucja wins (10 points)"
        assert scores_in(2) == {"Ann": 0, "Bo": 0, "Łucja": 10}

        league = rollsheet.league("results")
        standings = [(each.rank, each.player, each.points) for each in league.players]
        assert (standings, league.errors) == ([(1, "Łucja", 5), (2, "Ann", 3), (3, "Bo", 2)], [])
        eventually(lambda: screen.text("#news"), "Round 2 · Łucja wins (10 points)")
        assert screen.standings() == standings
        screen.tap("#end", "#yes")
        for player in players.values():
            player.wait_for_line("Final standings · Łucja wins (5 points)")
            assert player.standings() == standings
            assert player.text("#winner") == "Final standings · Łucja wins (5 points)"


def test_after_the_end_no_move_is_taken_until_the_next_round():
    Path("three.toml").write_text(THREE_SPACES)
    with hosting("three.toml --dice 124") as host, hosts_screen(host) as screen, guest(host) as ann:
        drop(ann.join("Ann"), 1)
        ann.tap("roll")
        before = ann.values()
        screen.tap("#end", "#yes")
        ann.wait_for_line("The evening is over.")
        ann.tap("start2", "undo", "roll")
        ann.tab.keys("r", "2", "Enter", "u")
        assert (ann.values(), ann.all(".fits"), ann.status) == (before, [], "The evening is over.")

        screen.tap("#next", "#yes")
        ann.wait_for_line("Round 2")
        drop(ann, 1)
        assert ann.written(*SPACES) == ["4", "", ""]
