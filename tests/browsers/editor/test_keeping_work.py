"""Whatever a person typed, drew or had on disk is on screen, in a file, or one Undo away."""

import json
import shutil
import socket
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest

from rollsheet.editor.layout_file import LayoutFile
from tests.support.editor import eventually, port_of, serving
from tests.support.editor_browsers import browser
from tests.support.layouts import maze_file

BOARD = 'game = "dicolumns"\n'
MAZE = maze_file("S<>F\n....")


def backups():
    return "".join(path.read_text() for path in Path("settings").rglob("*.json"))


def wait_for_backup(words):
    eventually(lambda: words in (kept := backups()) or kept, True)


def test_typed_text_survives_a_reload_and_being_typed_over(edit):
    tab = edit(BOARD)
    tab.press("Edit the file as text")
    tab.type_into("Layout text", "game = half a thou")
    tab.keys("Control+a", "x", "Backspace")
    tab.reload()
    tab.holds("Layout text", "")
    tab.press("Undo")
    tab.press("Undo")
    tab.holds("Layout text", "game = half a thou")
    tab.reload()
    tab.press("Redo")
    tab.holds("Layout text", "x")


def test_looking_at_the_text_is_no_change_but_a_comment_is(edit):
    tab = edit(BOARD)
    tab.press("Edit the file as text")
    tab.press("Show the controls")
    tab.press("Edit the file as text")
    tab.find("#text")
    assert tab.text("#file-state").endswith(": saved")
    tab.keys("Control+End", *"# new")
    tab.press("Show the controls")
    tab.find("#as-text")
    tab.reload()
    tab.sees("#file-state", "not saved yet")
    tab.save()
    assert Path("a.toml").read_text() == BOARD + "# new"


def test_discard_can_be_undone(edit):
    tab = edit(MAZE)
    tab.draw("Double", (1, 2))
    tab.reload()
    tab.draw("Across", (2, 2))
    tab.press("Discard it")
    tab.shows("S<>F", "....")
    tab.sees_nothing("#notices")
    tab.reload()
    tab.press("Undo")
    tab.shows("S[]F", ".<>.")
    tab.save()  # with no question: it came from the file


def test_closing_the_dialog_cancels_generate(edit):
    tab = edit(MAZE)
    tab.press("Start from")
    tab.choose("Level", "easy")
    with tab.holding_back("generate") as asked:
        tab.press("Generate")
        asked()
        tab.press("Close")
    tab.pause(1)
    assert tab.grid() == ["S<>F", "...."]


@pytest.mark.parametrize(
    ("button", "route"),
    [
        ("Another maze", "generate"),
        ("Mirror", "mirror"),
        ("Add to it", "add"),
        ("Edit the file as text", "text"),
    ],
)
def test_a_slow_answer_never_overwrites_later_work(edit, button, route):
    tab = edit()
    tab.choose("Level", "easy")
    tab.press("Generate")
    tab.sees("#figures", "Par")
    before = tab.grid()
    with tab.holding_back(route) as asked:
        tab.press(button)
        asked()
        tab.type_into("Author", "later")
    assert (tab.drawing(), tab.value("Author")) == (before, "later")


def test_figures_that_were_dropped_for_another_tab_are_asked_for_again(edit):
    tab = edit()
    tab.page.route("**/api/figures", lambda r: r.fulfill(json={"superseded": True}), times=1)
    tab.type_into("Word", "I")
    tab.choose("Level", "easy")
    tab.press("Generate")
    tab.sees("#figures:not(.stale)", "Novice wins\n100%")
    assert tab.count(".space.outside") > 0


def test_nor_do_slow_figures(edit):
    tab = edit(maze_file("S[]F"))
    tab.sees("#figures", "Par\n3")
    with tab.holding_back("figures") as asked:
        tab.draw("Double", (1, 2))
        asked()
        tab.draw("Double", (1, 2))
        tab.sees("#figures:not(.stale)", "Par\n3")
    assert "Par\n3" in tab.text("#figures")


def test_work_done_during_a_slow_save_is_unsaved(edit):
    tab = edit(BOARD)
    tab.type_into("Title", "One")
    with tab.holding_back("save") as asked:
        tab.press("Save")
        asked()
        tab.type_into("Title", "Two")
    eventually(lambda: "One" in Path("a.toml").read_text(), True)
    assert (tab.value("Title"), "not saved" in tab.text("#file-state")) == ("Two", True)
    tab.save()


def test_save_and_download_take_what_was_there_at_the_click(edit):
    tab = edit("par = 1\n" + MAZE)
    tab.sees("#figures", "Par")
    with tab.holding_back("figures") as asked:
        tab.draw("Double", (1, 2))
        asked()
        tab.press("Save")
        eventually(lambda: "S[]F" in Path("a.toml").read_text(), True)
        assert "saving" in tab.text("#file-state")
        tab.press("Download layout")
        tab.draw("Erase", (1, 1))
        downloads = []
        tab.page.on("download", lambda download: downloads.append(download))
    eventually(lambda: tab.run("() => 1") and len(downloads), 1)
    downloaded = tomllib.loads(Path(downloads[0].path()).read_text())
    assert (downloaded["map"].split(), downloaded["par"]) == (["S[]F", "...."], 3)
    tab.sees("#file-state", "not saved yet")
    assert "S[]F" in Path("a.toml").read_text()


def test_page_options_neither_cancel_an_answer_nor_give_up_redo(edit):
    tab = edit(MAZE)
    with tab.holding_back("mirror") as asked:
        tab.press("Mirror")
        asked()
        tab.tick("Add the rules")
    tab.shows("F<>S", "....")
    tab.press("Undo")
    tab.choose("Paper", "a3")
    tab.press("Redo")
    assert (tab.grid()[0], tab.value("Paper")) == ("F<>S", "a3")


def test_another_maze_prints_no_more_than_the_last(edit):
    tab = edit()
    tab.choose("Level", "easy")
    tab.press("Generate")
    tab.tick("Print par")
    tab.choose("Level", "n")
    before = tab.drawing()
    tab.press("Another maze")
    after = tab.downloaded_layout()
    assert (after["map"].split() != before, "par" in after, "level" in after) == (
        True,
        False,
        False,
    )


def test_a_replaced_file_is_one_undo_away_on_another_port():
    Path("a.toml").write_text(MAZE)
    with serving("a.toml") as first, serving("a.toml") as second, browser() as open_tab:
        tab = open_tab(first)
        tab.press("Start from")
        tab.press("The standard board")
        tab.press("Save")
        tab.press("Replace it")
        tab.sees("#file-state", ": saved")
        wait_for_backup(LayoutFile("a.toml").version())
        tab.close()
        tab = open_tab(second)
        tab.press("Undo")
        tab.shows("S<>F", "....")


def test_a_double_click_on_save(edit):
    tab = edit(BOARD)
    tab.type_into("Title", "New")
    tab.press("Save", times=2)
    tab.sees("#file-state", ": saved")
    tab.pause(1)
    assert tab.text("dialog, #notices") == ""


def test_a_file_that_changes_on_disk(edit):
    tab = edit("game = “dicolumns”")
    tab.keys("Escape")
    tab.reload()
    tab.holds("Layout text", "game = “dicolumns”")
    Path("a.toml").write_text(BOARD + 'title = "Mended"')
    tab.reload()
    tab.holds("Title", "Mended")
    assert tab.text("#notices") == ""
    tab.type_into("Author", "mine")
    Path("a.toml").write_text(BOARD + 'title = "Again"')
    tab.press("Show it")
    tab.holds("Title", "Again")
    tab.press("Undo")
    tab.holds("Author", "mine")
    tab.press("Save")
    tab.sees("#replace-dialog", "a.toml has changed")


def test_an_untouched_empty_grid_hides_no_file(edit):
    tab = edit()
    tab.press("Close")
    Path("a.toml").write_text(MAZE)
    tab.reload()
    tab.shows("S<>F", "....")
    Path("a.toml").unlink()
    tab.reload()
    tab.shows("S<>F", "....")
    tab.save()
    assert Path("a.toml").read_text() == MAZE


def test_a_built_in_starts_without_the_old_comments(edit):
    tab = edit(old := "# only for Friday\n" + BOARD)
    tab.press("Start from")
    tab.press("The standard board")
    assert "Friday" not in tab.download("Download layout").read_text()
    tab.press("Save")
    tab.press("Keep the file")
    tab.press("Undo")
    assert tab.download("Download layout").read_text() == Path("a.toml").read_text() == old


def test_the_editor_stops_and_comes_back():
    Path("a.toml").write_text("# mine\n" + MAZE)
    with browser() as open_tab:
        with serving("a.toml") as address:
            tab = open_tab(address)
            tab.draw("Upright", (1, 1))
        tab.sees("#notices", "The editor has stopped")
        tab.draw("Start", (2, 2))
        tab.press("Save")
        tab.sees("#notices", "could not be done")
        assert "--" not in tab.text("#notices")
        with serving("b.toml", port=port_of(address)):
            tab.sees("#notices", "another file open")
        with serving("a.toml", port=port_of(address)):
            tab.sees_nothing("#notices")
            tab.save()
    assert Path("a.toml").read_text() == "# mine\n" + maze_file("^<>F\nvS..")


PAD = 'game = "scorepad"\nplayers = 2 # us\n[[rows]]\nlabel = "A"\nvalues = [0, 5]\n'


@pytest.mark.parametrize("rest", [MAZE + "[labels]\nstart = 'Los'\n", PAD], ids=["maze", "pad"])
def test_work_done_while_the_editor_is_stopped_goes_on_at_another_address(rest):
    Path("a.toml").write_text(text := "# mine\n" + rest)
    title = 'Zoë\'s "day" \\ #1'
    with browser() as open_tab:
        with serving("a.toml") as address:
            tab = open_tab(address)
        tab.sees("#notices", f"if the editor starts again on port {port_of(address)}")
        tab.sees("#notices", "If it starts at another address, click Download layout")
        assert tab.download("Download layout").read_text("utf-8") == text
        tab.type_into("Title", title)
        downloaded = tab.download("Download layout")
        tab.sees("#notices", "any comments are at the end of that file")
        written = downloaded.read_text("utf-8")
        assert tomllib.loads(written) == tomllib.loads(text) | {"title": title}
        assert all(line in written for line in text.splitlines())
        with serving("a.toml") as other:
            tab = open_tab(other)
            tab.press("Start from")
            tab.upload(downloaded)
            tab.holds("Title", title)


def test_the_editor_comes_back_on_its_files_port():
    with browser() as open_tab:
        with serving("a.toml", port=None), serving("b.toml", port=None) as address:
            open_tab(address).press("The standard board")
            wait_for_backup("DiColumns")
        with serving("b.toml", port=None) as again:
            assert again == address


def test_work_is_offered_on_another_port_to_a_browser_that_kept_nothing():
    Path("a.toml").write_text(BOARD)
    with serving("a.toml") as address, browser() as open_tab:
        for title in ("Kept", "Dropped"):
            tab = open_tab(address)
            tab.choose("Paper", "a5")
            tab.type_into("Title", title)
            wait_for_backup(title)
    with ExitStack() as stack:
        stack.enter_context(socket.create_server(("127.0.0.1", port_of(address))))
        address = stack.enter_context(serving("a.toml"))
        tab = stack.enter_context(browser())(address)
        assert [tab.value("Title"), tab.value("Paper")] == ["DiColumns", "a5"]
        kept = tab.tab_opened_by("Open it in a new tab")
        kept.holds("Title", "Kept")
        tab.press("Discard it")
        tab.reload()
        assert "unsaved work" not in tab.text("#notices")
        tab.press("Undo")
        tab.holds("Title", "Dropped")


def test_a_duplicated_tab_goes_its_own_way(edit):
    tab = edit(BOARD)
    tab.type_into("Title", "Both")
    with tab.page.context.expect_page() as coming:
        tab.run("() => void open('/')")  # like Duplicate Tab, this copies sessionStorage
    copy = type(tab)(coming.value, tab.downloads).ready()
    copy.holds("Title", "Both")
    copy.type_into("Title", "Copy")
    tab.reload()
    copy.reload()
    assert [tab.value("Title"), copy.value("Title")] == ["Both", "Copy"]


def test_unsaved_work_of_the_first_release_comes_back(edit):
    tab = edit(BOARD)
    document = LayoutFile("a.toml")
    past = {"data": {"game": "dicolumns"}, "text": BOARD, "printPar": False}
    state = past | {"data": {"game": "dicolumns", "title": "From 1.0"}}
    kept = json.dumps({"state": state, "past": [past], "version": document.version()})
    tab.run("([key, kept]) => (localStorage[key] = kept)", [f"rollsheet:{document.key}", kept])
    tab = tab.another()
    tab.holds("Title", "From 1.0")
    tab.save()


def test_with_the_browsers_storage_full(edit):
    tab = edit(BOARD)
    fill = """() => { for (let size = 2 ** 22; size >= 1; size /= 2)
        try { localStorage[size] = "x".repeat(size); } catch {} }"""
    tab.run(fill)
    tab.type_into("Title", "Still kept")
    wait_for_backup("Still kept")
    tab.pause()
    before = backups()
    tab.reload()
    tab.holds("Title", "Still kept")
    eventually(lambda: backups() != before, True)  # or it would be written as its folder goes
    shutil.rmtree("settings")
    Path("settings").write_text("no folder can be made here")
    tab.type_into("Title", "At risk")
    tab.sees("#notices", "can't be kept through a reload")
