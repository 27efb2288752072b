from itertools import product

import pytest

import rollsheet
from rollsheet.games.dicolumns.rules import runs
from rollsheet.playing.grid import all_cells
from tests.support.dicolumns_players import Game
from tests.support.layouts import columns


def test_the_standard_board():
    result = rollsheet.check("dicolumns")
    assert (result.ok, result.max_score, result.notes) == (True, 2200, [])


def test_a_row_that_can_never_be_scored():
    notes = rollsheet.check(columns(rows=5)).notes
    assert [note.message[:30] for note in notes] == ["6 in a row can never be scored"]


@pytest.mark.parametrize("table", [{2: 10}, {2: 10, 3: 1}, {3: 5, 4: 100}, {2: 3, 4: 0}])
def test_the_highest_score_is_that_of_trying_every_board(table):
    cells = all_cells(4, 3)
    boards = (dict(zip(cells, each, strict=True)) for each in product((1, 2), repeat=12))
    best = max(sum(run.points for run in runs(board, 4, 3, table)) for board in boards)
    assert rollsheet.check(columns(table, columns=4, rows=3, die=2), games=1).max_score == best


def test_the_figures_are_those_of_the_coachs_games():
    scores = sorted(map(Game("dicolumns").coach_score, range(1, 22)))
    result = rollsheet.check("dicolumns", games=21)
    assert (result.games, result.mean) == (21, round(sum(scores) / 21, 2))
    assert (result.p10, result.par, result.p90) == (scores[2], scores[10], scores[18])
    assert rollsheet.check("dicolumns", games=21, seed=1).mean != result.mean


def test_a_large_board_gets_fewer_games():
    assert rollsheet.check("dicolumns").games == 500
    assert rollsheet.check(columns(columns=8, rows=8)).games == 124
