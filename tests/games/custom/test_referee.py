"""The referee of simulated play keeps its answers. They must agree with the plain rules."""

import random

import pytest

from rollsheet.games.custom import rules
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.playtest.memo import Memo
from rollsheet.games.custom.playtest.players import GreedyPlayer, RandomPlayer
from rollsheet.games.custom.playtest.referee import Referee
from rollsheet.games.custom.playtest.turns import Pass, Play, Throw, seeded_dice
from tests.games.custom.seeded_games import some_game
from tests.support.custom_games import custom, hillside


def play_and_compare(design, seed, memo=None):
    greedy, chance = GreedyPlayer(seed, most_tried=4), random.Random(seed)

    def player(play):
        referee, position, offers = play.referee, play.position, play.offers()
        if position.turns < 30:
            moves = list(rules.moves_for(position, play.roll, play.spent))
            assert [m for s in referee.places(offers) for m in referee.moves_at(s, offers)] == moves
            assert referee.total() == position.tally().total(1)
            for move in chance.sample(moves, min(len(moves), 3)):
                after = position.copy()
                after.entries[move.space.index] = move.value
                assert referee.total_after(move) == after.tally().total(1)
        return greedy(play)

    play = Play(Referee(design, memo), seeded_dice(design.cup, seed)).to_the_end(player)
    assert rules.is_over(play.position, play.position.tally()) != play.is_cut_off


@pytest.mark.slow
def test_it_agrees_on_random_games():
    for seed in range(50):
        design = design_of(some_game(random.Random(seed)))
        memo = Memo(design)
        for dice in range(2):
            play_and_compare(design, dice, memo)


def test_it_agrees_on_rows_that_open_and_close_and_see_more_than_it():
    area = {"id": "grid", "map": "####\n####\n####", "takes": "{die, die + mod(count(grid), 2)}"}
    formulas = {
        "lines": "sum(each(runs(grid), size(it) * turns))",
        "sets": "sum(each(groups(grid), size(it) * lines + count(grid_r1)))",
        "pairs": "sum(each(rows(grid), sum(each(it, it * it))))",
    }
    rounds = {"id": "part", "label": "Round {n}", "repeat": 3, "only_if": "mod(sum(grid), 3) <> n"}
    rows = [{"id": name, "formula": formula} for name, formula in formulas.items()]
    rows += [
        rounds | {"formula": "previous(part) + n + pairs"},
        {"formula": "sets + sum(part)", "only_if": "count(grid) <> 2"},
    ]
    dice = [{"id": "die", "count": 1, "faces": [1, 2]}]
    design = design_of(custom(area, dice=dice, rows=rows))
    memo = Memo(design)
    for seed in range(4):
        play_and_compare(design, seed, memo)


def test_a_game_lists_its_steps():
    design = design_of(hillside(turn={"rerolls": 1}, ends="turns >= 2"))
    rolls = {0: (1, 1), 2: (6, 6), 3: (1, 2)}  # the first turn doesn't use its second throw

    def player(play):
        return Pass() if play.roll == (6, 6) else RandomPlayer(0)(play)

    with pytest.raises(AssertionError):  # that roll fits, so it must be used
        Play(Referee(design), rolls.__getitem__).to_the_end(player)
    play = Play(Referee(design), rolls.__getitem__).to_the_end(RandomPlayer(0))
    assert play.steps[::2] == [Throw((1, 1)), Throw((6, 6))]
    assert [move.value for move in play.steps[1::2]] == [2, 12]
