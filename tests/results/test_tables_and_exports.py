"""`table`, which starts a round on paper, and the files that `score` and `league` write."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest

import rollsheet
from tests.support.leagues import handed_in, paper_round, write
from tests.support.programs import cli

NAMES = ["Anna Lee", "=Zoë; Hart", "Anna Lee", "Nome"]


def cells(path):
    if path.endswith(".csv"):
        return [*csv.reader(Path(path).read_text("utf-8-sig").splitlines())]
    return [list(row) for row in openpyxl.load_workbook(path, data_only=True).active.values]


def type_in(path, results):
    if path.endswith(".csv"):
        heading, *rows = Path(path).read_text("utf-8").splitlines()
        typed = (f"{row}{result}" for row, result in zip(rows, results, strict=True))
        write(path, "\n".join([heading, *typed]))
    else:
        book = openpyxl.load_workbook(path)
        for row, result in enumerate(results, 2):
            book.active.cell(row, 4, result)
        book.save(path)


@pytest.mark.parametrize("path", ["term/1/paper.xlsx", "term/1/paper.csv"])
@pytest.mark.parametrize(
    ("layout", "results", "points"),
    [
        ("dicolumns", [100, 300, 200, ""], [3, 2, 1]),
        ("maze.toml", ["blocked", 20, 21, ""], [2, 1, 0]),
    ],
)
def test_only_the_results_are_left_to_type(path, layout, results, points):
    rollsheet.save("domidice-easy", "maze.toml")
    write("class.txt", "\n".join(["Name", *NAMES]).replace("; ", " "))
    assert cli(f"table {layout} --names class.txt --dice 7 -o {path}").stdout == f"Wrote {path}\n"
    assert [*map(str, cells(path)[3][:3])] == ["Anna Lee (2)", layout, "7"]
    assert (rollsheet.league("term").players, rollsheet.league("term").errors) == ([], [])
    type_in(path, results)
    league = rollsheet.league("term")
    assert [each.player for each in league.players] == ["=Zoë Hart", "Anna Lee (2)", "Anna Lee"]
    assert ([each.points for each in league.players], league.errors) == (points, [])
    assert {board.dice for board in rollsheet.score("term/1").boards} == {7}
    assert "already exists" in cli(f"table {layout} --names class.txt -o {path}").stderr


def test_a_table_that_nobody_has_typed_in_is_made_again():
    for dice in (1, 2):
        rollsheet.table("dicolumns", names=NAMES, dice=dice)
    assert cells("paper.xlsx")[:3] == [
        ["player", "layout", "dice", "score"],
        ["Anna Lee", "dicolumns", 2, None],
        ["=Zoë; Hart", "dicolumns", 2, None],
    ]


def test_a_layout_beside_the_table_is_used_and_another_is_never_replaced():
    write("w/big.toml", mine := 'game = "dicolumns" # mine\n[board]\nrows = 8')
    rollsheet.table("w/big.toml", "w/paper.xlsx", names=NAMES)
    with pytest.raises(rollsheet.RollsheetError, match="this file holds another"):
        rollsheet.table(write("big.toml", 'game = "dicolumns"'), "w/paper.csv", names=NAMES)
    assert (Path("w/big.toml").read_text(), Path("w/paper.csv").exists()) == (mine, False)
    rollsheet.table({"game": "dicolumns", "board": {"rows": 7}}, "v/paper.csv", names=NAMES)
    assert rollsheet.load(f"v/{cells('v/paper.csv')[1][1]}").board.rows == 7


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("table yacht --names class.csv", "is not ranked, so it has no table"),
        ("table dicolumns --names class.csv -o a.pdf", "must end in .xlsx or .csv"),
        ("table dicolumns --names class.csv -o class.csv --force", "one of the files to read"),
        ("score class.csv -o class.csv --force", "one of the files to read"),
        ("score w -o w/paper.xlsx", "this name is for games on paper"),
        ("league w -o w/paper.csv --force", "this name is for games on paper"),
        ("league w -o class.csv", "already exists"),
        ("league w -o a.txt", "must end in .xlsx, .csv or .json"),
    ],
)
def test_what_is_refused_changes_no_file(line, words):
    write("class.csv", "Name\nAnn")
    paper_round("w", {"Ann": 50})
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    result = cli(line)
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


@pytest.mark.parametrize("command", ["score", "league"])
def test_the_files_hold_what_the_formats_print(command):
    handed_in("w/a.pdf", "=Zoë", date="#N/A")
    paper_round("w", {"Bo": 2000})
    for ending in ("xlsx", "xlsx", "csv", "json"):
        assert cli(f"{command} w -o a.{ending}").stderr.endswith(f"Wrote a.{ending}\n")
    assert Path("a.csv").read_bytes() == cli(f"{command} w --format excel").stdout_bytes
    printed = json.loads(cli(f"{command} w --format json").stdout)
    assert json.loads(Path("a.json").read_text()) == printed
    as_text = [["" if cell is None else str(cell) for cell in row] for row in cells("a.xlsx")]
    assert as_text == [[cell.removeprefix("'") for cell in row] for row in cells("a.csv")]
    heading, *rows = cells("a.xlsx")
    ranks = {row[heading.index("player")]: row[heading.index("rank")] for row in rows}
    assert ranks == {"Bo": 1, "=Zoë": 2}
    getattr(rollsheet, command)("w", output="b.xlsx")
    assert cells("b.xlsx") == cells("a.xlsx")
