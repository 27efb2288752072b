"""examples/custom-dicolumns.toml against the real DiColumns."""

import random
from collections import Counter

import pytest

import rollsheet
from rollsheet.games.registry import GAMES
from rollsheet.playing.values import Values
from tests.games.custom.sheets import blank_sheet
from tests.support.layouts import for_a_game
from tests.support.legal_games import legal_game
from tests.support.programs import ROOT

EXAMPLE = ROOT / "examples" / "custom-dicolumns.toml"
SPACES = [f"r{row}c{column}" for row in range(1, 7) for column in range(1, 5)]
OURS = {name: f"board_{name}" for name in SPACES}
OURS |= {f"reroll{n}": f"spare_r1c{n}" for n in (1, 2, 3)}


def scorer(name):
    layout, context = for_a_game(rollsheet.load(name))
    is_real = layout.game == "dicolumns"
    blank = dict.fromkeys(OURS, "") if is_real else blank_sheet(layout)

    def score(typed, dice=None):
        own = {key if is_real else OURS[key]: str(typed[key]) for key in typed if key in OURS}
        found = GAMES[layout.game].score(layout, context._replace(dice=dice), Values(blank | own))
        cells = [cell.removeprefix("board_") for each in found.problems for cell in each.cells]
        return found.state, found.details.score, found.standings, cells

    return score


def seeded_board(chance):
    """Few kinds of numbers make long lines. Some boards have holes, over which numbers float."""
    numbers = chance.sample(range(1, 7), chance.choice([1, 2, 2, 3, 6]))
    is_full = chance.random() < 0.5
    heights = [6 if is_full else chance.randint(0, 6) for _ in range(4)]
    used = [name for name in SPACES if 6 - int(name[1]) < heights[int(name[3]) - 1]]
    holes = chance.sample(SPACES, chance.choice([0, 0, 0, 1, 3]))
    used += [f"reroll{n}" for n in (1, 2, 3) if chance.random() < 0.5]
    return {name: chance.choice(numbers) for name in used if name not in holes}


@pytest.mark.slow
def test_it_scores_and_refuses_as_the_real_one():
    real, ours, states, scores = scorer("dicolumns"), scorer(EXAMPLE), Counter(), set()
    for seed in range(3000):
        board = seeded_board(random.Random(seed))
        expected = real(board)
        assert ours(board) == expected, board
        states[expected[0]] += 1
        scores.add(expected[1])
    assert min(states[state] for state in ("finished", "playing", "invalid")) > 500
    assert len(scores) > 30


def test_it_takes_the_same_boards_for_a_series():
    real, ours, layout = scorer("dicolumns"), scorer(EXAMPLE), rollsheet.load("dicolumns")
    for series in range(10):
        board = legal_game(layout, series, random.Random(series))
        assert ours(board, series) == real(board, series)
        assert ours(board, series)[0] == "finished"
        assert ours(board, series + 1)[0] == real(board, series + 1)[0] == "invalid"


def test_it_credits_the_designers():
    assert rollsheet.load(EXAMPLE).author == GAMES["dicolumns"].credit
