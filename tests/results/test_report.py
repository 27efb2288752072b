"""The ranking and the report, where the snapshot's few boards don't reach."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from rollsheet.drawing.geometry import Size
from rollsheet.drawing.shapes import Text, flattened
from rollsheet.drawing.sheet import Style
from rollsheet.games.interface import Standing
from rollsheet.results.find_files import find_files
from rollsheet.results.played_files import read_file
from rollsheet.results.ranking import in_ranking_order, rank
from rollsheet.results.ranking_pages import Heading, Place, ranking_pages
from tests.support.pdf_as_text import pdf_as_text
from tests.support.pdfs import EXAMPLE, played, reader
from tests.support.programs import cli

ROOM = Size(197.3, 266.3)


def test_a_board_ranks_as_its_best_player_and_the_unranked_come_last():
    board = read_file(*find_files(played("dicolumns", EXAMPLE))).boards[0]

    def with_standings(*values):
        standings = [Standing(None, value and Fraction(value)) for value in values]
        return replace(board, score=replace(board.score, standings=standings))

    ranked = rank([with_standings(None), with_standings(4), with_standings(9, 2, 3)])
    assert [each.rank for each in ranked] == [None, 3, 1]
    assert [each.rank for each in in_ranking_order(ranked)] == [1, 3, None]


def report_of(grid):
    played("dicolumns", grid)
    cli("score played.pdf --report report.pdf")
    return pdf_as_text(Path("report.pdf").read_bytes()).split("\npage 2 ")[1].split("\n")


def test_a_broken_rule_is_written_and_ringed_in_red():
    red = [line for line in report_of(". . . . 5... .3..") if "#d01f1f" in line]
    assert [line.split()[0] for line in red] == ["path", "text", "text", "path"]
    assert red[2].endswith("'5'")
    assert "has an empty space under it" in red[1]


def test_one_board_gets_an_upright_page_and_the_totals_that_nobody_wrote():
    assert any(line.endswith("#1b2230 '400'") for line in report_of(EXAMPLE))
    assert {tuple(page.mediabox[2:]) for page in reader("report.pdf").pages} == {(612, 792)}


@pytest.mark.parametrize("first_table", range(24, 30))
def test_a_long_ranking_has_each_row_once_and_no_heading_at_the_foot_of_a_page(first_table):
    places = [Place(9, f"Player {number}", "", "") for number in range(70)]
    rows = [*places[:first_table], Heading("Next"), *places[first_table:]]
    pages = ranking_pages(ROOM, "Results", "", "", rows, Style())
    sheets = [page.draw(ROOM) for page in pages]
    texts = [[each for each, _ in flattened(s.shapes) if isinstance(each, Text)] for s in sheets]
    names = [each.text for page in texts for each in page if each.text.startswith("Player")]
    assert names == [place.name for place in places]
    assert [page.bookmark for page in pages] == ["Results", "", ""]
    assert all(page[-2].text != "Next" and page[-2].box.bottom < page[-1].box.y for page in texts)
