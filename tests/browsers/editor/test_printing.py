"""Margins, crop marks, names and books from the editor."""

import pytest

import rollsheet
from tests.support.books import texts_of
from tests.support.editor import eventually
from tests.support.editor_browsers import BROWSERS
from tests.support.pdfs import reader

BOARD = 'game = "dicolumns"\ntitle = "Mine"\n'


def test_a_margin_and_crop_marks(edit):
    tab = edit(BOARD)
    tab.type_into("Margin", "12")
    eventually(lambda: "like 10mm" in tab.message_at("Margin"), True)
    tab.type_into("Margin", "5in")
    eventually(lambda: "far too small" in tab.message_at("Margin"), True)
    tab.type_into("Margin", "12mm")
    eventually(lambda: tab.message_at("Margin"), "")
    tab.tick("Crop marks")
    assert "/TrimBox" in reader(tab.download("Download PDF")).pages[0]


def test_names_and_the_same_dice(edit):
    tab = edit(BOARD)
    tab.type_into("Names", "Who;Class\nAnn;3B")
    eventually(lambda: "unclear which column" in tab.message_at("Names"), True)
    tab.type_into("Names", "Name\nAnn\n<b>Bo\nAnn")
    tab.type_into("Same dice", "12")
    tab.sees("#preview-note", "3 names")
    boards = rollsheet.score(tab.download("Download PDF")).boards
    assert [(x.player, x.dice) for x in boards] == [("Ann", 12), ("<b>Bo", 12), ("Ann (2)", 12)]
    tab.tick("Crop marks")
    page = tab.download("Download for a phone")
    assert (page.suffix, [x.player for x in rollsheet.score(page).boards]) == (
        ".html",
        [x.player for x in boards],
    )


@pytest.mark.parametrize("name", BROWSERS)
def test_a_book(edit, name):
    tab = edit(BOARD, name)
    tab.press("Make a puzzle book")
    for box, text in {"Title on": "<b>Ours", "Easy": "2", "Medium": "", "Hard": "0"}.items():
        tab.type_into(box, text)
    tab.type_into("Gutter", "wide")
    tab.press("Download the book")
    eventually(lambda: "like 10mm" in tab.message_at("Gutter"), True)
    tab.type_into("Gutter", "")
    tab.tick("Fold and staple")
    sides = texts_of(tab.download("Download the book"))
    tab.sees("#book-note", "flip on the short edge")
    assert "<b>Ours" in sides[0]
    assert [words in " ".join(sides) for words in ("Mine", "Maze 2", "Maze 3")] == [
        True,
        True,
        False,
    ]


def test_the_columns_of_a_pasted_list_are_picked(edit):
    tab = edit('game = "dicolumns"')
    tab.type_into("Names", "LEE;Anna\nHART;Ben")
    tab.sees("#columns", 'B: "Anna", "Ben"')
    assert "unclear which columns" in tab.message_at("Names")
    tab.tick('B: "Anna", "Ben"')
    tab.sees("#preview-note", 'from "Anna" to "Ben"')
    tab.tick('A: "LEE", "HART"')
    tab.sees("#preview-note", 'from "Anna LEE" to "Ben HART"')
    boards = rollsheet.score(tab.download("Download PDF")).boards
    assert [board.player for board in boards] == ["Anna LEE", "Ben HART"]
    tab.type_into("Names", "Cy")
    tab.sees("#preview-note", 'Read 1 name from the box: "Cy"')
    tab.sees_nothing("#columns")
