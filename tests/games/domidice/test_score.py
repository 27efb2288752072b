import json

import pytest

from tests.support.layouts import FORK, LOOP, maze
from tests.support.pdfs import scored
from tests.support.programs import FIXTURES

CASES = json.loads((FIXTURES / "domidice-cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_case(case):
    board = scored(maze("\n".join(case["map"])), case["grid"])
    assert board.state == case["state"]
    assert sorted({problem.code for problem in board.problems}) == case["problems"]
    assert board.dominoes == case["dominoes"]


def test_the_route_runs_from_start_to_finish():
    assert scored(maze("F<><>S"), ".1223.").route == ["r1c5", "r1c4", "r1c3", "r1c2"]


def test_problems_and_notes_name_their_spaces():
    board = scored(maze(FORK), ".12335.. ...3")
    assert [(each.code, each.cells) for each in board.problems] == [
        ("mismatch", ["r1c3", "r1c4"]),
        ("mismatch", ["r1c5", "r1c6"]),
    ]
    assert [(each.code, each.cells) for each in board.notes] == [
        ("half-filled", ["r1c6", "r1c7"]),
        ("half-filled", ["r2c4", "r3c4"]),
    ]


@pytest.mark.parametrize(
    ("typed", "passes", "notes"),
    [({}, 0, 0), ({"passes": 3}, 3, 0), ({"turns": 5}, 4, 0), ({"passes": 1, "turns": 9}, 1, 1)],
)
def test_passes(typed, passes, notes):
    board = scored(maze("S<>F"), ".12.", **typed)
    assert (board.passes, board.turns, len(board.notes)) == (passes, passes + 1, notes)


def test_tally_marks_count_as_passes():
    assert scored(maze("S<>F"), ".12.", passes="|||| ||").passes == 6


@pytest.mark.parametrize(("passes", "notes"), [(2, ["wrong-total"]), (3, [])])
def test_zeros_that_no_pass_earned_get_a_note(passes, notes):
    board = scored(maze("S<><>F"), ".1000.", passes=passes)
    assert (board.state, [note.code for note in board.notes]) == ("finished", notes)


@pytest.mark.parametrize(
    ("grid", "typed"), [(".1000.", {"passes": 2}), (".1000.", {}), (".1223.", {"passes": "many"})]
)
def test_a_game_whose_passes_cannot_be_right_gets_no_rank(grid, typed):
    board = scored(maze("S<><>F"), grid, **typed)
    assert (board.state, board.rank) == ("finished", None)
    assert board.notes[0].message.endswith("The game gets no rank until that is corrected.")
    assert scored(maze("S<><>F"), grid, passes=3).rank == 1


def test_each_player_pays_on_their_own_cheapest_chain():
    owners = {"r1c2": 1, "r1c4": 3, "r1c6": 2, "r2c2": 1, "r3c3": 1, "r3c5": 1, "r2c7": 1}
    board = scored(
        maze(LOOP),
        ".111222. .1....2. .334455.",
        players=3,
        player1="Ann",
        winner=3,
        **{f"owner_{space}": player for space, player in owners.items()},
    )
    assert (board.players, board.player, board.rank) == (["Ann", None, None], None, None)
    assert (board.tolls, board.winner, board.toll_winners) == ([1, 2, 2], 3, [1])


@pytest.mark.parametrize(("winner", "best"), [(2, [2]), (3, [1, 2])])
def test_a_tie_goes_to_the_finisher_if_they_are_in_it(winner, best):
    board = scored(maze("S<><>F"), ".1223.", players=3, owner_r1c2=1, owner_r1c4=2, winner=winner)
    assert board.toll_winners == best


def test_tolls_are_unknown_without_owners():
    board = scored(maze("S<>F"), ".12.", players=2)
    assert (board.state, board.tolls, board.winner) == ("finished", None, None)
