"""Broken files are mended in the page, and comments stay."""

from pathlib import Path

import pytest

from tests.support.editor_browsers import BROWSERS
from tests.support.layouts import maze_file


def test_a_windows_1252_file(edit):
    tab = edit('game = "dicolumns"\ntitle = "Crème"\n'.encode("cp1252"))
    tab.holds("Title", "Crème")
    tab.sees("#notices", "read as Windows-1252")
    tab.press("Save")
    tab.press("Replace it")
    tab.sees_nothing("#notices")
    assert Path("a.toml").read_text("utf-8") == 'game = "dicolumns"\ntitle = "Crème"\n'


def test_uploads_that_are_utf_16_or_no_text(edit):
    Path("other.toml").write_bytes(maze_file("S[]F").encode("utf-16"))
    Path("picture.toml").write_bytes(b"\x89PNG")
    tab = edit()
    tab.upload("picture.toml")
    tab.sees("#start-note", "picture.toml is a picture, not a layout.")
    tab.upload("other.toml")
    tab.shows("S[]F")


def test_notes_on_a_file_go_with_it(edit):
    Path("other.toml").write_bytes('game = "dicolumns" # é'.encode("cp1252"))
    tab = edit(b"PK\x03\x04")
    tab.sees("#notices", "a Word document")
    Path("a.toml").write_text(maze_file("S<>F"))
    tab.press("Show it")
    tab.shows("S<>F")
    assert tab.text("#notices") == ""
    tab.press("Start from")
    tab.upload("other.toml")
    tab.sees("#notices", "other.toml is not UTF-8")
    tab.press("Undo")
    tab.sees_nothing("#notices")


def test_a_number_in_quotes(edit):
    tab = edit('game = "dicolumns"\n[board]\nrows = "6"')
    tab.sees(".at-box", "Type it again")
    tab.press("Edit the file as text")
    tab.sees("#text-faults", "without quotes")


def test_a_double_click_removes_one_scoring_row(edit):
    tab = edit('game = "dicolumns"')
    tab.press("Remove 6 in a row", times=2)
    assert list(tab.downloaded_layout()["scoring"]) == ["3", "4", "5"]


def test_mistyped_keys_are_renamed(edit):
    text = 'game = "dicolumns"\ntitel = "Friday" # short\n"<b>x</b>" = 1\n[scorng]\n3 = 7 # low\n'
    tab = edit(text)
    tab.press("Rename it to scoring")
    tab.holds("Points for 3 in a row", "7")
    tab.press("Rename it to title")
    tab.holds("Title", "Friday")
    tab.sees("#remarks", 'unknown key "<b>x</b>"')
    tab.sees_nothing("#remarks .row button:not(.quiet)")
    tab.press("Remove it")
    tab.save()
    mended = 'game = "dicolumns"\ntitle = "Friday" # short\n[scoring]\n3 = 7 # low\n'
    assert Path("a.toml").read_text() == mended
    for _ in range(3):
        tab.press("Undo")
    assert tab.download("Download layout").read_text() == text


def test_a_mistyped_map_is_renamed_in_the_text(edit):
    tab = edit(maze_file("S<>F").replace("map", "mpa"))
    tab.press("Show the controls")
    tab.sees("#notices", "First mend the faults")
    tab.press("Rename it to map")
    tab.find("#picture")
    assert tab.text("#notices") == ""
    tab.press("Show the controls")
    tab.shows("S<>F")


def test_keys_that_are_out_of_place_under_scoring(edit):
    tab = edit('game = "dicolumns"\n[scoring]\n3 = 50\n1 = 10\ntitle = "Friday"\n')
    tab.sees("#remarks", 'unknown key "1" under [scoring]')
    assert tab.count("#remarks li") == 2
    tab.press("Move it there")
    tab.holds("Title", "Friday")


def test_a_fault_with_no_box_leads_to_the_text(edit):
    tab = edit("seed = -1\n" + maze_file("S<>F"))
    tab.press("Mend it as text")
    tab.sees("#text-faults", "Fault in line 1: seed must be at least 0")


def test_comments_follow_a_scoring_row_and_stay_above_their_table(edit):
    text = 'game = "dicolumns"\n\n# House rules\n[scoring]\n4 = 100 # the big one\n3 = 50\n'
    tab = edit(text)
    tab.choose("Line", "5")
    tab.type_into("Points for 5 in a row", "120")
    tab.type_into("Author", "4b")
    tab.save()
    wanted = text.replace("4 = 100", "5 = 120").replace('s"\n', 's"\nauthor = "4b"\n')
    assert Path("a.toml").read_text() == wanted


def test_pars_comment_outlasts_a_maze_with_no_start(edit):
    tab = edit(text := "par = 1 # timed with 4b\n" + maze_file("S<>F"))
    tab.draw("Erase", (1, 1))
    tab.save()
    assert "# timed with 4b" in Path("a.toml").read_text()
    tab.draw("Start", (1, 1))
    tab.save()
    assert Path("a.toml").read_text() == text


@pytest.mark.parametrize("name", BROWSERS)
def test_untouched_lines_stay_byte_for_byte(edit, name):
    text = '\ufeff# Klas\xadse\xa04b\r\ngame = "dicolumns"\ntitel = "Zoe\u0308\xa0!"\r\n'
    tab = edit(text, name)
    tab.press("Rename it to title")
    tab.holds("Title", "Zoë !")
    text = text.replace("titel", "title")
    assert tab.download("Download layout").read_bytes() == text.encode()
    tab.press("Edit the file as text")
    tab.find("#text")
    tab.keys("Control+Home", *"# new\n")
    tab.press("Show the controls")
    tab.find("#as-text")
    tab.save()
    assert Path("a.toml").read_bytes() == text.replace("# K", "# new\r\n# K").encode()


def test_a_comment_stays_with_its_own_row(edit):
    rows = [
        '# Ask Grandma\n[[rows]]\nid = "a"\nlabel = "Cards"\nmax = 9\n',
        '[[rows]]\nid = "b"\nlabel = "Coins"\nmax = 9\n',
        '# Count twice\n[[rows]]\nid = "c"\nlabel = "Gems"\n',
    ]
    tab = edit("\n".join(['game = "scorepad"\n', *rows]))
    tab.press("Delete row 1")
    tab.type_into("Id, row 1", "x")
    tab.type_into("Label, row 1", "Cards")
    tab.press("Move row 2 up")
    tab.reload()
    tab.type_into("Id, row 1", "y")
    tab.type_into("Label, row 1", "Pearls")
    tab.save()
    deleted = "".join(f"# {line}\n" for line in rows[0].splitlines())
    pearls = rows[2].replace('"c"', '"y"').replace("Gems", "Pearls")
    cards = rows[1].replace('"b"', '"x"').replace("Coins", "Cards")
    assert Path("a.toml").read_text() == "\n".join(['game = "scorepad"\n', deleted, pearls, cards])
    tab.press("Move row 2 up")
    tab.save()
    assert Path("a.toml").read_text().endswith(f"{cards}\n{pearls}")
