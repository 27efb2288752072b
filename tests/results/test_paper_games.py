"""Games on paper, from a table."""

import pytest

import rollsheet
from tests.support.leagues import handed_in, write
from tests.support.pdfs import reader, text_of
from tests.support.programs import FIXTURES, cli

TABLE = """player,layout,score,turns
Zoë Hart,dicolumns,1250,
José Muñoz,,300,
Anna Lee,domidice-easy,,21
Ben Cole,dicolumns,,
"""
GAMES = [("Zoë Hart", 1250, None, 1), ("José Muñoz", 300, None, 2), ("Anna Lee", None, 21, 1)]
WAYS = {
    "plain": TABLE,
    "Excel in German": TABLE.replace(",", ";").replace("1250", "1.250").encode("cp1252"),
    "Unicode text": TABLE.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "a title and empty rows": "Week 1\n\n" + TABLE.replace("\n", "\n,,,\n"),
    "other headings": TABLE.replace("player,layout,score,turns", "Name, Game ,POINTS,Züge"),
    "numbers as formatted": TABLE.replace("1250", '"1,250"').replace("300", "300.00"),
    "dashes": TABLE.replace(",\n", ",-\n").replace("dicolumns", "DiColumns"),
    "a sum": f"{TABLE}Total,,1550,21\n",
    **{kind: (FIXTURES / "lists" / f"paper.{kind}").read_bytes() for kind in ("xlsx", "ods")},
}


def scored(content, *others, file="w/paper.csv"):
    return rollsheet.score([*others, write(file, content)])


@pytest.mark.parametrize("way", WAYS)
def test_every_way_to_save_the_table(way):
    result = scored(WAYS[way], file=f"w/paper.{way if way in ('xlsx', 'ods') else 'csv'}")
    assert [(x.player, x.score, x.turns, x.rank) for x in result.boards] == GAMES
    assert result.errors == []
    assert len(rollsheet.league("w").players) == 3
    guesses = [note.code for note in result.boards[0].notes]
    assert guesses == ["table-guess"] * (way in ("Excel in German", "a sum"))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Bo,,lots,,", 'score must be a whole number, or empty, not "lots"'),
        ("Bo,,-50,,", "score must be a whole number"),
        ("Bo,,2.5,,", "score must be a whole number"),
        ("Bo,,50,,x", "dice must be a whole number"),
        (",,50,,", "has no player's name"),
        ("Bo,,,20,", "dicolumns is ranked by score"),
        ("Bo,domidice,50,,", "domidice is ranked by turns"),
        ("Bo,domidice,,0,", "0 turns"),
        ("Bo,yacht,50,,", "yacht is not ranked"),
        ("Bo,dicolums,50,,", "Did you mean dicolumns?"),
        ("Bo,../outside.toml,50,,", "not a built-in layout, or a layout file in this folder"),
        ("Bo,faulty,50,,", "w/faulty.toml:1:"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_count(row, words):
    write("w/faulty.toml", 'game = "chess"')
    write("outside.toml", 'game = "dicolumns"')
    result = scored(f"player,layout,score,turns,dice\nAnn,,100,,\n\n{row}\nCy,,0,,\n")
    assert [board.player for board in result.boards] == ["Ann", "Cy"]
    (error,) = result.errors
    assert (error.file, error.message[:7], words in error.message) == (
        "w/paper.csv",
        "row 4: ",
        True,
    )


@pytest.mark.parametrize("content", ["Ann,100\n", "player,result\nAnn,100"])
def test_a_table_without_its_headings_lists_what_it_has(content):
    (error,) = scored(content).errors
    assert "needs the headings player, and score or turns; row 1 has" in error.message


def test_a_result_that_no_game_can_have_gets_a_note():
    rows = "A,,350,\nB,,3500,\nC,,35,\nD,domidice-easy,,1\nE,domidice-easy,,19"
    boards = scored(f"player,layout,score,turns\n{rows}").boards
    assert [board.player for board in boards if board.notes] == ["B", "C", "D"]
    assert boards[1].notes[0].code == "impossible-result"


def test_two_columns_of_scores_are_refused():
    assert (
        "two columns are headed score" in scored("player,score,score\nA,50,500").errors[0].message
    )


def test_a_layout_beside_the_table_has_its_own_contest():
    write("w/big.toml", 'game = "dicolumns"\n[board]\nrows = 8')
    result = scored("player,layout,score\nAnn,big,100\nBo,big.toml,50\nCy,,50")
    assert [board.rank for board in result.boards] == [1, 2, 1]


def test_without_dice_a_game_joins_the_only_contest():
    sheet = handed_in("w/Ann.pdf", "Ann", dice=7)
    ann, bo = scored("player,score\nBo,2000", sheet).boards
    assert (ann.rank, bo.rank, bo.dice, bo.page, bo.board, bo.notes) == (2, 1, 7, None, 2, [])
    ann, bo, cy, di = scored("player,score,dice\nBo,2000,7\nCy,0,8\nDi,0,", sheet).boards
    assert [(x.rank, x.dice) for x in (ann, bo, cy, di)] == [(2, 7), (1, 7), (1, 8), (1, None)]
    assert [note.code for note in di.notes] == ["unknown-dice"]


def test_the_report_ranks_them_and_draws_only_the_sheets():
    handed_in("w/Ann.pdf", "Ann")
    write("w/paper.csv", TABLE)
    assert "w/paper.csv, row 2" in cli("score w w/paper.csv --report a.pdf --lang fr").stdout
    assert "paper.csv, ligne 4" in text_of("a.pdf")
    assert len(reader("a.pdf").pages) == 2
    assert cli("score w/paper.csv --report b.pdf").exit_code == 0
