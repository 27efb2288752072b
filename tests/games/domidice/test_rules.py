import pytest

from rollsheet.games.domidice import rules
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.playing.grid import Cell
from tests.support.layouts import FORK, LOOP


@pytest.mark.parametrize(
    ("roll", "passes", "pairs"),
    [
        ((3, 5), 0, [(3, 5)]),
        ((3, 5), 1, [(3, 5), (3, 0), (0, 5)]),
        ((3, 5), 7, [(3, 5), (3, 0), (0, 5), (0, 0)]),
        ((4, 4), 1, [(4, 4), (4, 0)]),
    ],
)
def test_offers_add_up(roll, passes, pairs):
    assert rules.offers(roll, passes) == pairs


def test_where_a_pair_fits():
    fork, written = maze_of(FORK), {Cell(0, 3): 4, Cell(0, 4): 4}
    assert list(rules.moves(fork, written, [(4, 1)])) == [(0, (1, 4)), (2, (4, 1)), (3, (4, 1))]
    assert list(rules.moves(fork, written, [(0, 1)])) == []
    assert [index for index, _ in rules.moves(fork, {}, [(2, 2)])] == [0, 1, 2, 3]


def test_a_maze_is_blocked_only_when_every_way_is():
    loop = maze_of(LOOP)
    assert not rules.is_blocked(loop, {Cell(0, 2): 1, Cell(0, 5): 2})
    assert rules.is_blocked(loop, {Cell(0, 3): 1, Cell(1, 1): 2})


def test_the_shortest_route():
    assert rules.shortest_route(maze_of(LOOP)) == [0, 1, 2]
