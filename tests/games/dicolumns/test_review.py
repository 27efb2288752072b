"""What the page finds when it looks back at a game, in Node."""

import json
from pathlib import Path

import pytest

import rollsheet
from tests.support.engines import Node
from tests.support.page_scripts import scripts_of

pytestmark = pytest.mark.slow

# To this coach, a move is worth the roll times what `given.worth` says of its field.
SIMPLE_COACH = """{
  data: { method: "exact", tie: 0 },
  position: (numberIn) => ({ filled: table.spaces.filter(numberIn), points: 7 }),
  options({ filled }, roll) {
    const lowest = (fields) => fields.filter((field) => !filled.includes(field)).slice(0, 1);
    const open = table.columns.flatMap(lowest);
    return (open.length ? [...open, ...lowest(table.rerolls)] : [])
      .map((field) => ({
        field,
        worth: (given.worth[field] ?? 0) * roll,
        after: { filled: [...filled, field], points: 7 },
      }))
      .sort((one, other) => other.worth - one.worth);
  },
}"""
STUDY = """(() => {
  const { board, table } = boardWith(given.state), study = new page.DiColumnsStudy(board, %s);
  let pauses = 0;
  const finish = (steps) => {
    for (let step = steps.next(); ; step = steps.next(), pauses++) if (step.done) return step.value;
  };
  const game = finish(study.coachGame());
  return { game, moves: given.worth && study.order && finish(study.costlyMoves()), pauses };
})()"""
REAL_COACH = "page.diColumnsCoachOf(table)"


def board_of(columns, rows, rerolls=0, **keys):
    board = {"columns": columns, "rows": rows, "rerolls": rerolls}
    return rollsheet.load({"game": "dicolumns", "board": board, **keys})


def opened(layout, **options):
    rollsheet.build(layout, "a.html", **options)
    return scripts_of(Node(), Path("a.html"), "DiColumnsStudy", "diColumnsCoachOf")


def studied(node, moves, worth=None, **state):
    entries = {field: str(roll) for field, roll in moves.items()}
    state = {"entries": entries, "memory": {}, "history": [], "order": " ".join(moves), **state}
    coach = REAL_COACH if worth is None else SIMPLE_COACH
    return node.run(STUDY % coach, state=json.dumps(state), worth=worth)


def test_the_three_dearest_moves_come_with_the_board_as_it_stood():
    moves = {"r1c1": 2, "r1c2": 6, "r1c3": 1, "r1c4": 3, "r1c5": 5}
    found = studied(opened(board_of(5, 1)), moves, {"r1c5": 10})
    assert [(x["turn"], x["roll"], x["field"], x["better"], x["cost"]) for x in found["moves"]] == [
        (1, 6, "r1c2", "r1c5", 60),
        (3, 3, "r1c4", "r1c5", 30),
        (0, 2, "r1c1", "r1c5", 20),
    ]
    assert found["moves"][1]["before"] == {"r1c1": 2, "r1c2": 6, "r1c3": 1}
    assert found["pauses"] == 10


@pytest.mark.parametrize(("points", "costs"), [(50, [6, 5]), (51, [6]), (0, [])])
def test_a_move_that_costs_under_a_tenth_of_the_cheapest_line_is_left_out(points, costs):
    node = opened(board_of(4, 1, scoring={2: 0, 3: points, 4: 2 * points}))
    found = studied(node, {"r1c1": 4, "r1c2": 5, "r1c3": 6, "r1c4": 1}, {"r1c4": 1})
    assert [move["cost"] for move in found["moves"]] == costs


def test_any_re_roll_box_is_as_good_as_the_first():
    moves = {"reroll2": 6, "reroll1": 6, "r1c1": 1}
    found = studied(opened(board_of(1, 1, 2)), moves, {"reroll1": 9, "reroll2": 9})
    assert (found["moves"], found["game"]["moreRolls"]) == ([], [])


def test_a_coach_that_needs_more_rolls_always_gets_the_same():
    node, worth = opened(board_of(2, 1, 3)), dict.fromkeys(["reroll1", "reroll2", "reroll3"], 1)
    games = [studied(node, {"r1c1": 3, "r1c2": roll}, worth)["game"] for roll in (4, 4, 5)]
    assert games[0] == games[1]
    assert list(games[0]["numbers"].values()) == [3, 4, *games[0]["moreRolls"]]
    assert len(games[0]["moreRolls"]) == 3
    assert games[0]["moreRolls"] != games[2]["moreRolls"]


@pytest.mark.parametrize(
    "order",
    [
        None,
        7,
        ["r2c1", "reroll1", "r1c1"],
        "r1c1",
        "r2c1 r2c1 r1c1",
        "r2c1 die1 r1c1",
        "r2c1 constructor r1c1",
        "r1c1 reroll1 r2c1",
        "r2c1 r1c1 reroll1",
    ],
)
def test_an_order_that_is_missing_partial_or_impossible_is_not_used(order):
    moves = {"r2c1": 1, "reroll1": 2, "r1c1": 3}
    found = studied(opened(board_of(1, 2, 1)), moves, {}, order=order)
    assert (found["game"], found["moves"]) == (None, None)


def test_the_order_follows_typed_numbers_and_undo_and_a_hint_outlasts_undo():
    played = """(() => {
      const { board, moves } = boardWith(""), states = [];
      moves.type("r2c2", "4");
      moves.type("r2c1", "5");
      board.isHinted = true;
      moves.click("undo");
      moves.type("die1", "6");
      moves.click("reroll1");
      moves.type("r1c2", "4");
      states.push(board.stored());
      const again = boardWith(states[0]);
      for (let step = 0; step < 5; step++) again.moves.click("undo");
      return [...states, again.board.stored()].map((text) => JSON.parse(text));
    })()"""
    before, after = opened(board_of(2, 2, 1)).run(played)
    assert (before["order"], before["hinted"]) == ("r2c2 reroll1 r1c2", True)
    assert after == {"entries": {}, "memory": {}, "history": [], "hinted": True}


@pytest.mark.parametrize(
    ("layout", "dice"), [("dicolumns", 1), ("dicolumns", 2), (board_of(5, 3, 2), 3)], ids=range(3)
)
def test_with_a_series_the_coach_scores_par_even_if_the_order_is_lost(layout, dice):
    node = opened(layout, dice=dice)
    played = """(() => {
      const { board, table, moves } = boardWith("");
      table.columns.flat().flatMap((space) => ["roll", space]).forEach((x) => moves.click(x));
      return board.order.map((field) => [field, board.number(field)]);
    })()"""
    moves = dict(node.run(played))
    found, without_order = studied(node, moves), studied(node, moves, order=None)
    values = json.dumps({field: str(roll) for field, roll in moves.items()})
    page = Path("a.html").read_text("utf-8")
    Path("a.html").write_text(page.replace('"values":{}', f'"values":{values}'), "utf-8")
    par = rollsheet.score("a.html").boards[0].par
    assert (found["game"]["points"], without_order["game"]) == (par, found["game"])


def test_a_small_board_is_solved_in_many_steps_before_the_first_hint():
    solved = """(() => {
      const { board, table, moves } = boardWith(""), coach = page.diColumnsCoachOf(table);
      const steps = [...moves.game.prepare(board)].length, known = coach.stillToCome.size;
      moves.type("die1", "3");
      moves.game.hint(board);
      return [steps - known, known > 100, coach.stillToCome.size - known];
    })()"""
    assert opened(board_of(3, 3, 1)).run(solved) == [0, True, 0]
