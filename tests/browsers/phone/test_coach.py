"""Hints, and the look back at a finished game."""

import json
from pathlib import Path

import rollsheet
from tests.support.editor import eventually
from tests.support.layouts import columns, maze
from tests.support.phone import phone
from tests.support.room_phones import games_in, guest
from tests.support.rooms import hosting

# Only a pair scores, so the best moves are plain to see.
PAIRS = {"game": "dicolumns", "board": {"columns": 3, "rows": 1, "rerolls": 0}, "scoring": {2: 50}}
# The coach puts a second roll aside if it doesn't match the first.
ONE_PAIR = """
game = "dicolumns"
board = { columns = 2, rows = 1, rerolls = 1 }
scoring = { 2 = 50 }
"""


def play(thumbs, *moves):
    """Each move is a digit for a real die, and the column that it goes to."""
    for die, column in moves:
        thumbs.tab.keys(die)
        thumbs.tap(f"start{column}")


def play_again(thumbs, *moves):
    thumbs.tap("new")
    thumbs.answer("Play again")
    play(thumbs, *moves)


def review(thumbs):
    """Open the view, and give its sentences."""
    thumbs.tap("#show-review")
    eventually(lambda: thumbs.all("#review .working"), [])
    return thumbs.all("#review :is(dd, p, h4)", "each.lastChild.textContent")


def own_games(thumbs):
    parts = "[...each.querySelectorAll('b, .cheer, p')].map((part) => part.textContent).join(' ')"
    return thumbs.all("#own-games li", parts)


def notes(file):
    return [note.code for note in rollsheet.score(file).boards[0].notes]


def test_a_hint_marks_a_place_and_stays_noted_until_a_new_game():
    rollsheet.build(rollsheet.load(PAIRS), "a.html")
    with phone(width=320) as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("#hint")
        assert thumbs.status == "Roll first, and then ask for a hint."
        play(thumbs, "41")
        assert notes(thumbs.save()) == []
        thumbs.tap("die1", '#faces [aria-label="4"]', "#hint")
        assert thumbs.status == "You rolled 4. The coach would drop it into column 2."
        assert (thumbs.all(".starred"), thumbs.values()["r1c2"]) == (["r1c2"], "")
        assert thumbs.violations() == []
        thumbs.tab.keys("u", "u", "u")
        assert (thumbs.all(".hinted"), thumbs.values()["r1c1"]) == ([], "")
        thumbs.tab.reload()
        play(thumbs, "23")
        thumbs.tab.keys("2", "h", "Enter")
        assert (thumbs.all(".hinted"), thumbs.values()["r1c2"]) == ([], "2")
        play_again(thumbs, "11")
        assert notes(thumbs.save()) == []
        assert [result.endswith("Took a hint.") for _, result in thumbs.games()] == [False, True]
        saved = thumbs.save(thumbs.in_list(1, "Save"))
        assert notes(saved) == ["hint"]

        copy = open_page(saved)
        play(copy, "51")
        assert review(copy)[0] == "50 points"
        assert own_games(copy) == ["50 points Took a hint."]


def test_a_hint_is_scrolled_into_view_and_a_contest_has_none():
    large = rollsheet.load({"game": "dicolumns", "board": {"columns": 12, "rows": 16}})
    rollsheet.build([large, "rounds"], "a.html")
    rollsheet.build(["dicolumns", "domidice-easy"], "series.html", dice=1)
    rollsheet.build(["domidice-easy", "dicolumns"], "shared.html", players=2)
    with phone(width=320) as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("roll", "#zoom")
        thumbs.middle("r1c6")
        thumbs.tap("#hint")
        [(left, top, right, bottom)], [stage] = thumbs.sizes(".starred"), thumbs.sizes("#stage")
        assert stage[0] <= left < right <= stage[2]
        assert stage[1] <= top < bottom <= stage[3]
        thumbs.tab.page.select_option("select", index=1)
        assert thumbs.all("#hint, #show-review") == []
        for name in ("series.html", "shared.html"):
            thumbs = open_page(name)
            thumbs.tab.keys("r", "h")
            assert thumbs.all("#hint, .hinted") == []


def test_the_view_after_a_game_and_whose_best_it_is():
    rollsheet.build(rollsheet.load(PAIRS), "a.html")
    with phone(width=320) as open_page:
        thumbs = open_page("a.html")
        thumbs.type("name", "Ann")
        thumbs.tap("start1")
        play(thumbs, "41", "43")
        thumbs.tab.keys("u")
        thumbs.tap("start2")
        thumbs.tab.reload()
        assert thumbs.sizes("#show-review") == []
        play(thumbs, "13")
        assert thumbs.all("dialog[open]") == []
        assert review(thumbs)[:3] == ["50 points", "50 points", "You scored as much as the coach!"]
        assert thumbs.all("#review figure polyline", "1") == [1, 1]
        assert "finds no move that clearly cost" in thumbs.text("#review")
        thumbs.close_dialog()

        play_again(thumbs, "41", "43", "12")
        said = review(thumbs)
        assert said[:4] == [
            *("0 points", "50 points", "This time the coach scored 50 points more."),
            "Your best: 50 points.",
        ]
        start = said.index("Move 2: you rolled 4")
        assert said[start + 1 : start + 4] == [
            "You dropped it into column 3.",
            "The coach would have chosen column 2.",
            # The pair was sure, and now it comes in one game of six.
            "On average, your move costs about 42 points.",
        ]
        spaces = (
            "[...each.querySelectorAll('span')].map((x) => x.textContent + x.className.slice(11))"
        )
        assert thumbs.all(".move .spaces", spaces)[0] == ["4 ", " better", "4 yours"]
        type_size = "parseFloat(getComputedStyle(each).fontSize)"
        assert min(thumbs.all("#review *, #hint, #show-review", type_size)) >= 12
        assert thumbs.all("#review .text", "each.scrollWidth - each.clientWidth") == [0]
        assert thumbs.violations() == []
        thumbs.close_dialog()

        thumbs.tab.keys("u", "u")
        play(thumbs, "42", "63")
        review(thumbs)
        assert own_games(thumbs) == [
            "50 points Changed after its end.",
            "0 points",
            "50 points Best",
        ]
        thumbs.close_dialog()

        thumbs.tap("new")
        thumbs.answer("New player")
        thumbs.type("name", "Bo")
        thumbs.tap("start1")
        play(thumbs, "11", "22", "33")
        play_again(thumbs, "11", "23", "22")
        said = review(thumbs)
        assert "A new best! Your best before: 0 points." in said
        assert own_games(thumbs) == ["50 points Best", "0 points"]


def test_a_game_of_an_earlier_release_opens_whole_and_says_what_is_missing():
    rollsheet.build(rollsheet.load(PAIRS), "a.html")
    entries = {"r1c1": "3", "r1c2": "3"}
    values = {**entries, "state": json.dumps({"entries": entries, "memory": {}, "history": []})}
    page = Path("a.html").read_text("utf-8")
    Path("a.html").write_text(
        page.replace('"values":{}', f'"values":{json.dumps(values)}'), "utf-8"
    )
    with phone() as open_page:
        thumbs = open_page("a.html")
        play(thumbs, "13")
        said = review(thumbs)
        assert said[0] == "50 points"
        assert said[1].startswith("The order of this game's moves was not kept")
        assert own_games(thumbs) == ["50 points Best"]


def test_a_finished_maze_beside_its_par_and_the_best():
    rollsheet.build(maze("S<><>F").replace(par=3), "a.html")
    with phone() as open_page:
        thumbs = open_page("a.html")
        for rolls in (["12", "56", "23"], ["12", "23"]):
            thumbs.tap("new")
            thumbs.answer("Play again")
            for roll in rolls:
                thumbs.tab.keys(*roll)
                if roll != "56":
                    thumbs.tap("r1c2" if roll == "12" else "r1c4")
        assert review(thumbs)[:4] == [
            *("2 turns", "3 turns", "Finished in 2 turns! That is 1 under par 3."),
            "A new best! Your best before: 3 turns.",
        ]
        assert (own_games(thumbs), thumbs.violations()) == (["2 turns Best", "3 turns"], [])


def test_in_a_room_the_coachs_later_rolls_end_undo():
    Path("pair.toml").write_text(ONE_PAIR)
    with hosting("pair.toml --dice 1") as host, guest(host) as player, guest(host) as other:
        other.join("Bo")
        player.join("Ann").tap("roll", "start1", "roll", "start2")
        assert player.all("#hint") == []
        player.tab.reload()
        player.wait_for_line("Ann")
        said = review(player)
        assert said[0] == "0 points"
        assert any("needed 1 more roll" in each and "this series" in each for each in said)
        assert "Move 2: you rolled" in player.text("#review")
        assert own_games(player) == []
        player.close_dialog()
        player.tap("undo")
        assert player.status.startswith("Nothing to undo.")
        eventually(lambda: [each.state for each in games_in("results/round-1")], ["finished"])


def test_a_hint_waits_until_a_small_board_is_solved():
    layout = rollsheet.load(columns({2: 10, 3: 50}, columns=3, rows=3))
    rollsheet.build(layout, "a.html")
    with phone() as open_page:
        thumbs = open_page("a.html")
        thumbs.tab.keys("4", "h")
        eventually(lambda: thumbs.all(".starred"), rollsheet.coach(layout, [[4]]))
