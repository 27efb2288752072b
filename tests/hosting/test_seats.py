"""Joining a room, and who sits at which board."""

from pathlib import Path

import pytest

import rollsheet
from rollsheet import limits
from tests.support.layouts import pad
from tests.support.rooms import Caller, LocalRoom


def refusal(room, name):
    answer = Caller(room).post("join", name=name)
    assert answer.status_code == 409
    return answer.json["error"]


def tables(room):
    return [[each["name"] for each in game["players"]] for game in room.view()["games"]]


def test_a_list_gives_the_names_to_tap():
    room = LocalRoom("dicolumns", names=["Ann", "Bo", "Ann"])
    room.join("bo")
    assert Caller(room).get("lobby").json == {
        "name": None,
        "hasList": True,
        "names": [
            {"name": "Ann", "isTaken": False},
            {"name": "Bo", "isTaken": True},
            {"name": "Ann (2)", "isTaken": False},
        ],
    }
    assert refusal(room, "Cy") == "Cy is not on the list."
    assert (room.view()["joined"], room.view()["missing"]) == (
        "1 player has joined",
        ["Ann", "Ann (2)"],
    )


@pytest.mark.parametrize("again", ["Zoë Lee", " zoë  LEE ", "Zoe\u0308 Lee", "Zoë\u200b Lee"])
def test_a_name_has_one_seat_however_it_is_typed(again):
    room = LocalRoom("dicolumns")
    room.join("Zoë Lee")
    assert refusal(room, again).startswith("Zoë Lee has joined already.")


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\x1b\n", "x" * 101])
def test_a_name_must_be_one(name):
    assert refusal(LocalRoom("dicolumns"), name) == "Type a name of up to 100 letters."


def test_a_phone_that_asks_twice_has_one_seat():
    room = LocalRoom("dicolumns")
    ann = room.join("Ann")
    assert ann.post("join", name="Ann").json == ann.post("join", name="Bo").json == {"name": "Ann"}
    assert (ann.get("lobby").json["name"], tables(room)) == ("Ann", [["Ann"]])


def test_a_freed_seat_goes_on_with_its_game_on_another_phone():
    room = LocalRoom("dicolumns")
    old = room.join("Ann")
    version = old.write({"r6c1": "3"}).json["game"]["version"]
    room.press("free", name="Ann")
    assert old.post("sync", round=1, version=version).status_code == 401
    assert Caller(room).get("lobby").json["names"] == [{"name": "Ann", "isTaken": False}]
    game = room.join("Ann").look()["game"]
    assert (game["version"], '"r6c1": "3"' in game["state"]) == (version, True)
    assert old.post("join", name="Ann").status_code == 409


def test_a_mistyped_name_with_no_moves_leaves_no_trace():
    room = LocalRoom("rounds")
    room.join("Anm")
    room.join("Bo").write({"p2_round1": "5"})
    room.press("free", name="Anm")
    assert Caller(room).get("lobby").json["names"] == []
    room.join("Ann")
    (board,) = rollsheet.score("results/round-1").boards
    assert (board.players, board.totals[1]) == (["Ann", "Bo", None, None], 5)


def test_a_player_whose_score_another_keeps_stays_on_the_pad():
    room = LocalRoom("rounds")
    room.join("Ann")
    room.join("Bo").write({"p1_round1": "5"})
    room.press("free", name="Ann")
    room.join("Cy")
    assert rollsheet.score("results/round-1").boards[0].players == ["Ann", "Bo", "Cy", None]
    room.press("next")
    room.press("free", name="Bo")
    assert tables(room) == [["Cy"]]
    assert rollsheet.score("results/round-1").boards[0].players == ["Ann", "Bo", "Cy", None]


@pytest.mark.parametrize(
    ("layout", "options", "seated"),
    [
        ("domidice-easy", {}, ["A", "B", "C", "D", "E"]),
        ("domidice-easy", {"players": 2}, ["AB", "CD", "E"]),
        ("domidice-easy", {"players": "E,D,C,B"}, ["EDCB"]),
        ("rounds", {}, ["ABCDE"]),
        ("rounds", {"players": 3}, ["ABC", "DE"]),
        ("rounds", {"names": list("FEDCBA")}, ["FEDCBA"]),
        ("rounds", {"names": list("ABCDEFGHI")}, ["ABCD", "E"]),
        ("spades", {}, ["ABCD", "E"]),
        (pad("a", players=1), {}, ["A", "B", "C", "D", "E"]),
    ],
)
def test_who_shares_a_board(layout, options, seated):
    room = LocalRoom(layout, **options)
    for name in "ABCDE":
        Caller(room).post("join", name=name)
    assert ["".join(names) for names in tables(room)] == seated
    room.press("next")
    assert ["".join(names) for names in tables(room)] == seated


def test_a_pad_gains_columns_up_to_eight_and_keeps_its_entries():
    room = LocalRoom("rounds")
    first = room.join("A")
    page = first.write({"p1_round1": "7"}).json["page"]
    for name in "BCDEFGHI":
        room.join(name)
    assert first.look()["page"] != page
    assert tables(room) == [list("ABCDEFGH"), ["I"]]
    (board,) = rollsheet.score("results/round-1").boards
    assert (board.players, board.totals[0]) == (list("ABCDEFGH"), 7)


def test_partners_join_one_after_the_other():
    room = LocalRoom("spades")
    ann, *_ = (room.join(name) for name in ("Ann", "Bo", "Cy", "Di"))
    ann.write({room.room.round.blank.spaces[0]: "3"})
    assert rollsheet.score("results/round-1").boards[0].players == ["Ann & Bo", "Cy & Di"]


def test_a_room_has_100_seats():
    room = LocalRoom("dicolumns")
    for number in range(limits.SEATS):
        room.join(f"Player {number}")
    assert refusal(room, "Ann") == "This room is full. It has 100 seats."
    with pytest.raises(rollsheet.RollsheetError, match="101 names; the limit for a room is 100"):
        LocalRoom("dicolumns", names=[f"Player {number}" for number in range(101)])


NAMES = ["../../x", "a/b", "a\\b", "a:b", "CON", ".hidden", "__MACOSX", "=1+1", "<b>", "й" * 100]


def test_any_name_stays_text_and_its_file_stays_in_the_round():
    room = LocalRoom("dicolumns")
    for name in NAMES:
        room.join(name).write({"r6c1": "1"})
    assert [board.player for board in rollsheet.score("results/round-1").boards] == [
        NAMES[index] for index in (0, 9, *range(1, 9))
    ]
    files = [path for path in Path().rglob("*") if path.is_file() and ".rooms" not in path.parts]
    assert {str(path.parent) for path in files} == {"results/round-1"}
    assert not any(set(path.name) & set('<>:"\\|?*') for path in files)
    assert max(len(path.name.encode()) for path in files) < 140


def test_moves_under_a_wrong_name_can_be_set_aside():
    room = LocalRoom("dicolumns", names=["Dev", "Eli"])
    room.join("Eli").write({"r6c1": "1"})
    room.press("free", name="Eli", clear=True)
    assert (tables(room), room.view()["missing"]) == ([], ["Dev", "Eli"])
    assert rollsheet.league("results").players == []
    assert room.join("Eli").look()["game"]["version"] == ""
    (aside,) = Path("results/round-1").iterdir()
    assert rollsheet.score(aside).boards[0].player == "Eli"


def test_a_board_that_others_share_is_not_cleared():
    room = LocalRoom("rounds")
    room.join("Ann").write({"p1_round1": "5"})
    room.press("free", name="Ann", clear=True)
    assert rollsheet.score("results/round-1").boards[0].totals[0] == 5
