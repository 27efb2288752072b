"""What the host does with a phone's moves."""

import json
from pathlib import Path

import pytest

import rollsheet
from rollsheet.system.resources import built_in_layouts
from tests.support.custom_games import custom
from tests.support.layouts import maze
from tests.support.rooms import LocalRoom, play_alone, state_with

LINE = maze("S<><><>F")
FIRST = {"r1c2": "1", "r1c3": "2", "owner_r1c2": "1"}
SECOND = {"r1c4": "2", "r1c5": "3", "owner_r1c4": "2"}


def send(phone, version, change_id, entries):
    change = {"id": change_id, "state": state_with(entries)}
    return phone.post("sync", round=1, version=version, change=change)


def on_disk(name):
    return json.loads(Path("results/round-1", name).read_text())["boards"][0]["values"]


def is_taken(answer):
    return not answer.json["game"]["isRefused"]


@pytest.mark.parametrize("layout", built_in_layouts())
def test_a_move_in_any_game_is_on_disk_when_it_is_answered(layout):
    room = LocalRoom(layout)
    room.join("Ann").write({room.room.round.blank.spaces[0]: "1"})
    result = rollsheet.score("results/round-1")
    (board,) = result.boards
    assert (result.errors, board.player or board.players[0]) == ([], "Ann")
    assert board.state != "empty"
    assert (board.date, board.dice) == (str(room.room.round.day), room.room.round.dice)
    assert [game["players"][0]["name"] for game in room.view()["games"]] == ["Ann"]


def test_a_change_that_comes_twice_or_late_does_nothing():
    ann = LocalRoom("dicolumns").join("Ann")
    send(ann, "", "a1", {"r6c1": "1"})
    send(ann, "a1", "a2", {"r6c1": "1", "r6c2": "2"})
    game = send(ann, "", "a1", {"r6c1": "1"}).json["game"]
    assert (game["version"], game["taken"], on_disk("1-Ann.json")["r6c2"]) == ("a2", "a2", "2")


def test_of_two_changes_at_once_the_second_is_told_of_the_first():
    room = LocalRoom("rounds")
    ann, bo = room.join("Ann"), room.join("Bo")
    send(ann, "", "a1", {"p1_round1": "1"})
    game = send(bo, "", "b1", {"p2_round1": "2"}).json["game"]
    assert (game["taken"], game["state"]) == (None, state_with({"p1_round1": "1"}))
    assert "p2_round1" not in on_disk("1-table.json")


@pytest.mark.parametrize("field", ["total", "count3", "name", "date", "layout", "r9c9"])
def test_no_result_and_no_name_comes_from_a_phone(field):
    answer = send(LocalRoom("dicolumns").join("Ann"), "", "a1", {"r6c1": "1", field: "9999"})
    assert (answer.status_code, answer.json["error"]) == (400, "This board has no such space.")
    assert not list(Path("results/round-1").iterdir())


def test_a_game_with_other_dice_wins_nothing():
    room = LocalRoom("dicolumns")
    ann, bo = room.join("Ann"), room.join("Bo")
    ann.write(dict.fromkeys(room.room.round.blank.spaces, "6"))
    play_alone(bo, "dicolumns", seed=1)
    view = room.view()
    assert [(game["rank"], game["result"]) for game in view["games"]][1] == (None, "broke a rule")
    assert view["standings"] == [[1, "Bo", 1], [2, "Ann", 0]]


def test_a_move_from_a_round_that_is_past_goes_into_that_rounds_folder():
    room = LocalRoom("dicolumns", "rounds")
    ann = room.join("Ann")
    room.press("next")
    ann.write({"r6c1": "4"}, number=1)
    assert on_disk("1-Ann.json")["r6c1"] == "4"
    assert not list(Path("results/round-2").iterdir())
    assert room.join("Bo").look(1)["game"] is None
    assert ann.look(3)["game"] is None


def test_a_game_that_cannot_be_written_is_not_answered_as_taken():
    room = LocalRoom("dicolumns")
    ann = room.join("Ann")
    Path("results/round-1/1-Ann.json").mkdir()
    answer = send(ann, "", "a1", {"r6c1": "1"})
    assert (answer.status_code, "results" in answer.text) == (503, False)
    assert ann.look()["game"]["version"] == ""
    assert "1-Ann.json: can't write this file" in room.view()["notices"][0]
    Path("results/round-1/1-Ann.json").rmdir()
    assert send(ann, "", "a1", {"r6c1": "1"}).json["game"]["taken"] == "a1"
    assert room.view()["notices"] == []


@pytest.fixture
def at_a_maze():
    room = LocalRoom(LINE, players=2)
    return room.join("Ann"), room.join("Bo")


def test_on_a_maze_only_the_player_whose_turn_it_is_can_move(at_a_maze):
    ann, bo = at_a_maze
    for move in ({"die1": "1", "die2": "2"}, FIRST, FIRST | {"owner_r1c2": "2"}, {"passes": "1"}):
        assert not is_taken(bo.write(move))
    assert is_taken(ann.write(FIRST))
    assert not is_taken(ann.write(SECOND | {"owner_r1c4": "1"}))
    assert is_taken(bo.write(SECOND))
    assert on_disk("1-table.json").items() >= (FIRST | SECOND).items()


@pytest.mark.parametrize(
    "move",
    [
        SECOND | {"r1c6": "3", "r1c7": "3", "owner_r1c6": "2"},
        SECOND | {"passes": "1"},
        SECOND | {"owner_r1c4": "1"},
        SECOND | {"winner": "1"},
        {"winner": "2"},
        {"owner_r1c2": "2"},
        {"r1c2": "5"},
        dict.fromkeys(FIRST, ""),
    ],
)
def test_a_turn_is_one_move_of_ones_own(at_a_maze, move):
    ann, bo = at_a_maze
    ann.write(FIRST)
    assert not is_taken(bo.write(move))


def test_a_move_can_be_taken_back_until_the_next_player_rolls(at_a_maze):
    ann, bo = at_a_maze
    ann.write(FIRST)
    assert is_taken(ann.write(dict.fromkeys(FIRST, "")))
    ann.write(FIRST)
    bo.write({"die1": "2", "die2": "3"})
    assert not is_taken(ann.write(dict.fromkeys(FIRST, "")))


def test_a_game_that_ends_in_its_first_turn_is_finished():
    """The box for the turns is still blank then, and only the state shows that a script counted."""
    rows = [{"label": "Total", "formula": "sum(a) - turns"}]
    layout = custom({"id": "a", "map": "a"}, dice=[{"id": "die"}], rows=rows)
    LocalRoom(layout).join("Ann").write({"a_r1c1": "5"})
    (board,) = rollsheet.score("results/round-1").boards
    assert (board.state, [note.code for note in board.notes]) == ("finished", ["unchecked-dice"])
