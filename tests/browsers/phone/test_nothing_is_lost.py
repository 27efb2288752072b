"""Reloads, closed tabs, second tabs, and browsers that store nothing or the wrong thing."""

import shutil
from pathlib import Path

import pytest

import rollsheet
from tests.support.editor import eventually
from tests.support.phone import phone
from tests.support.playing_server import serving
from tests.support.programs import cli

STORED = "() => Object.entries(localStorage)"


@pytest.fixture
def open_page():
    rollsheet.build(["dicolumns", "yacht"], "a.html", dice=12)  # 3, 3, 1, 1, 2
    with phone() as opener:
        yield opener


def bottom_row(thumbs):
    return "".join(thumbs.values()[f"r6c{column}"] or "." for column in "1234")


def test_a_closed_tab_keeps_the_roll_the_undo_the_board_and_what_was_being_typed(open_page):
    thumbs = open_page("a.html")
    thumbs.tap("roll", "start1", "roll", "start2", "new")
    thumbs.tab.close()
    thumbs = open_page("a.html")
    assert bottom_row(thumbs) == "33.."
    thumbs.tap("undo")
    assert (bottom_row(thumbs), thumbs.values()["die1"]) == ("3...", "3")
    thumbs.tab.page.select_option("select", index=1)
    thumbs.type("p1_ones", "4")
    thumbs.tab.reload()
    assert thumbs.values()["p1_total"] == "4"


def test_two_tabs_play_one_game_and_two_pages_two(open_page):
    shutil.copy("a.html", "copy.html")
    first, second = open_page("a.html"), open_page("a.html")
    first.tap("roll", "start1")
    eventually(lambda: bottom_row(second), "3...")
    second.tap("roll", "start2")
    eventually(lambda: "another tab" in first.status, True)
    first.tap("roll", "start3")
    copy = open_page("copy.html")
    copy.tap("roll", "start4")
    for each in (first, second, copy):
        each.tab.reload()
    assert [bottom_row(each) for each in (first, second, copy)] == ["331.", "331.", "...3"]
    rollsheet.build("dicolumns", "a.html", dice=13)
    assert bottom_row(open_page("a.html")) == "...."


def test_a_saved_copy_opens_where_it_left_off_and_counts_in_a_league(open_page):
    thumbs = open_page("a.html")
    thumbs.type("name", "Ann/..")
    thumbs.tap("roll", "start1", "new")
    thumbs.answer("Play again")
    thumbs.tap("roll", "start2", "roll")
    saved = thumbs.save()
    assert saved.name == "DiColumns & Yacht - Ann_.html"
    thumbs.tap("start3")
    copy = open_page(saved)
    assert (bottom_row(copy), copy.values()["die1"]) == (".3..", "3")
    copy.tap("start4")
    again = open_page(copy.save())  # over the first
    assert (bottom_row(again), bottom_row(thumbs)) == (".3.3", ".33.")
    again.tap("roll", "start1")
    assert bottom_row(open_page(thumbs.save())) == ".33."  # as saved, though its file had a game
    assert [note.code for note in rollsheet.score(saved).boards[0].notes] == ["restarted"]
    assert [each.player for each in rollsheet.league(saved.parent).players] == ["Ann/.."]
    assert cli(f"build -o '{saved}'").exit_code == 1


@pytest.mark.parametrize(
    "damage",
    [
        "text.slice(0, 40)",
        "'[]'",
        "JSON.stringify({ ...JSON.parse(text), values: { r6c1: '3', state: '' } })",
        "text.replace('history\\\\\":[', 'history\\\\\":[7,')",
        "text.replace(':12}', ':13}')",
        "text.replaceAll('r6c1', 'r9c1')",
    ],
    ids=["cut", "other", "no state", "history", "other dice", "other board"],
)
def test_a_damaged_game_is_set_aside_with_a_message(open_page, damage):
    thumbs = open_page("a.html")
    thumbs.tap("roll", "start1")
    (key,) = (key for key, _ in thumbs.tab.run(STORED) if key.startswith("rollsheet:game:"))
    damaged = thumbs.tab.run(
        f"(key) => {{ const text = localStorage[key]; return localStorage[key] = {damage}; }}", key
    )
    thumbs.tab.reload()
    assert "damaged" in thumbs.text("[role=alert]")
    thumbs.tap("roll", "start2")
    thumbs.tab.reload()
    assert (bottom_row(thumbs), thumbs.text("[role=alert]")) == (".3..", "")
    assert damaged in [text for _, text in thumbs.tab.run(STORED)]


def test_with_its_storage_full_the_page_says_so_plays_on_and_saves(open_page):
    thumbs = open_page("a.html")
    thumbs.tab.run("""() => { for (let size = 2 ** 22, key = 0; size; ) {
        try { localStorage[key++] = "x".repeat(size); } catch { size >>= 1; } } }""")
    thumbs.tap("roll", "start1", "roll", "start2")
    assert "not keeping your moves" in thumbs.text("[role=alert]")
    assert rollsheet.score(thumbs.save()).boards[0].state == "playing"
    assert bottom_row(thumbs) == "33.."
    thumbs.tap("new")
    assert "save each game under Games" in thumbs.text("#question")


def test_where_storing_is_forbidden_the_page_says_so_at_once(open_page):
    """As in a sandboxed frame, where mail programs and school sites show a page."""
    Path("site.html").write_text('<iframe sandbox="allow-scripts" src="a.html" height="600">')
    page = open_page("a.html").tab.page
    page.goto(Path("site.html").resolve().as_uri())
    frame = page.frame_locator("iframe")
    assert "not keeping your moves" in frame.get_by_role("alert").inner_text()
    for name in ("roll", "r6c1"):
        frame.locator(f"[data-name={name}]").tap()
    assert frame.locator("[data-name=r6c1]").inner_text() == "3"


def test_a_served_game_outlasts_its_server():
    with phone() as open_page:
        with serving("dicolumns --dice 12 --port 0") as address:
            thumbs = open_page(address)
            thumbs.tap("roll", "start1")
        thumbs.tap("roll", "start2")
        with serving(f"dicolumns --dice 12 --port {address.split(':')[-1].strip('/')}"):
            assert bottom_row(open_page(address)) == "33.."
