import csv
import io
import json
from pathlib import Path

import pytest

from tests.support.fonts import font
from tests.support.layouts import maze
from tests.support.pdfs import EXAMPLE, played, reader, text_of
from tests.support.programs import cli, tool


def test_one_board_gets_its_scoring_table_and_a_word():
    result = cli(f"score {played('dicolumns', EXAMPLE, name='Ada')}")
    text = " ".join(result.stdout.split())
    assert result.exit_code == 0
    for words in ("1 Ada 400 points", "3 in a row 3 x 50 = 150", "r1c1 r1c2 r1c3 r1c4", "Good."):
        assert words in text


def test_a_broken_rule_is_told_under_the_ranking_and_fails():
    played("dicolumns", EXAMPLE, "a.pdf", name="Ada")
    played("dicolumns", "4", "b.pdf", name="Bo")
    result = cli("score .")
    assert result.exit_code == 1
    assert result.stdout.endswith(
        "Bo (b.pdf, board 1): The number at row 1, column 1 has an empty space under it.\n"
    )


def test_nothing_played_is_no_error():
    result = cli(f"score {played('dicolumns')}")
    assert (result.exit_code, result.stdout[:27]) == (0, "Nothing has been played yet")


def test_sheets_that_came_back_unplayed_are_listed():
    played("dicolumns", EXAMPLE, "a.pdf")
    played("dicolumns", "", "b.pdf", name="Bo")
    played("dicolumns", "", "c.pdf")
    assert cli("score .").stdout.endswith("Nothing played yet\nBo (b.pdf, board 1)\nc.pdf\n")


def test_json():
    played(maze("S<>F", par=2), ".12.", "a.pdf", name="Ada")
    found = json.loads(cli("score a.pdf gone.pdf --format json").stdout)
    assert found["boards"][0] == {
        "date": None, "dice": None,
        "file": "a.pdf", "page": 1, "board": 1, "game": "domidice", "title": "DomiDice",
        "player": "Ada", "state": "finished", "rank": 1, "problems": [], "notes": [],
        "dominoes": 1, "passes": 0, "turns": 1, "par": 2, "route": ["r1c2", "r1c3"],
    }  # fmt: skip
    assert (found["boards"][1]["state"], found["boards"][1]["player"]) == ("empty", None)
    assert [list(error) for error in found["errors"]] == [["file", "message"]]


def test_csv():
    assert cli(f"score {played('dicolumns', EXAMPLE, name='Ada')} --format csv").stdout == (
        "file,page,board,game,title,player,state,rank,score,turns,par,problems,totals,winners,notes,date,dice\n"
        "played.pdf,1,1,dicolumns,DiColumns,Ada,finished,1,400,,,,,,,,\n"
    )


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@x", "\t=1", "＝1"])
def test_a_name_is_no_formula(name):
    played("dicolumns", EXAMPLE, name=name)
    (row,) = csv.DictReader(io.StringIO(cli("score played.pdf --format csv").stdout))
    assert row["player"] == "'" + name.strip()


@pytest.mark.parametrize("output_format", ["table", "csv", "json"])
def test_a_name_is_no_escape_sequence(output_format):
    played("dicolumns", name="\x1b]0;x\x07\x9b2J\u202e", r6c1="\x1b")
    result = cli(f"score played.pdf --format {output_format}", color=True, env={"NO_COLOR": "1"})
    assert all(line.isprintable() for line in result.stdout.split("\n"))


@pytest.mark.slow
def test_the_report():
    font("cjk")
    played("dicolumns", EXAMPLE, "a.pdf", name="小明 Li", total=9)
    played(maze("S<><>F", par=4), ".1223.", "b.pdf", name="Bo")
    played(maze("S<><>F", par=4), ".1234.", "c.pdf", name="Cy")
    for _ in range(2):  # the second time, the report is among the files
        warning, done = cli("score . --report report.pdf").stderr.splitlines()
        assert ('"小明 Li" is printed in' in warning, done) == (True, "Wrote report.pdf")
    assert len(reader("report.pdf").pages) == 3
    for words in ("小明 Li 400 points", "Bo 2 turns, 2 under par 4", "Broken rules Cy The 2 at"):
        assert words in text_of("report.pdf")
    assert 'Notes 小明 Li The sheet says "9"' in text_of("report.pdf")
    assert "No. 1: 400 points" in text_of("report.pdf", 1)
    assert tool("qpdf --check report.pdf").returncode == 0


def test_the_report_never_replaces_a_played_file():
    before = Path(played("dicolumns", EXAMPLE)).read_bytes()
    assert cli("score played.pdf --report played.pdf --force").exit_code == 1
    assert Path("played.pdf").read_bytes() == before
