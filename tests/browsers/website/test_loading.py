"""The gallery before Python has loaded, and when it can't."""

import json
import re

import pytest

from rollsheet.system.resources import built_in_layouts
from tests.support.editor import eventually
from tests.support.editor_browsers import browser
from tests.support.leagues import write
from tests.support.website import (
    IS_GALLERY,
    assert_accessible,
    built_site,
    change,
    download_from,
    play,
    ready_made,
    roll,
    sees_editor,
)

PICTURES = "() => [...document.querySelectorAll('.shelf img')].filter((x) => x.naturalWidth).length"


def test_every_built_in_is_in_the_gallery_with_its_files():
    page = (built_site() / "index.html").read_text("utf-8")
    assert sorted(re.findall(r'data-built-in="(.+?)"', page)) == sorted(built_in_layouts())
    linked = set(re.findall(r'href="\.\./sheets/(.+?)"', page))
    assert linked == {file.name for file in (built_site() / "sheets").iterdir()}
    for name in built_in_layouts():
        assert {f"{name}-letter.pdf", f"{name}-a4.pdf", f"{name}.html"} <= linked


def test_the_sheets_work_before_python_has_loaded_and_a_click_waits_for_it(host):
    host.is_letting_python_through.clear()
    with browser() as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#editor-state", "The editor is loading")
        eventually(lambda: tab.run(PICTURES), len(built_in_layouts()))
        assert download_from(tab, "Letter PDF of Yacht") == ready_made("yacht-letter.pdf")
        roll(play(open_tab(host.address, IS_GALLERY), "DiColumns"))

        tab.press("A new maze")
        tab.press("Cancel")
        tab.sees_nothing("#notices")
        tab.press("Change Hearts")
        tab.press("Change Yacht")
        tab.sees("#notices", "The editor opens as soon as it has loaded.")
        assert_accessible(tab, "loading")

        host.is_letting_python_through.set()
        sees_editor(tab)
        assert (tab.value("Title"), tab.text("#notices"), tab.text("dialog")) == ("Yacht", "", "")
        assert_accessible(tab, "editor")
        tab.press("Pass on as a link")
        tab.find("#link")
        assert_accessible(tab, "link")
        tab.press("Close")
        tab.press("Ready-made sheets")
        tab.sees("#editor-state", "The editor is ready")
        assert_accessible(tab, "ready")


@pytest.mark.parametrize(
    ("trouble", "file", "cause"),
    [
        ("missing", "packages.tar.xz", "error 404"),
        ("missing", "pyodide.asm.wasm", "error 404"),
        ("cut_short", "python_stdlib.zip", "damaged"),
    ],
)
def test_without_python_the_page_says_why_and_its_sheets_work(host, trouble, file, cause):
    getattr(host, trouble).append(file)
    with browser() as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#editor-state", re.compile(f"could not be loaded.*{cause}.*sheets still work"))
        tab.press("Change Yacht")
        tab.sees("#notices", cause)
        assert download_from(tab, "A4 PDF of Yacht") == ready_made("yacht-a4.pdf")
        roll(play(tab, "DiColumns"))


def test_a_damaged_file_is_not_kept_so_a_reload_helps_once_the_host_is_mended(host):
    host.cut_short.append("pyodide.asm.wasm")
    with browser() as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#editor-state", re.compile("could not be loaded.*damaged"))
        assert "could not keep the site" in tab.text("#offline-state")
        assert download_from(tab, "A4 PDF of Yacht") == ready_made("yacht-a4.pdf")
        assert_accessible(tab, "failed")
        host.cut_short.clear()
        tab.reload()
        tab.sees("#editor-state", "The editor is ready")


def test_a_browser_that_stores_nothing_can_edit_and_is_warned(host):
    """This is the setting "Don't allow sites to save data". It refuses locks and workers too."""
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    write("chromium-profile/Default/Preferences", json.dumps(blocked))
    with browser(keeps_storage=True) as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#offline-state", "could not keep the site")
        change(tab, "Yacht")
        tab.type_into("Title", "Mine")
        tab.sees("#notices", "Your work can't be kept through a reload.")
        assert tab.downloaded_layout()["title"] == "Mine"
