"""The editor's page in real Chromium."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rollsheet
from tests.support.editor import chromium_page, draw, point_at, serving, type_into
from tests.support.layouts import maze_file
from tests.support.pdfs import text_of, values_in
from tests.support.programs import need

expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    errors = []
    with chromium_page(need("chromium"), width=800) as opened:
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
    assert errors == []


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def download(page, button):
    with page.expect_download() as coming:
        press(page, button)
    path = Path("downloads", coming.value.suggested_filename)
    coming.value.save_as(path)
    return path


def drawing(page):
    return tomllib.loads(download(page, "Download layout").read_text("utf-8"))["map"].split()


def save(page):
    press(page, "Save")
    expect(page.locator("#file-state")).to_have_text(re.compile(": saved$"))


def test_drawing_a_maze_from_an_empty_grid(page):
    with serving("mine.toml") as address:
        page.goto(address)
        press(page, "An empty grid")
        draw(page, "Start", (1, 1))
        draw(page, "Corridor", (1, 2), (1, 7))
        draw(page, "Corridor", (2, 4), (7, 4))
        draw(page, "Finish", (3, 8))
        expect(page.locator("#remarks")).to_contain_text("no way from START to FINISH")
        expect(page.locator(".pin.fault")).to_have_count(1)
        draw(page, "Upright", (2, 7))
        expect(page.locator("#figures")).to_contain_text(re.compile(r"Par\d+"))
        expect(page.locator(".pin.fault")).to_have_count(0)
        expect(page.locator("#picture")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 800
        save(page)
        pdf, shown = download(page, "Download PDF"), page.locator("#figures").text_content()
    saved = rollsheet.load("mine.toml")
    assert saved.map.split()[:3] == ["S<>[]<>.....", "...^..^.....", "...v..vF...."]
    assert json.loads(values_in(pdf)["b1.layout"])["layout"]["map"] == saved.map
    assert saved.par == rollsheet.check("mine.toml").par
    assert f"Par{saved.par}" in shown
    assert f"par {saved.par} turns" in text_of(pdf)


def test_tuning_the_scoring_table(page):
    with serving("dicolumns") as address:
        page.goto(address)
        type_into(page.get_by_label("Points for 3 in a row"), "75")
        press(page, "Remove 6 in a row")
        type_into(page.get_by_label("Title", exact=True), "<img src=x> & co")
        type_into(page.locator("[data-key='board.rows']"), "99")
        expect(page.locator("#remarks")).to_contain_text("limit of 16")
        type_into(page.locator("[data-key='board.rows']"), "5")
        expect(page.get_by_role("button", name="Save")).to_be_hidden()
        text = text_of(download(page, "Download PDF"))
    assert "× 75 =" in text
    assert "<img src=x> & co" in text
    assert "6 in a row" not in text


def test_keys_touch_and_the_other_edits(page):
    Path("a.toml").write_text(maze_file("......\n......"))
    with serving("a.toml") as address:
        page.goto(address)
        expect(page.locator("#canvas")).to_be_visible()
        page.locator("#canvas").focus()
        for key in [
            "5",
            "Space",
            "ArrowRight",
            "1",
            *["Shift+ArrowRight"] * 3,
            "ArrowRight",
            "6",
            "Enter",
        ]:
            page.keyboard.press(key)
        expect(page.locator("#canvas .domino")).to_have_count(2)
        page.get_by_role("radio", name="Double").check()
        page.touchscreen.tap(*point_at(page, 1, 2))
        assert drawing(page) == ["S[]##F", "......"]
        press(page, "Mirror")
        type_into(page.locator("#map-columns"), "4")
        page.keyboard.press("Tab")
        assert drawing(page) == ["F##.", "...."]
        type_into(page.locator("#map-columns"), "7")
        page.keyboard.press("Tab")
        assert drawing(page) == ["F##[]S.", "......."]
        press(page, "Undo")
        press(page, "Undo")
        draw(page, "Erase", (1, 5))
        assert drawing(page) == ["F##..S", "......"]
        page.keyboard.press("Control+z")
        page.keyboard.press("Control+z")
        press(page, "Redo")
        assert drawing(page) == ["F##[]S", "......"]


def test_generating_and_another_one(page):
    with serving() as address:
        page.goto(address)
        type_into(page.get_by_label("Seed").first, "7")
        press(page, "Generate")
        expect(page.locator("#figures")).to_contain_text("Par")
        assert drawing(page) == (first := rollsheet.generate_maze(seed=7).map.split())
        with page.expect_response("**/generate"):
            press(page, "Another maze")
        expect(page.locator("#undo")).to_be_enabled()
        assert drawing(page) != first


def test_a_late_answer_never_overwrites_a_newer_one(page):
    Path("a.toml").write_text(maze_file("S<>F"))
    with serving("a.toml") as address:
        held = []
        page.route("**/figures", lambda route: held.append(route), times=1)
        with page.expect_request("**/figures"):
            page.goto(address)
        draw(page, "Double", (1, 2))
        expect(page.locator("#figures")).to_contain_text("Par3")
        with page.expect_response("**/figures") as late:
            held[0].continue_()
        assert late.value.json()["par"] == 1
        page.wait_for_timeout(300)
        expect(page.locator("#figures")).to_contain_text("Par3", timeout=1)


def test_unsaved_work_survives_a_reload_and_a_stopped_server(page):
    Path("a.toml").write_text("# mine\n" + maze_file("S<>F\n...."))
    with serving("a.toml") as address:
        page.goto(address)
        draw(page, "Upright", (1, 1))
        page.reload()
        expect(page.locator("#restored")).to_be_visible()
    expect(page.locator("#offline")).to_be_visible()
    draw(page, "Start", (2, 2))
    Path("a.toml").write_text("# changed meanwhile")
    with serving("a.toml", port=address.strip("/").split(":")[-1]):
        expect(page.locator("#offline")).to_be_hidden()
        press(page, "Save")
        press(page, "Keep the file")
        assert Path("a.toml").read_text() == "# changed meanwhile"
        press(page, "Save")
        press(page, "Replace it")
        expect(page.locator("#file-state")).to_have_text("a.toml: saved")
    assert Path("a.toml").read_text() == "# mine\n" + maze_file("^<>F\nvS..")


def test_starting_from_something_else_loses_nothing(page):
    Path("a.toml").write_text(original := maze_file("S<>F"))
    with serving("a.toml") as address:
        page.goto(address)
        draw(page, "Double", (1, 2))
        press(page, "Start from")
        press(page, "The standard board")
        press(page, "Save")
        press(page, "Keep the file")
        page.reload()
        press(page, "Undo")
        assert drawing(page) == ["S[]F"]
    assert Path("a.toml").read_text() == original


def test_a_change_to_comments_alone_is_unsaved_work(page):
    Path("a.toml").write_text('game = "dicolumns"\n')
    with serving("a.toml") as address:
        page.goto(address)
        press(page, "Edit the file as text")
        type_into(page.get_by_label("Layout text"), text := 'game = "dicolumns" # new\n')
        press(page, "Use this text")
        expect(page.locator("#file-state")).to_have_text("a.toml: not saved yet")
        page.reload()
        save(page)
    assert Path("a.toml").read_text() == text


def test_a_broken_file_is_mended_in_the_page(page):
    Path("a.toml").write_text("game = “dicolumns”", "utf-8")
    with serving("a.toml") as address:
        page.goto(address)
        expect(page.locator("#text-faults")).to_contain_text("a.toml:1:8: these are curly quotes")
        type_into(page.get_by_label("Layout text"), 'game = "dicolumns" # mended\n"<b>x</b>" = 1\n')
        press(page, "Close")  # which asks, and the test's browser answers no
        press(page, "Use this text")
        expect(page.locator("#remarks")).to_contain_text('unknown key "<b>x</b>"')
        press(page, "Remove it")
        save(page)
    assert Path("a.toml").read_text() == 'game = "dicolumns" # mended\n'


def test_opening_a_file_and_every_control_has_a_label(page):
    Path("other.toml").write_bytes(maze_file("S[]F").encode("utf-16"))
    with serving() as address:
        page.goto(address)
        with page.expect_file_chooser() as dialog:
            press(page, "A layout file")
        dialog.value.set_files("other.toml")
        expect(page.locator("#canvas .double")).to_have_count(1)
        unlabeled = page.locator("input, select, textarea").evaluate_all(
            "all => all.filter(one => !one.labels.length && !one.ariaLabel).map(one => one.name)"
        )
    assert unlabeled == []
