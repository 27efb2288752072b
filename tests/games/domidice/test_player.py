"""The simulated player, and what `check` makes of its games."""

import math
import random
import statistics

import pytest

import rollsheet
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.generate.player import Player
from rollsheet.games.domidice.generate.simulation import simulate
from rollsheet.games.domidice.maze.notation import maze_of
from tests.support.layouts import FORK, LOOP, SAMPLES, maze

CROWDED = "S<><>[]\n.<>[]^.\n.F<>.v."


@pytest.mark.parametrize("drawing", [FORK, LOOP, CROWDED, *SAMPLES.values()], ids=len)
def test_it_obeys_the_rules(drawing):
    """It is handed one roll at a time, so it has no way to see the next."""
    board, dice = maze_of(maze(drawing).map), random.Random(1)
    player = Player(board)
    for _ in range(30):
        player.begin()
        written, passes = {}, 0
        while not (player.has_won or player.has_lost):
            roll = dice.randint(1, 6), dice.randint(1, 6)
            allowed = list(rules.moves(board, written, rules.offers(roll, passes)))
            move = player.move(roll, passes)
            assert move in allowed if allowed else move is None
            if move:
                written |= zip(board.dominoes[move[0]].halves, move[1], strict=True)
            passes = 0 if move else passes + 1
            assert player.has_won == bool(rules.finished_route(board, written))
            assert player.has_lost == rules.is_blocked(board, written)


@pytest.mark.parametrize(
    ("drawing", "best_mean"),
    [("S<>F", 1), ("S[]F", 91 / 36), ("S<><>F", 47 / 11), ("S<><><>F", 139 / 22)],
)
def test_it_never_beats_best_play(drawing, best_mean):
    record = simulate(maze_of(drawing), range(10_000), seed=0)
    error = statistics.stdev(record.turns) / math.sqrt(record.games)
    assert record.win_rate == 1
    assert best_mean - 3 * error <= statistics.mean(record.turns) <= best_mean * 1.15


def test_it_never_wins_more_often_than_best_play():
    best, games = 91 / 216, 10_000
    error = math.sqrt(best * (1 - best) / games)
    assert 0.3 < simulate(maze_of("S<>[]<>F"), range(games), seed=0).win_rate <= best + 3 * error


@pytest.mark.parametrize(
    ("level", "counts", "median"),
    [("easy", (33, 4, 6), 18), ("medium", (45, 6, 13), 36), ("hard", (53, 5, 26), 58)],
)
def test_it_is_a_good_player(level, counts, median):
    result = rollsheet.check(maze(SAMPLES[level]))
    assert (result.dominoes, result.doubles, result.route_length) == counts
    assert result.par <= median * 1.15
    assert result.win_rate >= LEVELS[level].win_rate


@pytest.mark.parametrize(
    ("number", "level", "finishes"),
    [(1, "easy", 1), (2, "medium", 1), (3, "medium", 2), (4, "hard", 2)],
)
def test_built_in_mazes_have_true_pars(number, level, finishes):
    layout, result = rollsheet.load(f"domidice-{number}"), rollsheet.check(f"domidice-{number}")
    assert (layout.level, layout.map.count("F")) == (level, finishes)
    assert (layout.par, result.notes) == (result.par, [])
    assert result.par in LEVELS[level].par


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (maze("S<>[]<>F"), "of games can be won. Add spare dominoes"),
        (maze("S[][]F"), "two doubles touch"),
        (maze(FORK.replace("[]", "<>")), "is a junction"),
        (maze("S<>F\n.<>."), "lies alongside"),
        (maze("S<>F.<>"), "cut off from START"),
        (maze(SAMPLES["easy"], par=40), "Set par to"),
        (maze(SAMPLES["easy"], level="hard"), "plays as easy"),
    ],
)
def test_advice(layout, words):
    result = rollsheet.check(layout, games=200)
    assert result.ok
    assert any(words in note.message for note in result.notes)
