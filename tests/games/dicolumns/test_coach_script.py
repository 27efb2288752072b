"""The web page's coach, in Node."""

from pathlib import Path

import pytest

import rollsheet
from rollsheet import runtime
from rollsheet.games.dicolumns.coach.page import SCRIPTS, coach_data
from tests.support.engines import Node
from tests.support.layouts import columns

pytestmark = pytest.mark.slow

PLAY = """given.games.map((rolls) => {
  const numbers = {};
  for (const [roll] of rolls) {
    const [best] = coach.options(coach.position((field) => numbers[field] ?? null), roll);
    if (best) numbers[best.field] = roll;
  }
  return Object.keys(numbers);
})"""
COST = """(() => {
  const position = coach.position((field) => given.numbers[field] ?? null);
  const options = coach.options(position, given.roll);
  const made = options.find(({ field }) => field === given.field);
  const trials = diColumnsCost(coach, options[0], made, 0);
  for (let step; ; ) if ((step = trials.next()).done) return step.value;
})()"""


def in_node(layout, code, **given):
    node, series = Node(), Path(runtime.__file__).with_name("dice_series.js")
    node.start_afresh()
    scripts = "\n".join(path.read_text() for path in (series, *SCRIPTS))
    start = f"var Rollsheet = {{}};\n{scripts}\nconst coach = new DiColumnsCoach(given.data);\n"
    return node.run(start + code, data=coach_data(rollsheet.load(layout)), **given)


@pytest.mark.parametrize(
    ("layout", "games", "method"),
    [
        ("dicolumns", 200, "estimate"),
        (columns({2: 100, 3: 0, 5: 99_999}, columns=6, rows=5, rerolls=9, die=3), 20, "estimate"),
        (columns({2: 1, 4: 9, 16: 500}, columns=12, rows=16, die=20), 1, "estimate"),
        (columns(columns=4, rows=4), 10, "ahead"),
        (columns({2: 10}, columns=10, rows=1, rerolls=1, die=20), 3, "ahead"),
        (columns(columns=3, rows=3, rerolls=1), 50, "exact"),
        (columns(columns=1, rows=1), 1, "exact"),
    ],
)
def test_it_makes_the_same_moves_as_python(layout, games, method):
    assert coach_data(rollsheet.load(layout))["method"] == method
    rolled = [rollsheet.rolls(layout, dice=series) for series in range(1, games + 1)]
    assert in_node(layout, PLAY, games=rolled) == [rollsheet.coach(layout, each) for each in rolled]


def test_on_a_solved_board_a_cost_is_exact():
    """A 5 spoils two 4s. Put aside, it leaves one chance in six of 50 points."""
    layout = columns(columns=1, rows=3, rerolls=1)
    cost = in_node(layout, COST, numbers={"r3c1": 4, "r2c1": 4}, roll=5, field="r1c1")
    assert cost == pytest.approx(50 / 6)


def test_on_the_standard_board_a_cost_comes_from_playing_on():
    """The last space can make a fourth 4, for 50 points more. Three more rolls can try for it."""
    stacks = ["123123", "565656", "231231", "65444"]
    numbers = {
        f"r{6 - height}c{column}": int(number)
        for column, stack in enumerate(stacks, 1)
        for height, number in enumerate(stack)
    }
    cost = in_node("dicolumns", COST, numbers=numbers, roll=2, field="r1c4")
    assert cost == pytest.approx(50 * (1 - (5 / 6) ** 3), abs=3)


def test_a_move_that_is_as_good_as_the_coachs_costs_nothing():
    assert in_node("dicolumns", COST, numbers={}, roll=3, field="r6c4") == 0
