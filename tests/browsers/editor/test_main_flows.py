"""What most people come to do, in each browser."""

import json
import re
from pathlib import Path

import pytest

import rollsheet
from tests.support.editor import eventually, serving
from tests.support.editor_browsers import BROWSERS, browser
from tests.support.initials import paint
from tests.support.layouts import maze_file
from tests.support.pdfs import text_of, values_in

pytestmark = pytest.mark.parametrize("name", BROWSERS)


def test_drawing_a_maze_from_an_empty_grid(edit, name):
    tab = edit(name=name, width=820)
    tab.press("An empty grid")
    tab.draw("Start", (1, 1))
    tab.draw("Corridor", (1, 2), (1, 7))
    tab.draw("Corridor", (2, 4), (7, 4))
    tab.draw("Finish", (3, 8))
    tab.sees("#remarks", "no way from START to FINISH")
    assert tab.count(".pin.fault") == 1
    tab.draw("Upright", (2, 7))
    tab.sees("#figures", re.compile(r"Par\s\d+"))
    assert tab.count(".pin.fault") == 0
    tab.find("#picture")
    tab.save()
    pdf, saved = tab.download("Download PDF"), rollsheet.load("a.toml")
    assert saved.map.split()[:3] == ["S<>[]<>.....", "...^..^.....", "...v..vF...."]
    assert json.loads(values_in(pdf)["b1.layout"])["layout"]["map"] == saved.map
    assert saved.par == rollsheet.check("a.toml").par
    assert f"Par\n{saved.par}" in tab.text("#figures")
    assert f"par {saved.par} turns" in text_of(pdf)


def test_adding_to_a_drawing_and_seeing_its_routes(edit, name):
    arch = paint([[(9, 1), (2, 1), (2, 12), (9, 12)], [(2, 6), (8, 6)]], 14, 12)
    tab = edit('title = "Mine" # kept\n' + maze_file(arch), name)
    tab.sees("#remarks", "“Add to it” can add a way")
    drawn = tab.grid()
    tab.tick("Show routes")
    assert (tab.count(".route"), tab.count(".bridge")) == (1, 16)
    tab.press("Add to it")
    tab.sees("#notices", "Added a way")
    tab.sees("#figures", "Chance to win\n100%")
    better = rollsheet.generate_maze(from_="a.toml")
    result = rollsheet.check(better)
    assert tab.count(".route") == result.routes > 1
    assert f"Routes\n{result.routes}" in tab.text("#figures")
    tab.save()
    assert rollsheet.load("a.toml").map == better.map
    assert Path("a.toml").read_text().startswith('title = "Mine" # kept')
    tab.press("Undo")
    tab.shows(*drawn)


def test_tuning_the_scoring_table(name):
    with serving("dicolumns") as address, browser(name) as open_tab:
        tab = open_tab(address)
        tab.type_into("Points for 3 in a row", "75")
        tab.press("Remove 6 in a row")
        tab.type_into("Title", "<img src=x> & co")
        tab.type_into("Rows", "99")
        tab.sees("#work", "limit of 16")
        tab.type_into("Rows", "5")
        assert tab.text("#save") == ""
        text = text_of(tab.download("Download PDF"))
    assert "× 75 =" in text
    assert "<img src=x> & co" in text
    assert "6 in a row" not in text


def test_generating_keeps_the_persons_words(edit, name):
    words = 'title = "Mia" # for her birthday\nlabels = { start = "Los" }\n'
    tab = edit(words + maze_file("S<>F"), name)
    tab.press("Start from")
    tab.type_into("Seed", "7")
    tab.press("Generate")
    tab.shows(*(first := rollsheet.generate_maze(seed=7).map.split()))
    tab.press("Another maze")
    eventually(lambda: tab.grid() != first, True)
    assert tab.download("Download layout").read_text().startswith(words)
    tab.press("Save")
    tab.sees("#replace-dialog", "didn't come from a.toml")


def test_an_upload_mended_as_text_replaces_the_file_only_when_asked(edit, name):
    Path("other.toml").write_text('game = "dicolumns"\ntitle = “Theirs”', "utf-8")
    tab = edit(mine := 'game = "dicolumns"\ntitle = "Mine"\n', name)
    tab.press("Start from")
    tab.upload("other.toml")
    tab.sees("#text-faults", "Fault in line 2: these are curly quotes")
    tab.press("Go to line 2")
    tab.keys(*'"Theirs"')
    tab.sees_nothing("#text-faults")
    tab.press("Show the controls")
    tab.holds("Title", "Theirs")
    tab.press("Save")
    tab.press("Keep the file")
    assert Path("a.toml").read_text() == mine
    tab.press("Save")
    tab.press("Replace it")
    tab.sees("#file-state", ": saved")
    assert Path("a.toml").read_text() == 'game = "dicolumns"\ntitle = "Theirs"'
    tab.press("Undo")
    tab.holds("Title", "Mine")


def test_each_tab_keeps_its_work_through_a_reload_and_a_closed_browser(name):
    Path("a.toml").write_text('game = "dicolumns"\n')
    with serving("a.toml") as address:
        with browser(name, keeps_storage=True) as open_tab:
            first = open_tab(address)
            first.type_into("Title", "First")
            first.choose("Paper", "a4")
            second = open_tab(address)
            second.holds("Title", "DiColumns")
            second.type_into("Title", "Second")
            second.save()
            second.type_into("Author", "unsaved")
            first.reload()
            assert [first.value("Title"), first.value("Paper")] == ["First", "a4"]
            second.reload()
            assert [second.value("Title"), second.value("Paper")] == ["Second", "letter"]
        with browser(name, keeps_storage=True) as open_tab:
            second = open_tab(address)
            assert second.value("Author") == "unsaved"
            second.sees("#notices", "“First”")
            first = open_tab(address)
            assert [first.value("Title"), first.value("Paper")] == ["First", "a4"]
            first.press("Undo")
            first.press("Undo")
            first.holds("Title", "DiColumns")


def test_keys_do_as_anywhere_else(edit, name):
    tab = edit(maze_file("......\n......"), name)
    tab.draw("Start", (1, 1))
    tab.keys("ArrowRight", "1", *["Shift+ArrowRight"] * 3, "ArrowRight", "6", "Enter")
    tab.shows("S<><>F", "......")
    tab.type_into("Author", "Ann")
    tab.keys("Control+z")
    eventually(lambda: tab.value("Author") != "Ann", True)
    tab.keys(*["Control+z"] * 5)
    assert tab.grid() == ["S<><>F", "......"]
    tab.draw("Corridor", (2, 1))
    tab.keys(*["Shift+ArrowRight"] * 5, "Control+z")
    eventually(lambda: tab.grid()[1], "#.....")
    tab.press("Edit the file as text")
    tab.find("#text")
    tab.keys("Control+Home", *"# mine\n", "Control+s")
    tab.sees("#file-state", ": saved")
    assert Path("a.toml").read_text().startswith('# mine\ngame = "domidice"')


def test_one_finger_draws_and_two_zoom(edit, name):
    tab = edit(maze_file("\n".join(["." * 20] * 20)), name)
    tab.touch(*([tab.space(2, column)] for column in (2, 3, 6, 9)))
    eventually(lambda: tab.grid()[1], ".<><><><>...........")
    before, (x, y), width = tab.grid(), tab.space(10, 10), tab.space(1, 2)[0] - tab.space(1, 1)[0]
    spreading = ([(x - reach, y), (x + reach, y)] for reach in range(40, 90, 10))
    tab.touch([(x - 40, y)], *spreading)
    eventually(lambda: round((tab.space(1, 2)[0] - tab.space(1, 1)[0]) / width, 1), 2)
    assert tab.space(10, 10) == pytest.approx([x, y], abs=12)
    assert tab.grid() == before
    tab.touch([tab.space(12, 12)])
    eventually(lambda: tab.grid()[11], "...........#........")
