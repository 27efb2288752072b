import json
from collections import Counter
from pathlib import Path

import pytest

import rollsheet
from tests.support.dicolumns_players import Game
from tests.support.layouts import columns
from tests.support.leagues import handed_in
from tests.support.pdfs import EXAMPLE, played, scored, text_of
from tests.support.programs import FIXTURES, cli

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


def test_with_a_series_par_is_the_coachs_score_on_sheets_on_paper_and_in_the_report():
    par = Game("dicolumns").coach_score(5)
    handed_in("class/ann.pdf", "Ann", dice=5)
    handed_in("class/bo.pdf", "Bo", dice=5, turns=3)
    Path("class/paper.csv").write_text("player,layout,score,dice\nCy,dicolumns,150,5\n")
    assert [board.par for board in rollsheet.score("class").boards] == [par] * 3
    said = cli("score class --report report.pdf").output
    assert f"150 points (coach: {par})" in said
    assert said.count("coach") == 2  # not beside half a game
    assert f"150 points (coach: {par})" in text_of(Path("report.pdf").read_bytes())


def test_without_a_series_there_is_no_par():
    assert scored("dicolumns", EXAMPLE).par is None


@pytest.mark.parametrize(
    ("points", "remark"),
    [
        (0, "The coach scored {par} with the same rolls."),
        (None, "You scored as much as the coach did with the same rolls."),
        (2200, "You beat the coach, which scored {par} with the same rolls."),
    ],
)
def test_one_game_with_a_series_is_held_against_the_coachs(points, remark):
    par = Game("dicolumns").coach_score(5)
    row = f"Cy,dicolumns,{par if points is None else points},5"
    Path("paper.csv").write_text(f"player,layout,score,dice\n{row}\n")
    assert remark.format(par=par) in cli("score paper.csv").output


@pytest.mark.parametrize(
    ("points", "verdict"),
    [(700, "Outstanding!"), (450, "Excellent!"), (400, "Good."), (300, "Keep at it.")],
)
def test_one_game_without_a_series_is_held_against_the_figures_of_check(points, verdict):
    coach = rollsheet.check("dicolumns")
    Path("paper.csv").write_text(f"player,score\nCy,{points}\n")
    said = cli("score paper.csv").output
    assert f"{verdict} The coach usually scores about {coach.par} on this board." in said
    assert f"In 8 games of 10, it scores {coach.p10} to {coach.p90}." in said


def test_no_points_are_not_praised_where_the_coach_often_has_none():
    layout = columns(columns=1, rows=6)
    assert rollsheet.check(layout).par == 0
    assert "Keep at it." in cli(f"score {played(layout, '1 2 3 4 5 6')}").output
