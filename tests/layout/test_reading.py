"""Layout files as people type and save them."""

import unicodedata
from itertools import count
from pathlib import Path

import pytest

import rollsheet
from rollsheet.editor.drafts import draft_text, open_draft
from tests.support.layouts import maze_file
from tests.support.pdfs import built

CLEAN = """\
game = "domidice"
title = "Crème Brûlée"
level = "easy"
map = '''
S<>[]<>^
...^...v
...v...F
'''
[labels]
start = "Los"
"""
ROWS = "S<>[]<>^\n...^...v\n...v...F"


def load(content):
    Path("mine.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return rollsheet.load("mine.toml")


def faults(content):
    with pytest.raises(rollsheet.RollsheetError) as raised:
        load(content)
    return str(raised.value).split("\n")


@pytest.mark.parametrize(
    "content",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace(" ", "\xa0"),
        "".join(f"    {line}\n" for line in CLEAN.splitlines()),
        "".join(f"\t{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace(ROWS, "\n\n" + ROWS.replace(".", " ") + "\n\n"),
        CLEAN.replace(ROWS, ROWS.swapcase()),
        CLEAN.replace("game", "Game").replace("domidice", "DomiDice").replace("easy", "EASY"),
        CLEAN.replace("[labels]\nstart", "[Labels]\nSTART"),
        unicodedata.normalize("NFD", CLEAN),
    ],
    ids=count(),
)
def test_however_it_was_saved_it_gives_the_same_sheet(content):
    assert built(load(content)) == built(load(CLEAN))


def test_short_rows_are_padded():
    assert load(maze_file("S<>F\n.^\n.v")).map == "S<>F\n.^..\n.v.."


@pytest.mark.parametrize(
    ("content", "place", "words"),
    [
        (CLEAN.replace('"easy"', "“easy”"), "3:9", "curly quotes"),
        (bytes(range(32)) * 9, "1:1", "not text"),
        (CLEAN.replace("...^", "\t^"), "6:1", "tab"),
        (CLEAN.replace("...^", "…^"), "6:1", "ellipsis"),
        ("{\\rtf1\\ansi game}", "1:1", "rich text"),
        (f"```toml\n{CLEAN}```", "1:1", "backticks"),
        (CLEAN.replace('"Los"', "'Sam's go'"), "10:14", "apostrophe"),
        (CLEAN.replace('"Los"', '"a "b" c"'), "10:13", "inner one"),
        (CLEAN.replace('"Los"', '"Los'), "10:13", "never closed"),
        (CLEAN.replace('"Los"', "Los"), "10:9", "between quotes"),
        (CLEAN.replace("'''", "‘’’"), "4:7", "curly quotes"),
        (maze_file("S<>F")[:-4], "2:5", "never closed"),
        (b"PK\x03\x04", "1:1", "Word document"),
        (CLEAN.replace("title", "titel"), "2:1", "Did you mean title?"),
        (CLEAN.replace("start", "strat"), "10:1", "Did you mean start?"),
        (CLEAN.replace("map", "mpa"), "4:1", '"mpa". Did you mean map?'),
        (CLEAN + 'autor = "x"', "11:1", "Did you mean author? Move it above the first"),
        ('game = "dicolumns"\n[scoring]\n3 = 5\ntitle = "x"', "4:1", "Move it above the first"),
        ('game = "dicolumns"\n[scoring]\n1 = 10', "3:1", 'unknown key "1" under [scoring]'),
        ('title = "x"\n[board]\ngame = "dicolumns"', "3:1", "game is not named"),
        (CLEAN + "par = 3\npar = 4", "12:1", "twice"),
        (CLEAN + 'author = "x"', "11:1", "Move it above the first"),
        (CLEAN.replace("S<>", "S<."), "5:2", "half a domino"),
        (CLEAN.replace("[]", ".."), "5:3", "no way from START to FINISH"),
        (CLEAN.replace("F", "."), "4:1", "no FINISH"),
        (CLEAN.replace("...v.", "..xv."), "7:3", '"x" (U+0078) means nothing'),
        ("format = 4\nnew_key = 1\n" + CLEAN, "1:1", "newer Rollsheet"),
        ('game = "dicolums"', "1:1", "Did you mean dicolumns?"),
        ("", "1:1", "game is not named"),
        ('game = "domidice"', "1:1", "map is missing"),
        ('game = "dicolumns"\naccent = "tealish"', "2:1", "#0f6b72"),
        ('game = "dicolumns"\n[board]\n  rows = "6"', "3:3", "whole number"),
        ('game = "dicolumns"\n[scoring]\n1 = 5', "3:1", "from 2 to 16"),
        ('game = "dicolumns"\n[labels]\nline = "{n}"', "3:1", "{length}"),
        ('game = "dicolumns"\ntitle = "a\\u001b[31m"', "2:1", "control character"),
        ('game = "dicolumns"\ntitle = "C:\\games"', "2:12", "backslash"),
        (CLEAN.replace("level", "shape").replace("easy", "##"), "3:1", "the map is 8 × 3"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_fault_names_its_place_and_cause(content, place, words):
    (fault,) = faults(content)
    assert fault.startswith(f"mine.toml:{place}: ")
    assert words in fault


def test_all_faults_come_at_once_in_the_order_of_the_file():
    text = 'game = "dicolumns"\ncolour = 1\n[board]\ncolumns = 13\nrows = 0\ndie = 1.5'
    assert [fault.split(":")[1] for fault in faults(text)] == ["2", "4", "5", "6"]


def test_so_do_mistakes_that_stop_it_from_being_toml():
    color, number = faults('game = "dicolumns"\naccent = #ff0000\n[scoring]\n6 = 1,000\n')
    assert color.startswith("mine.toml:2:10: a # starts a comment")
    assert number.startswith("mine.toml:4:6: write a number with digits alone")


@pytest.mark.parametrize("between", ["", "board.rows = 5", "# 4b", "[labels]", "#"])
def test_whatever_stands_between_two_such_mistakes(between):
    found = faults(f'game = "dicolumns"\ntitle = Friday\n{between}\nauthor = Ann')
    assert [fault.split(": ")[0] for fault in found] == ["mine.toml:2:9", "mine.toml:4:10"]


def test_a_fault_in_a_table_without_a_heading_is_at_its_first_key():
    (fault,) = faults('game = "dicolumns"\n\nbord.rows = 5\nbord.die = 8')
    assert fault.startswith('mine.toml:3:1: unknown key "bord"')


def test_a_scoring_table_replaces_the_standard_one():
    assert load('game = "dicolumns"\n[scoring]\n2 = 1\n10 = 9').scoring == {"10": 9, "2": 1}


@pytest.mark.parametrize(
    ("name", "words"),
    [("domidise-2", "Did you mean domidice-2?"), ("a.toml", "a.toml.txt"), (".", "a folder")],
)
def test_a_wrong_name_gets_a_hint(name, words):
    Path("a.toml.txt").touch()
    with pytest.raises(rollsheet.RollsheetError, match=words):
        rollsheet.load(name)


def test_toml_1_1():
    text = 'game = "dicolumns"\ntitle = "\\x41"\nboard = {\n  rows = 5, # low\n}\n'
    Path("a.toml").write_text(text)
    assert (rollsheet.load("a.toml").title, rollsheet.load("a.toml").board.rows) == ("A", 5)
    draft = open_draft(text.encode(), "a.toml")["data"]
    assert "rows = 7" in draft_text(draft | {"board": {"rows": 7}}, text)
    Path("a.toml").write_text(text.replace("5", "99"))
    assert [(each.line, each.column) for each in rollsheet.check("a.toml").problems] == [(4, 3)]
