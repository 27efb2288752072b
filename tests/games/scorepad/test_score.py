"""Scoring pads that were filled in where no script ran."""

import csv
import io
import json

import pytest

import rollsheet
from tests.support.layouts import pad
from tests.support.pdfs import built, fill, on_board, played, scored, text_of
from tests.support.programs import FIXTURES, ROOT, cli

PAD = pad("a", {"id": "b", "label": "Bonus", "max": 9}, "part = a * a", "total = part + b")
FULL = {"player1": "Ann", "p1_a": 3, "p1_b": 1, "player3": "Cy", "p3_a": -2, "p3_b": "x"}


def outcome(layout=PAD, **values):
    board = scored(layout, players=3, **values)
    return board.state, board.totals, board.winners


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({}, ("empty", [0, 0, 0], [])),
        ({"player1": "Ann"}, ("empty", [0, 0, 0], [])),
        (FULL, ("finished", [10, 0, 4], [1])),
        (FULL | {"p3_b": 6}, ("finished", [10, 0, 10], [1, 3])),
        (FULL | {"p3_b": ""}, ("playing", [10, 0, 4], [1])),
        (FULL | {"player2": "Bo"}, ("playing", [10, 0, 4], [1])),
        ({"p2_a": 0, "p2_b": -5}, ("finished", [0, -5, 0], [2])),
        (FULL | {"p3_b": 10}, ("invalid", [10, 0, None], [])),
        (FULL | {"p3_a": 99_999}, ("finished", [10, 0, None], [])),
    ],
)
def test_state_totals_and_winners(values, expected):
    assert outcome(**values) == expected


def test_the_lowest_wins_but_not_an_unused_column():
    assert outcome(PAD.replace(winner="lowest"), **FULL)[2] == [3]


def test_nor_a_player_who_has_only_a_name():
    board = scored(PAD.replace(winner="lowest"), players=3, **FULL, player2="Bo")
    assert (board.state, board.winners) == ("playing", [3])
    assert "Cy leads (Ann 10, Cy 4)" in cli("score played.pdf").stdout


def test_crossed_out_holes_win_no_game_of_mini_golf():
    holes = range(1, 19)
    values = {f"p1_hole{n}": "x" if n <= 6 else 3 for n in holes}
    values |= {f"p2_hole{n}": 3 for n in holes}
    board = scored(ROOT / "examples" / "mini-golf.toml", players=2, **values)
    assert (board.state, board.totals, board.winners) == ("invalid", [None, 54], [])
    assert [problem.code for problem in board.problems] == ["bad-value"] * 6


def test_a_sheet_that_was_played_with_a_formula_that_is_now_a_fault_scores_as_it_did():
    (board,) = rollsheet.score(FIXTURES / "format-2" / "division" / "percent-firefox.pdf").boards
    assert (board.totals, board.winners, board.notes) == ([0, 100], [2], [])


def test_without_a_formula_nobody_wins():
    assert outcome(pad("a"), p1_a=1, p2_a=2) == ("finished", [None] * 3, [])


def test_totals_that_were_added_up_wrongly_are_noted_and_not_believed():
    board = scored(PAD, players=3, **FULL, p1_part="9.0", p1_total=1, p3_total="lots")
    assert (board.state, board.winners) == ("finished", [1])
    assert [(note.code, note.cells, note.message) for note in board.notes] == [
        ("wrong-total", ["p1_total"], 'Ann has "1" for Total; it is 10.'),
        ("wrong-total", ["p3_total"], 'Cy has "lots" for Total; it is 4.'),
    ]


def test_a_bad_value_names_the_player_the_row_and_the_rule():
    (problem,) = scored(PAD, players=3, p2_b=10).problems
    assert (problem.code, problem.cells) == ("bad-value", ["p2_b"])
    assert problem.message.startswith('Player 2 has "10" for Bonus. Only a whole number')


def test_a_result_that_is_too_large_is_noted():
    notes = scored(PAD, p1_a=99_999).notes
    assert [(note.code, *note.cells) for note in notes] == [
        ("too-large", "p1_part"),
        ("too-large", "p1_total"),
    ]


def test_the_winners_are_in_every_format():
    played(PAD, players=3, **FULL | {"player1": "=Ann", "p3_b": 6, "p1_total": 11})
    (board, _) = json.loads(cli("score played.pdf --format json").stdout)["boards"]
    assert (board["players"], board["winners"], board["rank"]) == (
        ["=Ann", None, "Cy"],
        [1, 3],
        None,
    )
    (row,) = csv.DictReader(io.StringIO(cli("score played.pdf --format csv").stdout))
    assert (row["totals"], row["winners"]) == ("'=Ann 10, Cy 10", "'=Ann, Cy")
    assert row["notes"] == """'=Ann has "11" for Total; it is 10."""
    printed = " ".join(cli("score played.pdf --report report.pdf").stdout.split())
    for words in (printed, text_of("report.pdf")):
        assert "=Ann and Cy share the win (=Ann 10, Cy 10)" in words
        assert '=Ann has "11" for Total; it is 10.' in words
    assert "named on each board" not in text_of("report.pdf")
    assert "Total 10 10" in text_of("report.pdf", 1)


def test_pads_beside_other_games_are_not_ranked():
    pdf = built([PAD, "dicolumns", PAD], boards=1, players=3)
    values = on_board(**FULL) | on_board("1111 " * 6, 2) | on_board(board=3, **FULL | {"p1_a": 9})
    boards = rollsheet.score(fill(pdf, "a.pdf", values)).boards
    assert [(each.rank, each.winners) for each in boards] == [(None, [1]), (1, None), (None, [1])]
