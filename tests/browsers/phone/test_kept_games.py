"""No ordinary act loses a game: New, passing the phone on, or moving and rebuilding the file."""

import json
import random
from pathlib import Path

import pytest

import rollsheet
from rollsheet.web.stored import boards_in
from tests.support.layouts import columns, maze, pad
from tests.support.phone import phone
from tests.support.playing_server import serving
from tests.support.programs import FIXTURES

TINY = columns({2: 10}, columns=2, rows=1)  # with dice 12, its two rolls are both 3
WON = "The board is full: you scored 10 points!"


@pytest.fixture
def open_page():
    rollsheet.build(TINY, "a.html", dice=12)
    with phone() as opener:
        yield opener


def finish(thumbs):
    thumbs.tap("roll", "start1", "roll", "start2")


def scored(file):
    (board,) = (each for each in rollsheet.score(file).boards if each.state != "empty")
    return board.player, board.state, [note.code for note in board.notes]


def test_a_finished_game_leads_to_save_and_outlasts_new(open_page):
    rollsheet.build(TINY, "a.html", dice=12, names=["Ann"])
    thumbs = open_page("a.html")
    finish(thumbs)
    assert ("Tap Save" in thumbs.status, "New" in thumbs.status) == (True, False)
    thumbs.tap("new")
    thumbs.answer("Play again")
    thumbs.tap("roll", "start2")
    thumbs.tab.reload()
    assert thumbs.games() == [("Ann", "Not finished. Started over."), ("Ann", WON)]
    assert scored(thumbs.save(thumbs.in_list(1, "Save"))) == ("Ann", "finished", [])
    assert scored(thumbs.save()) == ("Ann", "playing", ["restarted"])
    thumbs.games()
    thumbs.tap(thumbs.in_list(1, "Open"))
    assert WON in thumbs.status
    assert scored(thumbs.save()) == ("Ann", "finished", [])
    assert len(thumbs.games()) == 2


def test_undo_takes_back_new_and_never_the_end_of_a_game(open_page):
    thumbs = open_page("a.html")
    finish(thumbs)
    thumbs.tap("new")
    thumbs.answer("Play again")
    thumbs.tap("undo")
    assert WON in thumbs.status
    thumbs.tap("undo", "reroll1")
    assert thumbs.games() == [("No name", "Not finished."), ("No name", WON)]


def test_the_next_player_starts_clean_and_the_last_one_cannot(open_page):
    thumbs = open_page("a.html")
    for name, notes in (("Ann", []), ("Bo", []), ("ann", ["restarted"])):
        thumbs.type("name", name)
        finish(thumbs)
        assert scored(thumbs.save()) == (name, "finished", notes)
        thumbs.tap("new")
        thumbs.answer("New player")
        assert (thumbs.values()["name"], name in thumbs.text("header")) == ("", False)


@pytest.mark.parametrize(
    ("answer", "games"),
    [("New player", [("Bo", WON), ("Ann", WON)]), ("Correct the name", [("Bo", WON)])],
)
def test_a_name_typed_over_another_asks_whose_game_it_is(open_page, answer, games):
    thumbs = open_page("a.html")
    thumbs.type("name", "Ann")
    finish(thumbs)
    thumbs.type("name", ["Control+a", *"Bo", "Enter"])
    thumbs.answer(answer)
    if answer == "New player":
        finish(thumbs)
    assert scored(thumbs.save()) == ("Bo", "finished", [])
    assert thumbs.games() == games


def test_going_back_to_an_earlier_game_after_a_look_ahead_is_noted(open_page):
    thumbs = open_page("a.html")
    thumbs.type("name", "Ann")
    thumbs.tap("roll", "start1", "new")
    thumbs.answer("Play again")
    finish(thumbs)
    thumbs.games()
    thumbs.tap(thumbs.in_list(1, "Open"), "roll", "start2")
    assert scored(thumbs.save()) == ("Ann", "finished", ["restarted"])


def test_a_replay_hides_neither_the_first_game_nor_that_it_is_one(open_page):
    thumbs = open_page("a.html")
    thumbs.type("name", "Ann")
    finish(thumbs)
    thumbs.tap("new")
    thumbs.answer("Play again")
    finish(thumbs)
    assert thumbs.games() == [("Ann", f"{WON} Started over."), ("Ann", WON)]
    thumbs.close_dialog()
    thumbs.type("name", ["End", *" Lee", "Enter"])
    thumbs.answer("Correct the name")
    assert scored(thumbs.save()) == ("Ann Lee", "finished", ["restarted"])


def test_an_undo_at_the_end_is_no_restart_but_a_saved_copy_played_later_is(open_page):
    thumbs = open_page("a.html")
    thumbs.type("name", "Ann")
    thumbs.tap("roll", "start1")
    early = thumbs.save().rename("early.html")
    thumbs.tap("roll", "start2", "undo", "reroll1")
    assert scored(thumbs.save()) == ("Ann", "playing", [])
    copy = open_page(early)
    copy.tap("roll", "start2")
    assert scored(copy.save()) == ("Ann", "finished", ["restarted"])


def test_each_pupils_game_stays_with_their_board(open_page):
    def show(board):
        thumbs.tab.page.select_option("select", index=board)

    rollsheet.build(TINY, "a.html", dice=12, names=["Ann", "Bo"])
    thumbs = open_page("a.html")
    finish(thumbs)
    thumbs.tap("new")
    thumbs.answer("New player")
    show(1)
    thumbs.tap("roll", "start1")
    thumbs.games()
    thumbs.tap(thumbs.in_list(1, "Open"))
    rollsheet.build(TINY, "a.html", dice=12, names=["Abe", "Ann", "Bo"])
    thumbs = open_page("a.html")
    thumbs.tap("new")
    thumbs.answer("New player")
    thumbs.tab.reload()
    thumbs.tap("undo")
    found = [(each.player, each.state) for each in rollsheet.score(thumbs.save()).boards]
    assert found == [("Abe", "empty"), ("Ann", "finished"), ("Bo", "playing")]


def test_a_pad_keeps_its_names_for_another_game_and_its_winner_in_the_list(open_page):
    rollsheet.build(pad("a", "total = a"), "a.html", players=2)
    thumbs = open_page("a.html")
    for name, text in {"player1": "Al", "player2": "Bo", "p1_a": "7", "p2_a": "9"}.items():
        thumbs.type(name, [*text, "Enter"])
    thumbs.tap("new")
    thumbs.answer("Play again")
    assert (thumbs.values()["player2"], thumbs.values()["p2_a"]) == ("Bo", "")
    thumbs.tap("p1_a", "undo")
    assert (thumbs.values()["p1_a"], thumbs.values()["p2_a"]) == ("7", "9")
    thumbs.type("player2", ["Control+a", *"Cy", "Enter"])
    thumbs.answer("New players")
    thumbs.type("p2_a", ["1", "Enter"])
    assert thumbs.games() == [("Cy", "Score: 1. Every box is used."), ("Al, Bo", "Bo wins with 9!")]


def test_a_game_is_deleted_only_after_a_question(open_page):
    thumbs = open_page("a.html")
    finish(thumbs)
    thumbs.tap("new")
    thumbs.answer("Play again")
    thumbs.games()
    thumbs.tap(thumbs.in_list(0, "Delete"), "#question form button")
    assert len(thumbs.games()) == 1
    thumbs.tap(thumbs.in_list(0, "Delete"))
    thumbs.answer("Delete")
    assert thumbs.games() == []


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_a_page_that_is_built_again_in_other_words_has_its_game(engine):
    rollsheet.build(maze("S<><>F", par=4), "a.html", dice=12)
    with phone(engine) as open_page:
        open_page("a.html").tap("roll", "r1c2")
        rollsheet.build(maze("S<><>F", par=3), "a.html", dice=12, title="Woche 2", lang="de")
        assert open_page("a.html").values()["r1c2"] == "3"


def test_a_moved_file_offers_its_game(open_page):
    open_page("a.html").tap("roll", "start1")
    thumbs = open_page(Path("a.html").rename("moved.html"))
    assert "an earlier game of this board" in thumbs.text("[role=alert]")
    thumbs.tap("[role=alert] button", "li button", "roll", "start2")
    assert (WON in thumbs.status, thumbs.text("[role=alert]")) == (True, "")


def test_firefox_keeps_each_files_games_apart_so_a_moved_file_says_where_they_are():
    rollsheet.build(TINY, "é 1.html", dice=12)
    with phone("firefox") as open_page:
        open_page("é 1.html").tap("roll", "start1")
        moved = Path("é 1.html").rename("moved.html")
        assert "/é 1.html. Put it back" in open_page(moved).text("[role=alert]")
        assert open_page(moved.rename("é 1.html")).values()["r1c1"] == "3"


def test_a_page_for_someone_else_neither_shows_nor_offers_the_game(open_page):
    rollsheet.build(TINY, "a.html", dice=12, names=["Ann"])
    finish(open_page("a.html"))
    rollsheet.build(TINY, "a.html", dice=12, names=["Bo"])
    thumbs = open_page("a.html")
    assert (thumbs.values()["r1c1"], thumbs.text("[role=alert]")) == ("", "")


@pytest.mark.parametrize(
    ("layout", "dice"), [(TINY, 13), (TINY, None), (columns({2: 20}, columns=2, rows=1), 12)]
)
def test_another_boards_game_is_set_aside_and_can_still_be_saved(open_page, layout, dice):
    finish(open_page("a.html"))
    rollsheet.build(layout, "a.html", dice=dice)
    thumbs = open_page("a.html")
    assert (thumbs.values()["r1c1"], "set aside" in thumbs.text("[role=alert]")) == ("", True)
    assert thumbs.games() == [("No name", WON)]
    assert thumbs.all("li button", "each.textContent") == ["Save", "Delete"]
    (board,) = rollsheet.score(thumbs.save(thumbs.in_list(0, "Save"))).boards
    assert (board.state, board.score, board.dice, board.problems) == ("finished", 10, 12, [])


def test_a_saved_copy_has_a_way_back_to_its_own_game(open_page):
    thumbs = open_page("a.html")
    thumbs.tap("roll", "start1")
    saved = thumbs.save()
    with phone() as on_another_phone:
        copy = on_another_phone(saved)
        copy.tap("roll", "start2", "new")
        copy.answer("Play again")
        copy = on_another_phone(saved)
        assert copy.games() == [("No name", WON), ("No name", "Not finished.")]
        assert "in this file" in copy.text("li:last-child")
        copy.tap(copy.in_list(1, "Open"))
        assert (copy.values()["r1c1"], copy.values()["r1c2"]) == ("3", "")


def stored_by(release):
    """What a browser held after games on that release's `play`, and what its boards showed."""
    return json.loads((FIXTURES / release / "browser.json").read_text("utf-8"))


def fill_storage(thumbs, stored):
    fill = "(stored) => { localStorage.clear(); Object.assign(localStorage, stored); }"
    thumbs.tab.run(fill, stored)
    thumbs.tab.reload()


def test_a_custom_game_that_was_stored_in_a_browser_opens_whole():
    old, layout = stored_by("format-3/custom"), FIXTURES / "format-3/custom/allotment.toml"
    with serving(f"{layout} --port 0") as address, phone() as open_page:
        thumbs = open_page(address)
        fill_storage(thumbs, old["storage"])
        assert old["shown"].items() <= thumbs.values().items()


@pytest.mark.parametrize("release", ["format-2", "format-3"])
def test_games_that_a_release_stored_in_a_browser_open_whole(release):
    old = stored_by(release)
    with serving(f"{old['play']} --port 0") as address, phone() as open_page:
        thumbs = open_page(address)
        fill_storage(thumbs, old["storage"])
        for _ in ("as they were stored", "as they are stored now"):
            for index, shown in enumerate(old["boards"]):
                thumbs.tab.page.select_option("select", index=index)
                assert shown.items() <= thumbs.values().items()
            assert thumbs.text("[role=alert]") == ""
            thumbs.tab.reload()
        boards = rollsheet.score(thumbs.save()).boards
        assert [[note.code for note in each.notes] for each in boards] == [["restarted"], [], []]
        assert len(thumbs.games()) == old["games"]


def test_the_first_releases_games_are_offered_at_another_address_and_never_on_another_board():
    old = stored_by("format-2")
    moved = {key.replace(":/:", ":/old.html:"): text for key, text in old["storage"].items()}
    with phone() as open_page:
        with serving(f"{old['play']} --port 0") as address:
            thumbs = open_page(address)
            fill_storage(thumbs, moved)
            assert "an earlier game" in thumbs.text("[role=alert]")
            thumbs.tap("[role=alert] button")
            thumbs.tap(thumbs.in_list([name for name, _ in thumbs.games()].index("Zoë"), "Open"))
            assert old["boards"][0].items() <= thumbs.values().items()
        with serving("dicolumns --dice 13 --port 0") as address:
            thumbs = open_page(address)
            fill_storage(thumbs, old["storage"])
            assert (thumbs.values()["r6c1"], "set aside" in thumbs.text("[role=alert]")) == (
                "",
                True,
            )
            assert old["storage"].items() <= thumbs.tab.run("() => ({ ...localStorage })").items()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_done_to_a_page_every_finished_game_can_be_saved_and_scored(seed):
    chance, layout = random.Random(seed), columns({2: 10}, columns=2, rows=2, rerolls=0)
    spaces, finished = ["r1c1", "r1c2", "r2c1", "r2c2"], set()
    acts = ["play"] * 6 + ["undo", "reload", "move", "rebuild", "clear", "pass on", "reopen"]
    file, dice = Path("0.html"), 1
    rollsheet.build(layout, file, dice=dice)
    with phone() as open_page:
        thumbs = open_page(file)
        for step in range(1, 61):
            match chance.choice(acts):
                case "play":
                    for _ in range(3):
                        if not thumbs.all(".complete"):  # which has no Roll
                            thumbs.tap("roll")
                        if places := thumbs.all(".fits"):
                            thumbs.tap(chance.choice(places))
                case "undo":
                    thumbs.tap("undo")
                case "reload":
                    thumbs.tab.reload()
                case "move":
                    thumbs.tab.close()
                    thumbs = open_page(file := file.rename(f"{step}.html"))
                case "rebuild":
                    dice = chance.choice([1, 2])
                    rollsheet.build(layout, file, dice=dice, title=f"Week {step}")
                    thumbs.tab.reload()
                case "clear":
                    thumbs.tap("new")
                    thumbs.answer("Play again")
                case "pass on":
                    thumbs.tap("new")
                    thumbs.answer("New player")
                    thumbs.tab.keys(*f"P{step}")
                case "reopen":
                    thumbs.games()
                    captions = thumbs.all("li button:first-child", "each.textContent")
                    if places := [n for n, caption in enumerate(captions) if caption == "Open"]:
                        thumbs.tap(thumbs.in_list(chance.choice(places), "Open"))
                    else:
                        thumbs.close_dialog()
            values = thumbs.values()
            if all(values[space] for space in spaces):
                finished.add((values["name"], dice, *(values[space] for space in spaces)))
        saved = set()
        for place in range(len(thumbs.games())):
            thumbs.games()
            result = rollsheet.score(download := thumbs.save(thumbs.in_list(place, "Save")))
            (board,) = result.boards
            assert (result.errors, board.problems) == ([], [])
            if board.state == "finished":
                (values,) = boards_in(download.read_bytes())
                saved.add((board.player or "", board.dice, *(values[space] for space in spaces)))
    assert saved == finished
    assert len(finished) >= 3
