"""A room's page on a small screen, in another language, and in WebKit."""

import json
from pathlib import Path

import rollsheet
from tests.support.editor import eventually
from tests.support.room_phones import THREE_SPACES, games_in, guest
from tests.support.rooms import hosting

LONG_NAME = "Maximiliane Alexandra von Wolfeschlegelsteinhausenbergerdorff"
IS_CLIPPED = "each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight"


def values_at_the_host():
    files = Path("results/round-1").glob("*.json")
    return next((json.loads(each.read_bytes())["boards"][0]["values"] for each in files), {})


def test_a_long_list_fits_and_its_news_stays_in_sight():
    names = [LONG_NAME, *(f"Pupil {number}" for number in range(2, 31))]
    Path("class.txt").write_text("\n".join(names))
    with hosting("dicolumns --names class.txt") as host, guest(host) as pupil:
        eventually(pupil.names, names)
        assert not any(pupil.all("#lobby, #names button", IS_CLIPPED))
        assert pupil.smallest_type() >= 12
        pupil.middle("#names :last-child")
        buttons = pupil.sizes("#names button")

        pupil.tab.page.context.set_offline(True)
        eventually(
            lambda: pupil.text("#lobby-news"), "Looking for the host. Stay on the same Wi-Fi."
        )
        ((_, top, _, bottom),) = pupil.sizes("#lobby-news")
        assert 0 <= top < bottom <= 640
        assert pupil.sizes("#names button") == buttons
        pupil.go_online()
        eventually(lambda: pupil.text("#lobby-news"), "")
        assert pupil.sizes("#names button") == buttons
        pupil.join("Pupil 30")


def test_nothing_shifts_when_the_connection_drops_and_save_then_gives_the_game():
    parts = "#board, #show-rules, #show-standings, #buttons > *"
    Path("three.toml").write_text(THREE_SPACES)
    with (
        hosting("three.toml --dice 124") as host,
        guest(host) as upright,
        guest(host, width=640, height=360) as sideways,
    ):
        for player, name in [(sideways, "Bo"), (upright, LONG_NAME)]:
            player.join(name)
            before = player.sizes(parts)
            assert not player.tab.page.is_visible("#save")
            player.go_offline()
            assert player.sizes(parts) == before
            assert player.all("#room-line", IS_CLIPPED) == [False]

        upright.tap("roll", "start1", "roll", "start2", "roll", "start3")
        (board,) = rollsheet.score(upright.save()).boards
        assert (board.player, board.state, board.score) == (LONG_NAME, "finished", 10)
        assert (board.dice, board.notes, games_in("results/round-1")) == (124, [], [])


def test_a_custom_game_in_german_reaches_the_host():
    with hosting("switchback --lang de --dice 5") as host, guest(host) as player:
        player.join("Jürgen")
        assert player.text("#show-rules") == "Regeln"
        for space in ("climb_r1c1", "climb_r1c2"):
            player.tap("roll", space)
            if choices := player.choices():
                player.press(choices[0])
        assert player.written("climb_r1c1", "climb_r1c2") == ["3", "5"]
        (total,) = player.written("p1_total")
        eventually(lambda: values_at_the_host().get("climb_r1c2"), "5")
        assert values_at_the_host()["climb_r1c1"] == "3"
        (board,) = games_in("results/round-1")
        assert (board.player, board.score, board.problems) == ("Jürgen", int(total), [])


def test_a_game_in_webkit_reaches_the_host():
    Path("three.toml").write_text(THREE_SPACES)
    with hosting("three.toml --dice 124") as host, guest(host, "webkit") as player:
        player.join("Ann").tap("roll", "start1")
        player.tab.reload()
        player.wait_for_line("Ann")
        player.tap("roll", "start2", "roll", "start3")
        player.wait_for_line("Round 1 · Ann wins (10 points)")
        assert player.standings() == [(1, "Ann", 1)]
        assert [(each.player, each.score) for each in games_in("results/round-1")] == [("Ann", 10)]
