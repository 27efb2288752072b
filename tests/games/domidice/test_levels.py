"""Generated and built-in mazes against their levels, judged with dice that didn't pick them."""

import logging

import pytest

import rollsheet
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.maze.routes import find_routes
from rollsheet.games.domidice.simulation.games import simulate
from rollsheet.games.registry import STARTER_PACK
from tests.support.mazes import LEVELS, Structure, inside
from tests.support.programs import cli


def assert_is_on_level(layout):
    (columns, rows), _, top_share, wins, pars, slow = LEVELS[layout.level]
    built, board = Structure(layout.map), maze_of(layout.map)
    assert (board.columns, board.rows) == (columns, rows)
    built.assert_is_well_built()
    built.assert_has_choices(layout.level, columns * rows)
    played = simulate(board, find_routes(board), 2000, "test")
    assert played.top_share <= top_share
    assert played.win_rate >= wins
    assert played.percentile(50) in pars
    assert played.percentile(90) <= slow
    assert layout.par == pytest.approx(played.percentile(50), rel=0.08, abs=1)
    if layout.level == "easy":
        assert rollsheet.check(layout).novice_win_rate >= 0.97


@pytest.mark.parametrize("finishes", [1, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_generated_mazes(level, finishes):
    mazes = [rollsheet.generate_maze(level=level, seed=n, finishes=finishes) for n in range(4)]
    assert len({maze.map for maze in mazes}) == 4
    for maze in mazes:
        assert_is_on_level(maze)
        assert maze.map.count("F") == finishes


@pytest.mark.parametrize(
    ("name", "level", "finishes"),
    [("easy", "easy", 1), ("medium", "medium", 1), ("twin", "medium", 2), ("hard", "hard", 1)],
)
def test_the_starter_packs_mazes(name, level, finishes):
    layout, result = rollsheet.load(f"domidice-{name}"), rollsheet.check(f"domidice-{name}")
    assert f"domidice-{name}" in STARTER_PACK
    assert (layout.level, layout.map.count("F")) == (level, finishes)
    assert (layout.par, result.notes) == (result.par, [])
    assert_is_on_level(layout)


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_the_numbered_mazes_still_check_without_a_note(number):
    assert rollsheet.check(f"domidice-{number}").notes == []


def test_in_a_shape_routes_reach_every_quarter_and_check_accepts_the_level():
    heart = rollsheet.generate_maze(shape="heart", level="easy", seed=1)
    built = Structure(heart.map)
    built.assert_has_choices("easy", len(inside(heart)))
    assert len({(r < 9, c < 11) for route in built.routes() for r, c in route}) == 4
    assert heart.par > LEVELS["easy"][4][-1]
    assert rollsheet.check(heart).notes == []


def test_a_maze_that_falls_short_says_where(caplog, capsys):
    result = cli("maze --level easy --size 3x50 --seed 1 -o a.toml")
    assert result.exit_code == 0
    routes = rollsheet.check("a.toml").routes
    assert f"falls short of easy: it has {routes} routes, not 3 or more" in result.stderr
    assert caplog.records == []
    assert rollsheet.generate_maze(level="easy", size="3x50", seed=1) == rollsheet.load("a.toml")
    ((name, level, text),) = caplog.record_tuples
    assert (name, level, "falls short" in text) == ("rollsheet", logging.WARNING, True)
    assert capsys.readouterr() == ("", "")
