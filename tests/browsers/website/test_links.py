"""Passing a layout on as a link."""

import base64
import re
import zlib

from tests.support.editor import eventually
from tests.support.editor_browsers import browser
from tests.support.leagues import write
from tests.support.website import IS_EDITOR, IS_GALLERY, change, sees_editor

# People keep links. Never remake this one.
KEPT_LINK = "#layout=eJxLT8xNVbBVUErJTM7PKc3NK1biKsksyQGLReUfXv2oYWaxvZ2SgrJCdmpBCRcAiD8QWg"
MARKUP = "<img src=x onerror=alert(1)> & co"
FAULTY = 'game = "dicolumns"\ntitle = “Theirs”\n'
NOT_OPENED = "The link's layout was not opened here"


def hash_of(text):
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode()))
    return "#layout=" + packed.decode().rstrip("=")


def text_in(link):
    return zlib.decompress(base64.urlsafe_b64decode(link.split("#layout=")[1] + "==")).decode()


def paste(tab, link):
    """Into the address bar of a tab that has the site open."""
    tab.page.goto(link)


def test_a_link_takes_the_layout_but_no_names_to_another_browser(host):
    with browser("firefox") as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        change(tab, "Yacht")
        tab.type_into("Title", MARKUP)
        tab.type_into("Names", "Ann Quist")
        layout = tab.download("Download layout").read_text("utf-8")
        tab.press("Pass on as a link")
        link = tab.value("The link")
    assert link.startswith(f"{host.address}#layout=")
    assert (text_in(link), "Quist" in layout) == (layout, False)

    with browser("chromium") as open_tab:
        tab = open_tab(link, IS_EDITOR)
        assert [tab.value("Title"), tab.value("Names")] == [MARKUP, ""]
        assert tab.download("Download layout").read_text("utf-8") == layout
        assert tab.page.url == host.address  # or a reload would open it again
        tab.close()

        # That is now a closed tab's unsaved work. The full stop is from a sentence round the link.
        tab = open_tab(f"{host.address}{KEPT_LINK}.", IS_EDITOR)
        assert tab.value("Title") == "Zoë’s?>"
        tab.sees("#notices", re.compile(f"unsaved work from another tab.*{re.escape(MARKUP)}"))
        assert tab.count("img[src=x]") == 0
    assert [path for _, path in host.requests if "layout=" in path] == []


def test_links_that_are_pasted_into_an_open_tab(host):
    with browser() as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#offline-state", "works with no network")
        paste(tab, host.address + hash_of(FAULTY))  # while Python starts
        a_faulty_layout_shows_the_faults_of_its_file(tab)
        bad_links_are_refused(tab, host.address)
        unsaved_work_stays(tab, host.address)


def a_faulty_layout_shows_the_faults_of_its_file(tab):
    tab.sees("#text-faults", "Fault in line 2: these are curly quotes")
    faults = tab.text("#text-faults")
    tab.press("Undo")
    tab.sees_nothing("#text-faults")
    tab.press("Start from")
    tab.upload(write("faulty.toml", FAULTY))
    eventually(lambda: tab.text("#text-faults"), faults)
    tab.press("Undo")


def bad_links_are_refused(tab, address):
    for bad, message in [
        (KEPT_LINK[:-9], "Perhaps the link was cut short."),
        (hash_of("#" * 50_000_000), "1 MB"),
        ("#layout=<b>", "The layout in this link is damaged."),
        (hash_of("#" * 100_000_000), "too long"),
    ]:
        paste(tab, address + bad)
        tab.sees("#trouble", message)
        assert tab.run(IS_EDITOR)


def unsaved_work_stays(tab, address):
    tab.press("Ready-made sheets")
    change(tab, "Yacht")
    tab.type_into("Title", "Mine")
    paste(tab, address + hash_of(FAULTY))
    tab.sees("#notices", NOT_OPENED)
    tab.press("Ready-made sheets")
    paste(tab, address + KEPT_LINK)  # The notice's button must now open this one.
    sees_editor(tab)
    other = tab.tab_opened_by("Open it in a new tab")
    sees_editor(other)
    assert [other.value("Title"), tab.value("Title")] == ["Zoë’s?>", "Mine"]
