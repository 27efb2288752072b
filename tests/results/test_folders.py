"""Folders as they come back from a class."""

import csv
import io
import shutil
from pathlib import Path

import pytest

import rollsheet
from tests.support.layouts import maze
from tests.support.leagues import handed_in, paper_round, write
from tests.support.pdfs import EXAMPLE, built, fill, on_board, played, text_of
from tests.support.programs import cli, tool


def test_recursive_looks_in_the_folders_within():
    handed_in("w/Ann_1/file.pdf", "Ann")
    handed_in("w/Bo_2/deeper/file.PDF", "Bo")
    for junk in ("w/__MACOSX/Ann_1/file.pdf", "w/.trash/file.pdf", "w/Ann_1/._file.pdf"):
        write(junk, "junk")
    Path("w/Ann_1/circle").symlink_to("..")
    assert "Or give --recursive" in cli("score w").stderr
    result = rollsheet.score("w", recursive=True)
    assert ([board.player for board in result.boards], result.errors) == (["Ann", "Bo"], [])
    assert cli("score w --recursive").exit_code == 0


def test_a_folders_table_is_ranked_with_its_sheets():
    handed_in("w/Ann.pdf", "Ann")
    paper_round("w", {"Cy": 2000})
    write("w/class.csv", "Name\nAnn\nCy")
    write("w/~$paper.xlsx", "Excel's lock")
    result = rollsheet.score("w")
    assert [(board.player, board.rank) for board in result.boards] == [("Ann", 2), ("Cy", 1)]
    assert result.errors == []
    assert rollsheet.score(["w", "w/paper.csv"]) == result


@pytest.mark.parametrize(
    "typed", [{"date": "4 March"}, {"total": "9"}, {"name": "ANN "}, {"name": ""}]
)
def test_a_game_that_was_saved_again_counts_once_whatever_else_was_typed(typed):
    played("dicolumns", EXAMPLE, "w/a.pdf", name="Ann")
    played("dicolumns", EXAMPLE, "w/a (1).pdf", **{"name": "Ann"} | typed)
    assert [board.rank for board in rollsheet.score("w").boards if board.board == 1] == [None, 1]


def test_also_on_another_board_of_a_sheet_with_another_title():
    played("dicolumns", EXAMPLE, "w/a.pdf", name="Ann")
    other = built(rollsheet.load("dicolumns").replace(title="Friday"), lang="de")
    fill(other, "w/b.pdf", on_board(EXAMPLE, 2, name="Ann"))
    assert [board.rank for board in rollsheet.score("w").boards if board.player] == [1, None]


def test_of_two_saves_of_a_maze_the_one_with_its_passes_counts():
    played(maze("S<>F"), ".12.", "w/a.pdf", name="Ann")
    played(maze("S<>F"), ".12.", "w/later.pdf", name="Ann", passes=4)
    assert [board.turns for board in rollsheet.score("w").boards if board.rank] == [5]


@pytest.mark.slow
def test_a_second_download_counts_once():
    handed_in("w/Ann.pdf", "Ann", seed=1)
    tool("qpdf --linearize w/Ann.pdf 'w/Ann (1).pdf'")
    handed_in("w/Bo.pdf", "Bo", seed=2)
    copy, ann, bo = rollsheet.score("w").boards
    assert ann.score > bo.score
    assert (ann.rank, bo.rank, copy.rank) == (1, 2, None)
    assert [note.code for note in (*ann.notes, *copy.notes)] == ["duplicate"] * 2
    result = cli("score w --report a.pdf")
    assert "This game is in w/Ann (1).pdf too, and counts once." in result.stdout
    assert "2 boards played" in text_of("a.pdf")
    assert len(cli("score w --format csv").stdout.splitlines()) == 3


def test_the_same_moves_by_two_players_are_two_games():
    for name in ("Ann", "Bo"):
        handed_in(f"w/{name}.pdf", name)
        played("dicolumns", EXAMPLE, f"w/unnamed {name}.pdf")
    shutil.copy("w/unnamed Bo.pdf", "w/unnamed Bo (2).pdf")
    ranks = [board.rank for board in rollsheet.score("w").boards if board.board == 1]
    assert ranks == [1, 1, 1, None, 1]


def test_excel_is_the_csv_with_a_byte_order_mark():
    handed_in("w/a.pdf", "=Zoë", date="+1")
    plain, excel = (cli(f"score w --format {each}").stdout_bytes for each in ("csv", "excel"))
    assert excel == b"\xef\xbb\xbf" + plain
    (row,) = csv.DictReader(io.StringIO(excel.decode("utf-8-sig")))
    assert (row["player"], row["date"], row["dice"]) == ("'=Zoë", "'+1", "1")


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.pdf", "PDF"), ("a.html", "page"), ("a.json", "page"), ("paper.csv", "table")],
)
def test_running_out_of_memory_names_the_kind_of_file(name, kind):
    class TooMuch(io.BytesIO):
        def read(self, size=-1):
            raise MemoryError

    file = TooMuch()
    file.name = name
    (error,) = rollsheet.score(file).errors
    assert error.message.startswith(f"reading this {kind} ran out of memory.")
