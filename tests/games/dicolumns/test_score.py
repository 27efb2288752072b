import json
from collections import Counter

import pytest

from tests.support.layouts import columns
from tests.support.pdfs import EXAMPLE, scored
from tests.support.programs import FIXTURES

CASES = json.loads((FIXTURES / "dicolumns-cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_case(case):
    board = scored("dicolumns", case["grid"])
    assert (board.state, board.score) == (case["state"], case["score"])
    assert sorted({problem.code for problem in board.problems}) == case["problems"]
    if "lines" in case:
        assert Counter(str(run.length) for run in board.runs) == case["lines"]


def test_a_line_scores_as_the_longest_listed_length_that_it_reaches():
    board = scored(columns({5: 90, 2: 7}, columns=4, rows=1, die=9), "9999")
    (run,) = board.runs
    assert (run.length, run.value, run.points) == (4, 9, 7)
    assert run.cells == ["r1c1", "r1c2", "r1c3", "r1c4"]


@pytest.mark.parametrize("typed", [" 5", "5\r", "５", "05"])
def test_ways_to_type_a_five(typed):
    assert scored("dicolumns", ". . . . . .55", r6c1=typed).score == 50


@pytest.mark.parametrize("typed", ["²", "x", "O", "-1", "5.5", "9" * 5000])
def test_what_is_not_a_number(typed):
    (problem,) = scored("dicolumns", reroll2=typed).problems
    assert (problem.code, problem.cells) == ("bad-value", ["reroll2"])


def test_a_wrong_total_is_only_a_note():
    board = scored("dicolumns", EXAMPLE, count3=3, points3=100, count6="-", total=450)
    assert (board.state, board.score) == ("finished", 400)
    assert [note.code for note in board.notes] == ["wrong-total"] * 2
    assert '"450" for Total; it is 400' in board.notes[1].message
