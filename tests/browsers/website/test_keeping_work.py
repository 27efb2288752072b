"""Neither Cancel, the browser's own buttons nor an update loses work."""

import re
import shutil
from pathlib import Path

from tests.support.editor import eventually, serving
from tests.support.editor_browsers import browser
from tests.support.pdfs import text_of
from tests.support.website import (
    IS_GALLERY,
    PATH,
    SITE,
    assert_accessible,
    change,
    download_from,
    play,
    roll,
    sees_editor,
    sees_gallery,
)

UPDATE = "There is a new version of Rollsheet."
NEW_HEADING = "Sheets for tomorrow"
# A browser takes a moment to notice that the tabs have gone. Another page of the host can tell.
HAS_TAKEN_OVER = """async () => {
  const [{ waiting, active }] = await navigator.serviceWorker.getRegistrations();
  return !waiting && active.state === "activated";
}"""


def start_a_thick_book(tab):
    tab.press("Make a puzzle book")
    tab.type_into("Hard mazes", "200")
    tab.press("Download the book")


def test_long_work_shows_its_progress_and_can_be_cancelled(host):
    with browser() as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        change(tab, "DiColumns")
        tab.type_into("Title", "Mine")
        start_a_thick_book(tab)
        tab.sees("dialog .waiting", re.compile(r"\d+ of 216 mazes"))
        assert_accessible(tab, "waiting")

        tab.press("Close")  # The bar must not go with its dialog.
        tab.sees("#notices .waiting", "Making the book")
        tab.type_into("Author", "Ann")
        tab.holds("Author", "Ann")
        tab.press("Cancel")
        tab.sees_nothing(".waiting")
        tab.sees("#notices", "The editor is starting again")

        text = text_of(tab.download("Download PDF"))
        assert ("Mine" in text, "Ann" in text, tab.text("#notices")) == (True, True, "")
        assert [file.name for file in tab.downloads.iterdir()] == ["Mine.pdf"]


def test_cancel_in_the_installed_editor():
    with serving("dicolumns") as address, browser() as open_tab:
        tab = open_tab(address)
        tab.press("Make a puzzle book")
        with tab.holding_back("book"):
            tab.type_into("Hard mazes", "0")
            tab.press("Download the book")
            tab.press("Cancel")
            tab.sees("#book-note", "Making the book was cancelled.")
            assert tab.run("() => document.activeElement.textContent") == "Download the book"
        tab.press("Close")
        assert "DiColumns" in text_of(tab.download("Download PDF"))


def test_back_forward_reload_and_change(host):
    with browser() as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        download_from(tab, "A4 PDF of Golf")
        change(tab, "DiColumns")
        tab.holds("Paper", "a4")
        tab.type_into("Title", "Mine")
        tab.press("Score games")
        tab.page.go_back()
        sees_gallery(tab)
        assert tab.count("dialog[open]") == 0
        tab.page.go_forward()
        sees_editor(tab)
        tab.reload()
        tab.holds("Title", "Mine")

        tab.page.go_back()
        sees_gallery(tab)
        tab.press("Go on with your work")
        tab.holds("Title", "Mine")
        tab.press("Ready-made sheets")
        change(tab, "Yacht")
        tab.holds("Title", "Yacht")
        tab.sees("#notices", "Undo brings back what you were working on.")
        tab.press("Undo")
        tab.holds("Title", "Mine")
        tab.sees_nothing("#notices")

        tab.press("Redo")
        tab.press("Ready-made sheets")
        change(tab, "Hearts")  # Yacht was never changed, so it is not kept.
        tab.reload()
        offers = re.compile(r"unsaved work from another tab.*“(\w+)")
        eventually(lambda: offers.findall(tab.text("#notices")), ["Mine"])


def next_version():
    """A copy of the site as a new build would be: the old version's folder is gone."""
    site = Path(shutil.copytree(SITE, "next")).resolve()
    version = next(site.glob("*/python")).parent
    version.rename(site / "next-version")
    for file in (site / "index.html", site / "service_worker.js"):
        text = file.read_text("utf-8").replace(version.name, "next-version")
        text = text.replace("Sheets for tonight", NEW_HEADING)
        file.write_text(text.replace("`${OUR_COPIES}", "`${OUR_COPIES}next-"), "utf-8")
    return site


def test_an_update_waits_for_the_open_tabs_and_loses_nothing(host):
    with browser(keeps_storage=True) as open_tab:
        working = open_tab(host.address, IS_GALLERY)
        change(working, "DiColumns")
        working.type_into("Title", "Mine")

        host.folder = next_version()
        host.is_letting_python_through.clear()
        other = open_tab(host.address, IS_GALLERY)
        eventually(lambda: any("next-version/python" in path for _, path in host.requests), True)
        other.reload()  # An update that is still on its way must not hold up the editor.
        other.sees("#editor-state", "The editor is ready")
        host.is_letting_python_through.set()
        working.sees("#notices", UPDATE)
        other.sees("#notices", UPDATE)

        outside = open_tab(host.address.removesuffix(PATH), "() => true")
        host.go_offline()
        assert "Mine" in text_of(working.download("Download PDF"))
        assert other.text("#take") == "Sheets for tonight"
        game = roll(play(other, "DiColumns"))
        for tab in (working, other):
            tab.close()

        outside.ready(HAS_TAKEN_OVER)
        tab = open_tab(host.address, IS_GALLERY)
        assert tab.text("#take") == NEW_HEADING
        tab.press("Go on with your work")
        tab.holds("Title", "Mine")
        assert UPDATE not in tab.text("#notices")
        kept = tab.run("() => caches.keys()")
        copies = [name for name in kept if name.startswith(f"rollsheet {host.address} ")]
        assert ["next-" in name for name in copies] == [True]
        tab.press("Ready-made sheets")
        assert play(tab, "DiColumns").values() == game
