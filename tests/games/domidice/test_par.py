"""Par against the plain player, and layouts and sheets that have the par of release 1.0.0."""

import re
from pathlib import Path
from statistics import mean

import pytest

import rollsheet
from benchmarks.maze_player import best_move, turns_of_wins
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.generate.levels import LEVELS, level_of
from rollsheet.games.domidice.layout import mirrored
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.maze.routes import find_routes
from tests.support.layouts import maze
from tests.support.leagues import write
from tests.support.pdfs import played, text_of
from tests.support.programs import cli

SHORT = "S<>F"


@pytest.mark.parametrize(
    ("name", "median"), [("easy", 19), ("medium", 28), ("twin", 27), ("hard", 40)]
)
def test_par_is_what_the_plain_player_needs(name, median):
    """The medians are the plain player's over 600 games, which take too long to play here."""
    assert rollsheet.check(f"domidice-{name}", games=4000).par == pytest.approx(median, rel=0.05)


def test_the_plain_player_and_the_good_one_agree_where_a_route_has_a_long_end():
    layout = maze("S<>[]" + "<>" * 11 + "F\n...^" + "." * 24 + "\n...v" + "<>" * 12)
    turns = turns_of_wins(maze_of(layout.map), 150, seed=1)
    result = rollsheet.check(layout)
    assert result.win_rate == pytest.approx(len(turns) / 150, abs=0.04)
    assert result.mean == pytest.approx(mean(turns), rel=0.08)


def test_the_plain_player_starts_a_long_end_away_from_its_double_and_a_short_one_at_it():
    def place(dominoes):
        board = maze_of(maze("S[]" + "<>" * dominoes + "F").map)
        return best_move(board, find_routes(board), {}, list(rules.moves(board, {}, [(3, 3)])))[0]

    assert (place(11), place(4)) == (8, 0)


@pytest.mark.parametrize(
    ("name", "page_id"),
    [
        ("easy", "8f8d7706246b4e4d"),
        ("medium", "2de06984930fbbf5"),
        ("hard", "824259b40b49be21"),
        ("twin", "deca57a6bef11825"),
    ],
)
def test_a_built_in_mazes_page_has_the_id_under_which_the_first_release_kept_games(name, page_id):
    rollsheet.build(f"domidice-{name}", "a.html")
    assert re.findall(r'"id": ?"([0-9a-f]{16})"', Path("a.html").read_text("utf-8")) == [page_id]


def test_a_layout_keeps_its_old_par_and_check_says_why_that_is_higher():
    old = rollsheet.load("domidice-medium").replace(par=37)
    rollsheet.build(old, "a.pdf")
    assert "par 37 turns" in text_of("a.pdf")
    assert [note.message for note in rollsheet.check(old).notes] == [
        "par is given as 37, but it plays as 28. If it is from release 1.0.0, a weaker simulated "
        "player set it. Set par to 28."
    ]
    for par in (15, 70):
        (note,) = rollsheet.check(old.replace(par=par)).notes
        assert note.message == f"par is given as {par}, but it plays as 28. Set par to 28."


@pytest.mark.parametrize(
    ("given", "par", "plays_as"),
    [
        ("hard", 30, "hard"),  # the least par that was hard, less a quarter
        ("hard", 29, "medium"),
        ("medium", 43, "medium"),  # the most that was medium, on a maze that plays as before
        ("medium", 44, "hard"),
    ],
)
def test_a_maze_keeps_the_level_that_it_was_given_with_an_old_par(given, par, plays_as):
    assert level_of(par, LEVELS[given].spaces, LEVELS[given]).name == plays_as


def test_games_on_one_maze_are_ranked_by_turns_whatever_par_each_sheet_has():
    Path("w").mkdir()
    played(maze(SHORT, par=8), ".12.", "w/old.pdf", name="Old", passes="4")
    played(mirrored(maze(SHORT, par=4)), ".12.", "w/new.pdf", name="New", passes="3")
    played(maze("S<><>F", par=5), ".1223.", "w/other.pdf", name="Other", passes="4")
    played(maze(SHORT, par=1), "", "w/blank.pdf")
    boards = {board.player: board for board in rollsheet.score("w").boards if board.rank}
    assert {name: (each.rank, each.turns, each.par) for name, each in boards.items()} == {
        "New": (1, 4, 4),
        "Other": (2, 6, 5),
        "Old": (3, 5, 8),
    }
    assert [name for name, each in boards.items() for _ in each.notes] == ["Old"]
    assert boards["Old"].notes[0].code == "other-par"
    assert "Another game on this maze has par 4, so this one is ranked" in cli("score w").stdout
    assert [each.player for each in rollsheet.league("w").players] == ["New", "Other", "Old"]


def test_games_on_paper_are_ranked_so_too_but_only_within_their_round():
    table = "player,layout,turns\nOld,old,30\n"
    for week, row in (("week1", "New,domidice-medium,29"), ("week2", "New,domidice-hard,39")):
        write(f"term/{week}/paper.csv", table + row)
        rollsheet.save(rollsheet.load("domidice-medium").replace(par=37), f"term/{week}/old.toml")
    rounds = {each.player: each.rounds for each in rollsheet.league("term").players}
    assert rounds == {"New": [2, 1], "Old": [1, 2]}
