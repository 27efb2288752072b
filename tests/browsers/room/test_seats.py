"""Taking a seat, losing it, and names of any kind."""

from pathlib import Path

from tests.support.editor import eventually
from tests.support.room_phones import THREE_SPACES, games_in, guest, hosts_screen
from tests.support.rooms import hosting

MARKUP = "<img src=x onerror=alert(1)>"


def test_another_phone_goes_on_with_the_game_of_a_freed_seat():
    Path("three.toml").write_text(THREE_SPACES)
    Path("class.txt").write_text("Ann\nBo\n")
    with (
        hosting("three.toml --names class.txt --dice 124") as host,
        hosts_screen(host) as screen,
        guest(host) as old,
        guest(host) as new,
    ):
        old.join("Ann").tap("roll", "start1")
        eventually(lambda: len(games_in("results/round-1")), 1)
        eventually(lambda: new.names(":disabled"), ["Ann"])
        new.tap_name("Ann")
        assert new.text("#if-taken") == "If your name is taken, ask the host to free the seat."

        screen.free("Ann")
        eventually(lambda: old.text("#lobby-news"), "The host has freed your seat.")
        assert old.sizes("#board") == []
        eventually(lambda: new.names(":enabled"), ["Ann", "Bo"])
        assert new.text("#lobby-news") == ""  # the tap on the taken name asked for nothing
        new.join("Ann")
        assert new.written("r1c1") == ["5"]

        old.join("Bo")
        assert (old.text("#who"), old.written("r1c1")) == ("Bo", [""])
        old.tap("roll", "start1", "roll", "start3", "roll", "start2")
        new.tap("roll", "start2", "roll", "start3")
        new.wait_for_line("Ann wins")
        games = [(each.player, each.score, each.notes) for each in games_in("results/round-1")]
        assert sorted(games) == [("Ann", 10, []), ("Bo", 0, [])]

        eventually(lambda: "Ann wins" in screen.text("#news"), True)  # That moves the list.
        screen.tap("#games li:last-child button")
        assert screen.text("#clear") == "Free it, and clear its board"
        screen.tap("#clear")
        eventually(screen.names, ["Ann"])
        assert [each.player for each in games_in("results/round-1")] == ["Ann"]


def test_markup_in_a_name_stays_text_and_every_view_is_accessible():
    def check(viewer, selector):
        eventually(lambda: MARKUP in "".join(viewer.all(selector, "each.innerText")), True)
        assert viewer.all("img:not(#qr), [onerror]") == []
        assert viewer.violations() == []

    Path("three.toml").write_text(THREE_SPACES)
    with (
        hosting("three.toml --dice 124") as host,
        hosts_screen(host) as screen,
        guest(host) as first,
        guest(host) as second,
    ):
        first.join(MARKUP).tap("roll", "start1")
        check(first, "#who")
        assert first.line.startswith(f"Round 1 · {MARKUP}\n")

        second.type("#own-name input", MARKUP)
        second.tap("#own-name button")
        check(second, "#lobby-news")
        assert "has joined already" in second.text("#lobby-news")
        screen.free(MARKUP)
        check(second, "#names")

        second.join(MARKUP).tap("roll", "start2", "roll", "start3")
        check(second, "#standings[open] #winner")
        assert second.standings() == [(1, MARKUP, 1)]
        check(screen, "#news")
        assert (screen.names(), screen.standings()) == ([MARKUP], [(1, MARKUP, 1)])
