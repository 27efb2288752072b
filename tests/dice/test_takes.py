"""What a roll offers, in Python and in the scripts."""

import json
import random
from itertools import combinations_with_replacement

import pytest

import rollsheet
from rollsheet.dice import script
from rollsheet.dice.takes import NOTHING_SPENT, offers, possible_numbers, spent_after
from rollsheet.games.custom.layout import design_of
from rollsheet.games.scorepad.layout import pad_of, rolls_in
from rollsheet.pads.rolls import is_offered
from tests.support import pad_scorers
from tests.support.custom_games import custom
from tests.support.engines import Node
from tests.support.pdfs import built, script_of

DICE = [{"id": "white", "count": 3}, {"id": "sky", "faces": [1, 1, -2, "star", "sun"]}]
TAKES = [
    "white",
    "sum(white) / 2",
    "{white1 + white2, white2 - white3, white3}",
    "{white, max(white) * countif(sky, star)}",
    "if(sky = sun, alike(white, 1), straight(white))",
    "each(white, it * countif(white, it))",
]
_OFFERS = """given.rolls.map(function (roll) {
  var table = JSON.parse(given.table), board = new Rollsheet.Board(table, {}, "");
  roll.forEach(function (text, place) { board.set(table.dice[place], text); });
  return given.ask(board);
})"""


def in_the_script(layout, table, rolls, asked):
    """Ask the script of a layout's PDF about a board with each of these rolls."""
    engine, code = Node(), script_of(built(layout, boards=1)).rpartition("Rollsheet.start(")
    table = (
        json.dumps(table) if table else json.loads(code[2][6:].rstrip(");\n"))["tables"][0]["json"]
    )
    engine.run(f"{code[0]}\nnull")
    asking = _OFFERS.replace("given.ask", f"(function (board) {{ {asked} }})")
    return engine.run(asking, table=table, rolls=rolls)


@pytest.mark.slow
@pytest.mark.parametrize("formula", TAKES)
def test_both_make_the_same_offers_while_dice_are_used_up(formula):
    area = {"id": "a", "map": "###", "takes": formula}
    layout = custom(area, dice=DICE, turn={"moves": 3, "use_up": True})
    cup, takes = design_of(layout).cup, design_of(layout).areas[0].takes
    chance = random.Random(formula)
    rolls = [[chance.choice(die.faces) for die in cup.dice] for _ in range(60)]
    expected = []
    for roll in rolls:
        supply, spent, moves = cup.supply([face.number for face in roll]), NOTHING_SPENT, []
        for _ in range(3):
            found = offers(takes, supply, spent)
            moves.append([list(each) for each in found])
            spent = spent_after(cup, spent, [x for x in found if x.number == found[0].number])
        expected.append(moves)
    asked = """return [1, 2, 3].map(function () {
      var found = Takes.offers(board, board.table.takes), turn = DiceCup.turnOf(board);
      var taken = found.filter(function (each) { return each.number === found[0].number; });
      turn.spent = Takes.spentAfter(board.table.cup, turn.spent, taken);
      board.memory.roll = turn;
      return found.map(function (each) { return [each.number, each.dice]; });
    });"""
    table = {"cup": script.cup_data(cup), "takes": script.takes_data(takes)}
    table["dice"] = [die.field for die in cup.dice]
    texts = [[face.text for face in roll] for roll in rolls]
    assert in_the_script(layout, table, texts, asked) == expected
    seen = {number for moves in expected for number, _ in moves[0]}
    assert seen
    assert seen <= set(possible_numbers(takes, cup))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["yacht", "yatzy"])
def test_every_box_of_a_built_in_pad_offers_its_points_for_every_roll(name):
    layout, boxes_for = rollsheet.load(name), getattr(pad_scorers, f"{name}_boxes")
    rolls = [list(roll) for roll in combinations_with_replacement(range(1, 7), 5)]
    for roll in rolls:
        random.Random(str(roll)).shuffle(roll)
    expected = [{box: [points] for box, points in boxes_for(roll).items()} for roll in rolls]
    (cup, takes), boxes = rolls_in(layout), [x for x in pad_of(layout).cells if x.is_box]

    def offered(box, roll):
        found = offers(takes[box.id], cup.supply(roll))
        return [each.number for each in found if is_offered(each.number, box)]

    assert len(rolls) == 252
    assert [{box.id: offered(box, roll) for box in boxes} for roll in rolls] == expected
    asked = """var game = Rollsheet.games.scorepad_with_dice, found = {};
    game.fitting(board).forEach(function (field) {
      found[field.slice(3)] = game.choices(board, field).map(Number);
    });
    return found;"""
    assert in_the_script(layout, None, rolls, asked) == expected


def test_no_number_on_a_die_passes_for_a_symbol():
    dice = [{"id": "white"}, {"id": "sky", "faces": ["star", "sun"]}]
    cup = design_of(custom({"id": "a", "map": "#"}, dice=dice)).cup
    white, sky = ({face.number for face in die.faces} for die in cup.dice)
    assert not white & sky
