"""A pad with dice of its own: its keys, who is up, and what a roll lets one write."""

import json
import random

import pytest

import rollsheet
from rollsheet.games.registry import GAMES, read_layout
from rollsheet.layout.built_in_words import built_in_words
from rollsheet.layout.model import as_data
from tests.support.custom_games import custom
from tests.support.pad_scorers import yacht_boxes
from tests.support.pdfs import built, fill, script_of
from tests.support.scripts import READERS, ScriptedBoard

TWO = [{"id": "d", "count": 2}]
STARS = [{"id": "d", "faces": [1, "star"]}]
TOTAL = {"id": "total", "label": "Total", "formula": "sum(a:c)"}


def dice_pad(takes="sum(d)", players=3, box=(), **turn):
    rows = [{"id": name, "label": name.upper(), "takes": takes, **dict(box)} for name in "abc"]
    keys = {"players": players, "dice": TWO, "turn": turn, "rows": [*rows, TOTAL]}
    return rollsheet.load({"game": "scorepad", **keys})


def with_names(board, *names):
    for number, name in enumerate(names, 1):
        board.type(f"player{number}", name)
    return board


def who_is_up(board):
    return board["status"].partition("To play: ")[2].partition(".")[0]


def turn(board, field, *dice):
    board.roll(*dice or (1, 2))
    board.click(field)


def faults(**keys):
    return [(each.key, each.message) for each in read_layout({"game": "scorepad", **keys}).faults]


@pytest.mark.parametrize(
    ("row", "keys", "key", "words"),
    [
        ({"takes": "6"}, {"dice": None}, ("rows", 1, "takes"), "this needs dice"),
        ({"takes": "d1", "formula": "a"}, {}, ("rows", 1, "takes"), "formula can't also have"),
        ({"takes": "d1", "shared": True}, {}, ("rows", 1, "takes"), "shared row can't also"),
        ({"takes": "d1", "parts": [{}]}, {}, ("rows", 1, "takes"), "Put it in each part"),
        ({"takes": "sum(d)", "min": 13}, {}, ("rows", 1, "takes"), "no roll can ever be written"),
        ({"takes": "n * d1", "max": 2, "repeat": 3}, {}, ("rows", 1, "takes"), "in round 3"),
        ({"parts": [{"takes": "d1 + a"}]}, {}, ("rows", 1, "parts", 0, "takes"), "a is a row"),
        ({"takes": "players"}, {}, ("rows", 1, "takes"), "can't look at the players"),
        ({"takes": "sum(dice)"}, {}, ("rows", 1, "takes"), 'nothing here has the id "dice"'),
        ({"takes": "d"}, {"dice": STARS}, ("rows", 1, "takes"), "may be a symbol"),
        ({"id": "d"}, {}, ("dice", 0, "id"), "the id d already stands for"),
        ({"id": "d2"}, {}, ("dice", 0, "id"), "the id d2 already stands for"),
        ({"id": "die1"}, {}, ("rows", 1, "id"), "needs the name die1"),
        ({}, {"turn": {"moves": 2}}, ("turn", "moves"), "does nothing while no row has takes"),
        ({}, {"turn": {"rerolls": 2}, "dice": None}, ("turn",), "a turn needs dice"),
    ],
)
def test_faults_have_their_place(row, keys, key, words):
    [(place, message)] = faults(**{"rows": [{"id": "a"}, row], "dice": TWO} | keys)
    assert (place, words in message) == (key, True), message


def test_a_custom_games_row_has_no_takes():
    with pytest.raises(rollsheet.RollsheetError, match="Move takes to an area"):
        custom({"id": "a", "map": "#"}, dice=TWO, rows=[{"takes": "sum(d)"}])


@pytest.mark.parametrize("reader", READERS)
def test_a_roll_is_for_the_open_boxes_of_the_player_who_is_up(reader):
    board = with_names(ScriptedBoard(dice_pad(), reader), "Ann", "Bo")
    board.roll(3, 4)
    assert (
        board["status"].strip() == "To play: Ann. You rolled 3, 4. Click a box. A: 7. B: 7. C: 7."
    )
    board.click("p2_a")
    assert board["status"].startswith("That is another player's box. To play: Ann.")
    board.type("p1_a", "8")
    assert board["status"].startswith("A: The roll gives 7 here.")
    assert (board["p1_a"], board["p2_a"]) == ("", "")
    board.click("p1_b")
    assert (board["p1_b"], board["die1"], who_is_up(board)) == ("7", "", "Bo")
    turn(board, "p2_c")
    assert who_is_up(board) == "Ann"  # The third column has no name.


def test_without_names_the_first_round_shows_how_many_play():
    board = ScriptedBoard(dice_pad())
    seen = []
    for field in ("p1_a", "p2_a", "p1_b", "p2_b"):
        turn(board, field)
        seen.append((board[field], who_is_up(board)))
    ups = ["Player 2, or else Player 1", "Player 3, or else Player 1", "Player 2", "Player 1"]
    assert seen == [("3", each) for each in ups]


def test_one_who_plays_alone_is_not_told_so_and_gets_no_roll_after_the_end():
    board = ScriptedBoard(dice_pad())
    for field in ("p1_a", "p1_b"):
        turn(board, field)
    assert board["status"].startswith("Score: 6. Click Roll")
    turn(board, "p1_c")
    board.roll(6, 6)
    assert (board["status"], board["die1"]) == ("Score: 9. Every box is used.", "")


def test_corrections_leave_the_roll_with_its_player_and_undo_gives_it_back():
    board = with_names(ScriptedBoard(dice_pad()), "Ann", "Bo")
    turn(board, "p1_a")
    board.roll(5, 6)
    board.type("p1_a", "9")
    board.type("p1_a", "")
    board.reopen()
    assert (who_is_up(board), board["die1"]) == ("Bo", "5")
    board.click("p2_a")
    assert (board["p2_a"], who_is_up(board)) == ("11", "Ann")
    board.click("undo")
    assert (board["p2_a"], who_is_up(board), board["die1"]) == ("", "Bo", "5")
    board.click("p2_b")
    board.type("p1_c", "40")  # With no roll waiting, any points can be typed.
    assert (board["p1_c"], who_is_up(board)) == ("40", "Ann")


@pytest.mark.parametrize("keys", [{"may_pass": True}, {"box": {"min": 4}}])
def test_a_turn_that_is_passed_counts_as_one(keys):
    board = with_names(ScriptedBoard(dice_pad(**keys)), "Ann", "Bo")
    board.roll(1, 2)
    board.roll(3, 3)
    assert who_is_up(board) == "Bo"
    board.click("p2_a")
    board.reopen()
    turn(board, "p1_a", 4, 4)
    assert (board["p1_a"], who_is_up(board)) == ("8", "Bo")


def test_all_the_moves_of_a_roll_are_one_players():
    board = with_names(ScriptedBoard(dice_pad("d", moves=2, use_up=True)), "Ann", "Bo")
    turn(board, "p1_a", 2, 5)
    assert (board["p1_a"], board["status"][:28]) == ("", "A: The roll gives 2, 5 here.")
    board.type("p1_a", "5")
    board.click("p2_b")
    board.click("p1_b")
    assert (board["p1_b"], board["p2_b"], who_is_up(board)) == ("2", "", "Bo")


def test_ticks_rounds_and_closed_boxes():
    parts = [
        {"id": "hit", "tick": True, "takes": "countif(d, n)"},
        {"id": "more", "takes": "sum(d)", "only_if": "hit"},
    ]
    rows = [{"repeat": 2, "parts": parts}, {"id": "free"}]
    board = ScriptedBoard(rollsheet.load({"game": "scorepad", "dice": TWO, "rows": rows}))
    board.roll(2, 2)
    for field in ("p1_hit1", "p1_more2"):
        board.click(field)
    board.type("p1_free", "5")
    board.click("p1_hit2")
    turn(board, "p1_more2", 3, 6)
    shown = [board[f"p1_{box}"] for box in ("hit1", "hit2", "more2", "free")]
    assert shown == ["", "X", "9", "5"]


def test_without_takes_the_dice_are_only_rolled():
    board = ScriptedBoard(dice_pad(None, rerolls=1))
    board.roll(1, 2)
    board.type("p3_b", "50")
    board.roll(3, 4)
    assert (board["p3_b"], board["die1"], "1 roll left" in board["status"]) == ("50", "3", True)


def without_dice(layout):
    keys = as_data(layout)
    rows = [{name: value for name, value in row.items() if name != "takes"} for row in keys["rows"]]
    return layout.replace(dice=None, turn=None, rows=rows)


def test_those_who_only_type_points_get_the_pad_as_it_is_without_dice():
    boards = [ScriptedBoard(each) for each in (dice_pad(), without_dice(dice_pad()))]
    for field, text in [("p2_a", 40), ("p2_b", "x"), ("p1_c", "?!"), ("p2_a", ""), ("p3_a", 1)]:
        for board in boards:
            board.type(field, text)
        shown = [{name: board[name] for name in boards[1].names} for board in boards]
        assert {k for k, v in shown[0].items() if v != shown[1][k]} == {"layout", "state"}


@pytest.mark.parametrize("name", ["yacht", "yatzy"])
def test_a_built_in_pad_from_before_it_had_dice_is_the_same_pad(name):
    new = rollsheet.load(name)
    old = without_dice(new)
    assert GAMES["scorepad"].board_key(old) == GAMES["scorepad"].board_key(new)
    assert GAMES["scorepad"].board_key(old) != GAMES["scorepad"].board_key(dice_pad())
    copy = old.replace(labels={"reminder": "Mine"})
    assert built_in_words(copy) == built_in_words(new) != set()


def test_pads_with_and_without_dice_share_a_file():
    code = script_of(built(["rounds", "yacht"]))
    data = json.loads(code.rpartition("Rollsheet.start(this, ")[2].rstrip(");\n"))
    assert [each["game"] for each in data["tables"]] == ["scorepad", "scorepad_with_dice"]
    assert [code.count(f"var {name} =") for name in ("PadBoxes", "DiceCup")] == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("reader", READERS)
def test_yacht_to_its_end_with_no_dice_at_hand(reader):
    chance, totals = random.Random(reader), [0, 0]
    board = with_names(ScriptedBoard("yacht", reader, players=2), "Ann", "Bo")
    for box in chance.sample(list(yacht_boxes([1] * 5)), 12):
        for player, name in enumerate(["Ann", "Bo"]):
            dice = [chance.randint(1, 6) for _ in range(5)]
            board.roll(*dice)
            board.click("die1")
            dice[1:] = [chance.choice([dice[0], chance.randint(1, 6)]) for _ in range(4)]
            board.roll(*dice[1:])
            assert who_is_up(board) == name
            board.click(f"p{player + 1}_{box}")
            totals[player] += yacht_boxes(dice)[box]
    assert f"with {max(totals)}" in board["status"]
    saved = {f"b1.{name}": text for name, text in board.save().items()}
    [result] = rollsheet.score(fill(built("yacht", boards=1, players=2), "a.pdf", saved)).boards
    assert (result.state, result.totals, result.notes) == ("finished", totals, [])
