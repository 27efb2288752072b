from itertools import repeat
from random import Random
from statistics import mean

import pytest

import rollsheet
from rollsheet import RollsheetError
from rollsheet.games.dicolumns.coach import player
from rollsheet.games.dicolumns.layout import reroll_names
from tests.support.dicolumns_players import Game, greedy, stacker
from tests.support.layouts import columns
from tests.support.legal_games import judged

ODD_BOARDS = [
    columns(columns=1, rows=1, rerolls=0),
    columns({2: 0}),
    columns({2: 100, 3: 0}, columns=5, rows=4, die=3),
    columns({3: 5, 5: 99_999}, columns=2, rows=16, rerolls=9, die=2),
    columns({2: 10}, columns=12, rows=1, die=20),
    columns({length: length**2 for length in range(2, 17)}, columns=12, rows=16, die=4),
]


@pytest.mark.parametrize("layout", ["dicolumns", *ODD_BOARDS])
def test_it_fills_any_board_by_the_rules_and_its_score_is_par(layout):
    layout = rollsheet.load(layout)
    rolls = rollsheet.rolls(layout, dice=7)
    fields = rollsheet.coach(layout, rolls)
    values = {field: str(die) for field, (die,) in zip(fields, rolls, strict=False)}
    assert len(values) == len(fields)
    score = judged(layout, 7, dict.fromkeys(reroll_names(layout), "") | values)
    assert (score.state, score.problems) == ("finished", [])
    assert score.details.par == score.details.score == Game(layout).coach_score(7)


def test_with_too_few_rolls_it_gives_the_moves_so_far_which_later_rolls_never_change():
    for series in range(1, 6):
        rolls = rollsheet.rolls("dicolumns", dice=series)
        whole = rollsheet.coach("dicolumns", rolls)
        for count in range(len(rolls)):
            assert rollsheet.coach("dicolumns", rolls[:count]) == whole[:count]


def test_it_stops_when_the_board_is_full():
    assert rollsheet.coach(columns(columns=1, rows=3), repeat([2])) == ["r3c1", "r2c1", "r1c1"]


def test_it_stacks_equal_numbers_and_keeps_a_stray_one_off_them():
    rolls = [[die] for die in (1, 2, 3, 4, 4, 3, 2, 1, 5)]
    fields = rollsheet.coach("dicolumns", rolls)
    assert sorted(fields[:4]) == ["r6c1", "r6c2", "r6c3", "r6c4"]
    assert fields[4:] == [*(field.replace("r6", "r5") for field in fields[3::-1]), "reroll1"]


def test_it_averages_over_450_on_the_standard_board():
    assert rollsheet.check("dicolumns", games=2000).mean > 450


@pytest.mark.parametrize(
    "layout",
    [
        columns(columns=7, rows=3),
        columns({2: 10, 3: 30, 4: 80}, columns=4, rows=4, rerolls=0),
        columns({2: 100, 3: 0}, columns=5, rows=5, die=3),
        columns(columns=8, rows=2, die=4),
    ],
)
def test_it_beats_plain_players_on_other_boards(layout):
    game, all_series = Game(layout), range(1, 16)
    own = mean(map(game.coach_score, all_series))
    for other in (greedy, stacker):
        assert own > mean(game.score(other, series, Random(series)) for series in all_series)


@pytest.mark.parametrize(
    "layout",
    [
        columns(columns=3, rows=3, rerolls=1, die=2),
        columns(columns=2, rows=4, rerolls=1, die=3),
        columns(columns=4, rows=1, rerolls=2),
        columns({2: 100, 3: 0}, columns=3, rows=2, rerolls=2, die=4),
    ],
)
def test_it_plays_the_smallest_boards_perfectly(layout):
    game = Game(layout)
    assert game.coach_mean() == pytest.approx(game.best_mean())


def test_without_solving_a_board_it_is_still_near_perfect(monkeypatch):
    monkeypatch.setattr(player, "_MOST_POSITIONS", 0)
    monkeypatch.setattr("tests.support.dicolumns_players.coach_of", player.Coach)
    game = Game(columns(columns=3, rows=3, rerolls=0, die=3))
    assert 0.97 * game.best_mean() <= game.coach_mean() < game.best_mean()


@pytest.mark.parametrize("die", [0, 7, -1, 2.0, True, "3", None])
def test_a_roll_that_the_die_cannot_show_is_refused(die):
    with pytest.raises(RollsheetError) as refusal:
        rollsheet.coach("dicolumns", [[1], [die]])
    assert str(refusal.value) == (
        f"roll 2 is {[die]!r}, but a 6-sided die shows a whole number from 1 to 6."
    )


@pytest.mark.parametrize("rolls", [[3], [[]], [[1, 2]], "3", None])
def test_rolls_of_another_shape_are_refused(rolls):
    with pytest.raises(RollsheetError, match=r"a list .*such as \["):
        rollsheet.coach("dicolumns", rolls)


@pytest.mark.parametrize("name", ["domidice-easy", "yacht", "switchback"])
def test_a_game_with_no_coach_is_refused_by_name(name):
    layout = rollsheet.load(name)
    with pytest.raises(RollsheetError) as refusal:
        rollsheet.coach(layout, [])
    assert str(refusal.value) == (
        f'"{layout.title}" is a {layout.game} layout, and that game has no coach. '
        "The coach plays DiColumns."
    )
