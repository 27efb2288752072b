"""What the host lets a player do to the count of passes on a shared maze."""

import pytest

from rollsheet.games.domidice.turns import may_move
from rollsheet.playing.values import Values
from tests.support.layouts import maze


def may(player, before, after):
    return may_move(maze("S<><><>F"), 3, player, Values(before), Values(after))


def domino_of(player):
    return {"r1c2": "1", "r1c3": "2", "owner_r1c2": str(player)}


def test_a_pass_that_is_taken_back_can_be_made_again():
    """The host sees only the outcome, which is the board as it was."""
    assert may(1, {"passes": "1"}, {"passes": "1"})
    assert not may(3, {"passes": "1"}, {"passes": "1"})
    assert not may(1, {"passes": "1"}, {"passes": "1", "die1": "3"})


def test_a_player_cannot_keep_the_turn_by_lowering_the_passes():
    assert may(2, {"passes": "1"}, domino_of(2) | {"passes": "1"})
    assert not may(2, {"passes": "1"}, domino_of(2))


def test_a_domino_can_replace_its_players_own_pass_but_no_more():
    assert may(2, {"passes": "2"}, domino_of(2) | {"passes": "1"})
    assert not may(2, {"passes": "2"}, domino_of(2))


@pytest.mark.parametrize("passes", ["-1", "many", "0.5"])
def test_the_passes_must_be_a_count(passes):
    assert may(1, {}, domino_of(1))
    assert not may(1, {}, domino_of(1) | {"passes": passes})
