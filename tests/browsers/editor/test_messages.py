"""Messages speak of the page, at the box that they concern, and go when the fault does."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support.editor import eventually
from tests.support.layouts import SAMPLES, maze_file

BOARD = 'game = "dicolumns"\n'


def test_a_fault_shows_at_its_box_until_it_is_mended(edit):
    tab = edit(BOARD)
    tab.press("Labels")
    for box, wrong, words, right in [
        ("Title", "I ♥ you", 'can\'t print "♥"', "I like you"),
        ("Columns", "", "type a whole number", "5"),
        ("Points for 3 in a row", "-1", "type 0 or more", "1"),
        ("Words for “total”", "x" * 201, "201 characters; the limit is 200", "Sum"),
        ("Or a size", "huge", "like 150x200mm", "150x200mm"),
        ("Or a size", "40x40mm", "With a5 paper", ""),
        ("Boards in all", "0", "from 1 to 5,000", "2"),
    ]:
        tab.type_into(box, wrong)
        tab.sees(".at-box", words)
        assert words in tab.message_at(box)
        tab.press("Download PDF")
        tab.sees("#notices", words)
        assert "--" not in tab.text("body")
        assert "quotes" not in tab.text("body")
        tab.type_into(box, right)
        tab.sees_nothing(".at-box, #notices")


def test_a_character_is_refused_while_the_maze_is_unfinished(edit):
    tab = edit(maze_file("S..."))
    tab.type_into("Title", "♥")
    tab.sees(".at-box", "can't print")
    tab.sees("#remarks", "with the Finish tool")
    tab.press("Edit the file as text")
    tab.sees("#text-faults", "can't print")
    assert "--" not in tab.text("body")


def test_a_long_list_is_counted_in_full(edit):
    tab = edit(maze_file("\n".join(["<" * 30] * 10)))
    tab.sees("#remarks-count", "302 remarks")


def test_an_empty_number_is_not_saved(edit):
    tab = edit(BOARD)
    tab.type_into("Columns", "")
    tab.press("Save")
    tab.sees("#notices", "First type a whole number in “Columns”")
    assert Path("a.toml").read_text() == BOARD
    tab.keys("5")
    tab.save()
    assert "columns = 5" in Path("a.toml").read_text()


def test_the_generators_faults(edit):
    tab = edit()
    tab.type_into("Size", "big")
    tab.press("Generate")
    eventually(lambda: "like 12x14" in tab.message_at("Size"), True)
    tab.type_into("Size", "4x4")
    assert tab.message_at("Size") == ""
    tab.press("Generate")
    tab.sees("#start-note", "Try “Size” at 12x14")


def test_the_later_choice_of_paper_wins(edit):
    def short_side_mm():
        page = PdfReader(tab.download("Download PDF")).pages[0].mediabox
        return round(min(page.width, page.height) / 72 * 25.4)

    tab = edit(BOARD)
    tab.type_into("Or a size", "150x200mm")
    assert short_side_mm() == 150
    tab.choose("Paper", "a3")
    assert (short_side_mm(), tab.value("Or a size")) == (297, "")
    tab.press("Undo")
    tab.holds("Or a size", "150x200mm")


def test_downloading_a_maze_that_nobody_can_win(edit):
    tab = edit(maze_file("S" + "[]" * 12 + "F"))
    for button in ("Download PDF", "Download layout"):
        tab.download(button)
        tab.sees("#notices", "can hardly be won")
    tab.press("Start from")
    tab.press("Garden Path")
    tab.download("Download PDF")
    assert tab.text("#notices") == ""


_SPILLS = """() => [...document.querySelectorAll("button, label, h2, p, li, dd, dialog, .card")]
  .filter((each) => each.checkVisibility() && !each.matches("#summary, .unseen"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > document.documentElement.clientWidth)
  .map((each) => each.outerHTML.slice(0, 80))"""
_IS_IN_SIGHT = """(selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight; }"""


@pytest.mark.parametrize(("width", "height"), [(390, 844), (820, 1180), (1440, 900)])
def test_the_page_fits(edit, width, height):
    tab = edit(maze_file(SAMPLES["medium"]), width=width, height=height)
    figures, faults = ("#summary", "#summary") if width == 390 else ("#figures", "#remarks")
    tab.sees(figures, "%")
    assert tab.run(_IS_IN_SIGHT, figures)
    tab.draw("Erase", (1, 9))
    tab.sees(faults, "no START")
    tab.sees("#preview-note", "once no fault is left")
    assert all(tab.run(_IS_IN_SIGHT, part) for part in (faults, "#tools", "#canvas", "#save"))
    for button, shown in [
        ("Labels", "#labels"),
        ("Start from", "#start-empty"),
        ("The standard board", "#scoring"),
        ("Edit the file as text", "#text"),
    ]:
        tab.press(button)
        tab.find(shown)
        assert tab.run(_SPILLS) == []
        assert tab.run("() => document.documentElement.scrollWidth") <= width
    unlabeled = """() => [...document.querySelectorAll("input, select, textarea")]
        .filter((box) => !box.labels.length && !box.ariaLabel).map((box) => box.outerHTML)"""
    assert tab.run(unlabeled) == []
