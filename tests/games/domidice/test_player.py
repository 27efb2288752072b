"""The simulated players, and what `check` makes of their games."""

import math
import random
import statistics
from collections import Counter
from itertools import islice

import pytest

import rollsheet
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.maze.routes import find_routes
from rollsheet.games.domidice.simulation import games
from rollsheet.games.domidice.simulation.game_sets import Tally, ranking, rolls
from rollsheet.games.domidice.simulation.games import Table, simulate
from tests.support.layouts import FORK, LOOP, SAMPLES, maze, maze_file
from tests.support.mazes import CHOICES
from tests.support.one_game import number_in, pair_on
from tests.support.programs import cli

CROWDED = "S<><>[]\n.<>[]^.\n.F<>.v."
ZEROS = "S[]<>[]<>[]<>[]F\n.^..............\n.v<>[]<>[]<>[].."  # doubles are forced to 0-0
BRICKS = "S<><><><>.\n<><>[]<><>\n.<><><><>.\n<><><><><>\n.<><>[]<>.\n<><><><><>\n.<><><><>F"


def board_of(drawing):
    return maze_of(maze(drawing).map)


def play(drawing, count=10_000, novice=False):
    board = board_of(drawing)
    return simulate(board, find_routes(board), count, "test", novice=novice)


@pytest.mark.parametrize("novice", [False, True], ids=["good", "novice"])
@pytest.mark.parametrize(
    "drawing", [FORK, LOOP, ZEROS, CROWDED, BRICKS, SAMPLES["easy"], CHOICES["hard"]], ids=len
)
def test_every_game_obeys_the_rules(drawing, novice):
    """A table is handed one roll at a time, so its player has no way to see the next."""
    board, count = board_of(drawing), 200 if drawing == ZEROS else 16
    table = Table(board, find_routes(board), count, "test", novice)
    written, passes, wins = [{} for _ in range(count)], [0] * count, 0
    for roll in rolls(count, "other"):
        if not (playing := [game for game in range(count) if table.playing >> game & 1]):
            break
        moves = table.take_turn(roll)
        table.end_lost_games()
        for game in playing:
            offers = rules.offers(tuple(number_in(die, game) for die in roll), passes[game])
            allowed = list(rules.moves(board, written[game], offers))
            made = [
                (table.boards.pieces.index(piece), pair_on(piece, game))
                for piece, where in moves.items()
                if where >> game & 1
            ]
            assert len(made) == bool(allowed)
            for index, pair in made:
                assert (index, pair) in allowed
                written[game] |= zip(board.dominoes[index].halves, pair, strict=True)
            passes[game] = 0 if made else passes[game] + 1
            has_won = bool(rules.finished_route(board, written[game]))
            wins += has_won
            is_over = has_won or rules.is_blocked(board, written[game])
            assert is_over != bool(table.playing >> game & 1)
        assert len(table.outcome.turns) == wins


def test_the_dice_are_fair():
    thrown = Counter(
        tuple(number_in(die, game) for die in roll)
        for roll in islice(rolls(360, "test"), 100)
        for game in range(360)
    )
    assert thrown.keys() == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    assert sum((count - 1000) ** 2 / 1000 for count in thrown.values()) < 67  # chi-squared, 99.9%


def test_tallies_count_and_rank_in_each_game():
    dice, count = random.Random(1), 40
    tallies, values = (
        [Tally(2**count - 1, 100, 250) for _ in range(5)],
        [[100] * count for _ in range(5)],
    )
    for _ in range(60):
        which, where, digit = dice.randrange(5), dice.getrandbits(count), dice.randrange(4)
        change, sign = dice.choice([(Tally.add, 1), (Tally.subtract, -1)])
        change(tallies[which], where, digit)
        values[which] = [
            n + sign * (where >> g & 1) * 2**digit for g, n in enumerate(values[which])
        ]
    entered = [dice.getrandbits(count) | dice.getrandbits(count) for _ in range(5)]
    places = ranking(tallies, entered, 3)
    for game in range(count):
        among = [n for n in range(5) if entered[n] >> game & 1]
        found = [n for place in places for n in range(5) if place[n] >> game & 1]
        assert found == sorted(among, key=lambda n, game=game: -values[n][game])[:3]


@pytest.mark.parametrize(
    ("drawing", "best_mean"),
    [("S<>F", 1), ("S[]F", 91 / 36), ("S<><>F", 47 / 11), ("S<><><>F", 139 / 22)],
)
def test_it_comes_near_best_play_and_never_beats_it(drawing, best_mean):
    record = play(drawing, 30_000)
    error = statistics.stdev(record.turns) / math.sqrt(record.games)
    assert (record.games, record.win_rate) == (30_000, 1)
    assert best_mean - 3 * error <= statistics.mean(record.turns) <= best_mean * 1.03


def test_it_wins_as_often_as_best_play_and_no_more():
    best, record = 91 / 216, play("S<>[]<>F", 30_000)
    assert record.win_rate == pytest.approx(best, abs=3 * math.sqrt(best * (1 - best) / 30_000))
    assert record.mean == pytest.approx(314 / 13, rel=0.03)


@pytest.mark.parametrize(
    ("level", "routes", "par", "wins", "novice"),
    [("easy", 3, 18.5, 1, 1), ("medium", 4, 36, 0.98, 0.07), ("hard", 8, 41, 0.99, 0.09)],
)
def test_it_agrees_with_another_program_on_mazes_with_choices(level, routes, par, wins, novice):
    result = rollsheet.check(maze(CHOICES[level]), games=4000)
    assert result.routes == routes
    assert result.par == pytest.approx(par, rel=0.06)
    assert result.win_rate == pytest.approx(wins, abs=0.01)
    assert result.novice_win_rate == pytest.approx(novice, abs=0.03)


@pytest.mark.parametrize(("level", "median"), [("easy", 18), ("medium", 36), ("hard", 58)])
def test_it_is_good_on_a_single_route_too(level, median):
    result = rollsheet.check(maze(SAMPLES[level]))
    assert result.par <= median * 1.15
    assert result.win_rate >= 0.92


def test_it_changes_its_mind():
    record = play(CHOICES["easy"])
    assert all(record.wins_by_route)
    assert record.top_share == pytest.approx(0.56, abs=0.07)


def test_a_novice_writes_anywhere_on_the_route_with_equal_chance():
    board = board_of("S" + "<>" * 5 + "F\n^\nv")
    table = Table(board, find_routes(board), 10_000, "test", novice=True)
    moves = table.take_turn(next(rolls(10_000, "test")))
    assert moves.keys() == set(table.boards.pieces[:5])
    assert all(1200 < where.bit_count() < 3000 for where in moves.values())


def test_check_names_a_shortest_route_and_counts_up_to_32():
    result = rollsheet.check(maze("F<>[]S\n^..^..\nv<>v.."), games=10)
    assert (result.route, result.routes) == (["r1c5", "r1c4", "r1c3", "r1c2"], 2)
    assert (
        rollsheet.check(
            maze("\n".join(["S" + "<>" * 6 + ".", *["<>" * 7] * 6, "." + "<>" * 6 + "F"])), games=10
        ).routes
        == 32
    )


def test_games_without_end_are_given_up_and_that_is_said(monkeypatch, tmp_path):
    monkeypatch.setattr(games, "_MOST_WORK", 40)
    (tmp_path / "a.toml").write_text(maze_file("S<><>F"))
    printed = cli("check a.toml --games 50000").stdout
    assert "of 10,000 games" in printed
    assert "went on too long to finish, and count as lost" in printed
